"""What the phones need from each game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from engine.questions import Viewer

from .commands import AtLaptop
from .moderator_state import Host, ModeratorState
from .page import Page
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

    @abstractmethod
    def lobby(self, page: Page, draft: D, people: Collection[str]) -> None:
        """The page of one of the `people` who have joined on a phone."""

    @abstractmethod
    def setting_up(self, page: Page, draft: D, people: Collection[str]) -> None:
        """The remote's title, and whatever it shows above the draft's fields."""

    def in_place_of_set_up(
        self, page: Page, draft: D, host: Host, begin: Callable[[Any], object]
    ) -> bool:
        """Fill the remote with a page of the draft's own, if it has one open."""
        return False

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
