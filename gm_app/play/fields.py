"""What can be chosen before a game, described once for the window and the remote."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple


@dataclass
class Field:
    """`full_title` is for wherever the `title` would not say whose field it is."""

    name: str
    title: str
    _: KW_ONLY
    full_title: str = ""
    art: str = ""
    # One of resources/phone/style.css.
    look: str = ""
    shown: bool = True
    enabled: bool = True


@dataclass
class Press(Field):
    do: Callable[[], object]


@dataclass
class Switch(Field):
    """On the remote a `caption` takes the place of the title."""

    value: bool
    set: Callable[[bool], object]
    caption: str = ""


@dataclass
class Choice(Field):
    """`options` and `tips` are texts, by value."""

    value: Any
    set: Callable[[Any], object]
    options: Mapping[Any, str]
    tips: Mapping[Any, str] = field(default_factory=dict)
    note: str = ""


@dataclass
class Text(Field):
    value: str
    set: Callable[[str], object]
    limit: int


@dataclass
class Display(Field):
    """What has been chosen, to look at. `pictures` are pairs of art and a name."""

    caption: str
    pictures: Sequence[tuple[str, str]]
    note: str


@dataclass
class Note(Field):
    """Something to read. It takes work to word, so that is left until it is drawn."""

    text: Callable[[], str]


@dataclass
class Count(Field):
    """`fewer` and `more` are what its two buttons are called."""

    value: int
    set: Callable[[int], object]
    least: int
    most: int
    fewer: str
    more: str
    note: str = ""

    def stepped(self, by: int) -> int | None:
        """The value after a step up or down, or None at the end of the range."""
        room = self.value < self.most if by > 0 else self.value > self.least
        return min(self.most, max(self.least, self.value + by)) if room else None


class Section(NamedTuple):
    """Fields that the remote keeps together: side by side, as pictures, or folded away."""

    layout: Literal["row", "tiles", "fold"]
    parts: Sequence["Part"]
    title: str = ""
    art: str = ""


Part = Field | Section


def every_field(parts: Iterable[Part]) -> Iterator[Field]:
    for part in parts:
        if isinstance(part, Section):
            yield from every_field(part.parts)
        else:
            yield part
