"""A game is a stack of stages. The one on top asks the questions."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeAlias

from ..questions import GO_ON, MODERATOR, Question, Shape, Value, Viewer, When
from .table import Player, Table
from .turn import Doing, Stop, Turn

# None while a stage goes on. Once it is over: the stages that take its place, if any.
Then: TypeAlias = "Sequence[Stage] | None"
OVER: Then = ()
OPENING, NIGHT = "opening", "night"


class Stage:
    """As it stands, it asks for a Next and is over. `phase` is what the table calls this time."""

    doing: ClassVar[Doing]
    phase: str
    eyes_open = True

    def __init__(self, table: Table, when: When) -> None:
        self.table, self.when = table, when

    @property
    def key(self) -> str:
        time, number, step = self.when
        return f"{time}{number or ''}/{step}"

    def ask(
        self,
        last: str,
        kind: str,
        shape: Shape = GO_ON,
        actor: Value = MODERATOR,
        *,
        secret: bool = False,
        reveals: bool = False,
    ) -> Question:
        """`last` ends the question's key, which starts with the stage's."""
        key = f"{self.key}/{last}" if last else self.key
        return Question(key, kind, shape, actor, secret, reveals, self.when)

    def begin(self) -> Then:
        """It has come to the top of the stack. It may find that it has nothing to ask."""
        return None

    def questions(self) -> Sequence[Question]:
        """The likeliest comes first."""
        return [self.ask("next", "next")]

    def questions_for(self, viewer: Viewer) -> Sequence[Question]:
        """With nothing in their shape that this viewer may not know."""
        return self.questions()

    def masks(self) -> Sequence[Question]:
        """What can be answered beside the open questions."""
        return ()

    def answer(self, question: Question, value: Any) -> Then:
        return OVER

    def when_time_is_up(self) -> tuple[Question, Value] | None:
        """With no moderator: the answer that the players' own taps, or their silence, come to."""
        return None

    def corrections(self) -> list[Question]:
        return []

    def correct(self, correction: Question, value: Any) -> None:
        """Take a value that fits one of its own corrections."""

    def refit(self, gone: Player | None) -> Then:
        """A player has `gone` or come back, or the moderator has learnt a card."""
        return None

    def moment(self) -> tuple[int, ...]:
        """Stored amends rest on it."""
        return (self.table.round,)

    def progress(self) -> tuple[int, ...]:
        """How far the table has seen the game get, within a moment."""
        return ()

    def turn(self, viewer: Viewer) -> Turn:
        return Turn(self.doing, self.when)

    def outline(self) -> list[Stop]:
        """The steps that this one is among."""
        return []
