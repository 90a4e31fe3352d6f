"""Squid Game for the projector and the recap: the same boards, drawn from the public view."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from engine.game import Event
from engine.squid.views import View

from ..ui.table_view import TableView
from ..ui.theme import colours
from ..words import LANGUAGES, tr
from .board_view import BoardPicture
from .chart import Chart
from .paint import badge, write
from .scenes.board import Offer
from .scoreboard import WIDTH, Scoreboard, height_for
from .wording import Wording

# The share of the width that the timer and the teams take.
_SIDE = 0.27


class SquidTableView(TableView):
    def __init__(self) -> None:
        super().__init__()
        self._view: View | None = None
        self._side = QRectF()
        self.board, self._chart, self._scores = BoardPicture(), Chart(), Scoreboard()
        for part in (self.board, self._chart, self._scores):
            part.setParent(self)
        self._chart.hide()
        self.setMinimumSize(320, 160)

    def show_public(self, view: View, news: Sequence[Event] | None) -> None:
        self._view = view
        self.board.setVisible(not (ended := view.stage == "over" and bool(view.scores)))
        self._chart.setVisible(ended)
        self._lay_out()
        if ended:
            self._chart.display(view)
        else:
            self.board.display(view, Offer(), news)
        self._scores.display(view)
        self.setAccessibleName(Wording(view.names, view.members, view.game).title())
        self.update(self._side.toRect())

    def show_picture(self, picture: View) -> None:
        self.show_public(picture, None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self._view
        if view is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self._side.topLeft())
            painter.scale(self._side.width() / WIDTH, self._side.width() / WIDTH)
            for at, language in enumerate(LANGUAGES):
                title = Wording(view.names, view.members, view.game, language).title()
                colour = colours().muted if at else colours().text
                write(painter, QRectF(0, 44 * at, WIDTH, 42 - 10 * at), title, 32 - 10 * at, colour)
            if team := view.turn or (view.winner if view.stage != "over" else None):
                top = 112 + height_for(len(view.names))
                badge(painter, team, QPointF(WIDTH / 2, top + 34), 30)
                name = Wording(view.names, view.members, view.game).team(team)
                text = tr("squid-turn" if view.turn else "squidlog-won", team=name)
                write(painter, QRectF(0, top + 72, WIDTH, 40), text, 28, colours().accent)

    def _lay_out(self) -> None:
        width = min(self.width(), round(self.height() / 0.6 / (1 - _SIDE)))
        side, gap = round(width * _SIDE) - width // 50, width // 100
        board = width - side - 3 * gap
        left, top = (self.width() - width) // 2 + gap, (self.height() - round(board * 0.6)) // 2
        for part in (self.board, self._chart):
            part.setGeometry(left, top, board, round(board * 0.6))
        self._side = QRectF(left + board + gap, top, side, board * 0.6)
        teams = len(self._view.names) if self._view else 0
        scale = side / WIDTH
        self._scores.setGeometry(
            left + board + gap, top + round(92 * scale), side, round(height_for(teams) * scale) + 1
        )
