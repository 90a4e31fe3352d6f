"""What the moderator is asked to do just now, as the panel and the board show it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..ui.widgets.kit import Action
from .board_state import Arrow


@dataclass(frozen=True)
class Cue:
    """What to do with one's own body, in large type."""

    art: str
    text: str
    note: str = ""


@dataclass(frozen=True)
class Option:
    name: str
    text: str
    action: Action = field(compare=False)
    on: bool = False
    icon: str = ""


@dataclass
class Prompt:
    """`go_on` is None while something has still to be entered. `passing` is the Pass button."""

    art: str
    title: str
    subtitle: str = ""
    holder: str = ""
    notes: list[str] = field(default_factory=list)
    cue: Cue | None = None
    hint: str = ""
    options: list[Option] = field(default_factory=list)
    passing: Option | None = None
    go_on: Action | None = None
    go_on_text: str = ""
    # The button is lit only when a real step's would be, since the glow is on the moderator's face.
    lit: bool = True
    # Going on cannot be taken back from the room, so the second half of a double click must not.
    gate: bool = False
    scripted: bool = True
    # How many suspects have their votes entered as counts.
    counted: int = 0

    legal: tuple[int, ...] = ()
    picked: tuple[int, ...] = ()
    awake: tuple[int, ...] = ()
    ballots: dict[int, int] = field(default_factory=dict)
    arrows: tuple[Arrow, ...] = ()
    pick: Callable[[int], object] | None = None
    unpick: Callable[[int], object] | None = None


def players(options: tuple[object, ...]) -> tuple[int, ...]:
    return tuple(option for option in options if isinstance(option, int))


def toggled(picked: tuple[int, ...], player: int) -> tuple[int, ...]:
    return (
        tuple(each for each in picked if each != player) if player in picked else (*picked, player)
    )
