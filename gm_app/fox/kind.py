"""Fox & Chicken, as the rest of the app meets it."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.fox.deck import one_smaller
from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup
from engine.game import Event
from engine.hidden.game import HiddenGame
from engine.hidden.roles import Deck
from engine.hidden.table import Tallied
from engine.hidden.turn import Turn
from engine.hidden.views import View
from engine.match import Match
from engine.questions import Value

from ..hidden.ballots import backers, most_first
from ..hidden.kind import HiddenKind
from ..hidden.vote_prompts import AS_COUNTS, BY_TARGET, BY_VOTER
from ..hidden.wording import Wording, calls_of
from ..play.commands import Command
from ..play.poster import LINGER, Slide
from ..play.prompt import Option, Prompt, players
from ..text.lines import Line, Seat, line, question
from ..text.words import tr
from . import narration, tutorial
from .box_cards import pull_list
from .decks import level_of, suggested
from .lessons import lessons
from .usual_rules import in_words
from .wording import FoxWording, book_of

# With more to revive, the others are clicked on the board.
_MOST_NODS = 4


class Fox(HiddenKind):
    rules = FoxGame
    setup_type = FoxSetup
    wording = FoxWording
    ways_to_vote = (AS_COUNTS, BY_TARGET, BY_VOTER)
    catalogues = ("hidden", "fox", "say", "seat", "card", "power", "event", "ask")

    def narrate(self, public_events: Sequence[Event], public_view: Any) -> list[Line]:
        return narration.narrate(public_events, public_view)

    def corrections(self, before: Any, after: Any, news: Sequence[Event]) -> list[Line]:
        return narration.corrections(before, after, news)

    def own_calls(self, setup: FoxSetup) -> list[Line]:
        book = book_of(setup.own_cards)
        return [line(book.phrase("say-wake", card.id)) for card in setup.own_cards]

    def lessons(self, view: View) -> list[Slide]:
        return lessons(narration.as_dealt(view))

    def cards_to_pull(self, view: View) -> list[str]:
        return pull_list(narration.as_dealt(view))

    def rules_in_words(self, setup: FoxSetup) -> list[str]:
        return in_words(setup.rules)

    def deck_for_one_fewer(self, setup: FoxSetup, deck: Deck) -> Deck | None:
        smaller, level = one_smaller(deck, setup.catalogue), level_of(deck)
        return suggested(len(smaller), level) if smaller and level else smaller

    def read_ballots(self, tally: Tallied, view: View) -> list[Line]:
        seats, lines = calls_of(view), []
        for suspect, _ in most_first(tally):
            numbers = sorted(seats[voter].number for voter in backers(suspect, tally.ballots))
            voters = map(Seat, numbers)
            lines.append(question(*voters, "say-voted-for", seats[suspect], rest=LINGER, once=True))
        return lines

    def advice(self, match: Match[HiddenGame]) -> str:
        return tutorial.advice(match)

    def dress_step(
        self, prompt: Prompt, turn: Turn, view: View, choose: Callable[[Value], Command]
    ) -> None:
        """These two answer with a nod or a shake of the head."""
        words = Wording.at(view)
        if turn.ability.deed == "forecast" and prompt.passing:
            prompt.options = [
                Option(str(side), tr(f"fox-forecast-{side}"), choose(side), on=side == turn.choice)
                for side in filter(None, turn.options)
            ]
        if turn.ability.deed == "revive" and prompt.passing:
            eaten = players(turn.options)
            prompt.passing = prompt.passing._replace(text=words.tr("gesture-shake"))
            prompt.hint = prompt.hint if turn.chosen else tr("fox-hint-revive", count=len(eaten))
            for seat in eaten[:_MOST_NODS]:
                text, on = tr("fox-revive", player=words.who(seat)), seat == turn.choice
                prompt.options.append(Option(f"nod-{seat}", text, choose(seat), on=on))


KIND = Fox()
