"""Every team's card on one panel: a row each, and one click or one digit a row."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.questions import Value
from engine.squid.box import COLOURS, CRACK, SHAPES

from ...play.prompt import Row
from ...text.words import tr
from ...ui.widgets.kit import Button, column, rearranging, row
from ...ui.widgets.paint import LEFT, disc, inset, pen, slab, stamp, write
from ...ui.widgets.theme import colours, faded, px
from .paint import GO_GREEN, STOP_RED, badge
from .scenes.candy import paint_sweet_face

_SWEET_SIZE = 58
_USUAL_CARDS = 7


class _Card(Button):
    """It paints itself, since a style sheet is too slow for thirty buttons at once."""

    def __init__(self) -> None:
        super().__init__()
        self.face: Value = ""
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # It looks no different while it is down, so Qt need not paint it on the spot.
        self.setDown(event.button() == Qt.MouseButton.LeftButton)

    def paintEvent(self, event: QPaintEvent) -> None:
        state = self.isEnabled(), self.isChecked(), self.hasFocus(), self.underMouse()
        with QPainter(self) as painter:
            stamp(painter, QRectF(self.rect()), _paint_card, self.face, *state)


def _paint_card(
    painter: QPainter,
    area: QRectF,
    face: Value,
    allowed: bool,
    chosen: bool,
    focused: bool,
    hovered: bool,
) -> None:
    shades = colours()
    fill, edge, ink = shades.panel, shades.raised, shades.faint
    if allowed:
        fill = shades.line if hovered else shades.raised
        edge, ink = (shades.accent, shades.chosen) if chosen else (fill, shades.text)
    slab(painter, inset(area, px(2) / 2), fill, px(6), pen(shades.text if focused else edge, px(2)))
    _paint_face(painter, inset(area, px(2)), face, ink)
    if chosen and (isinstance(face, tuple) or face in COLOURS):
        slab(painter, inset(area, px(2)), faded(shades.accent, 0.25), px(5))


def _paint_face(painter: QPainter, area: QRectF, face: Value, ink: str) -> None:
    """A team, a dalgona card, a doll card, or else a text."""
    size = min(area.width(), area.height())
    if face in COLOURS:
        badge(painter, str(face), area.center(), size * 0.32)
    elif face in (*SHAPES, CRACK):
        painter.save()
        painter.translate(area.center())
        painter.scale(size / _SWEET_SIZE, size / _SWEET_SIZE)
        paint_sweet_face(painter, QPointF(), str(face))
        painter.restore()
    elif isinstance(face, tuple):
        lamp = QPointF(area.left() + px(10), area.center().y())
        disc(painter, lamp, px(6), STOP_RED if face else GO_GREEN)
        text = ", ".join(map(str, face)) or tr("squid-board-green")
        write(painter, area.adjusted(px(18), 0, 0, 0), text, px(15), ink, bold=False)
    else:
        write(painter, area, str(face), px(15), ink, bold=False)


def _paint_name(painter: QPainter, area: QRectF, team: str, name: str, next_up: bool) -> None:
    if team:
        badge(painter, team, QPointF(px(10), area.center().y()), px(8))
    size, ink = (17, colours().accent) if next_up else (15, colours().text)
    area, (name, _, where) = (
        area.adjusted(px(25 if team else 0), 0, -px(3), 0),
        name.partition("\n"),
    )
    if where:
        write(painter, area.translated(0, px(8)), where, px(12), colours().muted, LEFT, bold=False)
        area, size = area.translated(0, -px(8)), 14
    write(painter, area, name, px(size), ink, LEFT, bold=next_up)


class _Hand(QWidget):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._shown: Row | None = None
        self._cards: list[_Card] = []
        self._line = row(25, gap=3)
        self._line.addStretch(5)
        self.setLayout(self._line)
        self.setMinimumHeight(px(30))
        self.setMaximumHeight(px(42))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._make_cards(_USUAL_CARDS)

    def display(self, wanted: Row) -> None:
        """Only what looks different is laid out or painted again."""
        before, self._shown = self._shown, wanted
        if wanted != before:
            if not before or (before.name, len(before.options)) != (
                wanted.name,
                len(wanted.options),
            ):
                self._make_room(wanted)
            elif (before.team, before.next_up) != (wanted.team, wanted.next_up):
                self.update(self._heading())
            for each, card in zip(self._cards, wanted.options, strict=False):
                if each.face != card.icon:
                    each.face = card.icon
                    each.update()
                each.setEnabled(card.command is not None)
                each.setObjectName(card.name)
                each.setAccessibleName(f"{wanted.name}: {card.text}")
        for each, card in zip(self._cards, wanted.options, strict=False):
            each.setChecked(card.on)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (shown := self._shown) and shown.name:
            with QPainter(self) as painter:
                area = QRectF(self._heading())
                stamp(painter, area, _paint_name, shown.team, shown.name, shown.next_up)

    def _make_room(self, wanted: Row) -> None:
        """A row with no cards is a heading, and one with no name is all cards."""
        self._make_cards(len(wanted.options))
        for at, each in enumerate(self._cards):
            each.setVisible(at < len(wanted.options))
        self.setAccessibleName(wanted.name)
        self.update()
        share = max(5, len(wanted.options)) if wanted.name else 0
        self._line.setStretch(1, 7 if "\n" in wanted.name else share)
        if (gap := self._line.itemAt(0)) and (spacer := gap.spacerItem()):
            spacer.changeSize(px(25 if wanted.name else 0), 0, QSizePolicy.Policy.Fixed)
            self._line.invalidate()

    def _make_cards(self, count: int) -> None:
        while len(self._cards) < count:
            card = _Card()
            card.clicked.connect(partial(self._pick, len(self._cards)))
            self._cards.append(card)
            self._line.addWidget(card, 3)

    def _heading(self) -> QRect:
        has_cards = self._shown and self._shown.options
        return QRect(0, 0, self._cards[0].x() if has_cards else self.width(), self.height())

    def _pick(self, at: int) -> None:
        if shown := self._shown:
            self.display(shown)  # The click has toggled the button; the record decides.
            self.picked.emit(shown.options[at])


class CardGrid(QWidget):
    """Its rows are kept and relabelled, since making buttons is too slow for a click."""

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[_Hand] = []
        self._column = column(gap=4)
        self.setLayout(self._column)

    def make_lines(self, count: int) -> None:
        while len(self._lines) < count:
            self._lines.append(line := _Hand())
            line.picked.connect(self.picked)
            self._column.addWidget(line)
            line.hide()
            line.ensurePolished()

    def display(self, rows: Sequence[Row]) -> None:
        if not rows:
            # The lines stay as they are laid out, since the next round mostly has the same.
            self.hide()
            return
        self.make_lines(len(rows))
        with rearranging(self._column):
            for line, wanted in zip_longest(self._lines, rows):
                if wanted:
                    line.display(wanted)
                line.setVisible(bool(wanted))
        self.setMaximumHeight(px(46) * len(rows))
        self.show()
