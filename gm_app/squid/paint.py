"""Brush strokes that the boards, the scoreboard and the chart share."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QIcon,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)

from ..ui.theme import font

INK, PAPER, PINK, TEAL, GOLD = "#201a26", "#fffaf0", "#ed2f78", "#1f8a7a", "#ffd23f"
STOP_RED, GO_GREEN = "#d81f32", "#1f9d55"
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

TEAM_COLOURS = {
    "white": "#f7f4ee",
    "pink": "#ff8fc2",
    "red": "#d92f35",
    "yellow": "#ffd531",
    "green": "#157f45",
    "blue": "#2a68dc",
}
_DARK_TEAMS = ("red", "green", "blue")
# Corners, the angle of the first, and how far out they lie. White is round.
_TEAM_SHAPES = {
    "pink": (3, -90, 1.32),
    "red": (4, 45, 1.2),
    "yellow": (4, 0, 1.16),
    "green": (6, 0, 1.06),
    "blue": (5, -90, 1.1),
}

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


def stroke(painter: QPainter, edge: QPen, *points: tuple[float, float]) -> None:
    ink(painter, None, edge)
    painter.drawPolyline([QPointF(*point) for point in points])


def patch(painter: QPainter, fill: Fill, *points: tuple[float, float]) -> None:
    ink(painter, fill)
    painter.drawPolygon([QPointF(*point) for point in points])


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
    *,
    bold: bool = True,
) -> None:
    """One line, which shrinks a little and is then cut short rather than spill."""
    face, text = _fitted(text, size, bold, round(area.width()))
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.drawText(area, align | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, text)


@lru_cache(maxsize=1000)
def _fitted(text: str, size: float, bold: bool, room: int) -> tuple[QFont, str]:
    face = font(size, bold=bold)
    width = QFontMetricsF(face).horizontalAdvance(text)
    if width > room:
        face = font(math.floor(size * max(0.72, room / width)), bold=bold)
        if len(text) > 3:
            text = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, room + 1)
    return face, text


def corners(count: int, first: float, *radii: float) -> list[QPointF]:
    """Points round the origin, taking the radii in turn."""
    angles = (math.radians(first + 360 * at / count) for at in range(count))
    return [
        QPointF(math.cos(angle), math.sin(angle)) * radii[at % len(radii)]
        for at, angle in enumerate(angles)
    ]


@cache
def _outline(team: str) -> QPainterPath:
    path = QPainterPath()
    if team not in _TEAM_SHAPES:
        path.addEllipse(QPointF(), 0.96, 0.96)
        return path
    points = corners(*_TEAM_SHAPES[team])
    if len(points) == 3:
        points = [point * 1.08 + QPointF(0, 0.12) for point in points]
    for at, point in enumerate(points):
        before = point + (points[at - 1] - point) * 0.22
        (path.lineTo if at else path.moveTo)(before)
        path.quadTo(point, point + (points[(at + 1) % len(points)] - point) * 0.22)
    path.closeSubpath()
    return path


def team_shape(team: str, centre: QPointF, radius: float) -> QPainterPath:
    return QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(_outline(team))


def badge(painter: QPainter, team: str, centre: QPointF, radius: float, text: str = "") -> None:
    """A team's shape in its colour. The shape alone tells the teams apart."""
    ink(painter, TEAM_COLOURS[team], pen(INK, max(1.2, radius / 10)))
    painter.drawPath(team_shape(team, centre, radius))
    if text:
        low = QPointF(0, radius * (0.1 if team == "pink" else -0.04))
        area = around(centre + low, radius * (1.25 if team == "pink" else 1.5), radius * 2)
        write(painter, area, text, radius * 1.1, PAPER if team in _DARK_TEAMS else INK)


def team_icon(team: str) -> QIcon:
    return QIcon(team_picture(team))


@cache
def team_picture(team: str) -> QPixmap:
    picture = QPixmap(96, 96)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        badge(painter, team, QPointF(48, 50), 40)
    return picture


def playing_card(painter: QPainter, area: QRectF, text: str, colour: str = INK) -> None:
    """With no text it lies face down."""
    area = inset(area, 2)
    slab(painter, area.translated(1, 1.5), QColor(0, 0, 0, 70), 5)
    slab(painter, area, PAPER if text else PINK, 5, pen(colour if text else PAPER, 1.6))
    if text:
        write(painter, inset(area, 3), text, min(area.height() * 0.56, 26), colour)
        return
    ink(painter, None, pen(PAPER, 1.6))
    mark = QPolygonF(corners(3, -90, area.width() * 0.26))
    painter.drawPolygon(mark.translated(area.center()))


def cross(painter: QPainter, area: QRectF, colour: str = STOP_RED) -> None:
    area = inset(area, area.width() * 0.2)
    for edge in (pen(PAPER, area.width() * 0.34), pen(colour, area.width() * 0.2)):
        painter.setPen(edge)
        painter.drawLine(area.topLeft(), area.bottomRight())
        painter.drawLine(area.topRight(), area.bottomLeft())
