"""Which decks are legal, and how a deck changes with the table."""

from ..hidden.roles import Deck
from ..hidden.setup import check_cards, without_one
from ..questions import Refused
from .cards import LONE_WOLF, Cards


def check_deck(deck: Deck, cards: Cards) -> None:
    check_cards(deck, cards)
    if len(cards.among(deck, LONE_WOLF)) > 1:
        raise Refused("werewolf-two-lone-wolves")
    if not any(cards[card].in_pack for card in deck):
        raise Refused("werewolf-no-pack")
    if 2 * wolves_in(deck, cards) >= len(deck):
        raise Refused("werewolf-too-many-wolves")


def is_legal(deck: Deck, cards: Cards) -> bool:
    try:
        check_deck(deck, cards)
    except Refused:
        return False
    return True


def wolves_in(deck: Deck, cards: Cards) -> int:
    return sum(map(cards.is_wolf, deck))


def card_for_latecomer(deck: Deck, cards: Cards) -> str:
    """The wolves stay about a third of the table."""
    return cards.plain_card(in_pack=wolves_in(deck, cards) < (len(deck) + 1) // 3)


def one_smaller(deck: Deck, cards: Cards) -> Deck | None:
    """The deck for one player fewer, if a card can be spared: a plain one where possible."""
    spare = cards.plain_card(in_pack=wolves_in(deck, cards) > len(deck) // 3)
    return without_one(deck, (spare, "villager"), lambda smaller: is_legal(smaller, cards))
