"""What a game keeps beside its record: only what could be lost without changing a result."""

from contextlib import suppress
from typing import Annotated, Any, TypeAlias

import msgspec

from ..storage.saved import SavedGame

NOTE_LIMIT = 200
Seconds: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=86_400)]


class Aside(msgspec.Struct):
    notes: dict[int, Annotated[str, msgspec.Meta(max_length=NOTE_LIMIT)]] = {}
    # By kind of night step: how long the latest real ones took.
    lengths: dict[str, list[Seconds]] = {}
    # By stage of a day: the first speaker and whether it goes clockwise, and who has spoken.
    orders: dict[str, tuple[int, bool]] = {}
    spoken: dict[str, tuple[int, ...]] = {}
    # By stage and speaker: the time that is left.
    left: dict[str, Seconds] = {}
    # How the moderator last chose to take a vote.
    way: str = ""
    # With no moderator: whether the board is open, and how often it has been opened.
    board_open: bool = False
    openings: int = 0
    # How long it has been in play.
    played: Seconds = 0


def aside_of(saved: SavedGame) -> Aside:
    """It goes into every later save. What cannot be read is left out, and takes nothing with it."""
    stored, aside = saved.aside, Aside()
    if isinstance(stored, Aside):
        return stored
    for field in msgspec.structs.fields(Aside) if isinstance(stored, dict) else ():
        for part in _parts(stored.get(field.name)):
            with suppress(msgspec.ValidationError):
                value = msgspec.convert(part, field.type, str_keys=True)
                if isinstance(value, dict):
                    getattr(aside, field.name).update(value)
                else:
                    setattr(aside, field.name, value)
    saved.aside = aside
    return aside


def _parts(stored: object) -> list[Any]:
    """A table is read an entry at a time."""
    return [{key: each} for key, each in stored.items()] if isinstance(stored, dict) else [stored]
