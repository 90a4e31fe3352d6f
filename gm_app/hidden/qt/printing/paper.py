"""A4 pages to draw on. Lengths are in tenths of a millimetre, and our art stays vector."""

from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPageSize, QPainter, QPdfWriter, QPen

from ....text.words import spoken_languages, tr_in
from ....ui.widgets import art
from ....ui.widgets.paint import slab
from ....ui.widgets.theme import THEMES, font

WIDTH, HEIGHT = 2100, 2970
SHADES = THEMES["light"]

_WRAPPED = Qt.TextFlag.TextWordWrap.value


@dataclass(frozen=True)
class Style:
    size: int
    colour: str = SHADES.text
    bold: bool = False
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft


def said(key: str, **facts: object) -> list[str]:
    return [tr_in(language, key, **facts) for language in spoken_languages()]


def both(key: str, **facts: object) -> str:
    """A short message in each printed language, on one line."""
    return "  ".join(said(key, **facts))


class Paper:
    def __init__(self, title: str) -> None:
        self._file = QBuffer()
        self._file.open(QIODevice.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._file)
        self._writer.setTitle(title)
        self._writer.setCreator("Nightcall")
        self._writer.setResolution(254)
        self._writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        self._writer.setPageMargins(QMarginsF())
        self._painter = QPainter(self._writer)

    def turn(self) -> None:
        self._writer.newPage()

    def finish(self) -> bytes:
        self._painter.end()
        return bytes(self._file.data().data())

    def width_of(self, text: str, style: Style) -> float:
        """Of one line, with a little to spare."""
        metrics = QFontMetricsF(font(style.size, bold=style.bold), self._writer)
        return metrics.horizontalAdvance(text) + style.size / 2

    def height_of(self, text: str, width: float, style: Style) -> float:
        metrics = QFontMetricsF(font(style.size, bold=style.bold), self._writer)
        return metrics.boundingRect(QRectF(0, 0, width, 0), _WRAPPED, text).height()

    def write(self, text: str, x: float, y: float, width: float, style: Style) -> float:
        """Write plain text, wrapped to the width, and return where it ends."""
        height = self.height_of(text, width, style)
        self._painter.setPen(QColor(style.colour))
        self._painter.setFont(font(style.size, bold=style.bold))
        self._painter.drawText(QRectF(x, y, width, height), _WRAPPED | style.align.value, text)
        return y + height

    def art(self, name: str, area: QRectF) -> None:
        art.paint(self._painter, area, name, SHADES.accent)

    def rule(self, x1: float, y1: float, x2: float, y2: float, colour: str = SHADES.line) -> None:
        self._painter.setPen(QPen(QColor(colour), 2))
        self._painter.drawLine(round(x1), round(y1), round(x2), round(y2))

    def box(self, area: QRectF, radius: float, *, fill: str = "", edge: str = "") -> None:
        slab(self._painter, area, fill or None, radius, QPen(QColor(edge), 5) if edge else None)
