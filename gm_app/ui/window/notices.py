"""Messages along the top of the window. They push the screen down rather than hide any of it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ...text.words import tr
from ..widgets.art import Picture
from ..widgets.kit import Action, button, column, discard, frame, grow, label, row, tool
from ..widgets.theme import colours

_MOST = 2
_BRIEF_MS = 8000


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rows = column(gap=0)
        self._shown: dict[str, QWidget] = {}
        self._alarm: QWidget | None = None
        self.setLayout(self._rows)

    @property
    def texts(self) -> list[str]:
        return list(self._shown)

    def alarm(self, text: str, export: Action) -> None:
        """That a game is not saved. It cannot be closed, and goes once the text is empty."""
        if self._alarm:
            discard(self._alarm)
        self._alarm = None
        if text:
            way_out = button(tr("app-export"), export, icon="export", name="export-unsaved")
            line = row(grow(label(text, "warning")), way_out, margin=6)
            self._alarm = frame(line, "alarm")
            self._rows.insertWidget(0, self._alarm)

    def add(self, text: str, icon: str, *, brief: bool) -> None:
        if text in self._shown:
            return
        if len(self._shown) == _MOST:
            self.remove(self.texts[0])
        close = tool("close", tr("app-close"), lambda: self.remove(text), name="close-notice")
        line = row(
            Picture(f"icons/{icon}", 20, colour=colours().accent),
            grow(label(text)),
            close,
            margin=(16, 0, 8, 0),
        )
        self._shown[text] = frame(line, "bar")
        self._rows.addWidget(self._shown[text])
        if brief:
            QTimer.singleShot(_BRIEF_MS, self._shown[text], lambda: self.remove(text))

    def remove(self, text: str) -> None:
        if text in self._shown:
            discard(self._shown.pop(text))
