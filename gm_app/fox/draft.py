"""Fox & Chicken being set up: the deck, the night and the house rules."""

import secrets
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Self

from engine.fox.cards import Cards
from engine.fox.deck import filled, sides, toggled
from engine.fox.setup import MOST_ROUNDS, ROLL_CALLS, FoxSetup, HouseRules, values_of
from engine.hidden.roles import Deck
from engine.hidden.setup import FEWEST, MOST

from ..hidden.draft import HiddenDraft
from ..hidden.length.estimate import timers_in
from ..hidden.length.own_pace import pace_in
from ..play.fields import Choice, Count, Note, Part, Press, Section, Switch
from ..play.moderator_state import Host
from ..storage.library import Library, LibraryError
from ..text.words import tr
from .advisor.plan import MINUTES, Plan, Wish
from .advisor.plan_wording import planning_in_words
from .advisor.planning import Planning
from .box_cards import pull_list
from .decks import LEVELS, level_of, suggested
from .usual_rules import DEFAULT_RULES, RULES, keep_as_usual, usual_rules, value_in_words
from .workshop import WORKSHOP

_RECENT_GAMES = 50


@dataclass(frozen=True, eq=False)
class FoxDraft(HiddenDraft):
    """The deck follows the suggestion for `level` until it is edited, which clears the level."""

    game, workshop = "fox", WORKSHOP

    level: str = "standard"
    fox_cards: int = 0
    rules: HouseRules = DEFAULT_RULES
    # Kept apart, so that loading saved house rules does not change the night.
    roll_call: str = "brisk"
    printed_cards: bool = False
    # The latest search for a game that fits so many minutes.
    planning: Planning | None = field(default=None, repr=False)

    @classmethod
    def fresh(cls, library: Library, roll_call: str, level: str = "") -> Self:
        """A group tends to keep its house rules. A first game has the beginner's deck."""
        if level not in LEVELS:
            level = "standard" if _has_played(library) else "beginner"
        style = roll_call if roll_call in ROLL_CALLS else "brisk"
        return cls(rules=usual_rules(library), roll_call=style, level=level)

    @classmethod
    def after(cls, previous: FoxSetup) -> Self:
        rules, style = replace(previous.rules, roll_call="book"), previous.rules.roll_call
        draft = cls(rules=rules, roll_call=style, page="deck")
        draft.take_over(previous)
        draft.change(level=level_of(previous.deck))
        return draft

    @property
    def catalogue(self) -> Cards:
        return WORKSHOP.catalogue_with(self.own)

    @property
    def deck(self) -> Deck:
        if self.level:
            return suggested(min(MOST, max(FEWEST, len(self.names))), self.level)
        return filled(self.specials, self.fox_cards, len(self.names), self.catalogue)

    def setup(self) -> FoxSetup:
        rules, run = replace(self.rules, roll_call=self.roll_call), self.how_it_is_run()
        seed = secrets.randbits(53) if run["app_deals"] else 0
        names, people = tuple(self.names), tuple(self.people)
        run["printed_cards"] = self.printed_cards
        return FoxSetup(
            names, self.deck, rules, seed=seed, own_cards=self.dealt, people=people, **run
        )

    def fields(self, host: Host) -> list[Part]:
        def choose_night(style: str) -> None:
            host.preferences.change(roll_call=style)
            self.change(roll_call=style)

        styles = {style: tr(f"setup-{style}") for style in ROLL_CALLS}
        tips = {style: tr(f"setup-{style}-note") for style in ROLL_CALLS}
        style, title = self.roll_call, tr("setup-night")
        night = Choice("night", title, style, choose_night, styles, tips, note=tips[style])
        return [
            self.seat_count(),
            self._printed_or_not(host),
            *self.who_runs_it(),
            *self._deck_fields(host),
            *self.time(host, night, *self._plan_fields(host), self._limit()),
            Section("fold", self._rule_fields(host.library), tr("setup-rules"), "icons/gavel"),
        ]

    def use_rules(self, library: Library, rules: HouseRules) -> None:
        keep_as_usual(library, rules)
        self.change(rules=rules)

    def use_deck(self, deck: Deck) -> None:
        self.change(**self._by_hand(deck))

    def toggle(self, card: str) -> None:
        parts = self._by_hand(self.deck)
        parts["specials"] = toggled(parts["specials"], card, self.catalogue)
        self.change(**parts)

    def add_foxes(self, more: int) -> None:
        parts = self._by_hand(self.deck)
        parts["fox_cards"] += more
        self.change(**parts)

    def plan_for(self, host: Host, minutes: int) -> None:
        """Look for a game that fits. The search ends if anything that it rests on is changed."""
        wish = self._wish(host, minutes)

        def wanted() -> bool:
            here = host.lobby.draft is self and self.planning is planning
            return here and self._wish(host, minutes) == wish

        planning = Planning(wish, host.clock, wanted, self.change)
        self.change(planning=planning)

    def use_plan(self, host: Host, plan: Plan) -> None:
        timers, deck = plan.timers, plan.setup.deck
        host.preferences.change(discussion_seconds=timers.discussion, speech_seconds=timers.speech)
        parts = {} if deck == self.deck else self._by_hand(deck)
        self.change(rules=replace(self.rules, rounds=plan.setup.rules.rounds), **parts)

    def _wish(self, host: Host, minutes: int) -> Wish:
        setup = replace(self.setup(), names=("",) * len(self.names), people=(), seed=0)
        timers, voice = timers_in(host.preferences.now), host.voice.settings.now
        return Wish(minutes, setup, timers, voice, pace_in(host.library, self.game))

    def _plan_fields(self, host: Host) -> list[Part]:
        """A plan is shown only for as long as the set-up is what it was made for, or has made."""
        planning, plan, in_use = self.planning, None, False
        if planning:
            now = self._wish(host, planning.wish.minutes)
            plan = planning.plan if planning.ended else None
            in_use = plan is not None and (now.setup, now.timers) == (plan.setup, plan.timers)
            was = replace(now, setup=planning.wish.setup, timers=planning.wish.timers)
            if planning.dropped or (was if in_use else now) != planning.wish:
                planning, plan, in_use = None, None, False

        def ask(minutes: int) -> None:
            if self.estimate(host):
                self.plan_for(host, minutes)

        def in_words() -> str:
            if planning:
                return planning_in_words(planning, in_use=in_use)
            return tr("time-pick-minutes") if self.estimate(host) else self.problem(host)

        def use() -> None:
            if plan:
                self.use_plan(host, plan)

        minutes, options = planning and planning.wish.minutes, {n: str(n) for n in MINUTES}
        return [
            Choice("minutes", tr("time-minutes"), minutes, ask, options),
            Note("plan", "", in_words),
            Press("use-plan", tr("time-use-plan"), use, shown=bool(plan) and not in_use),
        ]

    def _limit(self) -> Count:
        return Count(
            "rounds",
            tr("setup-rounds"),
            self.rules.rounds,
            lambda rounds: self.change(rules=replace(self.rules, rounds=rounds)),
            least=0,
            most=MOST_ROUNDS,
            fewer=tr("setup-fewer-rounds"),
            more=tr("setup-more-rounds"),
            note=tr("setup-rounds-note"),
        )

    def _by_hand(self, deck: Deck) -> dict[str, Any]:
        """The parts of a draft that has this deck, and follows no suggestion."""
        known = self.catalogue
        cards = [known[card] for card in deck if card in known]
        specials = tuple(card.id for card in cards if card.special)
        return {"level": "", "specials": specials, "fox_cards": sum(card.fox for card in cards)}

    def _printed_or_not(self, host: Host) -> Switch:
        def choose(on: bool) -> None:
            host.preferences.change(printed_cards=on)
            self.change(printed_cards=on)

        title, real = tr("setup-printed-cards"), self.deal == "box"
        return Switch("printed-cards", title, self.printed_cards, choose, shown=real)

    def _deck_fields(self, host: Host) -> list[Part]:
        def choose_level(level: str) -> None:
            host.preferences.change(deck_level=level)
            self.change(level=level)

        deck, known = self.deck, self.catalogue
        foxes, chickens = sides(deck, known)
        pulled = pull_list(self.setup()) if self.deal == "box" else [tr("setup-pull-nothing")]
        level = Choice(
            "level",
            tr("setup-sides", foxes=foxes, chickens=chickens),
            self.level,
            choose_level,
            {each: tr(f"setup-{each}") for each in LEVELS},
            note="\n".join(pulled),
        )
        plain_foxes, plain_chickens = (deck.count(known.plain(fox=fox)) for fox in (True, False))
        count = Count(
            "foxes",
            tr("setup-foxes"),
            plain_foxes,
            lambda wanted: self.add_foxes(wanted - plain_foxes),
            least=0,
            most=plain_foxes + plain_chickens,
            fewer=tr("setup-fewer-foxes"),
            more=tr("setup-more-foxes"),
        )

        return [level, Section("fold", [count, self.card_tiles()], tr("phone-cards"), "icons/dice")]

    def _rule_fields(self, library: Library) -> list[Part]:
        def choice(rule: str) -> Choice:
            return Choice(
                rule,
                tr(f"setup-{rule}"),
                getattr(self.rules, rule),
                lambda value: self.use_rules(library, replace(self.rules, **{rule: value})),
                {value: value_in_words(rule, value) for value in values_of(rule)},
                note=tr(f"setup-{rule}-note"),
            )

        reset = partial(self.use_rules, library, DEFAULT_RULES)
        return [*map(choice, RULES), Press("default-rules", tr("setup-default-rules"), reset)]


def _has_played(library: Library) -> bool:
    try:
        return any(each.game == "fox" for each in library.games(over=True, limit=_RECENT_GAMES))
    except LibraryError:
        return False
