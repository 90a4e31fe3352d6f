"""What the table may see of a game. A field that is not listed here is a secret."""

from dataclasses import dataclass

from .day import Day
from .night import Night
from .opening import Opening
from .table import Table
from .victory import Outcome


@dataclass(frozen=True, slots=True)
class PublicSeat:
    """`card` is empty unless it has been shown."""

    id: int
    number: int
    name: str
    out: str
    card: str
    silenced: bool
    vanished: bool


@dataclass(frozen=True, slots=True)
class PublicView:
    """`phase` is "opening", "night", one of the day's phases, or "over"."""

    round: int
    phase: str
    seats: tuple[PublicSeat, ...]
    deck: tuple[str, ...]
    step: str = ""
    speaker: int | None = None
    accused: int | None = None
    suspects: tuple[int, ...] = ()
    counts: tuple[tuple[int, int], ...] = ()
    runoff: bool = False
    prize_days: int | None = None
    outcome: Outcome | None = None


def public_view(table: Table, part: Opening | Night | Day, announced: Outcome | None) -> PublicView:
    seats = tuple(
        PublicSeat(
            player.id,
            number,
            player.name,
            player.out,
            player.card if player.shown or announced else "",
            player.silenced and not player.out,
            player.vanished,
        )
        for number, player in enumerate(table.ring, 1)
    )
    if announced:
        return PublicView(table.round, "over", seats, table.deck, outcome=announced)
    if isinstance(part, Opening):
        return PublicView(0, "opening", seats, table.deck)
    if isinstance(part, Night):
        return PublicView(table.round, "night", seats, table.deck, part.step)
    last_day = table.prize_last_day
    return PublicView(
        table.round,
        part.phase,
        seats,
        table.deck,
        speaker=part.speaker,
        accused=part.accusations.get(part.speaker or 0),
        suspects=part.suspects,
        counts=tuple(part.vote.counts.items()) if part.vote else (),
        runoff=bool(part.vote and part.vote.runoff),
        prize_days=None if last_day is None else last_day - table.round + 1,
    )
