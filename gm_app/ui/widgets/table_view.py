"""A game's board as the whole room sees it."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.game import Event

from .art import draw


class TableView(QWidget):
    """It takes no input, and scales with its own size rather than with the main window's zoom."""

    # Whether the spoken lines go beside it, rather than under it.
    words_beside = False

    @staticmethod
    def paint_art(painter: QPainter, art: str, area: QRectF) -> None:
        """Draw a piece of art that the game's `Digest` names."""
        draw(painter, art, area)

    def show_public(self, view: Any, news: Sequence[Event] | None) -> None:
        """Draw the table's view. `news` are the public events that led to it, if any."""
        raise NotImplementedError

    def show_picture(self, picture: Any) -> None:
        """Draw the picture of a recap's chapter."""
        raise NotImplementedError

    def set_speaker(self, speaker: int | None) -> None:
        """Who has the floor in the next view that is shown, in a game that gives it to anyone."""

    def show_clock(self, clock: str) -> None:
        """Show the time left for discussion, in a game that has any."""

    def target_at(self, point: QPointF) -> int | None:
        """The seat at a point of the screen, in a game that can be entered from this view."""
