"""Decks: which are legal, how they change with the table, and what to pull from the box."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ..hidden.roles import Deck
from ..hidden.setup import check_cards, without_one
from ..questions import Refused
from .cards import Cards


# The advisor starts a thousand games with each deck.
@lru_cache(maxsize=8)
def check_deck(deck: Deck, catalogue: Cards) -> None:
    check_cards(deck, catalogue)
    dealt = set(deck)
    for each in map(catalogue.__getitem__, catalogue.in_box_order(dealt)):
        if each.needs and each.needs not in dealt:
            if each.trait == "paired":
                raise Refused("fox-half-a-pair")
            raise Refused("fox-pivot-alone")
    foxes, chickens = sides(deck, catalogue)
    if not foxes:
        raise Refused("fox-no-foxes")
    if foxes > chickens:
        raise Refused("fox-too-many-foxes")


def is_legal(deck: Deck, catalogue: Cards) -> bool:
    try:
        check_deck(deck, catalogue)
    except Refused:
        return False
    return True


def sides(deck: Deck, catalogue: Cards) -> tuple[int, int]:
    """Foxes and chickens, as victory counts them."""
    foxes = sum(map(catalogue.counts_as_fox, deck))
    return foxes, len(deck) - foxes


def suggested_foxes(players: int) -> int:
    return round(players / 4.5)


def in_ratio(deck: Deck, catalogue: Cards) -> bool:
    """One fox for three to four chickens, or as near as the size of the table allows."""
    foxes, chickens = sides(deck, catalogue)
    return 3 * foxes <= chickens <= 4 * foxes or foxes == suggested_foxes(len(deck))


def filled(specials: Iterable[str], fox_cards: int, players: int, catalogue: Cards) -> Deck:
    """These special cards, plain foxes up to `fox_cards`, and plain chickens for the rest."""
    deck = list(specials)
    deck += [catalogue.plain(fox=True)] * (fox_cards - sum(catalogue[card].fox for card in deck))
    return catalogue.in_box_order(deck + [catalogue.plain(fox=False)] * (players - len(deck)))


def toggled(specials: Iterable[str], card: str, catalogue: Cards) -> Deck:
    """Add or take out a special card, along with any that is only dealt with it."""
    chosen = set(specials)
    if card in chosen:
        chosen = {each for each in chosen if card not in (each, catalogue[each].needs)}
    else:
        chosen |= {card, catalogue[card].needs or card}
    return catalogue.in_box_order(chosen)


def card_for_latecomer(deck: Deck, catalogue: Cards) -> str:
    return catalogue.plain(fox=sides(deck, catalogue)[0] < suggested_foxes(len(deck) + 1))


def one_smaller(deck: Deck, catalogue: Cards) -> Deck | None:
    """The deck for one player fewer, if a card can be spared: a plain one where possible."""
    spare = catalogue.plain(fox=sides(deck, catalogue)[0] > suggested_foxes(len(deck) - 1))
    return without_one(
        deck, (spare, catalogue.plain(fox=False)), lambda smaller: is_legal(smaller, catalogue)
    )


@dataclass(frozen=True)
class Pull:
    """The real cards for one side's plain cards. `lacking` have to be made by hand."""

    plain: int
    stand_ins: Deck
    lacking: int


def pull(deck: Deck, plain: str, catalogue: Cards) -> Pull:
    """What to take from the box for the deck's plain foxes, or for its plain chickens."""
    side = catalogue[plain]
    beyond = max(0, deck.count(plain) - side.in_box)
    spare = (catalogue[card] for card in reversed(catalogue.specials) if card not in deck)
    unused = [card.id for card in spare if card.fox == side.fox and not card.own]
    stand_ins = catalogue.in_box_order(unused[:beyond])
    return Pull(deck.count(plain) - beyond, stand_ins, beyond - len(stand_ins))
