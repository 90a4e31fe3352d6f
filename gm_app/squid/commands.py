"""The commands that Squid Game has besides those of every game."""

from typing import Self

import msgspec

from engine.questions import Value

from ..play.commands import AtLaptop, Command, Open


class OnMember(Command, frozen=True, kw_only=True):
    """A prompt offers it with no `member`. The screen adds the one that it has in hand."""

    member: int | None = None

    def on(self, member: int | None) -> Self:
        return msgspec.structs.replace(self, member=member)


class Place(OnMember, frozen=True):
    place: Value


class Spread(OnMember, frozen=True):
    """Put several of the member's team on one shape in Dalgona."""

    shape: str
    count: int


class TakeLaptop(Command, frozen=True):
    team: str


class Aim(Command, frozen=True):
    """A marble is to be flicked. The screen takes the pull, and sends a `Flick` in its place."""


class Flick(Command, frozen=True):
    back: float
    aside: float


class ToggleSpeech(Command, frozen=True): ...


class Demonstrate(Open, frozen=True): ...


class AskSurvivors(Open, frozen=True): ...


class AskRedCard(Open, frozen=True):
    key: str


class Unlock(AtLaptop, frozen=True):
    """Free the board, for the correction "match" or "dispute"."""

    key: str


class Lock(Command, frozen=True): ...


class StepBack(Command, frozen=True):
    """Return the freed board to where it was after so many changes."""

    changes: int


class Put(OnMember, frozen=True):
    """On the freed board. With no `place`, the member waits on the bench."""

    place: Value


class Mark(OnMember, frozen=True):
    """On the freed board, as "out" or "safe"."""

    fate: str


class Change(Command, frozen=True):
    """The changes to the freed board that are not about one member."""


class SetTimer(Change, frozen=True):
    minutes: int


class SetTurn(Change, frozen=True):
    team: str | None


class SetSpeed(Change, frozen=True):
    team: str | None


class SetPlayed(Change, frozen=True):
    teams: tuple[str, ...]


class Run(Change, frozen=True):
    team: str
    spaces: int


class TurnCard(Change, frozen=True):
    card: Value
    turned: bool


class LineUp(Change, frozen=True):
    head: str | None


class Discard(Change, frozen=True):
    team: str
    card: int
    played: bool


class TurnTile(Change, frozen=True):
    tile: int
    broken: str | None
