"""Brush strokes for everything that paints itself."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
)

from ...text.words import interface_language
from .theme import colours, font

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ONE_LINE = Qt.TextFlag.TextDontClip.value | Qt.TextFlag.TextSingleLine.value

# Called as `paint(painter, area, *details)`.
Paint = Callable[..., object]
Point = QPointF | tuple[float, float]
Fill = str | QColor | QBrush | QLinearGradient | None


def pen(colour: str | QColor | None, width: float = 1.0, *, dashed: bool = False) -> QPen:
    if colour is None:
        return QPen(Qt.PenStyle.NoPen)
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def ink(painter: QPainter, fill: Fill, edge: QPen | None = None) -> None:
    painter.setPen(edge or pen(None))
    painter.setBrush(
        QBrush() if fill is None else QBrush(QColor(fill) if isinstance(fill, str) else fill)
    )


def slab(
    painter: QPainter, area: QRectF, fill: Fill, radius: float = 8, edge: QPen | None = None
) -> None:
    ink(painter, fill, edge)
    painter.drawRoundedRect(area, radius, radius)


def disc(
    painter: QPainter, centre: QPointF, radius: float, fill: Fill, edge: QPen | None = None
) -> None:
    ink(painter, fill, edge)
    painter.drawEllipse(centre, radius, radius)


def stroke(painter: QPainter, edge: QPen, *points: Point) -> None:
    ink(painter, None, edge)
    painter.drawPolyline(_points(points))


def patch(painter: QPainter, fill: Fill, *points: Point) -> None:
    ink(painter, fill)
    painter.drawPolygon(_points(points))


def _points(points: tuple[Point, ...]) -> list[QPointF]:
    return [QPointF(*point) if isinstance(point, tuple) else point for point in points]


def fade(area: QRectF, top: str, bottom: str) -> QLinearGradient:
    gradient = QLinearGradient(area.topLeft(), area.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(bottom))
    return gradient


def inset(area: QRectF, by: float) -> QRectF:
    return area.adjusted(by, by, -by, -by)


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: float,
    colour: str | QColor,
    align: Qt.AlignmentFlag = CENTRE,
    bold: bool = True,
) -> None:
    """One line, which shrinks a little and is then cut short rather than spill."""
    face, text = _fitted(text, size, bold, round(area.width()))
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.drawText(area, align.value | _ONE_LINE, text)


@lru_cache(maxsize=1000)
def _fitted(text: str, size: float, bold: bool, room: int) -> tuple[QFont, str]:
    face = font(size, bold=bold)
    width = QFontMetricsF(face).horizontalAdvance(text)
    if width > room:
        face = font(math.floor(size * max(0.72, room / width)), bold=bold)
        if len(text) > 3:
            text = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, room + 1)
    return face, text


def bitmap(area: QRectF, density: float, paint: Paint, *details: object) -> QPixmap:
    """An area painted once, at `density` pixels a unit, so that a frame only has to copy it."""
    picture = QPixmap(math.ceil(area.width() * density), math.ceil(area.height() * density))
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(density, density)
        painter.translate(-area.topLeft())
        paint(painter, area, *details)
    picture.setDevicePixelRatio(density)
    return picture


class Bitmaps:
    """Keeps the `most` bitmaps that were wanted last.

    Each use has its own, so that a flood of small pictures cannot push out the large ones.
    """

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[Hashable, QPixmap] = {}

    def get(self, area: QRectF, density: float, paint: Paint, *details: Hashable) -> QPixmap:
        """As `bitmap`. Besides its arguments, `paint` may go by theme and language."""
        setting = colours(), interface_language()
        key = area.getRect(), density, paint, details, setting
        picture = self._kept.pop(key, None)
        if picture is None:
            picture = bitmap(area, density, paint, *details)
        self._kept[key] = picture
        if len(self._kept) > self._most:
            del self._kept[next(iter(self._kept))]
        return picture


_stamps = Bitmaps(500)


def stamp(painter: QPainter, area: QRectF, paint: Paint, *details: Hashable) -> None:
    """`paint` the first time, and a copy of that from then on, wherever the area is."""
    anywhere = QRectF(0, 0, area.width(), area.height())
    picture = _stamps.get(anywhere, painter.deviceTransform().m11(), paint, *details)
    painter.drawPixmap(area.topLeft(), picture)
