"""The moderator's screen: the steps, the ring and the panel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.fox.game import FoxGame
from engine.fox.opening import Opening
from engine.fox.views import View, public_view, view_for
from engine.game import Event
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
from ..board_state import BoardPicture, moderators_picture, public_picture, time_of
from ..commands import Peek, PrintScript
from ..moderator_state import FoxState
from ..narration import own_calls, roster_lines
from .board import Board
from .panel import Panel
from .printing.saving import print_script
from .reference import show_reference
from .step_list import StepList, stops

_BY_BACKSPACE = ("pass", "cancel", "skip-speeches")


class FoxScreen(PlayScreen):
    def __init__(self, stage: Stage, go: Navigator, host: GameHost, projector: Projector) -> None:
        super().__init__(stage, go, host, projector)
        assert isinstance(host.state, FoxState)
        self._fox = host.state
        self.steps, self.board, self.panel = StepList(), Board(), Panel(host.send)
        self._advice = label()
        coach = row(Picture("cards/little_chick", 40), grow(self._advice), margin=8)
        self._coach = frame(coach, "notice")
        self._coach.setFixedHeight(self._advice.fontMetrics().height() * 3 + 20)
        middle = column(self._coach, self.board)
        if closing := self._fox.closing():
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

        self._foxes, self._chickens = label("", "heading"), label("", "heading")
        fox, chicken = Picture("cards/fox", 28), Picture("cards/chicken", 28)
        self.sides = frame(row(fox, self._foxes, 6, chicken, self._chickens, gap=4), "")
        self._peek = button(tr("fox-peek"), partial(host.send, Peek()), icon="peek", name="peek")
        self._peek.setCheckable(True)
        describe(self._peek, tr("fox-peek-tip"))
        add(self.beside_heading, self._peek, self.sides, 8)

        self.panel.counter.finished.connect(self.setFocus)
        self.board.picked.connect(host.pick)
        self.board.unpicked.connect(self._right_click)
        self.board.refused.connect(lambda: self.remark(tr("fox-seat-refused")))
        self.steps.clicked.connect(lambda key: host.send(Fix("step", (key,))))
        self.steps.dragged.connect(lambda *steps: host.send(Fix("order", steps)))
        host.ticked.connect(self._on_tick)
        host.voice.line_changed.connect(self.panel.show_speaking)
        names = roster_lines([seat.name for seat in self._fox.view.seats])
        names += own_calls(self._fox.match.setup.own_cards)
        when_idle(self, [partial(host.voice.prepare, names)])
        self.redraw()

    def refresh(self, prompt: Prompt, news: Sequence[Event] | None) -> None:
        game, view = self._fox.match.game, self._fox.view
        picture = moderators_picture(view, prompt, self._fox.notes_for(self._fox.viewer))
        self.board.repeats = view.vote is not None
        self.board.show_picture(picture)
        self.board.show_clock(self.host.timer.text)
        self.paint_first(self.board)

        self.heading.setText(time_of(view))
        self.steps.show_stops(stops(game))
        self.panel.show_prompt(prompt, self.host.room.script)
        self.panel.remark("")
        self._advice.setText(prompt.advice)
        self._coach.setVisible(bool(prompt.advice))
        if news and (coming := _coming(game, view, picture)):
            when_idle(self, self.board.rehearsal(coming))

        self._peek.setVisible(self.host.laptop.peeking or self._fox.viewer == TABLE)
        self._peek.setChecked(self.host.laptop.peeking)
        self.sides.setVisible(view.sides is not None and view.round > 0)
        foxes, chickens = view.sides or (0, 0)
        self._foxes.setText(str(foxes))
        self._chickens.setText(str(chickens))
        describe(self.sides, tr("fox-sides", foxes=foxes, chickens=chickens))

    def show_help(self) -> None:
        show_reference(self.stage, self._fox.match.game.table)

    def open(self, command: Open) -> None:
        setup = self._fox.match.setup
        if isinstance(command, PrintScript):
            print_script(self.stage, self._fox.view.deck, setup.rules, setup.catalogue)
        else:
            super().open(command)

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
        if self._fox.view.vote:
            self.host.pick(player, back=True)
        else:
            self.host.send(Fix("note", (player,)))

    def _show_opened(self) -> None:
        self._opened.setVisible(self._fox.closing() is not None)

    def _on_tick(self) -> None:
        if not self.replaced:
            self.board.show_clock(self.host.timer.text)
            self.panel.show_prompt(self.host.prompt, self.host.room.script)


def _coming(game: FoxGame, view: View, picture: BoardPicture) -> BoardPicture | None:
    """Many cards turn up at once after the roll call, at nightfall and at the end."""
    if game.outcome and not game.over:
        final = public_view(game.table, game.part, game.outcome)
        return public_picture(view_for(TABLE, final, game.part, None))
    if isinstance(game.part, Opening) and game.part.agenda[1:] == ["begin"]:
        plain = view.cards.plain(fox=False)
        seats = (seat._replace(card=seat.card or plain) for seat in picture.seats)
        return replace(picture, seats=tuple(seats))
    return moderators_picture(game.view_for(MODERATOR), Prompt(), {}) if view.step == "A" else None
