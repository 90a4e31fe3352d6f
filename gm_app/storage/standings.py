"""Each player's games and wins, counted from the finished games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .library import Listing
from .spellings import Spellings

# Seconds between the ends of two games of one evening, at most.
_BREAK = 6 * 3600


class Part(NamedTuple):
    """What one seat played in a game, in words. A team has a side, and no card."""

    side: str
    card: str
    art: str
    won: bool


@dataclass
class Record:
    games: int = 0
    wins: int = 0

    def count(self, won: bool) -> None:
        self.games += 1
        self.wins += won


@dataclass
class Standing:
    """`shared_on` is the time of the game in which this player had a namesake, if any.

    `best` counts the games in which they were named the best player.
    """

    name: str
    games: int = 0
    wins: int = 0
    shared_on: float | None = None
    best: int = 0
    sides: dict[str, Record] = field(default_factory=lambda: defaultdict(Record), compare=False)
    cards: dict[str, Record] = field(default_factory=lambda: defaultdict(Record), compare=False)


def standings(
    finished: Iterable[Listing],
    game: str,
    parts: Mapping[str, Sequence[Part]] | None = None,
    spellings: Spellings | None = None,
) -> list[Standing]:
    """The most wins first. Seats without a name are left out. `parts` are by game's id.

    A name stands for the same player from game to game, and is shown as it was last spelt, or as
    the name that it was merged into. Where two players of one game share it, nothing says which of
    them is the regular, so each gets a line for that game alone.
    """
    spellings = spellings or Spellings()
    regulars: dict[str, Standing] = {}
    namesakes = []
    for listing in sorted(finished, key=lambda listing: listing.updated):
        if listing.game != game:
            continue
        names, played = listing.summary.players, parts.get(listing.id) if parts else None
        people = list(map(spellings.person, names))
        seats = Counter(people)
        results = [part.won for part in played] if played else _who_won(listing)
        for at, (name, person, won) in enumerate(zip(names, people, results, strict=True)):
            if not person:
                continue
            if seats[person] > 1:
                namesakes.append(player := Standing(name, shared_on=listing.updated))
            else:
                player = regulars.get(person) or regulars.setdefault(person, Standing(name))
                player.name = spellings.merged_into(name)
            player.games += 1
            player.wins += won
            player.best += at == listing.best
            if played:
                player.sides[played[at].side].count(won)
                if played[at].card:
                    player.cards[played[at].card].count(won)
    everyone = [*regulars.values(), *namesakes]
    return sorted(everyone, key=lambda player: (-player.wins, player.games, player.name))


def _who_won(listing: Listing) -> list[bool]:
    """By seat, from the summary alone. Of namesakes it takes the first."""
    winners, results = Counter(listing.summary.winners), []
    for name in listing.summary.players:
        results.append(winners[name] > 0)
        winners[name] -= 1
    return results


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
