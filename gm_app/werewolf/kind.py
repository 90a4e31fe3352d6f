"""Werewolf, as the rest of the app meets it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from engine.game import Event
from engine.hidden.game import HiddenGame
from engine.hidden.roles import Deck
from engine.hidden.table import Tallied
from engine.hidden.turn import Turn
from engine.hidden.views import View
from engine.match import Match, Move
from engine.questions import Question, Value
from engine.werewolf.cards import GOOD, WOLVES
from engine.werewolf.deck import one_smaller
from engine.werewolf.game import WerewolfGame
from engine.werewolf.setup import WerewolfSetup

from ..hidden.kind import HiddenKind
from ..hidden.vote_prompts import BY_TARGET
from ..hidden.wording import calls_of
from ..play.commands import Command, Correct, Fix
from ..play.poster import Slide
from ..play.prompt import Option, Prompt
from ..text.lines import Line, line
from ..text.words import tr
from . import boards, claims, day_prompts, narration, night_prompts, player_prompts, tutorial
from .cards import book_of
from .lessons import lessons
from .usual_rules import in_words
from .wording import WerewolfWording


class Werewolf(HiddenKind):
    rules = WerewolfGame
    setup_type = WerewolfSetup
    wording = WerewolfWording
    cover = "werewolf/cover"
    ways_to_vote = (BY_TARGET,)
    catalogues = (
        *("hidden", "werewolf", "say", "wolfsay", "seat", "wolfcard", "wolfpower"),
        *("event", "wolfevent", "ask", "wolfask"),
    )

    def narrate(self, public_events: Sequence[Event], public_view: Any) -> list[Line]:
        return narration.narrate(public_events, public_view)

    def corrections(self, before: Any, after: Any, news: Sequence[Event]) -> list[Line]:
        return narration.corrections(before, after, news)

    def own_calls(self, setup: WerewolfSetup) -> list[Line]:
        book = book_of(setup.own_cards)
        return [line(book.phrase("say-wake", card.id)) for card in setup.own_cards]

    def read_ballots(self, tally: Tallied, view: View) -> list[Line]:
        half = next((dict(tally.ballots).get(sheriff) for sheriff, _ in tally.weights), None)
        return narration.ballots_read(tally.ballots, tally.abstained, half, calls_of(view))

    def lessons(self, view: View) -> list[Slide]:
        return lessons(narration.as_dealt(view))

    def cards_to_pull(self, view: View) -> list[str]:
        book, classes = book_of(view.setup.own_cards), dict[str, list[str]]()
        words = WerewolfWording.at(view)
        for card, count in Counter(view.deck).items():
            name = tr("werewolf-so-many", card=book.name(card), count=count)
            classes.setdefault(words.side_of(card), []).append(name)
        return [tr("app-comma").join(names) for names in classes.values()]

    def rules_in_words(self, setup: WerewolfSetup) -> list[str]:
        return in_words(setup)

    def name_of(self, deck: Deck) -> str:
        return boards.name_of(deck)

    def deck_for_one_fewer(self, setup: WerewolfSetup, deck: Deck) -> Deck | None:
        return one_smaller(deck, setup.catalogue)

    def advice(self, match: Match[HiddenGame]) -> str:
        return tutorial.advice(match)

    def dress_step(
        self, prompt: Prompt, turn: Turn, view: View, choose: Callable[[Value], Command]
    ) -> None:
        night_prompts.dress(prompt, turn, view, choose)

    def dress_day(self, prompt: Prompt, view: View, asked: Sequence[Question]) -> None:
        day_prompts.dress(prompt, view, asked)

    def dress_phone(self, prompt: Prompt, game: HiddenGame, seat: int) -> None:
        player_prompts.dress(prompt, game, seat)

    def seconds_for(self, view: View, pick_seconds: int) -> float | None:
        return player_prompts.seconds_for(view, pick_seconds)

    def menu(self, game: HiddenGame) -> list[Option]:
        offered, items = {question.kind for question in game.corrections()}, []
        for side in (WOLVES, GOOD) if "concede" in offered else ():
            text = tr("werewolf-menu-concede", side=side)
            items.append(Option(f"concede-{side}", text, Correct("concede", side), "flag"))
        if "badge" in offered:
            text = tr("werewolf-menu-badge")
            items.append(Option("badge", text, Fix("badge"), "badge", group="rulings"))
        return items

    def gather(self, game: HiddenGame, fix: Fix) -> Prompt | Command | None:
        return claims.gather(game, fix)

    def describe(self, match: Match[HiddenGame], move: Move, *, known: bool = True) -> str:
        """A shot and a self-destruct are secret only in who else could have."""
        return super().describe(match, move, known=known or move.question.kind in ("shot", "blast"))


KIND = Werewolf()
