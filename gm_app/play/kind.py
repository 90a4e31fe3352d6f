"""What the app needs from each game, besides its rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from engine.game import Event
from engine.match import Entry, G, Match, Move
from engine.questions import Question, Value

from ..text.lines import Line

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from ..shell import Shell
    from ..ui.widgets.table_view import TableView
    from .session import Session


@dataclass(frozen=True)
class Chapter:
    """A night, a day or one of the six games, retold. `picture` is what a `TableView` draws."""

    title: str
    sentences: tuple[str, ...]
    picture: Any


class GameKind(ABC, Generic[G]):
    """Screens are imported where they are made, so that only the game in hand is loaded."""

    rules: type[G]
    setup_type: ClassVar[type]
    # What play needs, so that it can be loaded ahead: the screen's module, and catalogue files.
    screen_module: ClassVar[str]
    catalogues: ClassVar[tuple[str, ...]]

    @abstractmethod
    def narrate(self, public_events: Sequence[Event], public_view: Any) -> list[Line]:
        """What is said aloud for these events."""

    def automatic(self, match: Match[G]) -> Entry | None:
        """An answer that the app gives by itself: a forced one, its own draw, a bot's move."""
        return None

    def is_face_down(self, match: Match[G], move: Move) -> bool:
        """Whether a move is a secret even from whoever has the laptop."""
        return False

    @abstractmethod
    def describe(self, match: Match[G], move: Move) -> str:
        """A move for the history and for undo: "Night 2, Mother Hen: 4 Di"."""

    @abstractmethod
    def describe_value(self, match: Match[G], question: Question, value: Value) -> str:
        """An answer, or one option of a question: "4 Di"."""

    @abstractmethod
    def retell(self, setup: Any, events: Sequence[Event]) -> list[Chapter]:
        """The recap, secrets included, from stored events alone. The game may be unfinished."""

    @abstractmethod
    def setup_screen(self, shell: "Shell", previous: Any = None) -> "Callable[[], QWidget]":
        """Start a draft, from the `previous` set-up if given, and return its screen's builder."""

    @abstractmethod
    def play_screen(self, shell: "Shell", session: "Session[G]") -> "Callable[[], QWidget]":
        """The builder of the moderator's screen."""

    @abstractmethod
    def table_view(self) -> "TableView":
        """The board for the projector and the recap."""

    @abstractmethod
    def again(self, match: Match[G]) -> Any:
        """The set-up for another game at the same table, with no secret left over."""
