"""Each player's games and wins, counted from the finished games."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from ..text.names import name_key
from .library import Listing

# Seconds between the ends of two games of one evening, at most.
_BREAK = 6 * 3600


@dataclass
class Standing:
    """`shared_on` is the time of the game in which this player had a namesake, if any."""

    name: str
    games: int = 0
    wins: int = 0
    shared_on: float | None = None


def standings(finished: Iterable[Listing], game: str) -> list[Standing]:
    """The most wins first. Seats without a name are left out.

    A name stands for the same player from game to game, and is shown as it was last spelt. Where
    two players of one game share it, nothing says which of them is the regular, so each gets a
    line for that game alone.
    """
    regulars: dict[str, Standing] = {}
    namesakes = []
    key_of = cache(name_key)
    for listing in sorted(finished, key=lambda listing: listing.updated):
        if listing.game != game:
            continue
        names = [name for name in listing.summary.players if key_of(name)]
        seats = Counter(map(key_of, names))
        winners = list(listing.summary.winners)
        for name in names:
            key, won = key_of(name), name in winners
            if won:
                winners.remove(name)
            if seats[key] > 1:
                namesakes.append(Standing(name, 1, int(won), listing.updated))
            else:
                player = regulars.get(key) or regulars.setdefault(key, Standing(name))
                player.name = name
                player.games += 1
                player.wins += won
    everyone = [*regulars.values(), *namesakes]
    return sorted(everyone, key=lambda player: (-player.wins, player.games, player.name))


def tonight(finished: Iterable[Listing], until: float) -> list[Listing]:
    """The games of the evening that lasts `until` then: a long enough break starts another."""
    evening = []
    for listing in sorted(finished, key=lambda listing: -listing.updated):
        if listing.updated <= until:
            if until - listing.updated > _BREAK:
                break
            evening.append(listing)
            until = listing.updated
    return evening
