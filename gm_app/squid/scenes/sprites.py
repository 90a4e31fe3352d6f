"""Things on a board. Each is painted once into a picture, so a frame only copies pixels."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from engine.squid.views import Member

from ...ui.art import square
from ...ui.paint import bitmap, disc, inset, pen, slab, stroke, write
from ...ui.theme import faded
from ...words import interface_language
from ..paint import GO_GREEN, INK, PAPER, badge, cross, team_shape

LARGEST = 21.0
# Below this a number cannot be read, so a team's members are stacked instead.
_SMALLEST = 10.5
_ROOMY, _SIZE_STEP = 7.5, 1.5
_HALO = 1.8
# Up to this size a drawing must not depend on where it is, since its picture is shared.
_SMALL = 250
Corners = tuple[float, float, float, float]
# No team has these colours.
_LIT, _HELD = "#4df3ff", "#c04dff"


@dataclass(frozen=True)
class Drawing:
    """`paint(painter, area, *details)`. When it changes it `flips`, or `rolls_from` a point."""

    area: QRectF
    paint: Callable[..., object]
    details: tuple[Hashable, ...] = ()
    flips: bool = False
    rolls_from: QPointF | None = field(default=None, compare=False)


class Stand(NamedTuple):
    """Where a member is drawn. `stacked` counts the members that it stands for."""

    centre: QPointF
    radius: float
    stacked: int = 1


class Sprite(QGraphicsPixmapItem):
    def __init__(self, layer: float) -> None:
        super().__init__()
        self.drawing: Drawing | None = None
        self._look: object = None
        self.density = 0.0
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def wear(self, drawing: Drawing, density: float) -> None:
        """Its position is its middle, and is left as it is."""
        self.drawing, self.density = drawing, density
        area = drawing.area
        corners, small = _corners(area), max(area.width(), area.height()) <= _SMALL
        if small:
            corners = (0, 0, round(area.width(), 2), round(area.height(), 2))
        look = (drawing.paint, drawing.details, corners, density, interface_language())
        if look != self._look:
            self._look = look
            self.setPixmap((_small_picture if small else _large_picture)(*look))
            self.setOffset(-area.width() / 2, -area.height() / 2)


def _corners(area: QRectF) -> Corners:
    return area.x(), area.y(), area.width(), area.height()


def _picture(
    paint: Callable[..., object],
    details: tuple[Hashable, ...],
    corners: Corners,
    density: float,
    _language: str,
) -> QPixmap:
    area = QRectF(*corners)
    return bitmap(area, density, lambda painter: paint(painter, area, *details))


# Members, cards and places light up and dim again all the time.
_small_picture = lru_cache(maxsize=500)(_picture)
# Enough for the next board, which is painted ahead.
_large_picture = lru_cache(maxsize=16)(_picture)


class Token(Sprite):
    """A member. Its rim is a picture of its own, so that lighting it up repaints nothing."""

    def __init__(self) -> None:
        super().__init__(0)
        self._shown: object = None
        self._rim = Sprite(0)
        self._rim.setParentItem(self)
        self._rim.setFlag(Sprite.GraphicsItemFlag.ItemStacksBehindParent)

    def show_member(self, member: Member, stand: Stand, light: str, density: float) -> bool:
        """`light` is "", "lit" for a legal choice, or "held". Says whether anything changed."""
        shown = (member.fate, stand.radius, stand.stacked, light, density)
        if shown == self._shown:
            return False
        self._shown = shown
        area = square(QPointF(), stand.radius * _HALO)
        details = (member.team, member.label, member.fate, stand.stacked)
        self.wear(Drawing(area, _paint_token, details), density)
        self._rim.wear(Drawing(area, _paint_rim, (member.team, light)), density)
        self._rim.setVisible(bool(light) or member.fate != "out")
        return True


def _paint_rim(painter: QPainter, area: QRectF, team: str, light: str) -> None:
    rims = {
        "": (("#8cfffaf0", 1.16),),
        "lit": ((INK, 1.4), (_LIT, 1.32), (INK, 1)),
        "held": ((INK, 1.48), (_HELD, 1.4), (INK, 1)),
    }
    for colour, size in rims[light]:
        shape = team_shape(team, area.center(), area.width() / 2 / _HALO * size)
        painter.fillPath(shape, QColor(colour))


def _paint_token(
    painter: QPainter, area: QRectF, team: str, label: int, fate: str, stacked: int
) -> None:
    centre, radius = area.center(), area.width() / 2 / _HALO
    painter.setOpacity(0.5 if fate == "out" else 1)
    badge(painter, team, centre, radius, str(label))
    painter.setOpacity(1)
    corner = centre + QPointF(radius, -radius) * 0.78
    if stacked > 1:
        tag = square(centre - QPointF(0, radius * 1.14), radius * 0.56).adjusted(
            -radius * 0.22, 0, radius * 0.22, 0
        )
        slab(painter, tag, INK, radius * 0.5, pen(PAPER, 1))
        write(painter, tag, f"×{stacked}", radius * 0.85, PAPER)
    elif fate == "out":
        cross(painter, square(corner, radius * 0.5))
    elif fate == "safe":
        disc(painter, corner, radius * 0.42, GO_GREEN, pen(PAPER, 1))
        x, y, unit = corner.x(), corner.y(), radius * 0.2
        tick = ((x - unit, y), (x - unit / 4, y + unit * 0.8), (x + unit, y - unit * 0.8))
        stroke(painter, pen(PAPER, radius * 0.13), *tick)


def paint_spot(painter: QPainter, area: QRectF, held: bool) -> None:
    """A place that can be chosen."""
    colour = _HELD if held else _LIT
    area = inset(area, 2.5)
    slab(painter, area, faded(colour, 0.3 if held else 0.16), 9, pen(faded(INK, 0.7), 4.5))
    slab(painter, area, None, 9, pen(colour, 2.5, dashed=not held))


def pack(members: Sequence[Member], area: QRectF, largest: float = LARGEST) -> dict[int, Stand]:
    """Stand members in rows in the middle of an area, as large as they fit."""
    return _packed(tuple(members), _corners(area), largest)


@lru_cache(maxsize=200)
def _packed(members: tuple[Member, ...], corners: Corners, largest: float) -> dict[int, Stand]:
    area = QRectF(*corners)
    groups = [[member] for member in members]
    columns, radius = grid(len(groups), area.width() / 2.2, area.height() / 2.2)
    if radius < _SMALLEST:
        alike: dict[tuple[str, str], list[Member]] = {}
        for member in members:
            alike.setdefault((member.team, member.fate), []).append(member)
        groups = list(alike.values())
        columns, radius = grid(len(groups), area.width() / 2.2, area.height() / 2.2)
    # In steps, so that one member more seldom has all the others painted again.
    radius = math.floor(radius / _SIZE_STEP) * _SIZE_STEP if radius > _ROOMY else radius
    if radius > largest:
        radius = largest
        rows = math.ceil(len(groups) / int(area.width() / 2.2 / radius))
        columns = math.ceil(len(groups) / rows)
    rows = math.ceil(len(groups) / columns)
    stands = {}
    for at, group in enumerate(groups):
        row, column = divmod(at, columns)
        in_row = min(columns, len(groups) - row * columns)
        offset = QPointF(column - (in_row - 1) / 2, row - (rows - 1) / 2) * (2.2 * radius)
        for member in group:
            stands[member.id] = Stand(area.center() + offset, radius, len(group))
    return stands


def grid(count: int, width: float, height: float) -> tuple[int, float]:
    """The number of columns that gives the largest square cells, and their size."""
    size, columns = max(
        (min(width / columns, height / math.ceil(count / columns)), columns)
        for columns in range(1, max(1, count) + 1)
    )
    return columns, size
