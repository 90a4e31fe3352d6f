"""Fox & Chicken, as the rest of the app meets it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from engine.fox.deck import one_smaller
from engine.fox.game import FoxGame
from engine.fox.table import FoxSetup
from engine.game import Event
from engine.match import Entry, Match, Move
from engine.questions import Question, Value

from ..play.kind import Chapter, GameKind
from ..text.lines import Line
from . import narration, recap
from .decks import level_of, suggested
from .wording import Wording

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from ..play.session import Session
    from ..shell import Shell
    from ..ui.widgets.table_view import TableView


class Fox(GameKind[FoxGame]):
    rules = FoxGame
    setup_type = FoxSetup
    screen_module = "gm_app.fox.qt.play_screen"
    catalogues = ("fox", "say", "seat", "card", "power", "event", "ask")

    def narrate(self, public_events: Sequence[Event], public_view: Any) -> list[Line]:
        return narration.narrate(public_events, public_view)

    def automatic(self, match: Match[FoxGame]) -> Entry | None:
        deal = match.asking("deal")
        if deal is None:
            return None
        # Undo gives the same deal again, and a redeal a new one.
        redeals = sum(event.kind == "redeal" for event in match.game.events)
        cards = Random(f"{match.setup.seed}/{redeals}").sample(deal.options, len(deal.options))
        return Entry("answer", deal.key, tuple(cards))

    def describe(self, match: Match[FoxGame], move: Move) -> str:
        return Wording.of(match.game).move(move)

    def describe_value(self, match: Match[FoxGame], question: Question, value: Value) -> str:
        return Wording.of(match.game).value(question, value)

    def retell(self, setup: Any, events: Sequence[Event]) -> list[Chapter]:
        return recap.retell(events)

    def setup_screen(self, shell: "Shell", previous: Any = None) -> "Callable[[], QWidget]":
        from .draft import Draft
        from .qt.setup_screen import SetupScreen

        draft = Draft.after(previous) if previous else Draft.fresh(shell.library)
        return lambda: SetupScreen(shell, self, draft)

    def play_screen(self, shell: "Shell", session: "Session[FoxGame]") -> "Callable[[], QWidget]":
        from .moderator_state import Sitting
        from .qt.play_screen import FoxScreen

        sitting = Sitting(shell, session)
        return lambda: FoxScreen(sitting)

    def table_view(self) -> "TableView":
        from .qt.table_view import FoxTableView

        return FoxTableView()

    def again(self, match: Match[FoxGame]) -> FoxSetup:
        table = match.game.table
        names, deck = [], table.deck
        level = level_of(deck)
        for player in table.ring:
            if player.out == "left" and (smaller := one_smaller(deck)):
                deck = suggested(len(smaller), level) if level else smaller
            else:
                names.append(player.name)
        return FoxSetup(tuple(names), deck, table.rules, table.setup.app_deals)


KIND = Fox()
