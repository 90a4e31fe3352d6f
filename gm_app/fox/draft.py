"""A game that is being set up."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field, replace

from engine.fox.cards import CARDS
from engine.fox.deck import FEWEST, MOST, Deck, filled, toggled
from engine.fox.table import ROLL_CALLS, FoxSetup, HouseRules

from ..roster import as_text
from ..storage.library import Library, LibraryError
from .decks import level_of, suggested


@dataclass
class Draft:
    """The deck follows the suggestion for `level` until it is edited, which clears the level."""

    names: list[str] = field(default_factory=list)
    text: str = ""
    level: str = "standard"
    specials: Deck = ()
    fox_cards: int = 0
    rules: HouseRules = field(default_factory=HouseRules)
    # Kept apart, so that loading saved house rules does not change the night.
    roll_call: str = "brisk"
    app_deals: bool = False
    page: str = "players"

    @classmethod
    def fresh(cls, library: Library, roll_call: str) -> "Draft":
        """A group tends to keep its house rules."""
        draft = cls(roll_call=roll_call if roll_call in ROLL_CALLS else "brisk")
        with suppress(LibraryError):
            draft.rules = library.kept("settings", "house-rules", HouseRules) or draft.rules
        return draft

    @classmethod
    def after(cls, previous: FoxSetup) -> "Draft":
        rules, style = replace(previous.rules, roll_call="book"), previous.rules.roll_call
        draft = cls(rules=rules, roll_call=style, app_deals=previous.app_deals, page="deck")
        draft.seat(list(previous.names))
        draft.use_deck(previous.deck)
        draft.level = level_of(previous.deck)
        return draft

    @property
    def deck(self) -> Deck:
        if self.level:
            return suggested(min(MOST, max(FEWEST, len(self.names))), self.level)
        return filled(self.specials, self.fox_cards, len(self.names))

    def setup(self) -> FoxSetup:
        seed = secrets.randbits(53) if self.app_deals else 0
        rules = replace(self.rules, roll_call=self.roll_call)
        return FoxSetup(tuple(self.names), self.deck, rules, self.app_deals, seed)

    def seat(self, names: list[str]) -> None:
        self.names = names
        self.text = as_text(filter(None, names))

    def resize(self, players: int) -> None:
        """Add seats without names, or take away the last of those."""
        self.names += [""] * (players - len(self.names))
        for at in reversed(range(len(self.names))):
            if len(self.names) > players and not self.names[at]:
                del self.names[at]

    def move(self, origin: int, to: int) -> None:
        self.names.insert(to, self.names.pop(origin))
        self.seat(self.names)

    def use_deck(self, deck: Deck) -> None:
        self.level = ""
        self.specials = tuple(card for card in deck if CARDS[card].special)
        self.fox_cards = sum(CARDS[card].fox for card in deck)

    def toggle(self, card: str) -> None:
        """A special card takes the place of a plain one of its side, where there is one."""
        self.use_deck(self.deck)
        self.specials = toggled(self.specials, card)

    def add_foxes(self, change: int) -> None:
        self.use_deck(self.deck)
        self.fox_cards += change
