"""The timer, the prize pot and each team's members. It scales with its width."""

from collections.abc import Hashable
from functools import cache

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.squid.views import View

from ...text.words import tr
from ...ui.widgets.paint import LEFT, RIGHT, inset, pen, slab, stamp, write
from ...ui.widgets.theme import colours, faded
from ..wording import Wording, clock
from .paint import BOT_BLUE, GOLD, INK, PAPER, badge

WIDTH = 330
_TOP, _ROW = 96, 23
_FATES = ("active", "safe", "out", "reserve")
_Row = tuple[str, str, tuple[int, ...], bool, bool, bool]


def height_for(teams: int) -> int:
    return _TOP + teams * _ROW + 8


class Scoreboard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("scoreboard")
        self._shown: object = None
        self._rows: list[_Row] = []
        self._time = self._note = self._pot = ""

    def display(self, view: View) -> None:
        counts = {team: dict.fromkeys(_FATES, 0) for team in view.names}
        for member in view.members.values():
            counts[member.team][member.fate] += 1
        until = view.until_drop if view.stage == "play" else 0
        shown = (
            counts,
            view.names,
            view.turn,
            view.withdrawn,
            view.timer,
            until,
            view.game,
            view.bots,
        )
        if shown == self._shown:
            return
        self._shown, rows_before, top_before = (
            shown,
            self._rows,
            (self._time, self._note, self._pot),
        )
        self._rows = [
            (
                team,
                name or tr(f"squid-team-{team}"),
                tuple(counts[team].values()),
                team == view.turn,
                team in view.withdrawn,
                team in view.bots,
            )
            for team, name in view.names.items()
        ]
        out = sum(each["out"] for each in counts.values())
        self._time = "" if view.timer is None else clock(view.timer)
        self._note = tr(f"squid-drop-{view.game}", count=until) if view.timer and until else ""
        self._pot = Wording(view.names, view.members, view.game).prize(out)
        names = (
            tr("squid-score-bot-team", team=row[1]) if row[-1] else row[1] for row in self._rows
        )
        # As text, since Fluent is slow to write a number.
        teams = (
            tr("squid-score-team", team=name, **{fate: str(n) for fate, n in each.items()})
            for name, each in zip(names, counts.values(), strict=True)
        )
        pot = f"{tr('squid-score-pot')} {self._pot}"
        self.setAccessibleName(" ".join(filter(None, (self._time, self._note, pot, *teams))))
        if len(rows_before) != len(self._rows):
            self.update()
        if top_before != (self._time, self._note, self._pot):
            self.update(self._strip(0, _TOP))
        for line, (before, row) in enumerate(zip(rows_before, self._rows, strict=False)):
            if before != row:
                self.update(self._row_strip(line))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self.width() / WIDTH, self.width() / WIDTH)
            stamp(painter, QRectF(0, 0, WIDTH, height_for(len(self._rows))), _paint_frame)
            region = event.region()
            if region.intersects(self._strip(0, _TOP)):
                self._paint_display(painter)
            for line, row in enumerate(self._rows):
                if region.intersects(self._row_strip(line)):
                    _paint_row(painter, line, *row)

    def _strip(self, top: int, height: int) -> QRect:
        """A part of the board, in the widget's pixels."""
        scale = self.width() / WIDTH
        return QRectF(0, top * scale, self.width(), height * scale).toAlignedRect()

    def _row_strip(self, line: int) -> QRect:
        return self._strip(_TOP + line * _ROW - 1, _ROW + 2)

    def _paint_display(self, painter: QPainter) -> None:
        def show(area: QRectF, *words: Hashable) -> None:
            stamp(painter, area, write, *words)

        if self._time:
            show(QRectF(20, 9, 170, 42 if self._note else 60), self._time, 36, "#ff4d5e", LEFT)
            show(QRectF(20, 50, 204, 18), self._note, 12, PAPER, LEFT, False)
        else:
            show(QRectF(20, 9, 170, 60), tr("squid-score-no-timer"), 18, "#a6a09f", LEFT)
        show(QRectF(136, 14, 174, 34), self._pot, 21, GOLD, RIGHT)


def _paint_frame(painter: QPainter, area: QRectF) -> None:
    slab(painter, inset(area, 0.5), colours().panel, 14, pen(colours().line))
    slab(painter, QRectF(8, 8, WIDTH - 16, 64), INK, 10)
    write(painter, QRectF(230, 50, 80, 18), tr("squid-score-pot"), 12, PAPER, RIGHT, bold=False)
    for at, fate in enumerate(_FATES):
        write(painter, _cell(at, -1), tr(f"squid-score-{fate}"), 12, colours().muted, bold=False)


def _paint_row(
    painter: QPainter,
    line: int,
    team: str,
    name: str,
    counts: tuple[int, ...],
    on_turn: bool,
    withdrawn: bool,
    bot: bool,
) -> None:
    shades = colours()
    row = QRectF(5, _TOP + line * _ROW - 1, WIDTH - 10, _ROW + 2)
    stamp(painter, row, _paint_team, team, name, on_turn, withdrawn, bot)
    if withdrawn:
        gone = _cell(0, line).united(_cell(3, line))
        write(painter, gone, tr("squid-score-withdrawn"), 13, shades.muted, bold=False)
        return
    for at, colour in enumerate((shades.text, shades.good, shades.danger, shades.muted)):
        count = counts[at]
        stamp(painter, _cell(at, line), write, str(count), 15, colour if count else shades.faint)


def _paint_team(
    painter: QPainter, area: QRectF, team: str, name: str, on_turn: bool, withdrawn: bool, bot: bool
) -> None:
    shades, row = colours(), inset(area, 1)
    if on_turn:
        slab(painter, row, faded(shades.accent, 0.2), 7, pen(shades.accent))
    badge(painter, team, QPointF(row.left() + 15, row.center().y()), 8)
    colour = shades.muted if withdrawn else shades.text
    if bot:
        chip = QRectF(row.left() + 104, row.top() + 4, 32, row.height() - 8)
        slab(painter, chip, BOT_BLUE, 7)
        write(painter, chip, tr("squid-board-bot"), 11, INK)
    write(
        painter, row.adjusted(30, 0, -218 if bot else -190, 0), name, 14, colour, LEFT, bold=on_turn
    )


@cache
def _cell(column: int, line: int) -> QRectF:
    return QRectF(134 + column * 47, _TOP + line * _ROW, 47, _ROW)
