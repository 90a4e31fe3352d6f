"""The frame of a screen outside play: a bar with the way back, a title, and room for more."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...text.words import tr
from .kit import STRETCH, Action, choices, clear, column, frame, grow, label, row, tool


class TitledScreen(QWidget):
    """Fill `body`, a row, and add to `bar` what belongs at the top right."""

    # "list", "box" or "picture".
    takes = ""

    def __init__(self, title: str, back: Action) -> None:
        super().__init__()
        self._back = back
        self._tab_row, self.body = row(), row(gap=12, margin=12)
        way_back, heading = tool("back", tr("app-back"), back), label(title, "heading", wrap=False)
        self.bar = row(way_back, heading, 14, self._tab_row, STRETCH, margin=(10, 5, 10, 5))
        self.setLayout(column(frame(self.bar, "bar"), grow(self.body), gap=0))

    def show_tabs(self, titles: dict[str, str], now: str, turn: Callable[[str], object]) -> None:
        clear(self._tab_row)
        self._tab_row.addLayout(choices(titles, now, turn, name="tab"))

    def take_file(self, path: Path) -> None:
        """A screen with `takes` is handed such a file when it is dropped on the window."""
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self._back()
        else:
            super().keyPressEvent(event)
