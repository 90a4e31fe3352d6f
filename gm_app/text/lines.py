"""A line of narration: the same thing said in any language, joined from whole phrases."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TypeAlias

from engine.game import Event

from .words import tr_in


@dataclass(frozen=True)
class Phrase:
    """A fixed stretch of speech. `role` is the key of a name that fills its `$role`.

    A `name` that the players gave takes its place, wherever that can be shown or said.
    `typed` has, by language, the name of an own card that fills `$role`; or with no role, the whole
    text. `codename` is the key of what is said for a name that no voice can say. `number` is a
    seat's, and fills `$number`.
    """

    key: str
    role: str | None = None
    name: str = ""
    codename: str = ""
    typed: tuple[tuple[str, str], ...] = ()
    number: int = 0

    def text(self, language: str) -> str:
        if self.name:
            return tr_in(language, "seat-team", name=self.name)
        # The moderator's own wording marks the places with {number} and {role}.
        if self.number:
            text = tr_in(language, self.key, number=self.number)
            return text.replace("{number}", str(self.number))
        typed = dict(self.typed).get(language)
        if self.role is None:
            return typed or tr_in(language, self.key)
        role = typed or tr_in(language, self.role)
        return tr_in(language, self.key, role=role).replace("{role}", role)


@dataclass(frozen=True)
class Seat:
    """A player, called by seat number and then by name, if there is one."""

    number: int
    name: str = ""

    def call(self, language: str) -> str:
        """The number alone, as it is spoken: "七號，"."""
        return tr_in(language, "seat-call", number=self.number)

    def text(self, language: str) -> str:
        key = "seat-named" if self.name else "seat-unnamed"
        return tr_in(language, key, number=self.number, name=self.name)


Part: TypeAlias = Phrase | Seat


@dataclass(frozen=True)
class Line:
    """What is said in one breath. `rest` is the silence after it, in seconds.

    A `question` may be cut short, since its answer has come. A call that `opens` or `shuts`
    somebody's eyes never is. What is said `once` is said in the first language alone. A line is
    `owed` to the room if its absence would give a secret away.
    """

    parts: tuple[Part, ...]
    rest: float = 0.3
    tells: Event | None = field(default=None, compare=False)
    question: bool = False
    opens: str = ""
    shuts: str = ""
    once: bool = False
    owed: bool = False

    def text(self, language: str) -> str:
        gap, texts = tr_in(language, "seat-gap"), [part.text(language) for part in self.parts]
        for at, pair in enumerate(pairwise(self.parts)):
            match pair:
                # A question addresses the seat. In a statement it is the subject, with no comma.
                case Seat(name=""), Phrase() if not self.question:
                    texts[at] = texts[at][:-1]
                # Chinese has a space between a word and a numeral.
                case Phrase(), Seat() if not gap and texts[at][-1].isalpha():
                    texts[at] += " "
        text = gap.join(texts)
        # A seat ends in a comma, as if more would follow.
        ends_in_a_seat = len(self.parts) > 1 and isinstance(self.parts[-1], Seat)
        return text[:-1] + tr_in(language, "seat-stop") if ends_in_a_seat else text

    def languages(self, spoken: Sequence[str]) -> Sequence[str]:
        return spoken[:1] if self.once else spoken


def line(*parts: Part | str, rest: float = 0.3) -> Line:
    """A line from parts, where a string is a phrase's key."""
    return Line(tuple(Phrase(part) if isinstance(part, str) else part for part in parts), rest)


def question(*parts: Part | str, rest: float = 0.3, once: bool = False) -> Line:
    return replace(line(*parts, rest=rest), question=True, once=once)


def still_to_say(
    waiting: Sequence[Line], latest: Sequence[Line], new: Sequence[Line], *, paused: bool = False
) -> list[Line]:
    """The queue once the game has moved on to `new` lines.

    Of those that were `waiting`, news outlives one move if it is among the `latest`, and a question
    none. Calls stay, except that eyes which were never opened need not be shut. What is owed
    always stays, unless the voice is `paused`: then the moderator is making the calls.
    """

    def owed(line: Line) -> bool:
        return line.owed and not paused

    recent = {id(each) for each in latest if not each.question}
    queue = [
        each for each in waiting if each.opens or each.shuts or owed(each) or id(each) in recent
    ]
    for each in new:
        opened = [at for at, call in enumerate(queue) if call.opens and call.opens == each.shuts]
        if opened and not owed(queue[opened[-1]]):
            del queue[opened[-1]]
        else:
            queue.append(each)
    return queue
