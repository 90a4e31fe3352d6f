"""Four sweets in their tins. Each outline is a track that starts and ends at its shaded space."""

from collections.abc import Hashable, Mapping
from functools import cache
from random import Random
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QRadialGradient, QTransform

from engine.squid.box import CRACK, DALGONA_CARDS, SHAPES

from ....text.words import tr
from ....ui.widgets.paint import around, disc, fade, ink, inset, pen, slab, stroke, write
from ....ui.widgets.theme import faded
from ..paint import INK, PAPER, STOP_RED, badge, corners
from .board import WHOLE, BoardScene
from .sprites import Drawing

_RADIUS, _OUTLINE, _RING, _MIDDLE = 113, 82, 69, 252
_SCORCH = "#7a4210"
_MOST_CRACKS = 5
_TURNER = QRectF(26, 34, 56, 56)


class DalgonaScene(BoardScene):
    largest = 18

    def scenery(self) -> dict[Hashable, Drawing]:
        view = self.view
        steps = tuple(view.box.dalgona_steps[shape] for shape in SHAPES)
        scenery: dict[Hashable, Drawing] = {"sweets": Drawing(WHOLE, _paint_sweets, (steps,))}
        lost = [member.place[0] for member in view.those("out") if member.place]
        for shape in SHAPES:
            if cracks := min(_MOST_CRACKS, lost.count(shape)):
                scenery[shape] = _cracks(shape, cracks)
        if team := view.facts["turner"]:
            scenery["turner"] = Drawing(_TURNER, _paint_turner, (team,))
        for at, card in enumerate(view.facts["turned"][-DALGONA_CARDS:]):
            scenery[at] = Drawing(_slot(at), _paint_card, (card,), flips=True, turn=team)
        return scenery

    def areas(self) -> Mapping[Any, QRectF]:
        areas: dict[Any, QRectF] = {}
        for shape in SHAPES:
            steps = self.view.box.dalgona_steps[shape]
            areas[shape, 0] = _tray(shape)
            size = (92, 70) if steps <= 4 else (72, 56)
            for step in range(1, steps):
                # On a ring, since an outline may bring two steps too close to stand on.
                centre = _centre(shape) + corners(steps, 90, _RING)[step]
                areas[shape, step] = around(centre, *size)
        return areas


def _centre(shape: str) -> QPointF:
    return QPointF(129 + 247.3 * SHAPES.index(shape), _MIDDLE)


def _cracks(shape: str, count: int) -> Drawing:
    return Drawing(around(_centre(shape), 2 * _RADIUS, 2 * _RADIUS), _paint_cracks, (shape, count))


def _tray(shape: str) -> QRectF:
    return around(_centre(shape) + QPointF(0, 208), 226, 98)


def _slot(at: int) -> QRectF:
    return QRectF(96 + at * 80, 14, 72, 96)


@cache
def outline(shape: str) -> QPainterPath:
    """About 2 across, running clockwise from the bottom."""
    path = QPainterPath()
    if shape == "circle":
        path.moveTo(0, 0.92)
        path.arcTo(QRectF(-0.92, -0.92, 1.84, 1.84), 270, -360)
    elif shape == "umbrella":
        path.moveTo(-0.2, 1.02)
        path.quadTo(-0.5, 1.0, -0.48, 0.68)
        path.lineTo(-0.32, 0.68)
        path.cubicTo(-0.32, 0.92, -0.08, 0.92, -0.08, 0.68)
        path.lineTo(-0.08, 0)
        for x in (-0.54, -1.0):
            path.quadTo(x + 0.23, -0.24, x, 0.04)
        path.cubicTo(-0.95, -1.25, 0.95, -1.25, 1.0, 0.04)
        for x in (0.54, 0.08):
            path.quadTo(x + 0.23, -0.24, x, 0.04)
        path.lineTo(0.08, 0.7)
        path.quadTo(0.08, 1.02, -0.2, 1.02)
    else:
        points = corners(10, 90, 0.48, 1.1) if shape == "star" else corners(6, 90, 0.56, 1.12)
        path.moveTo(points[0])
        for point in points[1:]:
            path.lineTo(point)
    path.closeSubpath()
    return path


def _placed(shape: str, centre: QPointF, size: float) -> QPainterPath:
    return QTransform(size, 0, 0, size, centre.x(), centre.y()).map(outline(shape))


@cache
def _node(shape: str, step: int, steps: int) -> QPointF:
    """The point of the outline that lies furthest in this step's direction."""
    path = outline(shape)
    if not step:
        return _centre(shape) + path.pointAtPercent(0) * _OUTLINE
    way = corners(steps, 90, 1)[step]
    across = QPointF(-way.y(), way.x())
    points = (path.pointAtPercent(at / 240) for at in range(240))
    dot = QPointF.dotProduct
    best = max(points, key=lambda point: dot(point, way) - 5 * abs(dot(point, across)))
    return _centre(shape) + best * _OUTLINE


