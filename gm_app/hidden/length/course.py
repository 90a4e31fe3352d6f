"""The likely course of a game, which each game works out from its deck. It knows no seconds."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple, TypeAlias

from ...text.lines import Line
from ..script import Section

# How many are still in, of each sort that victory counts.
Headcount: TypeAlias = tuple[int, ...]

_MOST_ROUNDS = 40
# A game so unlikely to last is not followed further, nor is a headcount that is so unlikely.
_NEGLIGIBLE, _RARE = 0.002, 0.0002


class Blow(NamedTuple):
    """Its `chance` of putting a player out, and how likely it is to fall on one of each sort."""

    chance: float
    weights: Sequence[float]


class Chances(NamedTuple):
    """That a game lasts until a round's night, and until its vote."""

    night: float
    vote: float


class Round(NamedTuple):
    """What an average round holds. `called` is the share of the roles that are still called.

    `said` is what the voice says by day, each with how often. With no moderator, a day also waits
    for so many `picks`, and for `waits` seconds.
    """

    players: float
    called: float
    speeches: float
    discussions: int
    votes: float
    said: Sequence[tuple[float, Line]]
    picks: float = 0
    waits: float = 0


@dataclass(frozen=True)
class Course:
    """`script` is the opening, the first night and a later one. `round` takes a number from 1."""

    script: Sequence[Section]
    chances: Sequence[Chances]
    round: Callable[[int], Round]


def chances_of(
    start: Headcount, night: Sequence[Blow], vote: Blow, won: Callable[[Headcount], bool]
) -> list[Chances]:
    """Round by round, for as long as any game is likely to go on."""

    def after(blows: Sequence[Blow], going: dict[Headcount, float]) -> dict[Headcount, float]:
        for blow in blows:
            going = _struck(going, blow)
        return {count: odds for count, odds in going.items() if odds > _RARE and not won(count)}

    going, chances = {start: 1.0}, list[Chances]()
    while (lasting := sum(going.values())) > _NEGLIGIBLE and len(chances) < _MOST_ROUNDS:
        by_day = after(night, going)
        chances.append(Chances(lasting, sum(by_day.values())))
        going = after([vote], by_day)
    return chances


def _struck(going: dict[Headcount, float], blow: Blow) -> dict[Headcount, float]:
    left: dict[Headcount, float] = defaultdict(float)
    for count, odds in going.items():
        shares = list(map(mul, count, blow.weights))
        total = sum(shares)
        lands = blow.chance if total else 0
        if lands < 1:
            left[count] += odds * (1 - lands)
        for at, share in enumerate(shares):
            if share and lands:
                left[(*count[:at], count[at] - 1, *count[at + 1 :])] += odds * lands * share / total
    return left
