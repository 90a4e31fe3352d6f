"""What the phones need from each game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from engine.questions import Viewer

from .commands import AtLaptop
from .moderator_state import Host, ModeratorState
from .page import Guest, Page
from .prompt import Option, Prompt

D = TypeVar("D")
S = TypeVar("S", bound=ModeratorState[Any])


class Sitter(NamedTuple):
    """Who sits in a seat."""

    person: str
    name: str
    gone_home: bool = False


class GamePhone(ABC, Generic[D, S]):
    """`D` is the game's draft and `S` its state. A seat is a player's id or a team's colour."""

    def listed(self, draft: D) -> Mapping[str, str]:
        """The people whose names a newcomer may find on the list, in seat order."""
        return {}

    def welcome(self, draft: D, guest: Guest) -> None:
        """Seat somebody who has joined, unless they have a seat. It may raise `Refused`."""
        return

    def leaves_out(self, draft: D, person: str) -> bool:
        """Whether somebody who has joined has no place in the draft, and cannot choose one."""
        return False

    @abstractmethod
    def hand_over(self, draft: D, person: str, to: str) -> None:
        """Put another person in this one's seat, if they have one. The name stays."""

    @abstractmethod
    def unseat(self, draft: D, person: str) -> None:
        """They have given up their seat."""

    @abstractmethod
    def lobby(self, page: Page, draft: D, people: Collection[str]) -> None:
        """The page of one of the `people` who have joined on a phone."""

    @abstractmethod
    def setting_up(self, page: Page, host: Host, draft: D) -> None:
        """The remote's page, but for the button that starts the game."""

    @abstractmethod
    def check(self, host: Host, draft: D) -> None:
        """Raise `Refused` if the game cannot start."""

    @abstractmethod
    def setup(self, host: Host, draft: D) -> Any:
        """The game is starting."""

    @abstractmethod
    def seats(self, state: S) -> Mapping[Viewer, Sitter]:
        """Those that a phone can hold. A set-up that names no people leaves `person` empty."""

    @abstractmethod
    def labels(self, state: S) -> Mapping[Viewer, str]:
        """What the table calls each seat."""

    def former(self, state: S) -> Collection[str]:
        """The people who had a seat in this game, and have none now."""
        return ()

    @abstractmethod
    def player(self, page: Page, state: S, seat: Viewer | None) -> None:
        """A player's page or, with no seat, an onlooker's. It has nothing they may not know."""

    @abstractmethod
    def remote(self, page: Page, state: S, prompt: Prompt, viewer: Viewer) -> None:
        """The moderator's page, but for the controls that every game has."""

    def on_remote(self, state: S, option: Option) -> bool:
        """Whether an entry of the menu can be seen through without the laptop."""
        command = option.command
        return bool(command and (not isinstance(command, AtLaptop) or state.form_for(command)))
