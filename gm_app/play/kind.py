"""What the app needs from each game, besides its rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple

from engine.game import Event
from engine.match import Entry, G, Match, Move
from engine.questions import Question, Value

from ..storage.library import Library, Listing
from ..storage.standings import Part
from ..text.lines import Line
from .ballot_table import BallotTable
from .digest import Digest


@dataclass(frozen=True)
class Chapter:
    """A night, a day or one of the six games, retold. `picture` is what a `TableView` draws."""

    title: str
    told: tuple[str | BallotTable, ...]
    picture: Any

    @property
    def sentences(self) -> tuple[str, ...]:
        return tuple(part if isinstance(part, str) else part.sentence for part in self.told)


class Record(NamedTuple):
    """A line of the history. It can be amended if it has a `move`."""

    chapter: str
    text: str
    move: Move | None


class GameKind(ABC, Generic[G]):
    rules: type[G]
    setup_type: ClassVar[type]
    # The catalogue files that play needs, so that they can be loaded ahead.
    catalogues: ClassVar[tuple[str, ...]]
    # Whether news cuts the voice short, since the table has moved on.
    cuts_in: ClassVar[bool] = False
    # The art that is shown in place of a hidden board.
    cover: ClassVar[str] = "cover"

    @abstractmethod
    def narrate(self, public_events: Sequence[Event], public_view: Any) -> list[Line]:
        """What is said aloud for these events."""

    @abstractmethod
    def corrections(self, before: Any, after: Any, news: Sequence[Event]) -> list[Line]:
        """What is said when a ruling or an amend has changed the table's view, besides the news."""

    @abstractmethod
    def automatic(self, game: G) -> Entry | None:
        """An answer that the app gives by itself: a forced one, its own draw, a bot's move."""

    @abstractmethod
    def describe(self, match: Match[G], move: Move, *, known: bool = True) -> str:
        """A move for the history and for undo: "Night 2, Mother Hen: 4 Di", if it may be known."""

    def history(self, match: Match[G], known: Sequence[Move]) -> list[Record]:
        """The answers and corrections that a viewer may know, in order."""
        return [
            Record("", self.describe(match, move), move if move.entry.kind == "answer" else None)
            for move in known
        ]

    @abstractmethod
    def describe_value(self, match: Match[G], question: Question, value: Value) -> str:
        """An answer, or one option of a question: "4 Di"."""

    @abstractmethod
    def retell(self, setup: Any, events: Sequence[Event]) -> list[Chapter]:
        """The recap, secrets included, from stored events alone. The game may be unfinished."""

    @abstractmethod
    def digest(self, setup: Any, events: Sequence[Event]) -> Digest:
        """A finished game in brief, from stored events alone."""

    @abstractmethod
    def part_reader(self, library: Library) -> Callable[[Listing], list[Part]]:
        """What finds each seat's part in a finished game. It reads as little of it as it can."""

    @abstractmethod
    def again(self, match: Match[G]) -> Any:
        """The set-up for another game at the same table, with no secret left over."""
