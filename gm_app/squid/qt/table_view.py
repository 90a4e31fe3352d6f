"""Squid Game for the projector and the recap: the same boards, drawn from the public view."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from engine.game import Event
from engine.squid.views import View

from ...text.words import interface_first, tr
from ...ui.widgets.paint import LEFT, write
from ...ui.widgets.table_view import TableView
from ...ui.widgets.theme import colours
from ..demonstration import Frame
from ..digest import TEAM_ART
from ..wording import Wording
from .board_view import BoardPicture
from .chart import Chart
from .paint import badge
from .scenes.board import Offer
from .scoreboard import WIDTH, Scoreboard, height_for
from .suspense import Suspense

# The board's height, and the width of the timer and teams, for a board 1 wide.
_SHAPE, _SIDE = 0.6, 0.34
_WIDE = 1.5


class SquidTableView(TableView):
    def __init__(self) -> None:
        super().__init__()
        self._view: View | None = None
        self._side = QRectF()
        self._demonstrated: Frame | None = None
        self.suspense = Suspense(self)
        self.suspense.moved.connect(self._show_further)
        self.board, self._chart, self._scores = BoardPicture(), Chart(), Scoreboard()
        for part in (self.board, self._chart, self._scores):
            part.setParent(self)
        self._chart.hide()
        self.setMinimumSize(320, 160)

    @staticmethod
    def paint_art(painter: QPainter, art: str, area: QRectF) -> None:
        if art.startswith(TEAM_ART):
            badge(painter, art.removeprefix(TEAM_ART), area.center(), area.width() * 0.38)
        else:
            TableView.paint_art(painter, art, area)

    def show_public(self, view: View, news: Sequence[Event] | None) -> None:
        self._view, self._demonstrated = view, None
        view = self.suspense.pace(view, news, view)
        self._scores.show()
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

    def show_picture(self, picture: View | Frame) -> None:
        self.suspense.untold.clear()
        if isinstance(picture, View):
            self.show_public(picture, None)
        elif picture is not self._demonstrated:
            self._view, self._demonstrated = None, picture
            for part in (self.board, self._chart, self._scores):
                part.setVisible(part is self.board)
            self._lay_out()
            self.board.display(picture.view, Offer(), picture.news)
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self._view
        if view is None or self._side.isEmpty():
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self._side.topLeft())
            painter.scale(self._side.width() / WIDTH, self._side.width() / WIDTH)
            for at, language in enumerate(interface_first()):
                title = Wording(view.names, view.members, view.game, language).title()
                colour = colours().muted if at else colours().text
                write(painter, QRectF(0, 44 * at, WIDTH, 42 - 10 * at), title, 32 - 10 * at, colour)
            top = 104 + height_for(len(view.names))
            if view.stage != "over" and any(view.wins.values()):
                _paint_evening(painter, QRectF(0, top, WIDTH, 60), view)
                top += 68
            if team := view.turn or (view.winner if view.stage != "over" else None):
                badge(painter, team, QPointF(WIDTH / 2, top + 38), 30)
                name = Wording(view.names, view.members, view.game).team(team)
                text = tr("squid-turn" if view.turn else "squidlog-won", team=name)
                write(painter, QRectF(0, top + 76, WIDTH, 40), text, 28, colours().accent)

    def _show_further(self) -> None:
        if self._view:
            self.show_public(self._view, None)

    def _lay_out(self) -> None:
        whole = QRectF(self.rect())
        if self._demonstrated:
            self.board.setGeometry(self.rect())
            return
        tall = height_for(len(self._view.names) if self._view else 0) / WIDTH
        if whole.width() < _WIDE * whole.height():
            # As in the recap, which has its own title: the teams go under the board.
            width = min(whole.width(), whole.height() / (_SHAPE + 0.02 + tall / 2))
            top = whole.center().y() - width * (_SHAPE + 0.02 + tall / 2) / 2
            board = QRectF(whole.center().x() - width / 2, top, width, width * _SHAPE)
            scores = QRectF(board.x() + width / 4, board.bottom() + width * 0.02, width / 2, 0)
            self._side = QRectF()
        else:
            width = min(whole.width() * 0.98 / (1.02 + _SIDE), whole.height() / _SHAPE)
            left = whole.center().x() - width * (1.02 + _SIDE) / 2
            board = QRectF(left, whole.center().y() - width * _SHAPE / 2, width, width * _SHAPE)
            self._side = QRectF(left + width * 1.02, board.top(), width * _SIDE, board.height())
            scores = self._side.translated(0, 92 * self._side.width() / WIDTH)
        scores.setHeight(scores.width() * tall + 1)
        self._scores.setGeometry(scores.toRect())
        for part in (self.board, self._chart):
            part.setGeometry(board.toRect())


def _paint_evening(painter: QPainter, area: QRectF, view: View) -> None:
    write(painter, area.adjusted(0, 0, 0, -36), tr("squid-evening"), 17, colours().muted)
    for at, (team, wins) in enumerate(view.wins.items()):
        left = area.center().x() + (at - len(view.wins) / 2) * 54
        badge(painter, team, QPointF(left + 15, area.bottom() - 15), 10)
        figure = QRectF(left + 31, area.bottom() - 30, 22, 28)
        write(painter, figure, str(wins), 22, colours().text, LEFT)
