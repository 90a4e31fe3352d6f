"""The pieces on the board: a seat, an arrow, and the emblem in the middle."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QGraphicsPixmapItem

from ...text.words import tr
from ...ui.widgets import art
from ...ui.widgets.art import square
from ...ui.widgets.kit import tip
from ...ui.widgets.paint import Bitmaps, Paint, bitmap, disc, inset, patch, pen, slab, stroke, write
from ...ui.widgets.theme import colours, faded
from ..board_state import Arrow, SeatPicture, states
from ..wording import seat_label
from .ring import Cell


def press(
    item: QGraphicsPixmapItem,
    make: Callable[..., QPixmap],
    area: QRectF,
    density: float,
    paint: Paint,
    *details: object,
) -> None:
    """Give `item` a picture of whole pixels. `make` is `bitmap`, or a `Bitmaps.get` to keep it."""
    whole = area.toAlignedRect()
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    item.setOffset(whole.topLeft())
    item.setPixmap(make(QRectF(whole), density, paint, *details))


class SeatItem(QGraphicsPixmapItem):
    """A round token, which lights up, under a face, which seldom changes. Its origin is central."""

    def __init__(self, seat: SeatPicture, cell: Cell, kept: Bitmaps, density: float) -> None:
        super().__init__()
        self.area = _area(cell)
        self.cell = cell
        self.seat = seat
        self.words = ""
        self._kept, self._density = kept, density
        self._face = QGraphicsPixmapItem(self)
        self._shown: tuple[Hashable, ...] = None, None, None
        self.setZValue(2)

    def show_seat(self, seat: SeatPicture, *, cursor_on: bool) -> None:
        if (seat, cursor_on) == self._shown[0]:
            return
        self.seat = seat
        token = cursor_on, seat.awake, seat.picked, seat.winner, seat.legal, bool(seat.out)
        face = seat._replace(awake=False, picked=False, legal=False)
        spare = self.cell.token * 0.12 + self.cell.name_size
        bounds = self.area.adjusted(-spare, -spare, spare, 2)
        if token != self._shown[1]:
            press(self, self._kept.get, bounds, self._density, _paint_token, self.cell, token)
        if face != self._shown[2]:
            press(self._face, self._kept.get, bounds, self._density, _paint_face, self.cell, face)
            self.words = in_words(seat)
        self._shown = (seat, cursor_on), token, face

    def tooltip(self) -> str:
        return tip(f"{self.words}\n{self.seat.face.power}" if self.seat.face else self.words)


def _area(cell: Cell) -> QRectF:
    return QRectF(-cell.width / 2, -cell.token * 0.58, cell.width, cell.height)


def _paint_token(painter: QPainter, _: QRectF, cell: Cell, token: tuple[bool, ...]) -> None:
    cursor_on, awake, picked, winner, legal, out = token
    shades, radius = colours(), cell.token / 2
    if cursor_on:
        slab(painter, _area(cell), None, 8, QPen(QColor(shades.text), 2, Qt.PenStyle.DotLine))
    edge = max(2.0, radius * 0.07)
    if awake:
        disc(painter, QPointF(), radius * 1.13, None, QPen(QColor(shades.good), edge * 1.3))
    if picked or winner:
        rim = QPen(QColor(shades.accent), edge * 2)
    elif legal:
        rim = QPen(faded(shades.accent, 0.75), edge * 0.8)
    else:
        rim = QPen(QColor(shades.line), edge * 0.7)
    if out and not (legal or winner):
        rim.setStyle(Qt.PenStyle.DashLine)
    disc(painter, QPointF(), radius - edge / 2, shades.background if out else shades.raised, rim)


def _paint_face(painter: QPainter, _: QRectF, cell: Cell, seat: SeatPicture) -> None:
    radius = cell.token / 2
    painter.setOpacity(1 if seat.final else 0.35 if seat.out else 0.6 if seat.faint else 1)
    if seat.face:
        art.draw(painter, seat.face.art, square(QPointF(), radius * 0.86))
    else:
        write(painter, square(QPointF(), radius), str(seat.number), radius * 0.9, colours().text)
    painter.setOpacity(1)
    _paint_words(painter, cell, seat)
    _paint_badges(painter, cell, seat)


def _paint_words(painter: QPainter, cell: Cell, seat: SeatPicture) -> None:
    shades = colours()
    line = QRectF(1 - cell.width / 2, cell.token * 0.55, cell.width - 2, cell.name_size * 1.3)
    write(painter, line, seat.name, cell.name_size, shades.muted if seat.out else shades.text)
    why_out = seat.cause.text if seat.cause and not seat.final else ""
    caption = why_out or (seat.face.name if seat.face else "")
    if cell.caption_size and caption:
        line.translate(0, line.height() - 1 if seat.name else 0)
        line.setHeight(cell.caption_size * 1.3)
        colour = shades.danger if why_out else shades.muted
        write(painter, line, caption, cell.caption_size, colour, bold=False)


def _paint_badges(painter: QPainter, cell: Cell, seat: SeatPicture) -> None:
    shades, radius = colours(), cell.token / 2
    size = max(radius * 0.33, cell.name_size * 0.72)
    if seat.card:
        spot = QPointF(-radius * 0.86, -radius * 0.7)
        _badge(painter, spot, size, shades.panel, shades.line)
        write(painter, square(spot, size * 1.2), str(seat.number), size * 1.2, shades.text)
    marks = [mark for mark in states(seat) if mark.name != "suspect" or not seat.votes]
    for mark, turn in zip(marks, (35, 145, -35, 90), strict=False):
        spot = QLineF.fromPolar(radius * 1.05, -turn).p2()
        if mark.in_colour:
            art.draw(painter, mark.art, square(spot, size * 1.55))
            continue
        colour = shades.danger if seat.out and mark is marks[0] else shades.accent
        _badge(painter, spot, size, shades.panel, colour)
        art.draw(painter, mark.art, square(spot, size * 0.7), colour)
    if seat.votes:
        spot = QPointF(radius * 0.45 + size * 1.1, -radius * 0.2 - size * 1.1)
        _badge(painter, spot, size * 1.35, shades.accent, shades.background)
        votes = f"{seat.votes:g}"
        height = size * (1.6 if len(votes) < 3 else 1.25)
        write(painter, square(spot, size * 1.5), votes, height, shades.on_accent)
    if seat.backs:
        spot = QPointF(-radius * 0.45 - size, radius * 0.2 + size * 0.6)
        _badge(painter, spot, size, shades.magic, shades.background)
        write(painter, square(spot, size * 1.2), str(seat.backs), size * 1.2, shades.background)


def in_words(seat: SeatPicture) -> str:
    """A seat for a screen reader."""
    card = [seat.face.name] if seat.face else []
    votes = [] if seat.votes is None else [tr("hidden-votes", count=seat.votes)]
    marks = [mark.text for mark in states(seat)]
    return " · ".join([seat_label(seat.number, seat.name), *card, *marks, *votes])


def head_size(cell: Cell) -> float:
    return max(cell.token * 0.21, cell.name_size * 0.95)


def arrow_items(
    arrow: Arrow, sources: list[QPointF], aim: QLineF, middle: QPointF, cell: Cell, density: float
) -> tuple[QGraphicsPixmapItem, QGraphicsPixmapItem]:
    """Lines bent through the middle, and the head that they meet at.

    `aim` runs from the head's icon to its tip. A night's arrow has the role's face for a tail, so
    it can be read where it lands, and needs no line once its step is over.
    """
    shades, size = colours(), head_size(cell)
    colour = shades.danger if arrow.harms else shades.good
    if arrow.deed in ("inspect", "accuse", "vote"):
        colour = shades.magic
    tail = aim.pointAt(-0.95 if arrow.art else 0)
    lines = QPainterPath()
    for source in sources:
        lines.moveTo(source)
        lines.quadTo((source + tail) * 0.3 + middle * 0.4, tail)

    def paint_lines(painter: QPainter, _: QRectF) -> None:
        # So many lines would drown the names.
        shade = faded(colour, 0.45 if len(sources) > 3 else 0.9)
        painter.strokePath(lines, QPen(shade, size * 0.15))

    def paint_head(painter: QPainter, _: QRectF) -> None:
        side = aim.normalVector()
        side.setLength(size * 0.8)
        base, wing = aim.pointAt(0.28), side.p2() - side.p1()
        patch(painter, colour, base + wing, aim.p2(), base - wing)
        stroke(painter, pen(colour, size * 2), tail, aim.p1())
        disc(painter, aim.p1(), size, colour)
        art.draw(painter, f"icons/{arrow.deed}", square(aim.p1(), size * 0.74), shades.background)
        if arrow.art:
            disc(painter, tail, size * 0.9, shades.panel)
            art.draw(painter, arrow.art, square(tail, size * 0.86))

    shaft, head = QGraphicsPixmapItem(), QGraphicsPixmapItem()
    if sources:
        press(shaft, bitmap, inset(lines.boundingRect(), -size), density, paint_lines)
    press(head, bitmap, square(aim.p1(), size * 3.2), density, paint_head)
    return shaft, head


def paint_rug(painter: QPainter, area: QRectF, moonlit: bool) -> None:
    """A soft pool of moonlight or sunlight inside the ring. Everyone knows the time of day."""
    glow = QRadialGradient(0.5, 0.5, 0.5)
    glow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for reach, strength in ((0, 0.13), (0.6, 0.07), (1, 0)):
        glow.setColorAt(reach, faded(colours().magic if moonlit else colours().accent, strength))
    painter.fillRect(area, glow)


def paint_emblem(
    painter: QPainter, _: QRectF, area: QRectF, icon: str, title: str, clock: str
) -> None:
    """Night or day in the middle of the ring, or the timer when there is one."""
    size, shades = area.height() / 1.5, colours()
    upper = QRectF(area.left(), area.top(), area.width(), size)
    colour = shades.accent if icon == "trophy" else shades.faint
    if clock:
        # The lines of the votes pass behind it.
        slab(
            painter, area.adjusted(size * 0.35, 0, -size * 0.35, 0), shades.panel, size * 0.25, None
        )
        write(painter, upper, clock, size * 0.8, shades.danger if clock == "0:00" else shades.text)
    elif icon:
        art.draw(painter, f"icons/{icon}", square(upper.center(), size * 0.42), colour)
    write(painter, area.adjusted(0, size, 0, 0), title, size * 0.3, colour)


def _badge(painter: QPainter, centre: QPointF, radius: float, fill: str, edge: str) -> None:
    disc(painter, centre, radius, fill, pen(edge, max(1.2, radius * 0.11)))
