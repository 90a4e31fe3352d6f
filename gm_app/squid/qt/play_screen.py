"""Squid Game in play: the board, the line under it, the scoreboard and the panel."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.game import Event
from engine.match import Entry
from engine.questions import Value
from engine.squid.automatic import automatic

from ...play.commands import CancelFix, Open, PlayAgain, ShowRecap, Undo
from ...play.host import GameHost
from ...play.prompt import Option, Prompt
from ...text.words import tr
from ...ui.screens.navigator import Navigator
from ...ui.screens.play_screen import PlayScreen
from ...ui.widgets import kit
from ...ui.widgets.ahead import Chore, when_idle
from ...ui.widgets.kit import STRETCH, button, column, frame, label, retitle, row, with_ctrl
from ...ui.widgets.theme import px
from ...ui.window.projector import Projector
from ...ui.window.stage import Stage
from ..commands import Aim, AskRedCard, AskSurvivors, Demonstrate, Flick, OnMember
from ..moderator_state import SquidState
from . import sheets
from .board_view import ARROWS, BoardView
from .caption import Caption
from .chart import Chart
from .coach import Coach
from .demonstration_screen import demonstrate
from .paint import TeamBadge
from .panel import Panel
from .scenes.board import Offer
from .scoreboard import WIDTH, Scoreboard, height_for
from .suspense import Suspense
from .tracking import ScoreSheet, Trays

# Kinds of question with a reason of their own for refusing a member.
_EXPLAINED = ("push", "help", "shove", "displace", "stab", "topple")
_OWN = ("place", "enter", "carve", "crack", "pair", "keep", "walk", "advance", "stab_own")
_DIGITS: dict[int, int] = {Qt.Key.Key_0 + n: n for n in range(10)} | {Qt.Key.Key_Minus: 5}


class SquidScreen(PlayScreen):
    def __init__(self, stage: Stage, go: Navigator, host: GameHost, projector: Projector) -> None:
        super().__init__(stage, go, host, projector)
        assert isinstance(host.state, SquidState)
        self._squid, self._holder = host.state, ""
        self._coach, self.suspense = Coach(partial(self.open, Demonstrate())), Suspense(self)
        self.suspense.moved.connect(self.redraw)
        host.room.changed.connect(self.suspense.nudge)
        self.board, self._caption = BoardView(), Caption()
        self._scores, self._panel, self._chart = Scoreboard(), Panel(), Chart()
        self._round = label("", "muted", wrap=False)
        self._sheet, self._trays = ScoreSheet(), Trays()
        self._unlock = button("", lambda: self.choose(self._squid.unlocking()), name="unlock")
        for part in (self._round, self._unlock):
            self.beside_heading.addWidget(part)
        self._scores.setFixedHeight(px(height_for(len(self._squid.view.names))))
        self._side = column(self._scores, self._panel, self._coach)
        side = frame(self._side, "", width=WIDTH)
        middle = column(self.board, self._sheet, self._caption, self._trays, gap=8)
        self._playing = frame(row(middle, side, gap=12), "")
        self._sheet.hide()
        self._trays.hide()
        again = button(
            tr("app-play-again"), partial(self.open, PlayAgain()), "primary", name="again"
        )
        recap = button(
            tr("app-recap"), partial(self.open, ShowRecap()), "large", icon="book", name="recap"
        )
        self._ended = frame(column(self._chart, row(STRETCH, recap, again, STRETCH)), "")
        for half in (self._playing, self._ended):
            self.body.addWidget(half)
        self.board.setAccessibleDescription(tr("squid-board-keys"))
        self.board.chose.connect(self._chose)
        self.board.missed.connect(self._missed)
        self.board.pointed.connect(self._pointed)
        self.board.flicked.connect(lambda pull: host.send(Flick(-pull.x(), pull.y())))
        self.board.paired.connect(lambda *pair: host.send(host.prompt.onto[pair]))
        self.board.left.connect(self._dropped_outside)
        for source in (self._panel, self._sheet, self._trays):
            source.picked.connect(self.choose)
        self.redraw()
        when_idle(self, self._rehearsal())
        when_idle(self, self._panel.making_ahead(len(self._squid.view.names)))

    def refresh(self, prompt: Prompt, news: Sequence[Event] | None) -> None:
        match, view, words = self._squid.match, self._squid.view, self._squid.words
        matching = self._squid.matching
        advice = prompt.advice
        heard = view if self.host.voice.paused else self.host.room.view
        settled, view = view, self.suspense.pace(view, news, heard)
        if matching:
            view = matching.view
        elif view is not settled:
            prompt = Prompt(tr("squid-pulling"), main=prompt.main)
        if self._holder and not self._squid.holder:
            # Left where it is, the pointer would show the next player what was clicked.
            QCursor.setPos(self.board.mapToGlobal(self.board.rect().center()))
        self._holder = self._squid.holder
        self.heading.setText(tr("squid-title") if match.over else words.title())
        in_rounds = view.stage == "play" and view.game in ("red_light", "bridge", "final")
        self._round.setText(tr("squid-round", round=view.round) if in_rounds and view.round else "")
        # In this order, or the two would share the window for a moment.
        (self._playing if match.over else self._ended).hide()
        (self._ended if match.over else self._playing).show()
        prompt = self._track(prompt)
        if match.over:
            self._chart.display(view)
            return
        rolling = prompt.main is not None and prompt.main.command == Aim()
        offer = Offer([*prompt.targets], [*prompt.places], prompt.aims, prompt.picked, rolling)
        self.board.unlit, self.board.onto = prompt.unlit, prompt.onto
        self.board.display(view, offer, news)
        self.paint_first(self.board)
        self.board.setAccessibleName(f"{words.title()} {prompt.title} {prompt.hint}")
        self._scores.display(view)
        self._caption.display(view, match.moves)
        with kit.rearranging(self._side):
            if matching:
                self._coach.hide()
            else:
                self._coach.display(settled, advice)
            self._panel.display(prompt, self._squid.quiet_note())
        cracked = view.game == "dalgona" and any(event.kind == "out" for event in news or ())
        if news and (cracked or match.asking("next")):
            when_idle(self, self._rehearsal())

    def go_on(self) -> None:
        self.board.board.motion.skip()
        if not (self._squid.match.over or self.board.press_enter()):
            super().go_on()

    def choose(self, option: Option | None) -> None:
        command = option.command if option else None
        if isinstance(command, OnMember):
            self._send_with(command, self.board.board.held)
        elif not (command == Aim() and self.board.press_enter()):
            super().choose(option)

    def show_help(self) -> None:
        sheets.show_rules(self.stage, self._squid.words)

    def open(self, command: Open) -> None:
        match command:
            case AskRedCard(key):
                sheets.ask_red_card(self.stage, self.host.send, key)
            case AskSurvivors() if form := self._squid.form_for(command):
                sheets.ask_survivors(self.stage, self.host.send, form)
            case Demonstrate():
                demonstrate(self.stage, self.host, self._projector, self._squid.view.game)
            case _:
                super().open(command)

    def remark(self, text: str) -> None:
        self._panel.hint(text)

    def emblem(self, prompt: Prompt) -> QWidget:
        return TeamBadge(96, prompt.team)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, prompt = event.key(), self.host.prompt
        if kit.shortcut(event) == "peek" and not event.isAutoRepeat():
            self.choose(self._squid.unlocking())
        elif with_ctrl(event) or self._squid.match.over:
            super().keyPressEvent(event)
        elif key in ARROWS:
            self.board.press_arrow(key)
        elif event.isAutoRepeat():
            event.accept()
        elif key in _DIGITS:
            cards = (card for each in prompt.rows if each.next_up for card in each.options)
            options = filter(None, (*cards, *prompt.options, prompt.passing))
            self.choose(next((each for each in options if each.digit == _DIGITS[key]), None))
        elif key == Qt.Key.Key_Backspace:
            self.host.send(Undo())
        elif key == Qt.Key.Key_Escape and (self._squid.fixing or self._squid.matching):
            self.host.send(CancelFix())
        else:
            super().keyPressEvent(event)

    def _track(self, prompt: Prompt) -> Prompt:
        """Show the parts for this way of tracking, and return what is left for the panel."""
        matching, keeping = bool(self._squid.matching), self._squid.keeping_score
        if unlock := self._squid.unlocking():
            retitle(self._unlock, unlock.text, icon=str(unlock.icon))
        shown: dict[QWidget, bool] = {
            self._unlock: bool(unlock),
            self.board: not keeping,
            self._sheet: keeping,
            self._caption: not matching,
            self._scores: not matching,
            self._trays: matching,
        }
        # Those that go come first, or two would share the room for a moment.
        for part in sorted(shown, key=shown.__getitem__):
            part.setVisible(shown[part])
        if keeping:
            self._sheet.display(self._squid.words.game, prompt.rows)
            return replace(prompt, rows=[])
        if matching:
            self._trays.display(prompt)
            return replace(prompt, hint="", notes=[], options=[])
        return prompt

    def _send_with(self, command: OnMember, member: int | None) -> None:
        self.host.send(command.on(member))
        if self._squid.matching:
            self.board.put_down()

    def _dropped_outside(self, member: int, spot: QPoint) -> None:
        tray = self._trays.at(spot)
        if tray and isinstance(tray.command, OnMember) and member in self.host.prompt.targets:
            self.host.send(tray.command.on(member))

    def _rehearsal(self) -> Iterator[Chore]:
        """The board that is being played on or, between two games, the next."""
        ahead = self._squid.match
        while not ahead.over:
            if not ahead.asking("next"):
                yield from self.board.rehearsal(ahead.game.public_view())
            if not (go_on := ahead.asking("next", "begin")):
                return
            ahead = ahead.fork(Entry("answer", go_on.key, True))
            while not ahead.over and (entry := automatic(ahead.game)):
                ahead.enter(entry)

    def _chose(self, member: int | None, place: Value) -> None:
        command = self.host.prompt.places.get(place)
        if isinstance(command, OnMember):
            self._send_with(command, member)
        elif command:
            self.host.send(command)
        elif member is not None:
            self.host.pick(member)

    def _missed(self, member: int, dropped: bool) -> None:
        prompt = self.host.prompt
        if not prompt.targets:
            reason = "now"
        elif member not in (*prompt.targets, *prompt.unlit):
            kind = prompt.about
            reason = kind if kind in _EXPLAINED else "own" if kind in _OWN else "lit"
        elif prompt.places:
            reason = f"place-{self._squid.words.game}"
        else:
            reason = "aim" if member in prompt.aims else "click"
        if dropped or prompt.targets:
            self.remark(tr(f"squid-refused-{reason}"))

    def _pointed(self, kind: str, target: Any) -> None:
        words = self._squid.words
        text = words.who(target) if kind == "member" else words.place(target)
        self.board.setAccessibleName(text)
        self._panel.hint(tr("squid-pointed", what=text), quiet=True)