def _paint_sweets(painter: QPainter, area: QRectF, steps: tuple[int, ...]) -> None:
    slab(painter, area, fade(area, "#7cc3e6", "#cfeaf2"), 16)
    for x in range(40, 1000, 190):
        for dx, dy, radius in ((0, 0, 20), (26, -10, 27), (56, 2, 18)):
            disc(painter, QPointF(x + dx, 140 + dy + x % 3 * 8), radius, "#c3e4f4")
    painter.save()
    painter.setClipRect(QRectF(0, 330, 1000, 270))
    slab(painter, area, fade(area, "#f1dcae", "#d9b880"), 16)
    painter.restore()
    for at in range(DALGONA_CARDS):
        slab(painter, inset(_slot(at), 3), faded(PAPER, 0.2), 7, pen(faded(PAPER, 0.7), 1.5))
    for shape, length in zip(SHAPES, steps, strict=True):
        _paint_sweet(painter, shape, length)


def _paint_sweet(painter: QPainter, shape: str, steps: int) -> None:
    centre, tray = _centre(shape), _tray(shape)
    disc(painter, centre + QPointF(2, 6), _RADIUS + 6, QColor(40, 30, 20, 60))
    tin = around(centre, 2 * _RADIUS, 2 * _RADIUS)
    disc(painter, centre, _RADIUS + 6, fade(tin, "#f2f4f6", "#98a2ab"), pen("#78828c", 1.5))
    sugar = QRadialGradient(centre - QPointF(20, 26), _RADIUS * 1.3)
    sugar.setColorAt(0, QColor("#f3c06a"))
    sugar.setColorAt(1, QColor("#c9822c"))
    disc(painter, centre, _RADIUS - 3, QBrush(sugar), pen("#a9661c", 2))
    bubbles = Random(shape)
    for point in corners(47, 0, *(bubbles.uniform(20, _RADIUS - 10) for _ in range(47))):
        disc(painter, centre + point, bubbles.uniform(0.8, 2), faded(_SCORCH, 0.2))
    path = _placed(shape, centre, _OUTLINE)
    painter.strokePath(path.translated(1.2, 1.8), pen("#ffe0a3", 5))
    ink(painter, faded("#ffe0a3", 0.25), pen(_SCORCH, 4.5))
    painter.drawPath(path)
    start = _node(shape, 0, steps)
    stroke(painter, pen(_SCORCH, 2.5, dashed=True), start, (start.x(), centre.y() + 122))
    for step in range(steps):
        node = _node(shape, step, steps)
        disc(painter, node, 13, "#ffedc4" if step else _SCORCH, pen(_SCORCH, 2.5))
        write(painter, around(node, 24, 24), str(step or steps), 15, _SCORCH if step else PAPER)
    slab(painter, tray, faded(_SCORCH, 0.3), 14, pen(faded(_SCORCH, 0.6), 1.5))
    name = f"{tr(f'squid-word-{shape}')} · {tr('squid-board-start')}"
    write(painter, QRectF(tray.left(), tray.top() - 30, tray.width(), 26), name, 17, _SCORCH)


def _paint_cracks(painter: QPainter, area: QRectF, shape: str, count: int) -> None:
    jolts = Random(shape)
    for way in (corners(_MOST_CRACKS, jolts.uniform(0, 360), 1) * 2)[::2][:count]:
        across = QPointF(-way.y(), way.x())
        radii = range(_RADIUS - 5, 10, -15)
        points = [area.center() + way * out + across * jolts.uniform(-9, 9) for out in radii]
        for length, width in ((len(points), 1.4), (4, 2.6), (2, 4)):
            stroke(painter, pen("#3d1e05", width), *points[:length])


def _paint_turner(painter: QPainter, area: QRectF, team: str) -> None:
    badge(painter, team, area.center(), 21)


def _paint_card(painter: QPainter, area: QRectF, card: str) -> None:
    slab(painter, inset(area, 2), PAPER, 7, pen(STOP_RED if card == CRACK else INK, 2))
    centre = area.center() - QPointF(0, 10)
    paint_sweet_face(painter, centre, card)
    name = around(centre + QPointF(0, 42), 64, 18)
    write(painter, name, tr(f"squid-word-{card}"), 14, STOP_RED if card == CRACK else INK)


def paint_sweet_face(painter: QPainter, centre: QPointF, card: str) -> None:
    disc(painter, centre, 27, "#e5a84c", pen("#a9661c", 1.5))
    if card == CRACK:
        x, y = centre.x(), centre.y()
        zigzag = ((x + 6, y - 27), (x - 7, y - 9), (x + 7, y - 1), (x - 6, y + 12), (x, y + 27))
        stroke(painter, pen(PAPER, 6), *zigzag)
        stroke(painter, pen(STOP_RED, 2.5), *zigzag)
    else:
        painter.strokePath(_placed(card, centre, 19), pen(_SCORCH, 2.5))
