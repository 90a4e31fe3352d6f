"""What the laptop's screens and the phones share. With phones off it stays empty."""

from collections.abc import Mapping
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
    """`people` are those who are here with a phone, each with their name.

    Of the game in play, `seats` are the players or teams that have a phone, and `waiting` the
    people who have no seat. While a `game` is being set up, its `draft` is here.
    """

    # The draft is about to be put away; another is open, or none; it or `people` has changed.
    closing = Signal()
    opened = Signal()
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.people: Mapping[str, str] = {}
        self.seats: frozenset[Viewer] = frozenset()
        self.waiting: Mapping[str, str] = {}
        self.game = ""
        self.draft: Any = None
        # By game: the draft that was left without being started. Going back to it loses nothing.
        self.unstarted: dict[str, Any] = {}

    def set_up(self, game: str = "", draft: Any = None) -> None:
        self.closing.emit()
        if draft:
            self.unstarted[game] = draft
            draft.change(on_change=self.edited.emit)
        self.game, self.draft = game, draft
        self.opened.emit()
