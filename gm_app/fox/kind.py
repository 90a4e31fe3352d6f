"""Fox & Chicken, as the rest of the app meets it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.fox.automatic import automatic
from engine.fox.deck import one_smaller
from engine.fox.game import FoxGame
from engine.fox.table import FoxSetup
from engine.game import Event
from engine.match import Entry, Match, Move
from engine.questions import Question, Value

from ..play.kind import Chapter, GameKind, Record
from ..play.lobby import new_person
from ..text.lines import Line, Phrase
from ..text.words import tr
from . import narration, recap
from .decks import level_of, suggested
from .history import history
from .own.looks import introduce
from .wording import Wording


class Fox(GameKind[FoxGame]):
    rules = FoxGame
    setup_type = FoxSetup
    catalogues = ("fox", "say", "seat", "card", "power", "event", "ask")

    def narrate(self, public_events: Sequence[Event], public_view: Any) -> list[Line]:
        return narration.narrate(public_events, public_view)

    def corrections(self, before: Any, after: Any, news: Sequence[Event]) -> list[Line]:
        return narration.corrections(before, after, news)

    def phrases(self) -> list[Phrase]:
        return narration.every_phrase()

    def automatic(self, game: FoxGame) -> Entry | None:
        return automatic(game)

    def describe(self, match: Match[FoxGame], move: Move, *, known: bool = True) -> str:
        wording = Wording.of(match.game)
        if known:
            return wording.move(move)
        # Any other secret is next to undo or redo, with eyes open, only in the course of an amend.
        sealed = move.question.kind == "envelope"
        return wording.question(move.question) if sealed else tr("app-an-amendment")

    def history(self, match: Match[FoxGame], known: Sequence[Move]) -> list[Record]:
        return history(match, known)

    def describe_value(self, match: Match[FoxGame], question: Question, value: Value) -> str:
        return Wording.of(match.game).value(question, value)

    def retell(self, setup: Any, events: Sequence[Event]) -> list[Chapter]:
        introduce(setup.own_cards)
        return recap.retell(events)

    def again(self, match: Match[FoxGame]) -> FoxSetup:
        table = match.game.table
        staying, deck = [], table.deck
        level = level_of(deck)
        for player in table.ring:
            if player.out == "left" and (smaller := one_smaller(deck, table.cards)):
                deck = suggested(len(smaller), level) if level else smaller
            else:
                staying.append(player)
        names = tuple(player.name for player in staying)
        people = tuple(player.person or new_person() for player in staying)
        return replace(table.setup, names=names, people=people, deck=deck, seed=0)


KIND = Fox()
