"""What a screen can ask the host to do in any game. Each game has further commands of its own."""

from typing import TypeAlias

import msgspec

from engine.questions import Value, Viewer

# Pairs of a question's key and its new answer.
Changes: TypeAlias = tuple[tuple[str, Value], ...]


class Command(msgspec.Struct, frozen=True):
    """Plain data: two of one class with the same fields are equal."""


class Answer(Command, frozen=True):
    """`then` is a kind of plain question that is answered in the same step, if it opens."""

    key: str
    value: Value = True
    then: str = ""


class OwnAnswer(Command, frozen=True):
    """What a player enters on their own phone, and the moderator's undo leaves alone."""

    key: str
    value: Value


class Count(Command, frozen=True):
    """Set one option's number in the answer to a `Tally` question."""

    key: str
    option: int
    number: int


class Correct(Command, frozen=True):
    key: str
    value: Value = True


class Fix(Command, frozen=True):
    """A correction of this `kind`, with its `parts` so far. The game asks for the next part."""

    kind: str
    parts: tuple[Value, ...] = ()

    def with_part(self, part: Value) -> "Fix":
        return Fix(self.kind, (*self.parts, part))


class CancelFix(Command, frozen=True): ...


class Amend(Command, frozen=True):
    changes: Changes
    keep_announced: bool = False


class Undo(Command, frozen=True): ...


class Redo(Command, frozen=True): ...


class Repeat(Command, frozen=True): ...


class ToggleTimer(Command, frozen=True): ...


class AddTime(Command, frozen=True):
    seconds: int


class Stay(Command, frozen=True):
    """What is chosen already is offered still, and choosing it again changes nothing."""


class Handed(Command, frozen=True):
    """A player says that the laptop is now in their hands."""


class TakeBack(Command, frozen=True):
    """The moderator has the laptop again, after it was shown to a player."""


class Released(Command, frozen=True):
    """Whatever lay over the game has been put away."""


class Remark(Command, frozen=True):
    """It says why a click does nothing, in the language of whoever clicked."""

    key: str
    facts: dict[str, Value] = {}


class AtLaptop(Command, frozen=True):
    """A remote's menu leaves it out, unless the game has a form for it."""


class Open(AtLaptop, frozen=True):
    """It changes nothing in the game. The host passes it on to the window."""


class ShowRecap(Open, frozen=True): ...


class PlayAgain(Open, frozen=True): ...


class PreviewChange(Open, frozen=True):
    """Show what another answer to one earlier question would change."""

    viewer: Viewer
    key: str
    value: Value


class PreviewAmend(Open, frozen=True):
    title: str
    changes: Changes
