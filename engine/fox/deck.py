"""Decks: which are legal, how they change with the table, and what to pull from the box."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from ..questions import Refused
from .cards import CARDS, SOLO_PAIR, SPECIALS, counts_as_fox

Deck: TypeAlias = tuple[str, ...]

FEWEST, MOST = 6, 40
PLAIN_IN_BOX = {"fox": 5, "chicken": 7}
_BOX_ORDER = {card: at for at, card in enumerate(CARDS)}


def in_box_order(cards: Iterable[str]) -> Deck:
    """The order says nothing about who holds what."""
    return tuple(sorted(cards, key=_BOX_ORDER.__getitem__))


def check_deck(deck: Deck) -> None:
    if unknown := [card for card in deck if card not in CARDS]:
        raise Refused("fox-unknown-card", card=unknown[0])
    if not FEWEST <= len(deck) <= MOST:
        raise Refused("fox-table-size", players=len(deck), fewest=FEWEST, most=MOST)
    for card, count in Counter(deck).items():
        if count > 1 and CARDS[card].special:
            raise Refused("fox-special-twice", card=card)
    if "pivot" in deck and "jammer" not in deck:
        raise Refused("fox-pivot-alone")
    if sum(card in deck for card in SOLO_PAIR) == 1:
        raise Refused("fox-half-a-pair")
    foxes, chickens = sides(deck)
    if not foxes:
        raise Refused("fox-no-foxes")
    if foxes > chickens:
        raise Refused("fox-too-many-foxes")


def is_legal(deck: Deck) -> bool:
    try:
        check_deck(deck)
    except Refused:
        return False
    return True


def sides(deck: Deck) -> tuple[int, int]:
    """Foxes and chickens, as victory counts them."""
    foxes = sum(map(counts_as_fox, deck))
    return foxes, len(deck) - foxes


def suggested_foxes(players: int) -> int:
    return round(players / 4.5)


def in_ratio(deck: Deck) -> bool:
    """One fox for three to four chickens, or as near as the size of the table allows."""
    foxes, chickens = sides(deck)
    return 3 * foxes <= chickens <= 4 * foxes or foxes == suggested_foxes(len(deck))


def filled(specials: Iterable[str], fox_cards: int, players: int) -> Deck:
    """These special cards, plain foxes up to `fox_cards`, and plain chickens for the rest."""
    deck = list(specials)
    deck += ["fox"] * (fox_cards - sum(CARDS[card].fox for card in deck))
    return in_box_order(deck + ["chicken"] * (players - len(deck)))


def toggled(specials: Iterable[str], card: str) -> Deck:
    """Add or take out a special card, along with any that is only dealt with it."""
    chosen = set(specials)
    if card in chosen:
        chosen -= {card, *(SOLO_PAIR if card in SOLO_PAIR else ())}
        if card == "jammer":
            chosen.discard("pivot")
    else:
        chosen |= {card, *(SOLO_PAIR if card in SOLO_PAIR else ())}
        if card == "pivot":
            chosen.add("jammer")
    return in_box_order(chosen)


def card_for_latecomer(deck: Deck) -> str:
    return "fox" if sides(deck)[0] < suggested_foxes(len(deck) + 1) else "chicken"


def one_smaller(deck: Deck) -> Deck | None:
    """The deck for one player fewer, if a card can be spared: a plain one where possible."""
    spare = "fox" if sides(deck)[0] > suggested_foxes(len(deck) - 1) else "chicken"
    for card in (spare, "chicken", *reversed(deck)):
        if card in deck:
            at = deck.index(card)
            if is_legal(smaller := deck[:at] + deck[at + 1 :]):
                return smaller
    return None


@dataclass(frozen=True)
class Pull:
    """The real cards for one side's plain cards. `lacking` have to be made by hand."""

    plain: int
    stand_ins: Deck
    lacking: int


def pull(deck: Deck, plain: str) -> Pull:
    """What to take from the box for the deck's plain foxes, or for its plain chickens."""
    beyond = max(0, deck.count(plain) - PLAIN_IN_BOX[plain])
    unused = [c for c in reversed(SPECIALS) if c not in deck and CARDS[c].fox == CARDS[plain].fox]
    stand_ins = in_box_order(unused[:beyond])
    return Pull(deck.count(plain) - beyond, stand_ins, beyond - len(stand_ins))
