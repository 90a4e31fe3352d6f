"""Fox & Chicken being set up: the deck, the night and the house rules."""

import secrets
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from engine.fox.cards import Cards
from engine.fox.deck import filled, sides, toggled
from engine.fox.setup import ROLL_CALLS, FoxSetup, HouseRules, values_of
from engine.hidden.roles import Deck
from engine.hidden.setup import FEWEST, MOST

from ..hidden.draft import HiddenDraft
from ..play.fields import Choice, Count, Part, Press, Section
from ..play.moderator_state import Host
from ..storage.library import Library
from ..text.words import tr
from .box_cards import pull_list
from .decks import LEVELS, level_of, suggested
from .usual_rules import DEFAULT_RULES, RULES, keep_as_usual, usual_rules, value_in_words
from .workshop import WORKSHOP


@dataclass(frozen=True, eq=False)
class FoxDraft(HiddenDraft):
    """The deck follows the suggestion for `level` until it is edited, which clears the level."""

    workshop = WORKSHOP

    level: str = "standard"
    fox_cards: int = 0
    rules: HouseRules = DEFAULT_RULES
    # Kept apart, so that loading saved house rules does not change the night.
    roll_call: str = "brisk"

    @classmethod
    def fresh(cls, library: Library, roll_call: str) -> Self:
        """A group tends to keep its house rules."""
        style = roll_call if roll_call in ROLL_CALLS else "brisk"
        return cls(rules=usual_rules(library), roll_call=style)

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
        return FoxSetup(
            names, self.deck, rules, seed=seed, own_cards=self.dealt, people=people, **run
        )

    def fields(self, host: Host) -> list[Part]:
        def choose_night(style: str) -> None:
            host.preferences.change(roll_call=style)
            self.change(roll_call=style)

        styles = {style: tr(f"setup-{style}") for style in ROLL_CALLS}
        tips = {style: tr(f"setup-{style}-note") for style in ROLL_CALLS}
        style = self.roll_call
        return [
            self.seat_count(),
            *self.who_runs_it(),
            *self._deck_fields(),
            Choice("night", tr("setup-night"), style, choose_night, styles, tips, note=tips[style]),
            self.languages(host),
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

    def _by_hand(self, deck: Deck) -> dict[str, Any]:
        """The parts of a draft that has this deck, and follows no suggestion."""
        known = self.catalogue
        cards = [known[card] for card in deck if card in known]
        specials = tuple(card.id for card in cards if card.special)
        return {"level": "", "specials": specials, "fox_cards": sum(card.fox for card in cards)}

    def _deck_fields(self) -> list[Part]:
        deck, known = self.deck, self.catalogue
        foxes, chickens = sides(deck, known)
        pulled = pull_list(self.setup()) if self.deal == "box" else [tr("setup-pull-nothing")]
        level = Choice(
            "level",
            tr("setup-sides", foxes=foxes, chickens=chickens),
            self.level,
            self.setter("level"),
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
