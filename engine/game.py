"""What a game must offer in order to be played as a match."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Self

from .questions import MODERATOR, Question, Value, Viewer


@dataclass(slots=True)
class Event:
    """A fact, never a sentence. It always names who may know it."""

    kind: str
    audience: Literal["table", "moderator"]
    facts: dict[str, Any]

    @classmethod
    def public(cls, kind: str, /, **facts: Value) -> Self:
        return cls(kind, "table", facts)

    @classmethod
    def private(cls, kind: str, /, **facts: Value) -> Self:
        return cls(kind, "moderator", facts)

    def __getitem__(self, name: str) -> Any:
        return self.facts[name]


def for_the_table(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.audience == "table"]


@dataclass(frozen=True)
class Summary:
    """A game in one public line, for the library's lists."""

    players: tuple[str, ...]
    progress: int
    over: bool = False
    winners: tuple[str, ...] = ()
    side: str = ""


class Game(ABC):
    """The state of one game. Only `Match` and simulations change it; everything else reads it."""

    name: ClassVar[str]
    rules_version: ClassVar[int]
    # Whether a reveal shows the secret answers before it, or only what came of them.
    turns_secrets_up: ClassVar[bool] = False
    events: list[Event]

    @abstractmethod
    def __init__(self, setup: Any) -> None:
        """Start from a frozen dataclass that can be stored as JSON, or raise `Refused`."""

    @abstractmethod
    def questions(self) -> Sequence[Question]:
        """The open questions, built from the state alone. None are open once the game is over."""

    @abstractmethod
    def answer(self, question: Question, value: Any) -> None:
        """Take a value that fits an open question."""

    @abstractmethod
    def corrections(self) -> Sequence[Question]:
        """What can be entered out of turn just now, such as a player going home."""

    @abstractmethod
    def correct(self, correction: Question, value: Any) -> None:
        """Take a value that fits one of the corrections."""

    @abstractmethod
    def public_view(self) -> object:
        """What the table may see, built from allowed fields only."""

    @abstractmethod
    def summary(self) -> Summary:
        """Who plays, how far they are, and who won once that is announced."""

    def view_for(self, viewer: Viewer) -> Any:
        """What this viewer may know: the public view, and their own secrets."""
        return self.public_view()

    def questions_for(self, viewer: Viewer) -> Sequence[Question]:
        """What may be asked in this viewer's sight. The table's are asked with eyes open."""
        return self.questions() if viewer == MODERATOR else ()

    def masks(self) -> Sequence[Question]:
        """Questions that can be answered in place of open ones.

        Those may tell a secret by their shape, or the table may have done something else.
        """
        return ()

    def on_request(self, key: str) -> Question | None:
        """A correction that is not listed, since `correct` may refuse a value that fits it."""
        return None

    def is_secret(self, question: Question) -> bool:
        """Whether the table may not know the answer, or even that it was asked."""
        return question.secret

    @classmethod
    def as_heard(cls, shown: Any, view: Any, unheard: Sequence[Event]) -> Any:
        """The table's view, but still as it was `shown` wherever that awaits the voice."""
        return view

    @property
    def eyes_open(self) -> bool:
        """Whether the players can look about them."""
        return True

    @property
    def decided(self) -> bool:
        """Whether all that is left is to announce who has won."""
        return False

    def moment(self) -> tuple[int, ...]:
        """How far the game is. After an amend it tells a kept answer's time from the present."""
        return ()

    def position(self) -> tuple[int, ...]:
        """How far the table has seen the game get. Unlike `moment`, no stored game rests on it."""
        return self.moment()

    @staticmethod
    def ruling_for(announced: Sequence[Event]) -> tuple[str, Value] | None:
        """The correction that forces an announcement to come out as these events say."""
        return None
