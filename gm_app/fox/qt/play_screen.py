"""The moderator's screen: the steps, the ring and the panel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from engine.fox.day import Day
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.fox.opening import Opening
from engine.fox.views import public_view
from engine.game import Event

from ...text.words import tr
from ...ui.screens.play_screen import MenuItem, PlayScreen
from ...ui.widgets.ahead import when_idle
from ...ui.widgets.art import Picture
from ...ui.widgets.kit import add, button, column, describe, frame, label, row
from ...ui.widgets.table_view import TableView
from ..board_state import BoardPicture, public_picture, time_of, with_secrets
from ..day_prompts import day_prompt, outcome_prompt
from ..moderator_state import Sitting
from ..night_prompts import night_prompt, opening_prompt
from ..prompt import Option, Prompt
from ..tutorial import Coach
from . import corrections, private_cards
from .board import Board
from .panel import Panel
from .reference import show_reference
from .step_list import StepList, stops
from .table_view import FoxTableView
from .vote_counter import VoteCounter


class FoxScreen(PlayScreen[FoxGame]):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.shell, sitting.session)
        self.sitting = sitting
        self.steps, self.board = StepList(), Board()
        self._counter = VoteCounter(self.session)
        self.panel = Panel(self._counter)
        self._coach = Coach(self.session)
        add(self.body, self.steps, column(self._coach, self.board), self.panel)
        self.body.setStretch(1, 1)

        self._foxes, self._chickens = label("", "heading"), label("", "heading")
        fox, chicken = Picture("cards/fox", 28), Picture("cards/chicken", 28)
        self.sides = frame(row(fox, self._foxes, 6, chicken, self._chickens, gap=4), "")
        self._peek = button(tr("fox-peek"), sitting.toggle_peek, icon="peek", name="peek")
        self._peek.setCheckable(True)
        describe(self._peek, tr("fox-peek-tip"))
        add(self.beside_heading, self._peek, self.sides, 8)

        self._counter.finished.connect(self.setFocus)
        self.board.picked.connect(self._pick)
        self.board.unpicked.connect(self._unpick)
        self.steps.dragged.connect(partial(corrections.move_step, sitting))
        sitting.changed.connect(self.redraw)
        sitting.pacer.pause.ticked.connect(self._on_tick)
        self.shell.timer.ticked.connect(self._on_tick)
        self.shell.narrator.line_changed.connect(self.panel.show_speaking)
        self.redraw()

    def refresh(self, news: Sequence[Event] | None) -> None:
        game, sitting = self.session.game, self.sitting
        view = game.public_view()
        prompt, picture = self._prompt(), public_picture(view)
        if sitting.shows_secrets and not game.over:
            night = game.part if isinstance(game.part, Night) else game.last_night
            picture = with_secrets(picture, game, night)
        self.board.show_picture(_marked(picture, prompt))
        self.board.show_clock(self.shell.timer.text)
        self.paint_first(self.board)

        self._asked, self._lines = self.session.match.questions, self.session.last_spoken()
        self.heading.setText(time_of(view))
        self.steps.show_stops(stops(game))
        self._show_prompt(prompt)
        self._coach.refresh()
        if news:
            self._rehearse(picture)

        self._peek.setVisible(sitting.peeking or not sitting.shows_secrets)
        self._peek.setChecked(sitting.peeking)
        self.sides.setVisible(sitting.shows_secrets and view.round > 0)
        foxes, chickens = game.table.sides() if sitting.shows_secrets else (0, 0)
        self._foxes.setText(str(foxes))
        self._chickens.setText(str(chickens))
        describe(self.sides, tr("fox-sides", foxes=foxes, chickens=chickens))
        if any(event.kind == "wake" and event["role"] == "darth_vixen" for event in news or ()):
            private_cards.show_vixen(sitting)

    def go_on(self) -> None:
        self.panel.go_on()

    @property
    def shows_secrets(self) -> bool:
        return self.sitting.shows_secrets

    def click_in_public(self, view: TableView, event: QMouseEvent) -> None:
        if isinstance(self.session.game.part, Day) and isinstance(view, FoxTableView):
            player = view.board.player_at(view.board.mapFromGlobal(event.globalPosition()))
            if player is not None and player in self.panel.prompt.legal:
                (self._unpick if event.button() == Qt.MouseButton.RightButton else self._pick)(
                    player
                )

    def menu_items(self) -> list[MenuItem]:
        return corrections.menu(self.sitting)

    def show_help(self) -> None:
        show_reference(self.shell, self.session.game.table)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.board.take_key(event):
            return
        passing = self.panel.prompt.passing
        if event.key() == Qt.Key.Key_F2 and not event.isAutoRepeat():
            self.sitting.toggle_peek()
        elif event.key() == Qt.Key.Key_Backspace and passing and passing.name in ("pass", "cancel"):
            if not event.isAutoRepeat():
                self.panel.pass_()
        else:
            super().keyPressEvent(event)

    def _rehearse(self, picture: BoardPicture) -> None:
        """Many cards turn up at once after the roll call, at nightfall and at the end."""
        game = self.session.game
        if game.outcome and not game.over:
            picture = public_picture(public_view(game.table, game.part, game.outcome))
        elif isinstance(game.part, Opening) and game.part.agenda[1:] == ["begin"]:
            seats = (seat._replace(card=seat.card or "chicken") for seat in picture.seats)
            picture = replace(picture, seats=tuple(seats))
        elif isinstance(game.part, Night) and game.part.step == "A":
            picture = with_secrets(picture, game, None)
        else:
            return
        when_idle(self, self.board.rehearsal(picture))

    def _prompt(self) -> Prompt:
        sitting, game = self.sitting, self.session.game
        if picking := sitting.picking:
            prompt = Prompt("icons/edit", picking.title, hint=tr("fox-hint-seat"), scripted=False)
            prompt.legal, prompt.pick = picking.legal, picking.then
            prompt.passing = Option("cancel", tr("app-cancel"), partial(sitting.pick, None))
            return prompt
        if game.outcome:
            prompt = outcome_prompt(sitting, game.outcome)
        elif isinstance(game.part, Opening):
            prompt = opening_prompt(sitting, game.part)
        elif isinstance(game.part, Night):
            prompt = night_prompt(sitting, game.part)
        else:
            prompt = day_prompt(sitting, game.part)

        if game.over:
            prompt.passing = Option("recap", tr("app-recap"), self.show_recap)
            prompt.gate = True
            prompt.go_on, prompt.go_on_text = self.play_again, tr("app-play-again")
        elif question := self.session.match.asking("next", "walk", "announce", "victory"):
            prompt.go_on = partial(self.session.answer, question.key)
            if heard := self.session.match.announced_before():
                keep = partial(self.session.correct, *heard)
                prompt.hint = tr("history-was-announced")
                prompt.options = [Option("keep", tr("fox-keep-announced"), keep)]
            if question.reveals:
                prompt.gate = True
                prompt.go_on_text = tr("fox-announce")
            elif sitting.pacer.goes_on_by_itself and sitting.pacer.pause.running:
                prompt.go_on_text = tr("fox-next-in", seconds=sitting.pacer.pause.seconds)
        return prompt

    def _show_prompt(self, prompt: Prompt) -> None:
        part = self.session.game.part
        if prompt.counted and isinstance(part, Day) and part.vote:
            self._counter.show_vote(part.vote)
        elif self._counter.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
        self.board.repeats = isinstance(part, Day) and part.vote is not None
        self.panel.show_prompt(prompt, self._lines)

    def _on_tick(self) -> None:
        # A change sets the timers before it reaches the screen, which will then draw it all.
        if not self.replaced and self._asked is self.session.match.questions:
            self.board.show_clock(self.shell.timer.text)
            self._show_prompt(self._prompt())

    def _pick(self, player: int) -> None:
        if pick := self.panel.prompt.pick:
            pick(player)

    def _unpick(self, player: int) -> None:
        if unpick := self.panel.prompt.unpick:
            unpick(player)


def _marked(picture: BoardPicture, prompt: Prompt) -> BoardPicture:
    numbers = {seat.id: seat.number for seat in picture.seats}
    seats = tuple(
        seat._replace(
            backs=numbers.get(prompt.ballots.get(seat.id, 0), 0),
            legal=seat.id in prompt.legal,
            picked=seat.id in prompt.picked,
            awake=seat.awake or seat.id in prompt.awake,
        )
        for seat in picture.seats
    )
    return replace(picture, seats=seats, arrows=picture.arrows + prompt.arrows)
