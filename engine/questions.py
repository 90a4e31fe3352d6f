"""What the rules ask, and the shapes that an answer can take."""

from collections import Counter
from dataclasses import dataclass, fields
from types import NoneType
from typing import NamedTuple, TypeAlias

Value: TypeAlias = "str | int | bool | tuple[Value, ...] | None"

# Who is looking: TABLE, MODERATOR, a player's id or a team's colour.
Viewer: TypeAlias = str | int

TABLE = "table"
MODERATOR = "moderator"
CHANCE = "chance"
# Made once, since a saved game has values by the ten thousand.
_PLAIN, _NESTED = (str, int, NoneType), (list, tuple)


class Refused(Exception):
    """The rules do not allow this. `reason` and `facts` choose and fill in the message."""

    def __init__(self, reason: str, **facts: Value) -> None:
        super().__init__(reason, facts)
        self.reason = reason
        self.facts = facts


def frozen(value: object) -> Value:
    """Turn the lists of a decoded file into the tuples that answers are made of."""
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, _NESTED):
        return tuple(map(frozen, value))
    raise Refused("not-an-option")


def _among(value: Value, options: tuple[Value, ...]) -> bool:
    # True equals 1 in Python, but it is not player 1.
    return value in options and type(options[options.index(value)]) is type(value)


def _alike(one: object, other: object) -> bool:
    if type(one) is not type(other) or one != other:
        return False
    return not (isinstance(one, tuple) and isinstance(other, tuple)) or all(map(_alike, one, other))


@dataclass(frozen=True, slots=True, eq=False)
class _Shape:
    """Shapes are equal only if they take the same answers: a Next is no choice of player 1."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and _alike(self._fields(), other._fields())

    def __hash__(self) -> int:
        return hash(self._fields())

    def _fields(self) -> tuple[object, ...]:
        return tuple([getattr(self, each.name) for each in fields(self)])


@dataclass(frozen=True, slots=True, eq=False)
class One(_Shape):
    """One of the options. `None` among them is a pass."""

    options: tuple[Value, ...]

    def fits(self, value: Value) -> bool:
        return _among(value, self.options)


@dataclass(frozen=True, slots=True, eq=False)
class Some(_Shape):
    """From `least` to `most` different options, in the order picked."""

    options: tuple[Value, ...]
    least: int
    most: int

    def fits(self, value: Value) -> bool:
        return (
            isinstance(value, tuple)
            and self.least <= len(value) == len(set(value)) <= self.most
            and all(_among(part, self.options) for part in value)
        )


@dataclass(frozen=True, slots=True, eq=False)
class Shuffle(_Shape):
    """All of the options, repeated ones too, in any order."""

    options: tuple[Value, ...]

    def fits(self, value: Value) -> bool:
        return (
            isinstance(value, tuple)
            and Counter(value) == Counter(self.options)
            and all(_among(part, self.options) for part in value)
        )


@dataclass(frozen=True, slots=True, eq=False)
class Tally(_Shape):
    """Pairs of an option and its count. It may be half entered, but never exceeds `total`."""

    options: tuple[Value, ...]
    total: int

    def fits(self, value: Value) -> bool:
        if not isinstance(value, tuple):
            return False
        counts: dict[Value, int] = {}
        for pair in value:
            match pair:
                case (option, count) if type(count) is int and count >= 0:
                    if option in counts or not _among(option, self.options):
                        return False
                    counts[option] = count
                case _:
                    return False
        return sum(counts.values()) <= self.total


@dataclass(frozen=True, slots=True, eq=False)
class Text(_Shape):
    """A label, such as a name. It means nothing to the rules."""

    limit: int

    def fits(self, value: Value) -> bool:
        return isinstance(value, str) and len(value) <= self.limit


@dataclass(frozen=True, slots=True, eq=False)
class Each(_Shape):
    """One answer for each part."""

    parts: "tuple[Shape, ...]"

    def fits(self, value: Value) -> bool:
        return (
            isinstance(value, tuple)
            and len(value) == len(self.parts)
            and all(part.fits(answer) for part, answer in zip(self.parts, value, strict=True))
        )


Shape: TypeAlias = One | Some | Shuffle | Tally | Text | Each

GO_ON = One((True,))


class When(NamedTuple):
    """Where in a game a question comes, for putting it into words: night 2, step G."""

    time: str
    round: int = 0
    step: str = ""


@dataclass(slots=True)
class Question:
    """Something that the rules need to know.

    `key` names the round, step and actor ("night2/G/choice"), so it still means the same after
    an earlier answer is amended. Nothing parses it: `kind` and `when` pick the wording.
    A `secret` answer changes nothing public until a question that `reveals` has been answered.
    """

    key: str
    kind: str
    shape: Shape = GO_ON
    actor: Value = MODERATOR
    secret: bool = False
    reveals: bool = False
    when: When | None = None

    @property
    def options(self) -> tuple[Value, ...]:
        return () if isinstance(self.shape, Text | Each) else self.shape.options
