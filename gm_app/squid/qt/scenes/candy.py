"""A dalgona candy in its tin, cut as far as it has got, and the cards that say where to cut."""

from collections.abc import Callable
from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from engine.squid.box import CRACK

from ....ui.widgets.paint import around, disc, ink, pen, stroke
from ....ui.widgets.theme import faded
from ...figures import CANDY_OUTLINES
from ..paint import PAPER, STOP_RED, corners

TIN, SCORCH = 118, "#6e3a0c"
MOST_CRACKS = 5
_CANDY, _OUTLINE = 103, 70
_SUGAR, _CRUST, _GLAZE, _STEEL = "#e3a13f", "#b5701f", "#f6c76d", "#8d98a3"


@cache
def outline(shape: str) -> QPainterPath:
    """About 2 across, round the origin."""
    path = QPainterPath()
    steps: dict[str, Callable[..., None]] = {
        "M": path.moveTo,
        "L": path.lineTo,
        "Q": path.quadTo,
        "C": path.cubicTo,
    }
    for step, coordinates in CANDY_OUTLINES[shape]:
        steps[step](*coordinates)
    path.closeSubpath()
    return path


def placed(shape: str, centre: QPointF, size: float) -> QPainterPath:
    return QTransform(size, 0, 0, size, centre.x(), centre.y()).map(outline(shape))


def paint_tin(
    painter: QPainter, area: QRectF, shape: str, cut: int, steps: int, cracks: int
) -> None:
    """The candy round the shape is broken away clockwise from the bottom, for `cut` steps."""
    painter.translate(area.center())
    middle = QPointF()
    disc(painter, QPointF(2, 5), TIN, QColor(30, 14, 4, 90))
    disc(painter, middle, TIN, "#dfe4e8", pen("#66717c", 1.5))
    disc(painter, middle, TIN - 5, "#b6bfc7", pen(PAPER, 1.2))
    disc(painter, middle, TIN - 9, _STEEL, pen("#66717c", 1.5))
    for radius in (88, 64):
        disc(painter, middle, radius, None, pen(faded(PAPER, 0.22), 1.5))
    figure, gone = placed(shape, middle, _OUTLINE), _wedge(cut, steps)
    candy = QPainterPath()
    candy.addEllipse(middle, _CANDY, _CANDY)
    if cut:
        _paint_crumbs(painter, shape, cut / steps)
        candy = figure if cut == steps else candy.subtracted(gone.subtracted(figure))
    painter.fillPath(candy.translated(2, 5), QColor(30, 24, 24, 110))
    painter.fillPath(candy.translated(0.5, 3), QColor(_CRUST))
    painter.fillPath(candy, QColor(_SUGAR))
    painter.save()
    painter.setClipPath(candy)
    disc(painter, middle, _CANDY - 3, None, pen(faded(_CRUST, 0.45), 9))
    painter.fillPath(figure, QColor(_GLAZE))
    bubbles = Random(shape)
    for point in corners(61, 0, *(bubbles.uniform(8, _CANDY - 8) for _ in range(61))):
        disc(painter, point, bubbles.uniform(0.8, 2.1), faded(SCORCH, 0.17))
    painter.strokePath(figure.translated(1, 1.6), pen("#ffe6ad", 4))
    painter.strokePath(figure, pen("#96571a", 3.5))
    _paint_cracks(painter, shape, cracks)
    painter.restore()
    painter.strokePath(candy, pen(SCORCH, 2))


def paint_piece(painter: QPainter, centre: QPointF, shape: str, size: float) -> None:
    """A shape that has come out whole."""
    piece = placed(shape, centre, size)
    painter.fillPath(piece.translated(1, 2.5), QColor(30, 14, 4, 120))
    ink(painter, _GLAZE, pen(SCORCH, 1.6))
    painter.drawPath(piece)


def paint_sweet_face(painter: QPainter, centre: QPointF, card: str) -> None:
    disc(painter, centre, 27, _SUGAR, pen(_CRUST, 1.5))
    if card == CRACK:
        x, y = centre.x(), centre.y()
        zigzag = ((x + 6, y - 27), (x - 7, y - 9), (x + 7, y - 1), (x - 6, y + 12), (x, y + 27))
        stroke(painter, pen(PAPER, 6), *zigzag)
        stroke(painter, pen(STOP_RED, 2.5), *zigzag)
    else:
        ink(painter, _GLAZE, pen(SCORCH, 2.5))
        painter.drawPath(placed(card, centre, 19))


def _wedge(cut: int, steps: int) -> QPainterPath:
    """Its two sides are jagged, as sugar breaks."""
    wedge, sweep = QPainterPath(QPointF()), 360 * cut / steps

    def side(angle: float) -> list[QPointF]:
        return [corners(1, angle + 4 * (-1) ** at, 20 + at * 14)[0] for at in range(8)]

    for point in side(90):
        wedge.lineTo(point)
    wedge.arcTo(around(QPointF(), 2 * TIN, 2 * TIN), 270, -sweep)
    for point in reversed(side(90 + sweep)):
        wedge.lineTo(point)
    wedge.closeSubpath()
    return wedge


def _paint_crumbs(painter: QPainter, shape: str, part: float) -> None:
    scatter = Random(shape)
    for at in range(round(26 * part)):
        spot = corners(1, 96 + at * 13.5, scatter.uniform(80, 101))[0]
        chip = corners(4, scatter.uniform(0, 90), *(scatter.uniform(1.5, 5) for _ in range(4)))
        ink(painter, _SUGAR, pen(_CRUST, 0.8))
        painter.drawPolygon([spot + corner for corner in chip])


def _paint_cracks(painter: QPainter, shape: str, count: int) -> None:
    jolts = Random(shape)
    for way in (corners(MOST_CRACKS, 25, 1) * 2)[::2][:count]:
        across = QPointF(-way.y(), way.x())
        points = [way * out + across * jolts.uniform(-8, 8) for out in range(_CANDY, 10, -14)]
        for length, width in ((len(points), 1.2), (4, 2.2), (2, 3.4)):
            stroke(painter, pen("#3d1e05", width), *points[:length])
