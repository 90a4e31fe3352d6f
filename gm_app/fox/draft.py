"""A game that is being set up."""

import secrets
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from engine.fox.cards import PRINTED, Cards
from engine.fox.deck import filled, toggled
from engine.fox.own_cards import catalogue_with
from engine.fox.setup import ROLL_CALLS, FoxSetup, HouseRules
from engine.hidden.roles import Deck
from engine.hidden.setup import FEWEST, MOST, OwnCard
from engine.questions import Refused

from ..hidden.card_book import CardBook
from ..play.people import new_person
from ..roster import as_text
from ..storage.library import Library
from ..text.names import name_key
from .decks import level_of, suggested
from .own import shelf
from .usual_rules import DEFAULT_RULES, keep_as_usual, usual_rules
from .wording import book_of

# With real cards, by the app, and by the app with no moderator.
DEALS = ("box", "app", "alone")


@dataclass
class Draft:
    """The deck follows the suggestion for `level` until it is edited, which clears the level.

    `people` has an id for each of the `names`, so that a seat stays its person's when it moves.
    `own` are all the table's own cards, in the deck or not. The last one `deleted` can come back.
    """

    names: list[str] = field(default_factory=list)
    people: list[str] = field(default_factory=list)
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
    # By person: the names that were typed over, which may be typed or pasted in again.
    _typed_over: dict[str, str] = field(default_factory=dict, repr=False)
    # The people who took a seat that was already listed. It stays listed if they give it up.
    _borrowers: set[str] = field(default_factory=set, repr=False)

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
        draft.people = list(previous.people) or draft.people
        draft.use_deck(previous.deck)
        draft.level = level_of(previous.deck)
        return draft

    @property
    def catalogue(self) -> Cards:
        return catalogue_with(self.own, PRINTED)

    @property
    def book(self) -> CardBook:
        return book_of(self.own)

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
        rules = replace(self.rules, roll_call=self.roll_call)
        seed = secrets.randbits(53) if deals else 0
        names, people = tuple(self.names), tuple(self.people)
        return FoxSetup(names, self.deck, rules, deals, seed, not alone, self.dealt, people)

    def offer(self, own: Iterable[OwnCard]) -> None:
        self.own = tuple(sorted(own, key=lambda card: card.id))
        self.specials = tuple(card for card in self.specials if card in self.catalogue)

    def look_in(self, library: Library) -> None:
        """Offer its cards. The last game's that it does not have are offered too, but not kept."""
        own, ids = list(shelf.kept_cards(library)), {}
        for card in self.own:
            edited = (e for e in own if e.id == card.id and e.name.items() & card.name.items())
            found = next(edited, None) or shelf.placed(card, own)
            if found not in own:
                own.append(found)
            ids[card.id] = found.id
        self.specials = tuple(ids.get(card, card) for card in self.specials)
        self.offer(own)

    def check(self, on_phones: Collection[str]) -> None:
        """`on_phones` are the people who have one."""
        self.setup().check()
        lacking = sum(person not in on_phones for person in self.people)
        if lacking and self.deal == "alone":
            raise Refused("phone-lacking", count=lacking)

    def take_seat(self, name: str, person: str) -> None:
        """A seat that has no name yet is taken before one is added."""
        if person in self.people:
            return
        for listed in self.names:
            if name_key(listed) == name_key(name):
                raise Refused("phone-name-in-use", name=listed)
        if "" not in self.names and len(self.names) >= MOST:
            raise Refused("phone-full", most=MOST)
        if "" not in self.names:
            self.resize(len(self.names) + 1)
        at = self.names.index("")
        self.names[at], self.people[at] = name, person
        self._write()

    def hand_over(self, person: str, to: str) -> None:
        if person in self.people:
            self.people[self.people.index(person)] = to
            self._borrowers.add(to)

    def give_up(self, person: str) -> None:
        if person in self._borrowers:
            self._borrowers.remove(person)
            self.hand_over(person, new_person())
        elif person in self.people:
            self.remove(self.people.index(person))

    def seat(self, names: list[str]) -> None:
        self.read(names)
        self._write()

    def read(self, names: list[str]) -> None:
        """Take a list that was typed or loaded. A line keeps its person while it keeps its name."""
        old, new = list(map(name_key, self.names)), list(map(name_key, names))
        people = [""] * len(names)
        # Of two namesakes, each stays the one that their neighbours say they are.
        for was, at, lines in SequenceMatcher(None, old, new, False).get_matching_blocks():
            people[at : at + lines] = self.people[was : was + lines]
        known = {**dict(zip(self.people, old, strict=True)), **self._typed_over}
        spare = {person: key for person, key in known.items() if key and person not in people}
        for at, key in enumerate(new):
            if not people[at]:
                people[at] = next((each for each in spare if spare[each] == key), new_person())
                spare.pop(people[at], None)
        self.names, self.people, self._typed_over = names, people, spare

    def resize(self, players: int) -> None:
        """Add seats without names, or take away the last of those."""
        while len(self.names) < players:
            self.names.append("")
            self.people.append(new_person())
        for at in reversed(range(len(self.names))):
            if len(self.names) > players and not self.names[at]:
                del self.names[at], self.people[at]

    def move(self, origin: int, to: int) -> None:
        for seats in (self.names, self.people):
            seats.insert(to, seats.pop(origin))
        self._write()

    def remove(self, at: int) -> None:
        del self.names[at], self.people[at]
        self._write()

    def _write(self) -> None:
        self.text = as_text(filter(None, self.names))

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
