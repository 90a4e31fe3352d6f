"""The frame of a screen outside play: a bar with the way back, a title, and room for more."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...text.words import tr
from .kit import Action, column, frame, grow, label, row, tool


class Page(QWidget):
    """Fill `body`, a row, and add to `bar` what belongs at the top right."""

    def __init__(self, title: str, back: Action) -> None:
        super().__init__()
        self._back = back
        self.bar = row(
            tool("back", tr("app-back"), back),
            label(title, "heading", wrap=False),
            margin=(10, 5, 10, 5),
        )
        self.bar.addStretch(1)
        self.body = row(gap=12, margin=12)
        whole = column(frame(self.bar, "bar"), grow(self.body), gap=0)
        self.setLayout(whole)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self._back()
        else:
            super().keyPressEvent(event)
