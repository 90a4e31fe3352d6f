"""A game that is being set up, as the window and the phones meet it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.questions import Refused

from ..text.words import refusal
from .fields import Part
from .moderator_state import Host
from .page import Guest


@dataclass(frozen=True, eq=False)
class Draft(ABC):
    """It is frozen so that only `change` can alter it, and no screen misses a change."""

    on_change: Callable[[], object] = field(default=lambda: None, kw_only=True, repr=False)

    def change(self, **parts: Any) -> None:
        """With no parts, it only signals: a field that is kept elsewhere has changed."""
        for name, value in parts.items():
            if not hasattr(self, name):
                raise AttributeError(name)
            object.__setattr__(self, name, value)
        self.on_change()

    def setter(self, part: str) -> Callable[[Any], None]:
        return lambda value: self.change(**{part: value})

    @abstractmethod
    def fields(self, host: Host) -> list[Part]:
        """All that can be chosen, in the order in which the remote lists it."""

    @abstractmethod
    def setup(self) -> Any: ...

    def problem(self, host: Host) -> str:
        """Why the game cannot start, if it cannot."""
        try:
            self.setup().check()
        except Refused as error:
            return refusal(error)
        return ""

    def finish(self, host: Host) -> Any:
        """The set-up, now that the game is starting."""
        return self.setup()

    def start(self, host: Host, begin: Callable[[Any], object]) -> None:
        """Start is pressed. A draft may ask for something more, before it lets the game `begin`."""
        begin(self.finish(host))

    def listed(self) -> Mapping[str, str]:
        """The people whose names a newcomer may find on the list, in seat order."""
        return {}

    def welcome(self, guest: Guest) -> None:
        """Seat somebody who has joined, unless they have a seat. It may raise `Refused`."""
        return

    def leaves_out(self, person: str) -> bool:
        """Whether somebody who has joined has no place here, and cannot choose one."""
        return False

    @abstractmethod
    def hand_over(self, person: str, to: str) -> None:
        """Put another person in this one's seat, if they have one. The name stays."""

    @abstractmethod
    def give_up(self, person: str) -> None:
        """They have given up their seat."""
