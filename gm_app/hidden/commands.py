"""The commands that a hidden-role game has besides those of every game."""

from typing import Literal, TypeAlias

from ..play.commands import Command, Open

# The laptop goes to every player in turn for a "look", to whoever is awake in this "step", or to
# one player.
Shown: TypeAlias = Literal["look", "step"] | int


class Peek(Command, frozen=True): ...


class ToggleHandsFree(Command, frozen=True): ...


class PrintScript(Open, frozen=True): ...


class Note(Command, frozen=True):
    player: int
    text: str


class Show(Command, frozen=True):
    what: Shown


class EndStep(Command, frozen=True):
    """Answer `key` as soon as the step has lasted long enough to pass for a real one."""

    key: str


class Recite(Command, frozen=True):
    what: Literal["teach", "ballots"]


class TurnPage(Command, frozen=True):
    """A page that the recital does not have ends it."""

    page: int


class TakeVote(Command, frozen=True):
    """The commands with which the moderator takes a vote."""


class VoteBy(TakeVote, frozen=True):
    """Take the vote in one of the `WAYS`, and turn to the voter or the target in this `seat`."""

    way: str
    seat: int | None = None


class Cast(TakeVote, frozen=True):
    """A sealed ballot. With no `suspect` it abstains."""

    voter: int
    suspect: int | None


class Unseal(TakeVote, frozen=True):
    """Open the ballots and announce the result."""


class CountDown(TakeVote, frozen=True): ...


class Announce(TakeVote, frozen=True): ...


class PassFloor(Command, frozen=True):
    """The commands that change who speaks."""


class ChooseSpeaker(PassFloor, frozen=True):
    """Ask who speaks first. With no direction, stop asking."""

    clockwise: bool | None


class StartSpeeches(PassFloor, frozen=True):
    """With no `first` speaker, one is drawn."""

    first: int | None


class NextSpeaker(PassFloor, frozen=True): ...


class SkipSpeeches(PassFloor, frozen=True): ...


class UndoSpeaker(PassFloor, frozen=True): ...


class Conduct(Command, frozen=True):
    """The commands of a game with no moderator."""


class Hold(Conduct, frozen=True): ...


class GoOn(Conduct, frozen=True): ...


class OpenBoard(Conduct, frozen=True): ...


class CloseBoard(Conduct, frozen=True): ...


class Spoken(Conduct, frozen=True):
    player: int
