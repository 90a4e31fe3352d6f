"""The moderator's screen: the steps, the ring and the panel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.game import Event
from engine.hidden.game import HiddenGame
from engine.hidden.views import View
from engine.questions import MODERATOR, TABLE

from ...play.commands import Fix, Open
from ...play.host import GameHost
from ...play.prompt import Prompt
from ...text.words import tr
from ...ui.screens.navigator import Navigator
from ...ui.screens.play_screen import PlayScreen
from ...ui.widgets.ahead import when_idle
from ...ui.widgets.art import Picture
from ...ui.widgets.kit import add, button, column, describe, frame, grow, label, row, shortcut
from ...ui.window.projector import Projector
from ...ui.window.stage import Stage
from ..board_state import BoardPicture, moderators_picture, public_picture
from ..commands import Peek, PrintScript
from ..state import HiddenState
from ..wording import Wording, roster_lines, time_of
from .board import Board
from .panel import Panel
from .printing.saving import print_script
from .reference import show_reference
from .step_list import StepList, station

_BY_BACKSPACE = ("pass", "cancel", "skip-speeches")


class HiddenScreen(PlayScreen):
    """A game's own screen adds the `coach` of its sample game."""

    coach: ClassVar[str]

    def __init__(self, stage: Stage, go: Navigator, host: GameHost, projector: Projector) -> None:
        super().__init__(stage, go, host, projector)
        assert isinstance(host.state, HiddenState)
        self._hidden = host.state
        words = Wording.at(self._hidden.view)
        self.steps, self.board, self.panel = StepList(), Board(), Panel(host.send)
        self._advice = label()
        coach = row(Picture(words.book.art(self.coach), 40), grow(self._advice), margin=8)
        self._coach = frame(coach, "notice")
        self._coach.setFixedHeight(self._advice.fontMetrics().height() * 3 + 20)
        middle = column(self._coach, self.board)
        if closing := self._hidden.closing():
            close = button(
                closing.text, partial(self.choose, closing), icon="cover", name=closing.name
            )
            self._opened = frame(
                row(grow(label(tr("phone-board-is-open"))), close, margin=8), "notice"
            )
            middle.insertWidget(0, self._opened)
            host.changed.connect(self._show_opened)
        add(self.body, self.steps, middle, self.panel)
        self.body.setStretch(1, 1)

        self._side_counts = {side: label("", "heading") for side in words.side_cards}
        self._side_frames = {
            side: frame(row(Picture(words.book.art(card), 28), self._side_counts[side], gap=4), "")
            for side, card in words.side_cards.items()
        }
        self.sides = frame(row(*self._side_frames.values(), gap=10), "")
        self._peek = button(tr("hidden-peek"), partial(host.send, Peek()), icon="peek", name="peek")
        self._peek.setCheckable(True)
        describe(self._peek, tr("hidden-peek-tip"))
        add(self.beside_heading, self._peek, self.sides, 8)

        self.panel.counter.finished.connect(self.setFocus)
        self.board.picked.connect(host.pick)
        self.board.unpicked.connect(self._right_click)
        self.board.refused.connect(lambda: self.remark(tr("hidden-seat-refused")))
        self.steps.clicked.connect(lambda step: host.send(Fix("step", (step,))))
        self.steps.dragged.connect(lambda *steps: host.send(Fix("order", steps)))
        host.ticked.connect(self._on_tick)
        host.voice.line_changed.connect(self.panel.show_speaking)
        names = roster_lines([seat.name for seat in self._hidden.view.seats])
        names += self._hidden.kind.own_calls(self._hidden.match.setup)
        when_idle(self, [partial(host.voice.prepare, names)])
        self.redraw()

    def refresh(self, prompt: Prompt, news: Sequence[Event] | None) -> None:
        game, view = self._hidden.match.game, self._hidden.view
        picture = moderators_picture(view, prompt, self._hidden.notes_for(self._hidden.viewer))
        self.board.repeats = view.vote is not None
        self.board.show_picture(picture)
        self.board.show_clock(self.host.timer.text)
        self.paint_first(self.board)

        self.heading.setText(time_of(view))
        words = Wording.at(view)
        self.steps.show_stops([station(stop, words) for stop in game.outline()])
        self.panel.show_prompt(prompt, self.host.room.script)
        self.panel.remark("")
        self._advice.setText(prompt.advice)
        self._coach.setVisible(bool(prompt.advice))
        if news and (coming := _coming(game, view, picture)):
            when_idle(self, self.board.rehearsal(coming))

        self._peek.setVisible(self.host.laptop.peeking or self._hidden.viewer == TABLE)
        self._peek.setChecked(self.host.laptop.peeking)
        self.sides.setVisible(bool(view.sides and view.round))
        counts = {side: view.sides.get(side, 0) for side in self._side_counts}
        for side, count in counts.items():
            self._side_counts[side].setText(str(count))
            self._side_frames[side].setVisible(side in view.sides)
        describe(self.sides, words.tr("sides", **counts))

    def open(self, command: Open) -> None:
        if isinstance(command, PrintScript):
            view = self._hidden.view
            print_script(self.stage, view.game, replace(view.setup, deck=view.deck))
        else:
            super().open(command)

    def show_help(self) -> None:
        show_reference(self.stage, self._hidden.view)

    def remark(self, text: str) -> None:
        self.panel.remark(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.board.take_key(event):
            return
        passing = self.host.prompt.passing
        if shortcut(event) == "peek" and not event.isAutoRepeat():
            self.host.send(Peek())
        elif event.key() == Qt.Key.Key_Backspace and passing and passing.name in _BY_BACKSPACE:
            self.choose(None if event.isAutoRepeat() else passing)
        else:
            super().keyPressEvent(event)

    def _right_click(self, player: int) -> None:
        """It takes a vote off or, outside a vote, opens the seat's note."""
        if self._hidden.view.vote:
            self.host.pick(player, back=True)
        else:
            self.host.send(Fix("note", (player,)))

    def _show_opened(self) -> None:
        self._opened.setVisible(self._hidden.closing() is not None)

    def _on_tick(self) -> None:
        if not self.replaced:
            self.board.show_clock(self.host.timer.text)
            self.panel.show_prompt(self.host.prompt, self.host.room.script)


def _coming(game: HiddenGame, view: View, picture: BoardPicture) -> BoardPicture | None:
    """Many cards turn up at once after the roll call, at nightfall and at the end."""
    doing = game.turn_for(MODERATOR).doing
    if game.decided and not game.over:
        return public_picture(game.final_view())
    if doing == "roll_call" and game.outline()[-1].state == "now":
        plain = view.cards.plain_card(in_pack=False)
        face = Wording.at(view).book.face(plain)
        seats = (s if s.card else s._replace(card=plain, face=face) for s in picture.seats)
        return replace(picture, seats=tuple(seats))
    if doing == "nightfall":
        return moderators_picture(game.view_for(MODERATOR), Prompt(), {})
    return None
