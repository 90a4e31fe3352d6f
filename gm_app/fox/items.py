"""The pieces on the board: a seat, an arrow, and the emblem in the middle."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from engine.fox.cards import HARMS

from ..ui import art
from ..ui.art import square
from ..ui.kit import tip
from ..ui.theme import colours, faded, font
from ..words import tr
from .pictures import Arrow, SeatPicture, seat_label, states
from .ring import Cell

_CENTRED = Qt.AlignmentFlag.AlignCenter


class Piece(QGraphicsItem):
    """Painted once and kept as a bitmap, so that a click repaints only what it changed."""

    def __init__(self, bounds: QRectF) -> None:
        super().__init__()
        self._bounds = bounds
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class SeatItem(Piece):
    """Its origin is the middle of the token."""

    def __init__(self, seat: SeatPicture, cell: Cell) -> None:
        self.area = QRectF(-cell.width / 2, -cell.token * 0.58, cell.width, cell.height)
        spare = cell.token * 0.12 + cell.name_size
        super().__init__(self.area.adjusted(-spare, -spare, spare, spare))
        self.cell = cell
        self.seat = seat
        self.cursor_on = False
        self.setZValue(2)

    def show_seat(self, seat: SeatPicture, *, cursor_on: bool) -> None:
        if (seat, cursor_on) != (self.seat, self.cursor_on):
            self.seat, self.cursor_on = seat, cursor_on
            self.update()

    def draw(self, painter: QPainter) -> None:
        if self.cursor_on:
            painter.setPen(QPen(QColor(colours().text), 2, Qt.PenStyle.DotLine))
            painter.drawRoundedRect(self.area, 8, 8)
        self._draw_token(painter)
        self._draw_words(painter)
        self._draw_badges(painter)

    def _draw_token(self, painter: QPainter) -> None:
        seat, shades, radius = self.seat, colours(), self.cell.token / 2
        stroke = max(2.0, radius * 0.07)
        if seat.awake:
            painter.setPen(QPen(QColor(shades.good), stroke * 1.3))
            painter.drawEllipse(QPointF(), radius * 1.13, radius * 1.13)
        if seat.picked or seat.winner:
            pen = QPen(QColor(shades.accent), stroke * 2)
        elif seat.legal:
            pen = QPen(faded(shades.accent, 0.75), stroke * 0.8)
        else:
            pen = QPen(QColor(shades.line), stroke * 0.7)
        if seat.out and not (seat.legal or seat.winner):
            pen.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(pen)
        painter.setBrush(QColor(shades.background if seat.out else shades.raised))
        painter.drawEllipse(QPointF(), radius - stroke / 2, radius - stroke / 2)
        painter.setOpacity(1 if seat.final else 0.35 if seat.out else 0.6 if seat.vanished else 1)
        if seat.card:
            art.draw(painter, f"cards/{seat.card}", square(QPointF(), radius * 0.86))
        else:
            write(painter, square(QPointF(), radius), str(seat.number), radius * 0.9, shades.text)
        painter.setOpacity(1)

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
            disc(painter, spot, size, shades.panel, shades.line)
            write(painter, square(spot, size * 1.2), str(seat.number), size * 1.2, shades.text)
        marks = [icon for icon, _ in states(seat) if icon != "accuse" or not seat.votes]
        for icon, turn in zip(marks, (35, 145, -35, 90), strict=False):
            spot = QLineF.fromPolar(radius * 1.05, -turn).p2()
            colour = shades.danger if seat.out and icon == marks[0] else shades.accent
            disc(painter, spot, size, shades.panel, colour)
            art.draw(painter, f"icons/{icon}", square(spot, size * 0.7), colour)
        if seat.votes:
            spot = QPointF(radius * 0.45 + size * 1.1, -radius * 0.2 - size * 1.1)
            disc(painter, spot, size * 1.35, shades.accent, shades.background)
            write(painter, square(spot, size * 1.5), str(seat.votes), size * 1.6, shades.on_accent)


def in_words(seat: SeatPicture) -> str:
    """A seat for a screen reader."""
    card = [tr(f"card-{seat.card}")] if seat.card else []
    votes = [] if seat.votes is None else [tr("fox-votes", count=seat.votes)]
    marks = [meaning for _, meaning in states(seat)]
    return " · ".join([seat_label(seat.number, seat.name), *card, *marks, *votes])


def tooltip(seat: SeatPicture) -> str:
    return tip(in_words(seat) + (f"\n{tr(f'power-{seat.card}')}" if seat.card else ""))


class ArrowItem(Piece):
    """Lines from each source, bent through the middle, that meet at one icon before the target."""

    def __init__(
        self, arrow: Arrow, sources: list[QPointF], aim: QLineF, middle: QPointF, cell: Cell
    ) -> None:
        """`aim` runs from the icon to the tip."""
        self._arrow, self._aim = arrow, aim
        self._size = max(cell.token * 0.2, cell.name_size * 0.95)
        self._lines = QPainterPath()
        for source in sources:
            self._lines.moveTo(source)
            self._lines.quadTo((source + aim.p1()) * 0.3 + middle * 0.4, aim.p1())
        spare = self._size * 3
        reach = self._lines.boundingRect().united(square(aim.p1(), spare))
        super().__init__(reach.adjusted(-4, -4, 4, 4))
        self.setZValue(1 if arrow.current else 0)

    def draw(self, painter: QPainter) -> None:
        arrow, shades, size = self._arrow, colours(), self._size
        colour = shades.danger if arrow.deed in HARMS else shades.good
        if arrow.deed in ("inspect", "accuse", "vote"):
            colour = shades.magic
        # A whole pack's lines would drown the others.
        strength = (0.85 if arrow.current else 0.4) * (0.5 if len(arrow.sources) > 3 else 1)
        pen = QPen(faded(colour, strength), size * 0.15)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        painter.strokePath(self._lines, pen)
        side = self._aim.normalVector()
        side.setLength(size * 0.7)
        wing = side.p2() - side.p1()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        base = self._aim.pointAt(0.3)
        painter.drawPolygon(QPolygonF([base + wing, self._aim.p2(), base - wing]))
        disc(painter, self._aim.p1(), size, shades.panel, colour)
        art.draw(painter, f"icons/{arrow.deed}", square(self._aim.p1(), size * 0.68), colour)


class Rug(Piece):
    """A soft pool of light inside the ring: moonlight or sunlight, which everyone knows anyway."""

    def __init__(self, area: QRectF) -> None:
        super().__init__(area)
        self._emblem = ""
        self.setZValue(-2)

    def show_time(self, emblem: str) -> None:
        if emblem != self._emblem:
            self._emblem = emblem
            self.update()

    def draw(self, painter: QPainter) -> None:
        light = colours().magic if self._emblem in ("moon", "book") else colours().accent
        glow = QRadialGradient(0.5, 0.5, 0.5)
        glow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        for reach, strength in ((0, 0.13), (0.6, 0.07), (1, 0)):
            glow.setColorAt(reach, faded(light, strength))
        painter.fillRect(self.boundingRect(), glow)


class Emblem(Piece):
    """Night or day in the middle of the ring, or the timer when there is one."""

    def __init__(self, size: float) -> None:
        super().__init__(QRectF(-size * 1.6, -size, size * 3.2, size * 2))
        self._size = size
        self._shown = ("", "", "")
        self.setZValue(-1)

    def show_text(self, icon: str, title: str, clock: str) -> None:
        if (icon, title, clock) != self._shown:
            self._shown = icon, title, clock
            self.update()

    def draw(self, painter: QPainter) -> None:
        (icon, title, clock), size, shades = self._shown, self._size, colours()
        upper = QRectF(-size * 1.6, -size * 0.85, size * 3.2, size)
        won = icon == "trophy"
        if clock:
            write(
                painter, upper, clock, size * 0.8, shades.danger if clock == "0:00" else shades.text
            )
        elif icon:
            colour = shades.accent if won else shades.faint
            art.draw(painter, f"icons/{icon}", square(upper.center(), size * 0.42), colour)
        lower = QRectF(-size * 1.6, size * 0.15, size * 3.2, size * 0.5)
        write(painter, lower, title, size * 0.3, shades.accent if won else shades.faint)


def disc(painter: QPainter, centre: QPointF, radius: float, fill: str, edge: str) -> None:
    painter.setPen(QPen(QColor(edge), max(1.2, radius * 0.11)))
    painter.setBrush(QColor(fill))
    painter.drawEllipse(centre, radius, radius)


def write(
    painter: QPainter, area: QRectF, text: str, size: float, colour: str, *, bold: bool = True
) -> None:
    """One centred line, made a little smaller before it is cut short."""
    face = font(size, bold=bold)
    needed = QFontMetricsF(face).horizontalAdvance(text)
    if needed > area.width():
        face = font(max(size * 0.82, math.floor(size * area.width() / needed)), bold=bold)
        text = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.drawText(area, _CENTRED | Qt.TextFlag.TextDontClip, text)
