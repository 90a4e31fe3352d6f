"""What a game begins with: the players, the deck, the house rules and any cards of their own."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import Protocol

from ..questions import Refused
from .roles import Catalogue, Deck, Role

FEWEST, MOST = 6, 40
NAME_LIMIT, PERSON_LIMIT = 100, 64
# Of the parts of an own card, in characters.
LONGEST_ID, LONGEST_NAME, LONGEST_TEXT, LONGEST_PICTURE = 40, 24, 200, 100_000
# The deed of an own card that only the moderator knows how to rule.
BY_HAND = "by_hand"


class Rules(Protocol):
    """The house rules that every game has. Each game adds its own."""

    @property
    def abstain(self) -> bool: ...
    @property
    def tied_players_vote(self) -> bool: ...
    @property
    def brisk(self) -> bool:
        """Whether the calls are the short ones."""


def check_cards(deck: Deck, catalogue: Catalogue[Role]) -> None:
    """What every game asks of a deck."""
    if unknown := [card for card in deck if card not in catalogue]:
        raise Refused("hidden-unknown-card", card=unknown[0])
    if not FEWEST <= len(deck) <= MOST:
        raise Refused("hidden-table-size", players=len(deck), fewest=FEWEST, most=MOST)
    for card, count in Counter(deck).items():
        if count > 1 and catalogue[card].special:
            raise Refused("hidden-special-twice", card=card)


def without_one(deck: Deck, spares: Deck, is_legal: Callable[[Deck], bool]) -> Deck | None:
    """Take out the first of the `spares` that leaves it legal, or else the last card that does."""
    for card in (*spares, *reversed(deck)):
        if card in deck:
            at = deck.index(card)
            if is_legal(smaller := deck[:at] + deck[at + 1 :]):
                return smaller
    return None


def check_house_rules(rules: Rules, values_of: Callable[[str], Container[object]]) -> None:
    for rule, value in vars(rules).items():
        if value not in values_of(rule):
            raise Refused("hidden-house-rule", rule=rule)


@dataclass(frozen=True)
class OwnCard:
    """`name` and `text`, by language, and `picture` mean nothing to the rules."""

    id: str
    side: str
    deed: str = ""
    step: str = ""
    once: bool = False
    picks_self: bool = False
    name: dict[str, str] = field(default_factory=dict, hash=False)
    text: dict[str, str] = field(default_factory=dict, hash=False)
    picture: str = ""


@dataclass(frozen=True)
class Setup(ABC):
    """Names are in seat order, and may be empty or the same. `seed` is for the app's own draws.

    If it is not `moderated` everybody plays, so the app must deal, and a voter may abstain.
    Such a game may play its nights `at_once`, with eyes open, in place of calling each role.
    `people` are the ids of those who sit down, in the order of the names. They mean nothing to
    the rules, and may be left out.
    """

    names: tuple[str, ...]
    deck: Deck
    rules: Rules
    app_deals: bool = False
    seed: int = 0
    moderated: bool = True
    own_cards: tuple[OwnCard, ...] = ()
    people: tuple[str, ...] = ()
    at_once: bool = False

    @property
    @abstractmethod
    def catalogue(self) -> Catalogue[Role]:
        """The printed cards, and then its own."""

    @property
    def most_rounds(self) -> int:
        """0 is no limit."""
        return 0

    def check(self) -> None:
        """Raise `Refused` if the game cannot start. A rule set checks its deck first."""
        if len(self.deck) != len(self.names):
            raise Refused("hidden-deck-size", cards=len(self.deck), players=len(self.names))
        if any(len(name) > NAME_LIMIT for name in self.names):
            raise Refused("hidden-long-name", limit=NAME_LIMIT)
        if self.people and not len(self.people) == len(set(self.people)) == len(self.names):
            raise Refused("not-an-option")
        if self.moderated and self.at_once:
            raise Refused("hidden-at-once")
        if not (self.moderated or self.app_deals):
            raise Refused("hidden-unmoderated")
        for card in () if self.moderated else self.own_cards:
            if card.deed == BY_HAND and card.id in self.deck:
                raise Refused("hidden-by-hand", role=tuple(card.name.items()) or card.id)
