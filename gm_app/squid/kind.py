"""Squid Game as the rest of the app sees it."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.game import Event, for_the_table
from engine.match import Entry, Match, Move
from engine.questions import Question, Value
from engine.squid.automatic import automatic
from engine.squid.game import SquidGame
from engine.squid.table import GAMES, SquidSetup
from engine.squid.views import View, members_of, pictured

from ..play.kind import Chapter, GameKind
from ..text.lines import Line
from ..text.words import tr
from . import narration
from .wording import Wording

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from ..play.session import Session
    from ..shell import Shell
    from ..ui.widgets.table_view import TableView

# Too many, and too slight, for a recap.
_NOT_RETOLD = ("placed", "ran", "carved", "walked", "climbed", "speed", "leader", "hands_back")


def new_seed() -> int:
    return secrets.randbits(48)


class SquidKind(GameKind[SquidGame]):
    rules = SquidGame
    setup_type = SquidSetup
    screen_module = "gm_app.squid.qt.play_screen"
    catalogues = ("squid", "squidlog", "squidsay")
    # The moderator's preference, which the play screen keeps up to date.
    spoken = True

    def narrate(self, public_events: Sequence[Event], public_view: View) -> list[Line]:
        return narration.narrate(public_events, public_view) if self.spoken else []

    def automatic(self, match: Match[SquidGame]) -> Entry | None:
        return automatic(match.game)

    def is_face_down(self, match: Match[SquidGame], move: Move) -> bool:
        """Without the box every player sees the screen, so a secret is kept until it is turned."""
        if not (move.question.secret and match.game.table.setup.deals):
            return False
        turned = False
        for later in reversed(match.moves):
            if later is move:
                return not turned
            turned = turned or later.question.reveals
        return True

    def describe(self, match: Match[SquidGame], move: Move) -> str:
        question = move.question
        words = _wording(match, question)
        when = tr(f"squid-short-{words.game}")
        if round_ := re.search(r"/(?:round|lap|turn)(\d+)", question.key):
            when = tr("squid-did-when", game=when, round=int(round_[1]))
        if move.entry.kind == "correction":
            when = tr("squid-fix")
        what, actor = tr(f"squid-did-{question.kind}"), question.actor
        if isinstance(actor, int):
            what = tr("squid-did-by", actor=words.who(actor), what=what)
        elif actor in words.names:
            what = tr("squid-did-by", actor=words.team(str(actor)), what=what)
        answer = words.answer(question, move.entry.value)
        if self.is_face_down(match, move):
            answer = tr("squid-face-down")
        return tr("squid-did" if answer else "squid-did-plain", when=when, what=what, answer=answer)

    def describe_value(self, match: Match[SquidGame], question: Question, value: Value) -> str:
        return _wording(match, question).answer(question, value)

    def retell(self, setup: SquidSetup, events: Sequence[Event]) -> list[Chapter]:
        names = {team.colour: team.name for team in setup.teams}
        names |= {event["team"]: event["name"] for event in events if event.kind == "renamed"}
        games: dict[str, list[Event]] = {}
        for event in for_the_table(events):
            if event.kind == "ready":
                told = games[event["game"]] = []
            told.append(event)
        chapters = []
        for game, told in games.items():
            if boards := [event for event in told if event.kind == "board"]:
                words = Wording(names, members_of(setup), game)
                sentences = words.sentences(each for each in told if each.kind not in _NOT_RETOLD)
                picture = pictured(setup, names, boards[-1])
                chapters.append(Chapter(words.title(), tuple(sentences), picture))
        return chapters

    def setup_screen(self, shell: "Shell", previous: Any = None) -> "Callable[[], QWidget]":
        from .qt.setup_screen import Draft, SetupScreen

        return partial(SetupScreen, shell, Draft.after(previous))

    def play_screen(self, shell: "Shell", session: "Session[SquidGame]") -> "Callable[[], QWidget]":
        from .qt.play_screen import SquidScreen

        return partial(SquidScreen, shell, session)

    def table_view(self) -> "TableView":
        from .qt.table_view import SquidTableView

        return SquidTableView()

    def again(self, match: Match[SquidGame]) -> SquidSetup:
        setup, names = match.game.table.setup, match.game.table.names
        teams = tuple(replace(team, name=names[team.colour]) for team in setup.teams)
        return replace(setup, teams=teams, seed=new_seed())


def _wording(match: Match[SquidGame], question: Question) -> Wording:
    game = question.key.partition("/")[0]
    view = match.game.public_view()
    return Wording(view.names, view.members, game if game in GAMES else view.game)


KIND = SquidKind()
