"""The pieces on the board: a seat, an arrow, and the emblem in the middle."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtWidgets import QGraphicsPixmapItem

from engine.fox.cards import HARMS

from ...text.words import tr
from ...ui.widgets import art
from ...ui.widgets.art import square
from ...ui.widgets.kit import tip
from ...ui.widgets.paint import bitmap, disc, inset, pen, write
from ...ui.widgets.theme import colours, faded
from ..board_state import Arrow, SeatPicture, seat_label, states
from .ring import Cell


class Stamps:
    """Bitmaps of what a board has painted, so that a click mostly swaps one for another."""

    _MOST = 400

    def __init__(self, density: float) -> None:
        self._density = density
        self._kept: dict[Hashable, QPixmap] = {}

    def press(
        self,
        item: QGraphicsPixmapItem,
        area: QRectF,
        draw: Callable[[QPainter], object],
        key: Hashable = None,
    ) -> None:
        """Give `item` the picture of `area`. With a `key` it is kept, and painted only once."""
        whole = area.toAlignedRect()
        picture = self._kept.pop(key, None)
        if picture is None:
            picture = bitmap(QRectF(whole), self._density, draw)
        if key is not None:
            self._kept[key] = picture
            if len(self._kept) > self._MOST:
                del self._kept[next(iter(self._kept))]
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setOffset(whole.topLeft())
        item.setPixmap(picture)


class SeatItem(QGraphicsPixmapItem):
    """A round token, which lights up, under a face, which seldom changes. Its origin is central."""

    def __init__(self, seat: SeatPicture, cell: Cell, stamps: Stamps) -> None:
        super().__init__()
        self.area = QRectF(-cell.width / 2, -cell.token * 0.58, cell.width, cell.height)
        self.cell = cell
        self.seat = seat
        self.words = ""
        self._cursor_on = False
        self._stamps = stamps
        self._face = QGraphicsPixmapItem(self)
        self._shown: tuple[Hashable, Hashable] = None, None
        self.setZValue(2)

    def show_seat(self, seat: SeatPicture, *, cursor_on: bool) -> None:
        if seat == self.seat and self._shown[1] and cursor_on == self._cursor_on:
            return
        self.seat, self._cursor_on = seat, cursor_on
        token = cursor_on, seat.awake, seat.picked, seat.winner, seat.legal, bool(seat.out)
        face = seat._replace(awake=False, picked=False, legal=False)
        spare = self.cell.token * 0.12 + self.cell.name_size
        bounds = self.area.adjusted(-spare, -spare, spare, 2)
        if token != self._shown[0]:
            self._stamps.press(self, bounds, partial(self._draw_token, cursor_on), token)
        if face != self._shown[1]:
            self._stamps.press(self._face, bounds, self._draw_face, face)
            self.words = in_words(seat)
        self._shown = token, face

    def tooltip(self) -> str:
        return tip(self.words + (f"\n{tr(f'power-{self.seat.card}')}" if self.seat.card else ""))

    def _draw_token(self, cursor_on: bool, painter: QPainter) -> None:
        seat, shades, radius = self.seat, colours(), self.cell.token / 2
        if cursor_on:
            painter.setPen(QPen(QColor(shades.text), 2, Qt.PenStyle.DotLine))
            painter.drawRoundedRect(self.area, 8, 8)
        stroke = max(2.0, radius * 0.07)
        if seat.awake:
            painter.setPen(QPen(QColor(shades.good), stroke * 1.3))
            painter.drawEllipse(QPointF(), radius * 1.13, radius * 1.13)
        if seat.picked or seat.winner:
            rim = QPen(QColor(shades.accent), stroke * 2)
        elif seat.legal:
            rim = QPen(faded(shades.accent, 0.75), stroke * 0.8)
        else:
            rim = QPen(QColor(shades.line), stroke * 0.7)
        if seat.out and not (seat.legal or seat.winner):
            rim.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(rim)
        painter.setBrush(QColor(shades.background if seat.out else shades.raised))
        painter.drawEllipse(QPointF(), radius - stroke / 2, radius - stroke / 2)

    def _draw_face(self, painter: QPainter) -> None:
        seat, radius = self.seat, self.cell.token / 2
        painter.setOpacity(1 if seat.final else 0.35 if seat.out else 0.6 if seat.vanished else 1)
        if seat.card:
            art.draw(painter, f"cards/{seat.card}", square(QPointF(), radius * 0.86))
        else:
            write(
                painter, square(QPointF(), radius), str(seat.number), radius * 0.9, colours().text
            )
        painter.setOpacity(1)
        self._draw_words(painter)
        self._draw_badges(painter)

    def _draw_words(self, painter: QPainter) -> None:
        seat, cell, shades = self.seat, self.cell, colours()
        line = QRectF(self.area.left() + 1, cell.token * 0.55, cell.width - 2, cell.name_size * 1.3)
        write(painter, line, seat.name, cell.name_size, shades.muted if seat.out else shades.text)
        if cell.caption_size and (seat.out or seat.card):
            why_out = "" if seat.final else seat.out
            caption = tr(f"fox-cause-{why_out}" if why_out else f"card-{seat.card}")
            line.translate(0, line.height() - 1 if seat.name else 0)
            line.setHeight(cell.caption_size * 1.3)
            colour = shades.danger if why_out else shades.muted
            write(painter, line, caption, cell.caption_size, colour, bold=False)

    def _draw_badges(self, painter: QPainter) -> None:
        seat, shades, radius = self.seat, colours(), self.cell.token / 2
        size = max(radius * 0.33, self.cell.name_size * 0.72)
        if seat.card:
            spot = QPointF(-radius * 0.86, -radius * 0.7)
            _badge(painter, spot, size, shades.panel, shades.line)
            write(painter, square(spot, size * 1.2), str(seat.number), size * 1.2, shades.text)
        marks = [icon for icon, _ in states(seat) if icon != "accuse" or not seat.votes]
        for icon, turn in zip(marks, (35, 145, -35, 90), strict=False):
            spot = QLineF.fromPolar(radius * 1.05, -turn).p2()
            colour = shades.danger if seat.out and icon == marks[0] else shades.accent
            _badge(painter, spot, size, shades.panel, colour)
            art.draw(painter, f"icons/{icon}", square(spot, size * 0.7), colour)
        if seat.votes:
            spot = QPointF(radius * 0.45 + size * 1.1, -radius * 0.2 - size * 1.1)
            _badge(painter, spot, size * 1.35, shades.accent, shades.background)
            write(painter, square(spot, size * 1.5), str(seat.votes), size * 1.6, shades.on_accent)
        if seat.backs:
            spot = QPointF(-radius * 0.45 - size, radius * 0.2 + size * 0.6)
            _badge(painter, spot, size, shades.magic, shades.background)
            write(painter, square(spot, size * 1.2), str(seat.backs), size * 1.2, shades.background)


def in_words(seat: SeatPicture) -> str:
    """A seat for a screen reader."""
    card = [tr(f"card-{seat.card}")] if seat.card else []
    votes = [] if seat.votes is None else [tr("fox-votes", count=seat.votes)]
    marks = [meaning for _, meaning in states(seat)]
    return " · ".join([seat_label(seat.number, seat.name), *card, *marks, *votes])


def head_size(cell: Cell) -> float:
    return max(cell.token * 0.2, cell.name_size * 0.95)


def arrow_items(
    arrow: Arrow, sources: list[QPointF], aim: QLineF, middle: QPointF, cell: Cell, stamps: Stamps
) -> tuple[QGraphicsPixmapItem, QGraphicsPixmapItem]:
    """Lines bent through the middle, and the head that they meet at.

    `aim` runs from the head's icon to its tip. They are apart so that no line crosses any head.
    """
    shades, size = colours(), head_size(cell)
    colour = shades.danger if arrow.deed in HARMS else shades.good
    if arrow.deed in ("inspect", "accuse", "vote"):
        colour = shades.magic
    lines = QPainterPath()
    for source in sources:
        lines.moveTo(source)
        lines.quadTo((source + aim.p1()) * 0.3 + middle * 0.4, aim.p1())

    def draw_lines(painter: QPainter) -> None:
        # A whole pack's lines would drown the others.
        painter.strokePath(
            lines, QPen(faded(colour, 0.45 if len(sources) > 3 else 0.9), size * 0.15)
        )

    def draw_head(painter: QPainter) -> None:
        side = aim.normalVector()
        side.setLength(size * 0.7)
        base, wing = aim.pointAt(0.3), side.p2() - side.p1()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawPolygon(QPolygonF([base + wing, aim.p2(), base - wing]))
        _badge(painter, aim.p1(), size, shades.panel, colour)
        art.draw(painter, f"icons/{arrow.deed}", square(aim.p1(), size * 0.68), colour)

    shaft, head = QGraphicsPixmapItem(), QGraphicsPixmapItem()
    stamps.press(shaft, inset(lines.boundingRect(), -size), draw_lines)
    stamps.press(head, square(aim.p1(), size * 3), draw_head)
    return shaft, head


def draw_rug(area: QRectF, *, moonlit: bool) -> Callable[[QPainter], None]:
    """A soft pool of moonlight or sunlight inside the ring. Everyone knows the time of day."""
    glow = QRadialGradient(0.5, 0.5, 0.5)
    glow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for reach, strength in ((0, 0.13), (0.6, 0.07), (1, 0)):
        glow.setColorAt(reach, faded(colours().magic if moonlit else colours().accent, strength))
    return lambda painter: painter.fillRect(area, glow)


def draw_emblem(area: QRectF, icon: str, title: str, clock: str, painter: QPainter) -> None:
    """Night or day in the middle of the ring, or the timer when there is one."""
    size, shades = area.height() / 1.5, colours()
    upper = QRectF(area.left(), area.top(), area.width(), size)
    colour = shades.accent if icon == "trophy" else shades.faint
    if clock:
        write(painter, upper, clock, size * 0.8, shades.danger if clock == "0:00" else shades.text)
    elif icon:
        art.draw(painter, f"icons/{icon}", square(upper.center(), size * 0.42), colour)
    write(painter, area.adjusted(0, size, 0, 0), title, size * 0.3, colour)


def _badge(painter: QPainter, centre: QPointF, radius: float, fill: str, edge: str) -> None:
    disc(painter, centre, radius, fill, pen(edge, max(1.2, radius * 0.11)))
