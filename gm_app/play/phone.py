"""What the phones need from each game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from engine.game import Event
from engine.questions import Viewer

from .moderator_state import Host, ModeratorState
from .page import Guest, Page
from .prompt import Option, Prompt

D = TypeVar("D")
S = TypeVar("S", bound=ModeratorState[Any])


class GamePhone(ABC, Generic[D, S]):
    """`D` is the game's draft and `S` its state. A seat is a player's id or a team's colour."""

    @abstractmethod
    def welcome(self, draft: D, guest: Guest) -> None:
        """Somebody has joined. It may raise `Refused`."""

    @abstractmethod
    def unseat(self, draft: D, guest: Guest) -> None:
        """They have given up their seat."""

    @abstractmethod
    def lobby(self, page: Page, draft: D, guests: Sequence[Guest]) -> bool:
        """The page of one of the `guests` who have joined. False if the draft has left them out."""

    @abstractmethod
    def setting_up(self, page: Page, host: Host, draft: D, guests: Sequence[Guest]) -> None:
        """The remote's page, but for the button that starts the game."""

    @abstractmethod
    def check(self, host: Host, draft: D) -> None:
        """Raise `Refused` if the game cannot start."""

    @abstractmethod
    def setup(self, host: Host, draft: D) -> Any:
        """The game is starting."""

    @abstractmethod
    def seats(self, state: S) -> Mapping[Viewer, str]:
        """Those that a phone can take, each with what the table calls it."""

    @abstractmethod
    def seat_of(self, state: S, guest: Guest) -> Viewer | None:
        """The one that this guest took before the game began."""

    @abstractmethod
    def sit(self, state: S, guest: Guest, seat: Viewer) -> None:
        """Have the guest come back to this seat in the next game."""

    def gone(self, news: Sequence[Event]) -> Sequence[Viewer]:
        """The seats whose phones must no longer see them."""
        return ()

    @abstractmethod
    def player(self, page: Page, state: S, seat: Viewer | None) -> None:
        """A player's page or, with no seat, an onlooker's. It has nothing they may not know."""

    @abstractmethod
    def remote(self, page: Page, state: S, prompt: Prompt) -> None:
        """The moderator's page, but for the controls that every game has."""

    def on_remote(self, state: S, option: Option) -> bool:
        """Whether an entry of the menu can be seen through without the laptop."""
        command = option.command
        return bool(command and (command.do not in ("open", "unlock") or state.form_for(command)))
