"""What came of many games, and how far it can be trusted."""

from dataclasses import dataclass
from itertools import accumulate, zip_longest
from math import sqrt

# Standard errors on either side of an estimate that hold the truth 95 times in 100.
Z95 = 1.96
# No table would notice 55 to 45.
_SLIGHT_LEAD = 0.1


@dataclass(frozen=True)
class Odds:
    """Games won by each side. `nights[n]` is how many games ended after n nights."""

    foxes: int = 0
    chickens: int = 0
    nobody: int = 0
    nights: tuple[int, ...] = ()

    def __add__(self, other: "Odds") -> "Odds":
        return Odds(
            self.foxes + other.foxes,
            self.chickens + other.chickens,
            self.nobody + other.nobody,
            tuple(map(sum, zip_longest(self.nights, other.nights, fillvalue=0))),
        )

    @property
    def games(self) -> int:
        return self.foxes + self.chickens + self.nobody

    def share(self, side: str) -> float:
        wins: int = getattr(self, side)
        return wins / self.games

    def interval(self, side: str) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near 0 and 1."""
        share, pull = self.share(side), Z95**2 / self.games
        centre = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach))

    @property
    def favoured(self) -> str:
        """The side with a real lead, beyond what chance would explain; empty if neither has."""
        decided = self.foxes + self.chickens
        if abs(self.foxes - self.chickens) <= max(Z95 * sqrt(decided), _SLIGHT_LEAD * decided):
            return ""
        return "foxes" if self.foxes > self.chickens else "chickens"

    @property
    def evenness(self) -> float:
        """The weaker side's chance. Unlike the gap, it is not helped by games that nobody wins."""
        return min(self.foxes, self.chickens) / self.games

    def likely_nights(self) -> tuple[int, int, int]:
        """The median, between the numbers of nights that take in the middle 80% of games."""
        so_far = list(accumulate(self.nights))
        low, median, high = (
            next(nights for nights, games in enumerate(so_far) if games >= part * self.games)
            for part in (0.1, 0.5, 0.9)
        )
        return low, median, high
