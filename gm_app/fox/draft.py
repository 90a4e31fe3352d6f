"""A game that is being set up."""

import secrets
from collections.abc import Iterable, Set
from dataclasses import dataclass, field, replace

from engine.fox.cards import Catalogue
from engine.fox.deck import FEWEST, MOST, Deck, filled, toggled
from engine.fox.own_cards import OwnCard, catalogue_with
from engine.fox.table import ROLL_CALLS, FoxSetup, HouseRules
from engine.questions import Refused

from ..roster import as_text
from ..storage.library import Library
from .decks import level_of, suggested
from .own import shelf
from .own.looks import introduce
from .usual_rules import DEFAULT_RULES, keep_as_usual, usual_rules

# With real cards, by the app, and by the app with no moderator.
DEALS = ("box", "app", "alone")


@dataclass
class Draft:
    """The deck follows the suggestion for `level` until it is edited, which clears the level.

    `own` are all the table's own cards, in the deck or not. The last one `deleted` can come back.
    """

    names: list[str] = field(default_factory=list)
    text: str = ""
    level: str = "standard"
    specials: Deck = ()
    fox_cards: int = 0
    rules: HouseRules = DEFAULT_RULES
    # Kept apart, so that loading saved house rules does not change the night.
    roll_call: str = "brisk"
    deal: str = "box"
    page: str = "players"
    own: tuple[OwnCard, ...] = field(default=(), repr=False)
    deleted: OwnCard | None = field(default=None, repr=False)

    @classmethod
    def fresh(cls, library: Library, roll_call: str) -> "Draft":
        """A group tends to keep its house rules."""
        draft = cls(roll_call=roll_call if roll_call in ROLL_CALLS else "brisk")
        draft.rules = usual_rules(library)
        return draft

    @classmethod
    def after(cls, previous: FoxSetup) -> "Draft":
        rules, style = replace(previous.rules, roll_call="book"), previous.rules.roll_call
        deal = "alone" if not previous.moderated else "app" if previous.app_deals else "box"
        draft = cls(rules=rules, roll_call=style, deal=deal, page="deck")
        draft.offer(previous.own_cards)
        draft.seat(list(previous.names))
        draft.use_deck(previous.deck)
        draft.level = level_of(previous.deck)
        return draft

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_with(self.own)

    @property
    def deck(self) -> Deck:
        if self.level:
            return suggested(min(MOST, max(FEWEST, len(self.names))), self.level)
        return filled(self.specials, self.fox_cards, len(self.names), self.catalogue)

    @property
    def dealt(self) -> tuple[OwnCard, ...]:
        deck = self.deck
        return tuple(card for card in self.own if card.id in deck)

    def setup(self) -> FoxSetup:
        deals, alone = self.deal != "box", self.deal == "alone"
        rules = replace(self.rules, roll_call=self.roll_call, abstain=self.rules.abstain or alone)
        seed = secrets.randbits(53) if deals else 0
        return FoxSetup(tuple(self.names), self.deck, rules, deals, seed, not alone, self.dealt)

    def offer(self, own: Iterable[OwnCard]) -> None:
        self.own = tuple(sorted(own, key=lambda card: card.id))
        self.specials = tuple(card for card in self.specials if card in self.catalogue)
        introduce(self.own)

    def look_in(self, library: Library) -> None:
        """Offer its cards. The last game's that it does not have are offered too, but not kept."""
        own, ids = list(shelf.kept_cards(library)), {}
        for card in self.own:
            edited = (e for e in own if e.id == card.id and e.name.items() & card.name.items())
            found = next(edited, None) or shelf.placed(card, own)
            own += [found] * (found not in own)
            ids[card.id] = found.id
        self.specials = tuple(ids.get(card, card) for card in self.specials)
        self.offer(own)

    def check(self, on_phones: Set[str]) -> None:
        """`on_phones` are the names of those who have one."""
        self.setup().check()
        lacking = len(self.names) - len(on_phones & set(self.names))
        if lacking and self.deal == "alone":
            raise Refused("phone-lacking", count=lacking)

    def take_seat(self, name: str) -> None:
        """A seat that has no name yet is taken before one is added."""
        if name in self.names:
            return
        if "" in self.names:
            self.names[self.names.index("")] = name
        elif len(self.names) < MOST:
            self.names.append(name)
        else:
            raise Refused("phone-full", most=MOST)
        self.seat(self.names)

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

    def remove(self, at: int) -> None:
        self.seat(self.names[:at] + self.names[at + 1 :])

    def use_rules(self, library: Library, rules: HouseRules) -> None:
        self.rules = rules
        keep_as_usual(library, rules)

    def use_deck(self, deck: Deck) -> None:
        """A saved deck may name an own card that has been deleted since, which is left out."""
        cards = [self.catalogue[card] for card in deck if card in self.catalogue]
        self.level = ""
        self.specials = tuple(card.id for card in cards if card.special)
        self.fox_cards = sum(card.fox for card in cards)

    def toggle(self, card: str) -> None:
        """A special card takes the place of a plain one of its side, where there is one."""
        self.use_deck(self.deck)
        self.specials = toggled(self.specials, card, self.catalogue)

    def add_foxes(self, change: int) -> None:
        self.use_deck(self.deck)
        self.fox_cards += change
