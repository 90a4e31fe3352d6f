"""The teams' colours and shapes, and the cards, as every board and panel draws them."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPaintEvent, QTransform

from ...ui.widgets.art import Picture
from ...ui.widgets.paint import around, bitmap, disc, ink, inset, pen, slab, stamp, stroke, write
from .. import figures

INK, PAPER, PINK, TEAL, GOLD = "#201a26", "#fffaf0", "#ed2f78", "#1f8a7a", "#ffd23f"
STOP_RED, GO_GREEN, BOT_BLUE = "#d81f32", "#1f9d55", "#9fdcf0"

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


def corners(count: int, first: float, *radii: float) -> list[QPointF]:
    return [QPointF(*point) for point in figures.corners(count, first, *radii)]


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


def robot(painter: QPainter, centre: QPointF, radius: float) -> None:
    """The mark of a team that a bot plays."""
    face = around(centre + QPointF(0, radius * 0.25), radius * 1.9, radius * 1.4)
    aerial = centre - QPointF(0, radius * 0.85)
    stroke(painter, pen(BOT_BLUE, radius * 0.2), aerial, centre)
    disc(painter, aerial, radius * 0.22, BOT_BLUE)
    slab(painter, face, BOT_BLUE, radius * 0.4, pen(INK, radius * 0.08))
    for side in (-1, 1):
        disc(painter, face.center() + QPointF(side * radius * 0.42, 0), radius * 0.24, INK)


def team_icon(team: str) -> QIcon:
    area, centre = QRectF(0, 0, 96, 96), QPointF(48, 50)
    return QIcon(bitmap(area, 1, lambda painter, _: badge(painter, team, centre, 40)))


class TeamBadge(Picture):
    """A team's shape as a widget. Unlike a label's picture, it changes without a new layout."""

    def __init__(self, size: int, team: str = "") -> None:
        super().__init__(team, size)

    show_team = Picture.show_art

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.name:
            with QPainter(self) as painter:
                stamp(painter, QRectF(self.rect()), _paint_badge, self.name)


def _paint_badge(painter: QPainter, area: QRectF, team: str) -> None:
    badge(painter, team, area.center(), area.width() * 0.4)


def playing_card(painter: QPainter, area: QRectF, text: str, colour: str = INK) -> None:
    """With no text it lies face down."""
    area = inset(area, 2)
    slab(painter, area.translated(1, 1.5), QColor(0, 0, 0, 70), 5)
    slab(painter, area, PAPER if text else PINK, 5, pen(colour if text else PAPER, 1.6))
    if text:
        write(painter, inset(area, 3), text, min(area.height() * 0.56, 26), colour)
        return
    ink(painter, None, pen(PAPER, 1.6))
    painter.drawPolygon([area.center() + point for point in corners(3, -90, area.width() * 0.26)])


def cross(painter: QPainter, area: QRectF) -> None:
    area = inset(area, area.width() * 0.2)
    for edge in (pen(PAPER, area.width() * 0.34), pen(STOP_RED, area.width() * 0.2)):
        painter.setPen(edge)
        painter.drawLine(area.topLeft(), area.bottomRight())
        painter.drawLine(area.topRight(), area.bottomLeft())
