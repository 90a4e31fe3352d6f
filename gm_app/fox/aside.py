"""What a game keeps beside its record. None of it is ruled on yet, or is undone."""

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
    # How the moderator last chose to take a vote.
    way: str = ""
    # The vote that is under way, and its sealed ballots by voter. None abstains.
    vote: str = ""
    ballots: dict[int, int | None] = {}
    # With no moderator: the step or stage of the day, what was picked in it, who wants to vote,
    # the last step to reach its signal, and how often the board was opened.
    stage: str = ""
    picks: dict[int, int | str | None] = {}
    ready: set[int] = set()
    signalled: str = ""
    openings: int = 0


def aside_of(saved: SavedGame) -> Aside:
    """It goes into every later save. A game is not refused for an aside that cannot be read."""
    stored, saved.aside = saved.aside, Aside()
    with suppress(msgspec.ValidationError):
        saved.aside = msgspec.convert(stored, Aside, str_keys=True)
    aside: Aside = saved.aside
    return aside
