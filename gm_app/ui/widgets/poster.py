"""A poster for the whole room: a large picture, or a heading over tiles. It scales freely."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from ...play.poster import Poster, Tile
from ...text.names import unbroken
from . import art
from .art import square
from .paint import CENTRE, LEFT, ink, inset, pen, slab, write
from .theme import colours, faded, font

_RAYS = 18


class PosterView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.poster: Poster | None = None
        self.hide()

    def show_poster(self, poster: Poster | None) -> None:
        self.setVisible(poster is not None)
        if poster and poster != self.poster:
            tiles = (f"{tile.text} {tile.note}" for tile in poster.tiles)
            self.setAccessibleName(poster.title)
            self.setAccessibleDescription("\n".join([poster.note, *tiles, poster.foot]))
            self.update()
        self.poster = poster

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (poster := self.poster):
            return
        whole = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            (_paint_sheet if poster.tiles else _paint_picture)(painter, whole, poster)


def _paint_picture(painter: QPainter, area: QRectF, poster: Poster) -> None:
    unit, shades = min(area.width(), area.height()) / 100, colours()
    centre = area.center() - QPointF(0, 11 * unit)
    _paint_rays(painter, centre, 39 * unit)
    size = unit * (19 if poster.art.startswith("icons") else 27)
    art.draw(painter, poster.art, square(centre, size), shades.accent)
    line = QRectF(area.left(), centre.y() + 34 * unit, area.width(), 13 * unit)
    write(painter, line, poster.title, 10 * unit, shades.text)
    write(painter, line.translated(0, 11 * unit), poster.note, 5 * unit, shades.muted, bold=False)


def _paint_sheet(painter: QPainter, area: QRectF, poster: Poster) -> None:
    unit, shades = area.height() / 100, colours()
    tall, size = (29 * unit, 12 * unit) if poster.whole else (16 * unit, 6.5 * unit)
    beside = tall * (1.05 if poster.art else 0)
    wide = QFontMetricsF(font(size, bold=True)).horizontalAdvance(poster.title)
    wide = max(wide, QFontMetricsF(font(size / 3)).horizontalAdvance(poster.note)) + unit
    wide = min(wide, area.width() - beside)
    left = area.center().x() - (beside + wide) / 2
    if poster.art:
        centre = QPointF(left + tall / 2, tall / 2)
        if poster.whole:
            _paint_rays(painter, centre, tall * 0.5)
        art.draw(
            painter,
            poster.art,
            square(centre, tall * (0.4 if poster.whole else 0.3)),
            shades.accent,
        )
    title = QRectF(left + beside, 0, wide, tall * (0.8 if poster.note else 1))
    write(painter, title, poster.title, size, shades.accent, LEFT)
    note = QRectF(title.left(), tall * 0.68, wide, size / 2)
    write(painter, note, poster.note, size / 3, shades.text, LEFT, bold=False)
    foot = QRectF(0, area.bottom() - 5 * unit, area.width(), 5 * unit)
    write(painter, foot, poster.foot, 3.2 * unit, shades.muted, bold=False)
    room = area.adjusted(0, tall + unit, 0, -6 * unit if poster.foot else 0)
    pictures = any(tile.art for tile in poster.tiles)
    cells = _cells(room, len(poster.tiles), 1 if pictures else 5)
    for tile, cell in zip(poster.tiles, cells, strict=True):
        (_paint_portrait if pictures else _paint_row)(
            painter, inset(cell, cell.height() / 30), tile
        )


def _cells(room: QRectF, count: int, shape: float) -> list[QRectF]:
    """As large as they fit, `shape` times as wide as tall or a little more, in centred rows."""
    height, columns = max(
        (min(room.width() / across / shape, room.height() / math.ceil(count / across)), -across)
        for across in range(1, count + 1)
    )
    rows = math.ceil(count / -columns)
    columns = math.ceil(count / rows)
    width = min(room.width() / columns, height * shape * 1.3)
    cells = []
    for at in range(count):
        row, column = divmod(at, columns)
        x = room.center().x() + (column - min(columns, count - row * columns) / 2) * width
        cells.append(QRectF(x, room.center().y() + (row - rows / 2) * height, width, height))
    return cells


def _paint_portrait(painter: QPainter, area: QRectF, tile: Tile) -> None:
    shades, unit = colours(), area.height() / 100
    edge = pen(shades.accent, max(2, unit * 1.5)) if tile.lit else pen(shades.line)
    slab(painter, area, shades.raised if tile.lit else shades.panel, 8 * unit, edge)
    painter.setOpacity(1 if tile.lit else 0.6)
    art.draw(
        painter, tile.art, square(QPointF(area.center().x(), area.top() + 33 * unit), 28 * unit)
    )
    painter.setOpacity(1)
    line = QRectF(
        area.left() + 4 * unit, area.top() + 62 * unit, area.width() - 8 * unit, 19 * unit
    )
    write(painter, line, tile.text, 14 * unit, shades.text if tile.lit else shades.muted)
    write(painter, line.translated(0, 16 * unit), tile.note, 10.5 * unit, shades.muted, bold=False)
    if tile.trophies:
        cup = square(area.topRight() + QPointF(-13, 13) * unit, 7 * unit)
        art.draw(painter, "icons/trophy", cup, shades.accent)
        count = inset(cup.translated(0, 16 * unit), -4 * unit)
        write(painter, count, str(tile.trophies), 15 * unit, shades.accent)


def _paint_row(painter: QPainter, area: QRectF, tile: Tile) -> None:
    shades, unit = colours(), area.height() / 100
    slab(painter, area, shades.raised, 10 * unit)
    head = QRectF(area.left(), area.top() + 4 * unit, area.width(), 36 * unit)
    write(painter, head, tile.text, 26 * unit, shades.accent)
    painter.setPen(QColor(shades.text))
    painter.setFont(font(unit * (26 if len(tile.note) < 36 else 15)))
    below = area.adjusted(8 * unit, 40 * unit, -8 * unit, -4 * unit)
    painter.drawText(below, CENTRE | Qt.TextFlag.TextWordWrap, unbroken(tile.note))


def _paint_rays(painter: QPainter, centre: QPointF, radius: float) -> None:
    glow = QRadialGradient(centre, radius)
    glow.setColorAt(0, faded(colours().accent, 0.55))
    glow.setColorAt(1, faded(colours().accent, 0))
    ink(painter, QBrush(glow))
    for ray in range(_RAYS):
        ends = (QLineF.fromPolar(radius, 360 * (ray + half) / _RAYS).p2() for half in (0, 0.55))
        painter.drawPolygon([centre, *(centre + end for end in ends)])
