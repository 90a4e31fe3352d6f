"""Squid Game in play: the board, the line under it, the scoreboard and the panel."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QCursor, QKeyEvent

from engine.game import Event
from engine.match import Entry
from engine.questions import Each, Question, Value
from engine.squid.automatic import acting_team, dice
from engine.squid.final import ACTIONS
from engine.squid.game import SquidGame
from engine.squid.table import ANY
from engine.squid.views import View

from ...play.session import Session
from ...shell import Shell
from ...text.words import tr
from ...ui.screens.play_screen import MenuItem, PlayScreen
from ...ui.widgets.ahead import Chore, when_idle
from ...ui.widgets.kit import STRETCH, button, column, frame, label, row
from ...ui.widgets.theme import px
from ..kind import KIND
from ..preferences import squid_settings
from ..prompts import CANCEL, FLICK, NO_PUSHES, OTHER_RED, TAKE_LAPTOP, Prompt, Prompter
from ..wording import Wording
from . import corrections, sheets
from .board_view import ARROWS, BoardView
from .caption import Caption
from .chart import Chart
from .panel import Panel
from .scenes.marbles import distance_rolled
from .scenes.tug_of_war import FACE_DOWN
from .scoreboard import WIDTH, Scoreboard, height_for

# Kinds of question with a reason of their own for refusing a member.
_EXPLAINED = ("push", "help", "shove", "displace", "stab", "topple")
_OWN = ("place", "enter", "carve", "crack", "pair", "keep", "walk", "advance", "stab_own")
_WOBBLE = 0.07
_NO_CARD_KEY = 5


class SquidScreen(PlayScreen[SquidGame]):
    def __init__(self, shell: Shell, session: Session[SquidGame]) -> None:
        super().__init__(shell, session)
        self._settings = squid_settings(shell.library)
        KIND.spoken = self._settings.now.spoken
        self.prompt = Prompt()
        # The correction being made on the board, and the team that has the laptop.
        self._fixing = self._holder = ""
        self.board, self._caption = BoardView(), Caption()
        self._scores, self._panel, self._chart = Scoreboard(), Panel(), Chart()
        self._round = label("", "muted", wrap=False)
        self.beside_heading.addWidget(self._round)
        self._scores.setFixedHeight(px(height_for(len(session.game.table.seats))))
        side = frame(column(self._scores, self._panel), "", width=WIDTH)
        self._playing = frame(row(column(self.board, self._caption, gap=8), side, gap=12), "")
        again = button(tr("app-play-again"), self.play_again, "primary", name="again")
        recap = button(tr("app-recap"), self.show_recap, "large", icon="book", name="recap")
        self._ended = frame(column(self._chart, row(STRETCH, recap, again, STRETCH)), "")
        for part in (self._playing, self._ended):
            self.body.addWidget(part)
        self.board.setAccessibleDescription(tr("squid-board-keys"))
        self.board.chose.connect(self._chose)
        self.board.missed.connect(self._missed)
        self.board.pointed.connect(self._pointed)
        self.board.flicked.connect(self._flicked)
        self._panel.picked.connect(self._picked)
        self._panel.cards.picked.connect(self._card)
        self.redraw()
        when_idle(self, self._rehearsal())

    def refresh(self, news: Sequence[Event] | None) -> None:
        self._fixing = ""
        asked = self.session.match.questions
        if not any(each.secret and self._team(each) == self._holder for each in asked):
            self._holder = ""
        self._draw(news)
        if news and self.session.match.asking("next"):
            when_idle(self, self._rehearsal())

    def go_on(self) -> None:
        if self.session.match.over:
            return
        self.board.board.motion.skip()
        if not self.board.press_enter():
            self._panel.press_main()

    def menu_items(self) -> list[MenuItem]:
        spoken = self._settings.now.spoken
        text = tr("squid-speech-off" if spoken else "squid-speech-on")
        speech = ("mute" if spoken else "voice", text, self._toggle_speech)
        return [*corrections.menu_items(self.shell, self.session, self._fix), None, speech]

    def show_help(self) -> None:
        sheets.show_rules(self.shell, self._words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier or self.session.match.over:
            super().keyPressEvent(event)
        elif key in ARROWS:
            self.board.press_arrow(key)
        elif event.isAutoRepeat():
            event.accept()
        elif Qt.Key.Key_0 <= key <= Qt.Key.Key_9 or key == Qt.Key.Key_Minus:
            self._digit(_NO_CARD_KEY if key == Qt.Key.Key_Minus else key - Qt.Key.Key_0)
        elif key == Qt.Key.Key_Backspace:
            self.session.undo()
        elif key == Qt.Key.Key_Escape and self._fixing:
            self._fix("")
        else:
            super().keyPressEvent(event)

    def _draw(self, news: Sequence[Event] | None = None) -> None:
        match, game = self.session.match, self.session.game
        view = game.public_view()
        self._words = words = Wording(view.names, view.members, view.game)
        self.heading.setText(tr("squid-title") if match.over else words.title())
        in_rounds = view.stage == "play" and view.game in ("red_light", "bridge", "final")
        self._round.setText(tr("squid-round", round=view.round) if in_rounds and view.round else "")
        # In this order, or the two would share the window for a moment.
        (self._playing if match.over else self._ended).hide()
        (self._ended if match.over else self._playing).show()
        if match.over:
            self.prompt = Prompt()
            self._chart.display(view)
            return
        people = [team.colour for team in game.table.setup.teams if not team.bot]
        prompter = Prompter(game, view, people[0] if len(people) == 1 else self._holder)
        fixing = match.offering(self._fixing) if self._fixing else None
        self.prompt = prompt = (
            prompter.for_correction(fixing) if fixing else prompter.for_questions(match.questions)
        )
        rolling = prompt.main is not None and prompt.main.value == FLICK
        self.board.display(self._with_laid_cards(view), replace(prompt.offer, marble=rolling), news)
        self.paint_first(self.board)
        self.board.setAccessibleName(f"{words.title()} {prompt.title} {prompt.text}")
        self._scores.display(view)
        self._caption.display(view, match.moves)
        unlisted = any(event.kind == "unlisted" for event in news or ())
        self._panel.display(prompt, tr("squid-unlisted") if unlisted else "")

    def _rehearsal(self) -> Iterator[Chore]:
        """The board that is being played on or, between two games, the next."""
        ahead = self.session.match
        while not ahead.over:
            if not ahead.asking("next"):
                yield from self.board.rehearsal(ahead.game.public_view())
            if not (go_on := ahead.asking("next", "begin")):
                return
            ahead = ahead.fork(Entry("answer", go_on.key, True))
            while not ahead.over and (entry := KIND.automatic(ahead)):
                ahead.enter(entry)

    def _with_laid_cards(self, view: View) -> View:
        """Behind the ropes the moderator sees what has been entered, but players see only backs."""
        game = self.session.game
        if view.game != "tug_of_war" or not (laid := game.board.face_down):
            return view
        return replace(
            view, cards=dict.fromkeys(laid, FACE_DOWN) if game.table.setup.deals else laid
        )

    def _team(self, question: Question) -> str:
        return acting_team(self.session.game, question)

    def _answer(self, question: Question, value: Value) -> None:
        if self._fixing:
            self.session.correct(question.key, value)
            return
        if self.shell.narrator.busy and not question.secret:
            # The table has moved on, so the voice must not fall behind it.
            self.shell.narrator.stop()
        holder = self._holder
        self.session.answer(question.key, value)
        if holder and question.secret and not self._holder:
            # Left where it is, the pointer would show the next player what was clicked.
            QCursor.setPos(self.board.mapToGlobal(self.board.rect().center()))
            if self.prompt.team not in ("", holder):
                self._hand_over()

    def _picked(self, value: Any) -> None:
        question = self.prompt.question
        assert question
        if value == CANCEL:
            self._fix("")
        elif value == TAKE_LAPTOP:
            self._hand_over()
        elif value == FLICK:
            if not self.board.press_enter():
                self._panel.hint(tr("squid-refused-pull"))
        elif value == NO_PUSHES:
            self._answer(self.session.match.questions[-1], True)
        elif value == OTHER_RED:
            sheets.ask_red_card(self.shell, partial(self._answer, question))
        elif question.kind == "place":
            self._chose(self.board.board.held, value[1])
        else:
            self._answer(question, value)

    def _card(self, key: str, card: Value) -> None:
        match = self.session.match
        if question := next((each for each in match.questions if each.key == key), None):
            self._answer(question, card)
            return
        entered = next(move for move in reversed(match.moves) if move.entry.key == key)
        if card != entered.entry.value and entered.question.shape.fits(card):
            self.session.enter(match.amendment({key: card}))

    def _digit(self, digit: int) -> None:
        question = self.prompt.question
        if not (self.prompt.rows and question):
            self._panel.press_digit(digit)
            return
        keys: dict[int, Value] = {_NO_CARD_KEY: None}
        if self._words.game == "final":
            keys |= dict(enumerate(ACTIONS, 1))
        if (card := keys.get(digit, digit)) in question.options:
            self._answer(question, card)

    def _chose(self, member: int | None, place: Value) -> None:
        question = self.prompt.on_board
        assert question
        if not isinstance(question.shape, Each):
            self._answer(question, place if member is None else member)
        elif member is not None or not (self._fixing or self.session.match.setup.tells_apart):
            self._answer(question, (ANY if member is None else member, place))
        elif len(self.prompt.offer.members) == 1:
            self._answer(question, (self.prompt.offer.members[0], place))
        else:
            self._panel.hint(tr("squid-refused-member-first"))

    def _missed(self, member: int, dropped: bool) -> None:
        offer, question = self.prompt.offer, self.prompt.on_board
        kind = question.kind if question else ""
        if not offer.members:
            reason = "now"
        elif member not in offer.members:
            reason = kind if kind in _EXPLAINED else "own" if kind in _OWN else "lit"
        elif offer.places:
            reason = f"place-{self._words.game}"
        else:
            reason = "aim" if member in offer.aims else "click"
        if dropped or offer.members:
            self._panel.hint(tr(f"squid-refused-{reason}"))

    def _pointed(self, kind: str, target: Any) -> None:
        text = self._words.who(target) if kind == "member" else self._words.place(target)
        self.board.setAccessibleName(text)
        self._panel.hint(tr("squid-pointed", what=text), quiet=True)

    def _flicked(self, pull: QPointF) -> None:
        question = self.prompt.question
        assert question
        hand = dice(self.session.game, question)
        wobble = QPointF(hand.uniform(-_WOBBLE, _WOBBLE), hand.uniform(-_WOBBLE, _WOBBLE))
        self._answer(question, distance_rolled(pull, wobble))

    def _hand_over(self) -> None:
        team = self.prompt.team

        def take() -> None:
            self._holder = team
            self._draw()

        self.shell.lay_over(sheets.Handover(self.shell, team, self._words.team(team), take))

    def _fix(self, kind: str) -> None:
        self._fixing = kind
        self._draw()

    def _toggle_speech(self) -> None:
        KIND.spoken = not self._settings.now.spoken
        self._settings.change(spoken=KIND.spoken)
        self.shell.narrator.stop()
