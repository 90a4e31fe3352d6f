"""Things on a board. Each is painted once into a picture, so a frame only copies pixels."""

import math
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from engine.squid.views import Member

from ....ui.widgets.art import square
from ....ui.widgets.paint import Bitmaps, Paint, disc, inset, pen, slab, stroke, write
from ....ui.widgets.theme import faded
from ...figures import grid
from ..paint import GO_GREEN, INK, PAPER, badge, cross, team_shape

LARGEST = 21.0
# Below this a number cannot be read, so a team's members are stacked instead.
_SMALLEST = 10.5
_ROOMY, _SIZE_STEP = 7.5, 1.5
_HALO = 1.8
# Up to this size a drawing must not depend on where it is, since its picture is shared.
_SMALL = 250
# Of the small pictures that are kept, so many may be painted ahead.
_MOST_SMALL, MOST_IN_STOCK = 600, 450
# Members, cards and places light up and dim again all the time. The large ones are enough for the
# next board, which is painted ahead.
_small, _large = Bitmaps(_MOST_SMALL), Bitmaps(16)
# No team has these colours.
_LIT, _HELD = "#4df3ff", "#c04dff"


@dataclass(slots=True)
class Drawing:
    """`paint(painter, area, *details)`. When it changes it `flips`, or `rolls_from` a point.

    A new `turn` makes it a change even if it looks the same, as with two green cards in a row.
    """

    area: QRectF
    paint: Paint
    details: tuple[Hashable, ...] = ()
    flips: bool = False
    rolls_from: QPointF | None = field(default=None, compare=False)
    turn: Hashable = None


class Stand(NamedTuple):
    """Where a member is drawn. `stacked` counts the members that it stands for."""

    centre: QPointF
    radius: float
    stacked: int = 1


class Sprite(QGraphicsPixmapItem):
    def __init__(self, layer: float) -> None:
        super().__init__()
        self.drawing: Drawing | None = None
        self.density = 0.0
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def wear(self, drawing: Drawing, density: float) -> None:
        """Its position is its middle, and is left as it is."""
        if drawing is not self.drawing or density != self.density:
            self.drawing, self.density = drawing, density
            self.setPixmap(picture_of(drawing, density))
            self.setOffset(-drawing.area.width() / 2, -drawing.area.height() / 2)


def picture_of(drawing: Drawing, density: float) -> QPixmap:
    kept, area = _large, drawing.area
    if max(area.width(), area.height()) <= _SMALL:
        kept, area = _small, QRectF(0, 0, round(area.width(), 2), round(area.height(), 2))
    return kept.get(area, density, drawing.paint, *drawing.details)


class Token(Sprite):
    """A member: a face between a rim and a mark, so that a few pictures make up every look."""

    def __init__(self) -> None:
        super().__init__(0)
        self._shown: object = None
        self._rim, self._mark = Sprite(0), Sprite(0)
        for part in (self._rim, self._mark):
            part.setParentItem(self)
        self._rim.setFlag(Sprite.GraphicsItemFlag.ItemStacksBehindParent)
        self.setFlag(Sprite.GraphicsItemFlag.ItemDoesntPropagateOpacityToChildren)

    def show_member(self, member: Member, stand: Stand, light: str, density: float) -> bool:
        """`light` is "", "lit" for a legal choice, or "held". Says whether anything changed."""
        shown = (member.fate, stand.radius, stand.stacked, light, density)
        if shown == self._shown:
            return False
        self._shown = shown
        out, marked = member.fate == "out", stand.stacked > 1 or member.fate in ("out", "safe")
        self.wear(_part(_paint_face, stand.radius, member.team, member.label), density)
        self.setOpacity(0.65 if out else 1)
        self._rim.wear(_part(_paint_rim, stand.radius, member.team, light), density)
        self._rim.setVisible(bool(light) or not out)
        if marked:
            self._mark.wear(_part(_paint_mark, stand.radius, member.fate, stand.stacked), density)
        self._mark.setVisible(marked)
        return True


@lru_cache(maxsize=_MOST_SMALL)
def _part(paint: Paint, radius: float, *details: Hashable) -> Drawing:
    return Drawing(square(QPointF(), radius * _HALO), paint, details)


def token_parts(members: Collection[Member], radius: float) -> Iterator[Drawing]:
    """What these members are usually made of at this size."""
    for member in members:
        yield _part(_paint_face, radius, member.team, member.label)
    for team, light in product({member.team for member in members}, ("", "lit", "held")):
        yield _part(_paint_rim, radius, team, light)
    for fate in ("out", "safe"):
        yield _part(_paint_mark, radius, fate, 1)


def _paint_rim(painter: QPainter, area: QRectF, team: str, light: str) -> None:
    rims = {
        "": (("#8cfffaf0", 1.16),),
        "lit": ((INK, 1.4), (_LIT, 1.32), (INK, 1)),
        "held": ((INK, 1.48), (_HELD, 1.4), (INK, 1)),
    }
    for colour, size in rims[light]:
        shape = team_shape(team, area.center(), area.width() / 2 / _HALO * size)
        painter.fillPath(shape, QColor(colour))


def _paint_face(painter: QPainter, area: QRectF, team: str, label: int) -> None:
    badge(painter, team, area.center(), area.width() / 2 / _HALO, str(label))


def _paint_mark(painter: QPainter, area: QRectF, fate: str, stacked: int) -> None:
    centre, radius = area.center(), area.width() / 2 / _HALO
    corner = centre + QPointF(radius, -radius) * 0.78
    if stacked > 1:
        wider = radius * (0.22 if stacked < 10 else 0.44)
        tag = square(centre - QPointF(0, radius * 1.14), radius * 0.56).adjusted(
            -wider, 0, wider, 0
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
    return _packed(tuple(members), largest, area.x(), area.y(), area.width(), area.height())


@lru_cache(maxsize=200)
def _packed(members: tuple[Member, ...], largest: float, *corners: float) -> dict[int, Stand]:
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


def smaller_than(largest: float) -> list[float]:
    """The radii that `pack` gives to members in a crowd, from the top down."""
    steps = range(math.ceil(largest / _SIZE_STEP) - 1, round(_SMALLEST / _SIZE_STEP) - 1, -1)
    return [step * _SIZE_STEP for step in steps]
