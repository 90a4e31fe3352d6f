"""What the moderator is in the middle of: not part of the record, but it outlives the screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Protocol

from engine.game import Event
from engine.match import G
from engine.questions import MODERATOR, Value, Viewer

from ..speech.narrator import Narrator
from ..storage.library import Library
from ..storage.settings import Settings
from .clock import Clock, Countdown
from .commands import Command
from .lobby import Lobby
from .preferences import Preferences
from .prompt import Form, Option, Prompt
from .room import Room
from .session import Session
from .sight import Device, sight


class Host(Protocol):
    """What a game may use of the `GameHost`."""

    library: Library
    preferences: Settings[Preferences]
    clock: Clock
    voice: Narrator
    room: Room
    timer: Countdown
    pause: Countdown
    held: bool
    lobby: Lobby
    laptop: Device
    acting: Device

    def carry_on(self, command: Command) -> None: ...
    def ask(self, form: Form) -> None: ...
    def remark(self, key: str, /, **facts: Value) -> None: ...
    def refresh(self) -> None: ...
    def cover(self, but: Device | None = None) -> None: ...


class ModeratorState(ABC, Generic[G]):
    def __init__(self, host: Host, session: Session[G]) -> None:
        self.host, self.session, self.match = host, session, session.match
        # As whom the laptop is looked at if the moderator asks to see all that it may show.
        self.at_most: Viewer = MODERATOR

    @property
    def viewer(self) -> Viewer:
        """As whom the laptop is looked at."""
        return sight(self.host.laptop, self).viewer

    @property
    def view(self) -> Any:
        return self.match.game.view_for(self.viewer)

    @property
    def closed(self) -> bool:
        """Whether the game runs with no moderator just now, so that nobody may see the board."""
        return False

    def in_the_open(self, device: Device) -> bool:
        """Whether players might see this screen of the moderator's, so that secrets need a peek."""
        return False

    def is_handed_over(self, device: Device) -> bool:
        """Whether it has a private prompt, for one player's eyes."""
        return False

    @abstractmethod
    def prompt(self, device: Device) -> Prompt:
        """What the laptop or a remote asks for."""

    @abstractmethod
    def menu(self) -> list[Option]:
        """The corrections and switches."""

    @abstractmethod
    def act(self, command: Command) -> Command | None:
        """Take a command of this game's own, and return the one that it amounts to, if any."""

    @abstractmethod
    def follow(self, news: Sequence[Event] | None) -> None:
        """The match has changed. After a jump there is no news."""

    def follow_player(self) -> None:
        """A player has entered something of their own. It must not disturb the moderator."""
        return

    def notes_in_words(self) -> list[str]:
        """The moderator's own, which are secret."""
        return []

    def closing(self) -> Option | None:
        """While the board of a game with no moderator is open: what closes it again."""
        return None

    def form_for(self, command: Command) -> Form | None:
        """The form that this command would ask, for a remote that asks it by itself."""
        return None

    def nudge(self) -> None:
        """The voice, a pause or a hold may have ended."""
        return

    def tick(self) -> None:
        """A timer has moved."""
        return

    def leave(self) -> None:
        """The game is being put away."""
        return

    def own_undo(self) -> Option | None:
        """If the last thing done is not in the record, its name and what takes it back."""
        return None
