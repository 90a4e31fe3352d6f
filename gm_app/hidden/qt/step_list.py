"""The strip beside the board: the steps of the roll call, the night or the day."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from engine.hidden.stage import NIGHT
from engine.hidden.turn import Stop

from ...text.words import tr
from ...ui.widgets import art
from ...ui.widgets.kit import tip
from ...ui.widgets.paint import inset, pen, slab, stamp, stroke, write
from ...ui.widgets.theme import colours, px
from ..wording import Wording


class Station(NamedTuple):
    """A stop as it is drawn. `step` is given by night, and `amends` is what a click amends."""

    step: str
    art: str
    title: str
    state: str
    amends: str = ""
    letter: str = ""


def station(stop: Stop, words: Wording) -> Station:
    step, title = stop.when.step, words.step(stop.when)
    if stop.role:
        picture = words.book.art(stop.role)
    elif stop.when.time == NIGHT:
        picture = "icons/moon" if step == words.cards.nightfall else "icons/sun"
    else:
        picture = f"icons/{words.day_icons[step]}"
    if stop.state == "skipped":
        title = tr("hidden-step-skipped", role=title)
    by_night, amends = step if stop.when.time == NIGHT else "", step if stop.role else ""
    return Station(by_night, picture, title, stop.state, amends, words.letter(by_night))


class StepList(QWidget):
    """`dragged` gives the letter of a step, and of the one that it was dropped on.

    `clicked` gives a finished step.
    """

    dragged = Signal(str, str)
    clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.stops: list[Station] = []
        self._held: Station | None = None
        self.setFixedWidth(px(74))
        self.setAccessibleName(tr("hidden-steps"))

    def show_stops(self, stops: list[Station]) -> None:
        if stops != self.stops:
            self.stops = stops
            self.setAccessibleDescription("\n".join(f"{s.letter} {s.title}" for s in stops))
            self.update()

    def rows(self) -> list[tuple[Station, QRectF]]:
        """As many as fit, around the present one."""
        room = max(1, self.height() // px(31))
        now = next((at for at, stop in enumerate(self.stops) if stop.state == "now"), 0)
        first = max(0, min(now - room // 2, len(self.stops) - room))
        shown = self.stops[first : first + room]
        height = min(px(48), self.height() // max(1, len(shown)))
        top = (self.height() - height * len(shown)) // 2
        return [
            (stop, QRectF(0, top + at * height, self.width(), height))
            for at, stop in enumerate(shown)
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for stop, area in self.rows():
                stamp(painter, area, _paint_stop, stop)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            stop = self._stop_at(QPointF(event.pos()))
            text = stop.title if stop else ""
            if stop and stop.amends and stop.state == "done":
                text = tr("hidden-step-done", role=text)
            QToolTip.showText(event.globalPos(), tip(text), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = self._stop_at(event.position())
        if self._held and self._held.letter and self._held.state == "ahead":
            self.setCursor(Qt.CursorShape.ClosedHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.unsetCursor()
        onto = self._stop_at(QPointF(self.width() / 2, event.position().y()))
        if self._held and onto and onto.letter and onto.step != self._held.step:
            self.dragged.emit(self._held.step, onto.step)
        elif onto and onto == self._held and onto.state == "done" and onto.amends:
            self.clicked.emit(onto.amends)

    def _stop_at(self, point: QPointF) -> Station | None:
        return next((stop for stop, area in self.rows() if area.contains(point)), None)


def _paint_stop(painter: QPainter, area: QRectF, stop: Station) -> None:
    shades, now, area = colours(), stop.state == "now", inset(area, 1)
    if now:
        slab(painter, area, shades.raised, px(9), pen(shades.accent, px(1.5)))
    painter.setOpacity({"done": 0.4, "skipped": 0.3}.get(stop.state, 1))
    ink = shades.accent if now else shades.text
    radius = min(px(16), area.height() / 2 - 1) * (0.72 if stop.art.startswith("icons/") else 1)
    spot = area.center() + QPointF(px(14) if stop.letter else 0, 0)
    art.draw(painter, stop.art, art.square(spot, radius), ink)
    name = QRectF(area.left() + px(4), area.top(), px(28), area.height())
    write(painter, name, stop.letter, px(17), ink)
    painter.setOpacity(1)
    if stop.state == "done":
        corner = spot + QPointF(px(13), px(8))
        art.draw(painter, "icons/check", art.square(corner, px(7)), shades.good)
    elif stop.state == "skipped":
        across = QPointF(area.width() / 2 - px(5), 0)
        stroke(painter, pen(shades.faint, px(1.5)), area.center() - across, area.center() + across)
