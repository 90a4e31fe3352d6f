"""What the laptop's screens and the phones share. With phones off it stays empty."""

from typing import Any

import msgspec
from PySide6.QtCore import QObject, Signal

from engine.questions import Viewer

# Seconds for which the same people are taken to be at the table.
EVENING = 12 * 3600


class PhoneSettings(msgspec.Struct, frozen=True):
    """An empty `address` is the likeliest. The last two outlast only an app that was killed."""

    address: str = ""
    port: int = 8642
    names: tuple[str, ...] = ()
    on_at: float = 0
    playing: str = ""


class Lobby(QObject):
    """`seats` are the players or teams of the game in play that have a phone.

    While a `game` is being set up its `draft` is here, and `names` are the players with a phone.
    """

    # Another game is being set up, or none; and a phone has changed the draft.
    opened = Signal()
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.seats: frozenset[Viewer] = frozenset()
        self.names: frozenset[str] = frozenset()
        self.game = ""
        self.draft: Any = None

    def set_up(self, game: str = "", draft: Any = None) -> None:
        self.game, self.draft = game, draft
        self.opened.emit()
