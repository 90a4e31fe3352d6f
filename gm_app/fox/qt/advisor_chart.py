"""Each side's chance as a bar, with its interval and a line at even."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from engine.fox.odds import Odds
from engine.fox.victory import ENDINGS

from ...text.words import tr
from ...ui.widgets.kit import describe
from ...ui.widgets.paint import LEFT, RIGHT, slab
from ...ui.widgets.theme import colours, faded, font, px
from ..advisor import wording

_ROW, _BAR = 22, 12
_NAME, _SHARE, _INTERVAL = 68, 44, 58


class Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.odds = Odds()
        self.setObjectName("advisor-chart")
        self.setFixedHeight(px(_ROW) * len(ENDINGS))

    def show_odds(self, odds: Odds) -> None:
        self.odds = odds
        chances = [wording.chance(odds, side) for side in ENDINGS if odds.games]
        describe(self, "\n".join([*chances, tr("advisor-caveat")]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        shades = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            inks = (shades.fox, shades.chicken, shades.faint)
            for at, (side, ink) in enumerate(zip(ENDINGS, inks, strict=True)):
                row = QRectF(0, at * px(_ROW), self.width(), px(_ROW))
                self._paint_bar(painter, row, side, ink)
                self._paint_words(painter, row, side)

    def _paint_bar(self, painter: QPainter, row: QRectF, side: str, ink: str) -> None:
        rim = (row.height() - px(_BAR)) / 2
        track = row.adjusted(px(_NAME), rim, -px(_SHARE) - px(_INTERVAL), -rim)
        middle = track.center().y() + 0.5

        def upright(share: float, reach: float) -> None:
            x = track.left() + share * track.width()
            painter.drawLine(QPointF(x, middle - reach), QPointF(x, middle + reach))

        slab(painter, track, faded(colours().line, 0.7), px(3))
        painter.setPen(QPen(QColor(colours().faint), px(1)))
        upright(0.5, row.height() / 2)
        if not (self.odds.games and self.odds.share(side)):
            return
        bar = QRectF(track)
        bar.setWidth(self.odds.share(side) * track.width())
        slab(painter, bar, ink, px(3))
        ends = self.odds.interval(side)
        left, right = (QPointF(track.left() + end * track.width(), middle) for end in ends)
        # A rim in the panel's colour keeps the whisker clear of any bar.
        for colour, width in ((colours().panel, px(3)), (colours().text, px(1))):
            painter.setPen(QPen(QColor(colour), width))
            painter.drawLine(left, right)
            for end in ends:
                upright(end, px(3))

    def _paint_words(self, painter: QPainter, row: QRectF, side: str) -> None:
        shades = colours()
        painter.setPen(QColor(shades.muted if side == "nobody" else shades.text))
        painter.setFont(font(px(14)))
        painter.drawText(row, LEFT, tr(f"advisor-{side}"))
        if not self.odds.games:
            return
        painter.setFont(font(px(14), bold=side != "nobody"))
        share = tr("advisor-share", share=wording.percent(self.odds.share(side)))
        painter.drawText(row.adjusted(0, 0, -px(_INTERVAL), 0), RIGHT, share)
        painter.setPen(QColor(shades.muted))
        painter.setFont(font(px(12)))
        low, high = map(wording.percent, self.odds.interval(side))
        if low != high:
            painter.drawText(row, RIGHT, tr("advisor-interval", low=low, high=high))
