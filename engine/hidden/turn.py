"""What is going on just now, as plain data for one viewer. Screens read this, never a stage."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from ..game import Event
from ..questions import Value, When
from .roles import NO_ABILITY, Ability

# Pairs of a player and what a dawn does to them: a cause of going out, "back", or a mark.
Fates: TypeAlias = tuple[tuple[int, str], ...]
Doing: TypeAlias = Literal[
    # The opening.
    "drawing",
    "looking",
    "listening",
    "roll_call",
    # The night.
    "nightfall",
    "step",
    "walk",
    "wave",
    "dawn",
    # The day, whose phases are in the view.
    "day",
    # The moderator must look at a card; and a side has won.
    "card",
    "decided",
]


@dataclass(frozen=True)
class Outcome:
    """`twist` names a rule of the game's own that changes who wins, if one does."""

    side: str
    reason: str
    winners: tuple[int, ...] = ()
    twist: str = ""


class Signal(NamedTuple):
    """What a role is told, of a `player` or of itself, and the moderator's gesture for it.

    If there is a `card`, showing that is the gesture.
    """

    player: int | None
    about: str
    yes: bool
    gesture: str
    card: str = ""


class Finding(NamedTuple):
    """Something that a player has been told in a night, or has done in it. It is theirs alone."""

    round: int
    about: str
    players: tuple[int, ...] = ()
    yes: bool = True
    card: str = ""


class Meeting(NamedTuple):
    """Several powers on one player: who aimed there, what steps in, and the dawn as it stands.

    `fates` are those of the player and of whoever stands in for them.
    """

    player: int
    roles: tuple[str, ...]
    reasons: tuple[str, ...]
    fates: Fates


@dataclass(slots=True)
class Dawn:
    """`fates` will be announced, and the `reasons` are the moderator's. `spent` are cards."""

    fates: Fates = ()
    reasons: list[Event] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)
    ruled: bool = False


class Stop(NamedTuple):
    """One step of the roll call, the night or the day, in the outline of it."""

    when: When
    role: str
    state: Literal["done", "now", "ahead", "skipped"]


@dataclass(slots=True)
class Turn:
    """The first block is public. The rest is for the moderator, and for whoever is awake.

    In a wave nobody is called, so only a player's own turn has a `role`.
    """

    doing: Doing
    when: When
    # Who is called, and what for.
    role: str = ""
    ability: Ability = NO_ABILITY
    # How many can be picked at most, for all the table knows.
    most: int = 1
    # Whether this call comes with the moderator learning who holds the card.
    learnt: bool = False
    # Who has yet to look at their card, or to answer on their phone.
    waiting_for: tuple[int, ...] = ()
    everyone_answers: bool = False
    # With no moderator: all that every phone shows to pick from, whether the pack's longer time
    # is given, and whether picking is over. In a wave: which pick of the night it is, of how many.
    on_offer: tuple[Value, ...] = ()
    long: bool = False
    wave: tuple[int, int] = (0, 0)
    signalling: bool = False

    awake: tuple[int, ...] = ()
    # What may be picked, and how many of them.
    options: tuple[Value, ...] = ()
    wanted: int = 1
    # Whether anything has been entered, what that is, and the players in it.
    chosen: bool = False
    choice: Value = None
    picked: tuple[int, ...] = ()
    # With no moderator: the picks that count, by player. One who is not awake has their own.
    picks: Mapping[int, Value] = field(default_factory=dict)
    # The player is asked to do this `deed`, to one of the `pickable`, and has been told `findings`.
    deed: str = ""
    pickable: tuple[Value, ...] = ()
    findings: tuple[Finding, ...] = ()
    signal: Signal | None = None

    # Only for the moderator: whose holder is asked for, why the step cannot be played, whom to
    # tap, and what is coming.
    to_learn: str = ""
    dummy: str = ""
    shoulders: tuple[int, ...] = ()
    meetings: tuple[Meeting, ...] = ()
    dawn: Dawn | None = None
    outcome: Outcome | None = None


def targets(choice: Value) -> tuple[int, ...]:
    """The players that a choice is aimed at."""
    several = choice if isinstance(choice, tuple) else (choice,)
    return tuple([target for target in several if isinstance(target, int)])
