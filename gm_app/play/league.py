"""The standings of one game, narrowed to a group and a period."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from ..storage.database import explained
from ..storage.library import Library, LibraryError, Listing
from ..storage.spellings import Spellings, kept_spellings
from ..storage.standings import Part, Record, Standing, standings, tonight
from ..text.words import tr
from .registry import game_kind

PERIODS = ("all", "tonight", "week", "month", "year", "dates")


@dataclass
class Narrowing:
    """`group` is the name of a saved one. The period "dates" is from `first` to `last`."""

    group: str = ""
    members: Sequence[str] = ()
    period: str = "all"
    first: date = date.min
    last: date = date.max

    def days(self) -> tuple[date, date]:
        """The first and last that count."""
        today = date.today()
        if self.period == "dates":
            return self.first, self.last
        starts = {
            "week": today - timedelta(days=6),
            "month": today.replace(day=1),
            "year": today.replace(month=1, day=1),
        }
        return starts.get(self.period, date.min), date.max


@dataclass(frozen=True)
class League:
    """`sides` are the games that each won. `cards` counts every seat, with or without a name."""

    games: int
    players: list[Standing]
    sides: Mapping[str, Record]
    cards: Mapping[str, Record]
    # By card.
    art: Mapping[str, str]

    def places(self) -> list[int]:
        """Players with as many wins share a place."""
        first: dict[int, int] = {}
        return [first.setdefault(each.wins, at) for at, each in enumerate(self.players, 1)]


class Results:
    """One game's results in a library. Each stored game is read once, however it is narrowed."""

    def __init__(self, library: Library, game: str) -> None:
        self._library, self.game = library, game
        self._finished = library.games(over=True)
        self._read_parts = game_kind(game).part_reader(library)
        self._parts: dict[str, list[Part]] = {}

    def league(self, narrowing: Narrowing) -> League:
        spellings = kept_spellings(self._library)
        games = [each for each in self._in_period(narrowing) if each.game == self.game]
        members = set(map(spellings.person, narrowing.members)) - {""}
        if narrowing.group:
            games = [each for each in games if _is_played_by(members, each, spellings)]
        parts = {each.id: self._parts_of(each) for each in games}
        players = standings(games, self.game, parts, spellings)
        if narrowing.group:
            players = [each for each in players if spellings.person(each.name) in members]
        cards: dict[str, Record] = defaultdict(Record)
        art = {}
        for part in (part for played in parts.values() for part in played if part.card):
            cards[part.card].count(part.won)
            art[part.card] = part.art
        won = Counter(tr("standings-side", side=each.summary.side) for each in games)
        sides = {side: Record(len(games), count) for side, count in won.most_common()}
        return League(len(games), players, sides, cards, art)

    def never_with(self, name: str, others: Iterable[str]) -> list[str]:
        """Those who could be the same person: no game, of any kind, had both at its table."""
        person = kept_spellings(self._library).person
        tables = (set(map(person, each.summary.players)) for each in self._finished)
        met = set().union(*(table for table in tables if person(name) in table))
        return [other for other in others if person(other) not in met]

    def _in_period(self, narrowing: Narrowing) -> list[Listing]:
        if narrowing.period == "tonight":
            return tonight(self._finished, time.time() + 1)
        first, last = narrowing.days()
        return [e for e in self._finished if first <= date.fromtimestamp(e.updated) <= last]

    def _parts_of(self, listing: Listing) -> list[Part]:
        """A game whose record is damaged still counts, but for no side or card."""
        if listing.id not in self._parts:
            try:
                with explained():
                    parts = self._read_parts(listing)
            except (LibraryError, LookupError):
                parts = []
            self._parts[listing.id] = parts if len(parts) == len(listing.summary.players) else []
        return self._parts[listing.id]


def most_played_first(records: Mapping[str, Record]) -> list[tuple[str, Record]]:
    return sorted(records.items(), key=lambda each: (-each[1].games, -each[1].wins, each[0]))


def _is_played_by(members: Collection[str], listing: Listing, spellings: Spellings) -> bool:
    """Most of the table is in the group, or most of the group is at the table."""
    table = set(map(spellings.person, listing.summary.players)) - {""}
    return 2 * len(table.intersection(members)) > min(len(table), len(members))
