"""A line of narration: the same thing said in any language, joined from whole phrases."""

from dataclasses import dataclass, field
from typing import TypeAlias

from engine.game import Event

from .words import tr_in


@dataclass(frozen=True)
class Phrase:
    """A fixed stretch of speech. `role` is the key of a name that fills its `$role`.

    A `name` that the players gave takes its place, wherever that can be shown or said.
    """

    key: str
    role: str | None = None
    name: str = ""

    def text(self, language: str) -> str:
        if self.name:
            return tr_in(language, "seat-team", name=self.name)
        if self.role is None:
            return tr_in(language, self.key)
        role = tr_in(language, self.role)
        # The moderator's own wording marks the place with {role}.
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
    """What is said in one breath. `rest` is the silence after it, in seconds."""

    parts: tuple[Part, ...]
    rest: float = 0.3
    tells: Event | None = field(default=None, compare=False)

    def text(self, language: str) -> str:
        return tr_in(language, "seat-gap").join(part.text(language) for part in self.parts)


def line(*parts: Part | str, rest: float = 0.3) -> Line:
    """A line from parts, where a string is a phrase's key."""
    return Line(tuple(Phrase(part) if isinstance(part, str) else part for part in parts), rest)
