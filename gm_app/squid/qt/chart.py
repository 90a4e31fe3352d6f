"""The end of a series: the winner, and each team's members from game to game."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.squid.views import View

from ...text.words import tr
from ...ui.widgets.paint import LEFT, around, disc, fade, patch, pen, slab, write
from ...ui.widgets.theme import colours, faded
from ..wording import Wording
from .paint import GOLD, INK, PAPER, TEAM_COLOURS, badge, corners, robot
from .scenes.board import WHOLE

_BANNER = QRectF(0, 0, 1000, 150)
_PLOT = QRectF(190, 240, 790, 346)
_EVENING = 130


class Chart(QWidget):
    """A row of bars for each team, so that teams with equal counts do not hide each other."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("chart")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.counts: dict[str, list[int]] = {}
        self._names: dict[str, str] = {}
        self._columns: list[str] = []
        self._winner: str | None = None
        self._title = ""
        self.wins: dict[str, int] = {}
        self._bots: frozenset[str] = frozenset()

    def display(self, view: View) -> None:
        words = Wording(view.names, view.members, view.game)
        self._names = {team: words.team(team) for team in view.names}
        self.counts = {}
        for score in view.scores:
            self.counts.setdefault(score.team, [score.started]).append(score.survived)
        games = dict.fromkeys(score.game for score in view.scores)
        self._columns = [tr("squid-chart-start"), *(tr(f"squid-short-{game}") for game in games)]
        self._winner, self._bots = view.winner, view.bots
        self.wins = view.wins if any(view.wins.values()) else {}
        self._title = tr("squid-no-winner")
        if view.winner is not None:
            self._title = tr("squidlog-won", team=self._names[view.winner])
        rows = (
            tr("squid-chart-team", team=self._names[team], counts=words.joined(counts))
            for team, counts in self.counts.items()
        )
        wins = (
            tr("squid-evening-team", team=self._names[team], wins=wins)
            for team, wins in self.wins.items()
        )
        self.setAccessibleName(" ".join((self._title, tr("squid-chart"), *rows, *wins)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        shades = colours()
        scale = min(self.width() / WHOLE.width(), self.height() / WHOLE.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            painter.translate(-WHOLE.center())
            self._paint_banner(painter)
            slab(painter, QRectF(1, 162, 998, 437), shades.panel, 16, pen(shades.line))
            write(painter, QRectF(24, 172, 900, 30), tr("squid-chart"), 20, shades.text, LEFT)
            if self.counts:
                self._paint_bars(painter)
            if self.wins:
                self._paint_evening(painter)

    def _paint_banner(self, painter: QPainter) -> None:
        slab(painter, _BANNER, fade(_BANNER, "#c2185b", "#5c1038"), 16)
        title = _BANNER.adjusted(30, 0, -30, 0)
        if self._winner:
            centre = QPointF(120, 75)
            patch(painter, GOLD, *(centre + ray for ray in corners(28, 0, 68, 48)))
            disc(painter, centre, 46, INK)
            badge(painter, self._winner, centre, 30)
            title.setLeft(210)
            title.setRight(940)
        write(painter, title, self._title, 56, PAPER)

    def _paint_evening(self, painter: QPainter) -> None:
        board = QRectF(_PLOT.right() - _EVENING + 10, 174, _EVENING - 2, _PLOT.bottom() - 172)
        slab(painter, board, INK, 12, pen(GOLD, 2))
        write(
            painter,
            QRectF(board.left() + 6, 196, board.width() - 12, 30),
            tr("squid-evening"),
            19,
            GOLD,
        )
        height, most = _PLOT.height() / len(self.wins), max(self.wins.values())
        for line, wins in enumerate(self.wins.values()):
            cell = QRectF(board.left(), _PLOT.top() + line * height, board.width(), height)
            write(painter, cell, str(wins), 34, GOLD if wins == most else faded(PAPER, 0.7))

    def _paint_bars(self, painter: QPainter) -> None:
        shades = colours()
        width = (_PLOT.width() - (_EVENING if self.wins else 0)) / len(self._columns)
        height = _PLOT.height() / len(self.counts)
        most = max(1, *(count for counts in self.counts.values() for count in counts))
        for at, name in enumerate(self._columns):
            head = QRectF(_PLOT.left() + at * width, _PLOT.top() - 30, width, 26)
            write(painter, head, name, 16, shades.muted)
        for line, (team, counts) in enumerate(self.counts.items()):
            row = QRectF(12, _PLOT.top() + line * height, 976, height).adjusted(0, 2, 0, -2)
            won = team == self._winner
            fill = faded(shades.accent, 0.2) if won else faded(shades.raised, 0.6)
            slab(painter, row, fill, 10, pen(shades.accent, 2) if won else None)
            badge(painter, team, QPointF(40, row.center().y()), 14)
            bot = team in self._bots
            if bot:
                robot(painter, QPointF(76, row.center().y()), 11)
            room = row.adjusted(80 if bot else 54, 0, -800, 0)
            write(painter, room, self._names[team], 19, shades.text, LEFT)
            for at, count in enumerate(counts):
                x, tall = _PLOT.left() + (at + 0.5) * width, (row.height() - 12) * count / most
                bar = QRectF(x - 40, row.bottom() - 6 - tall, 50, tall)
                slab(painter, bar, TEAM_COLOURS[team], 3, pen(faded(INK, 0.6)))
                figure = around(QPointF(x + 28, row.bottom() - 18), 30, 24)
                write(painter, figure, str(count), 19, shades.text if count else shades.faint)
