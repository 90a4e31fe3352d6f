"""What is asked just now, as plain data. A screen shows it, and sends back one of its commands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.questions import Shape, Value

from .commands import Command, Count

# With their icons.
MENU_GROUPS = {"people": "people", "rulings": "gavel", "guides": "book", "laptop": "settings"}


class Option(NamedTuple):
    """A button, which is off without a command. `digit` is its key.

    One with a `warning` cannot be taken back, so that is shown first. In the More menu it may
    be in one of the `MENU_GROUPS`, which is a step further away.
    """

    name: str
    text: str
    command: Command | None
    icon: Value = ""
    on: bool = False
    digit: int | None = None
    warning: str = ""
    group: str = ""


class Row(NamedTuple):
    """A team's or a member's cards, or a suspect's votes, whose number may be `typed` too.

    A row of numbers has a `note`, which says what they count.
    """

    key: Value
    name: str
    options: tuple[Option, ...]
    team: str = ""
    next_up: bool = False
    typed: Count | None = None
    note: str = ""


class Cue(NamedTuple):
    """What to do with one's own body, in large type. In a private prompt it is a player's card."""

    art: str
    text: str
    note: str = ""


class Group(NamedTuple):
    """A team's part of a form's options. Of `counted` ones only so many are chosen: the first."""

    name: str
    team: str
    options: tuple[int, ...]
    counted: bool


class Form(NamedTuple):
    """One value, asked for on a sheet and made into a `command`. `texts` name the options."""

    title: str
    command: Callable[[Any], Command]
    shape: Shape
    texts: Mapping[Any, str] = {}
    value: Any = ""
    groups: Sequence[Group] = ()
    note: str = ""


@dataclass
class Prompt:
    """`main` is the one obvious next thing. `private` fills the window, for one player's eyes."""

    title: str = ""
    art: str = ""
    subtitle: str = ""
    holder: str = ""
    team: str = ""
    hint: str = ""
    notes: list[str] = field(default_factory=list)
    cue: Cue | None = None
    advice: str = ""
    options: list[Option] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    passing: Option | None = None
    main: Option | None = None
    private: "Prompt | None" = None
    # `main` is lit only when a real step's would be, since the glow is on the moderator's face.
    lit: bool = True
    # Going on cannot be taken back from the room, so the second half of a double click must not.
    gate: bool = False
    scripted: bool = True

    # On the board: the kind of question, the seats or members that answer it, what takes such a
    # click back, the places that answer it, and where each member would go.
    about: str = ""
    targets: dict[int, Command] = field(default_factory=dict)
    back: dict[int, Command] = field(default_factory=dict)
    # On a phone: what is shown first for those targets that cannot be taken back.
    warnings: dict[int, str] = field(default_factory=dict, kw_only=True)
    places: dict[Value, Command] = field(default_factory=dict)
    aims: dict[int, Value] = field(default_factory=dict)
    # Members that can be placed out of turn, and what dropping one on another or its bench does.
    unlit: tuple[int, ...] = field(default=(), kw_only=True)
    onto: dict[tuple[int, int | None], Command] = field(default_factory=dict, kw_only=True)
    picked: tuple[int, ...] = ()
    awake: tuple[int, ...] = ()


def players(options: tuple[object, ...]) -> tuple[int, ...]:
    return tuple(option for option in options if isinstance(option, int))


def toggled(picked: tuple[int, ...], player: int) -> tuple[int, ...]:
    return (
        tuple(each for each in picked if each != player) if player in picked else (*picked, player)
    )
