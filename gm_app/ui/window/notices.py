"""Warnings along the top of the window, and passing remarks at its foot.

A warning stays, so it pushes the screen down rather than hide any of it. A remark comes and goes
by itself, so it floats, moves nothing, and lets clicks through.
"""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from ...text.words import tr
from ..widgets.art import Picture
from ..widgets.kit import Action, button, column, discard, frame, grow, label, row, tool
from ..widgets.theme import colours, px

_MOST = 2
_BRIEF_MS = 6000
_REMARK_WIDTH = 620


class Notices(QWidget):
    def __init__(self, screen: QWidget) -> None:
        super().__init__()
        self._screen = screen
        self._remark_rows = column(gap=4)
        self._remarks = frame(self._remark_rows, "")
        self._remarks.setObjectName("remarks")
        self._remarks.setParent(screen)
        self._remarks.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._remarks.hide()
        screen.installEventFilter(self)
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
        words = Picture(f"icons/{icon}", 20, colour=colours().accent), grow(label(text))
        if brief:
            self._shown[text] = frame(row(*words, margin=(14, 8, 14, 8)), "notice")
            self._remark_rows.addWidget(self._shown[text])
            self._shown[text].show()
            QTimer.singleShot(_BRIEF_MS, self._shown[text], lambda: self.remove(text))
            self._place_remarks()
        else:
            close = tool("close", tr("app-close"), lambda: self.remove(text), name="close-notice")
            self._shown[text] = frame(row(*words, close, margin=(16, 0, 8, 0)), "bar")
            self._rows.addWidget(self._shown[text])

    def remove(self, text: str) -> None:
        if text in self._shown:
            self._remark_rows.removeWidget(self._shown[text])
            discard(self._shown.pop(text))
            self._place_remarks()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place_remarks()
        return False

    def _place_remarks(self) -> None:
        self._remarks.setVisible(self._remark_rows.count() > 0)
        if self._remark_rows.count():
            width, room = px(_REMARK_WIDTH), self._screen.size()
            height = self._remark_rows.totalHeightForWidth(width)
            left, top = (room.width() - width) // 2, room.height() - height - px(6)
            self._remarks.setGeometry(left, top, width, height)
            self._remarks.raise_()
