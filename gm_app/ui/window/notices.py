"""Messages along the top of the window. They push the screen down rather than hide any of it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ...text.words import tr
from ..widgets.art import Picture
from ..widgets.kit import column, discard, frame, label, row, tool
from ..widgets.theme import colours, px

_MOST = 2
_BRIEF_MS = 8000


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rows = column(gap=0)
        self._shown: dict[str, QWidget] = {}
        self.setLayout(self._rows)

    @property
    def texts(self) -> list[str]:
        return list(self._shown)

    def add(self, text: str, icon: str, *, brief: bool) -> None:
        if text in self._shown:
            return
        if len(self._shown) == _MOST:
            self.remove(self.texts[0])
        close = tool("close", tr("app-close"), lambda: self.remove(text), name="close-notice")
        line = row(Picture(f"icons/{icon}", 20, colour=colours().accent), label(text), close)
        line.setStretch(1, 1)
        line.setContentsMargins(px(16), 0, px(8), 0)
        self._shown[text] = frame(line, "bar")
        self._rows.addWidget(self._shown[text])
        if brief:
            QTimer.singleShot(_BRIEF_MS, self._shown[text], lambda: self.remove(text))

    def remove(self, text: str) -> None:
        if text in self._shown:
            discard(self._shown.pop(text))
