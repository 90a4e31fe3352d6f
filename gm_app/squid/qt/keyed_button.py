"""A button with the digit that presses it drawn in its corner, as a key and not as a word."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from ...text.words import tr
from ...ui.widgets.kit import Action, Button, tip
from ...ui.widgets.paint import inset, pen, slab, stamp, write
from ...ui.widgets.theme import colours, px


class KeyedButton(Button):
    def __init__(self, action: Action) -> None:
        super().__init__()
        self.digit: int | None = None
        self.setProperty("look", "option")
        self.clicked.connect(lambda: action())

    def show_key(self, digit: int | None) -> None:
        self.digit = digit
        self.setToolTip("" if digit is None else tip(tr("squid-key", digit=digit)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.digit is not None:
            with QPainter(self) as painter:
                corner = QRectF(self.width() - px(18), px(2), px(16), px(16))
                stamp(painter, corner, _paint_key, self.digit)


def _paint_key(painter: QPainter, area: QRectF, digit: int) -> None:
    slab(painter, inset(area, 1), colours().panel, px(3), pen(colours().faint))
    write(painter, area, str(digit), px(11), colours().muted)
