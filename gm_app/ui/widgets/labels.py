"""Labels that are quick to lay out again. Their text stays plain text."""

import math
from functools import lru_cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QStaticText
from PySide6.QtWidgets import QLabel, QSizePolicy

_LINE_SEPARATOR = "\u2028"


class _Plain(QLabel):
    def __init__(self, text: str = "", look: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("look", look)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)


class OneLine(_Plain):
    """A label that ends in … rather than wrap or grow."""

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment() | Qt.AlignmentFlag.AlignVCenter, text)


class Wrapped(_Plain):
    """It takes the width that it is given, where a QLabel tries its text at many."""

    def __init__(self, text: str = "", look: str = "") -> None:
        super().__init__(text, look)
        self.setWordWrap(True)

    def sizeHint(self) -> QSize:
        return QSize(1, 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def heightForWidth(self, width: int) -> int:
        return math.ceil(_laid_out(self.text(), self.font(), width).size().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        lines = _laid_out(self.text(), self.font(), self.width())
        spare = max(0, self.height() - math.ceil(lines.size().height()))
        top = spare // 2 if self.alignment() & Qt.AlignmentFlag.AlignVCenter else 0
        with QPainter(self) as painter:
            painter.drawStaticText(0, top, lines)


@lru_cache(maxsize=200)
def _laid_out(text: str, face: QFont, width: int) -> QStaticText:
    lines = QStaticText(text.replace("\n", _LINE_SEPARATOR))
    lines.setTextFormat(Qt.TextFormat.PlainText)
    lines.setTextWidth(width)
    lines.prepare(font=face)
    return lines
