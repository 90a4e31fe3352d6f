"""What a game keeps beside its record. None of it changes a result, or is undone."""

from contextlib import suppress
from typing import Annotated, TypeAlias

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


def aside_of(saved: SavedGame) -> Aside:
    """It goes into every later save. A game is not refused for an aside that cannot be read."""
    stored, saved.aside = saved.aside, Aside()
    with suppress(msgspec.ValidationError):
        saved.aside = msgspec.convert(stored, Aside, str_keys=True)
    aside: Aside = saved.aside
    return aside
