"""Who is called in the roll call."""

from ..hidden.roles import PACK, Deck
from .cards import Cards


def roll_call(deck: Deck, style: str, cards: Cards) -> list[str]:
    """Who is called. In the brisk style, only those whom the first night would not show in time."""
    askers = cards.among(deck, "asks_special")
    steps = ("", "I'", "J'", "N'", *("KLMN" if askers else ""))
    # One of several might ask about another, who has not woken yet.
    needed = askers if len(askers) > 1 else ()
    specials = [card for card in deck if cards[card].special]
    if style == "brisk":
        specials = [
            card for card in specials if cards[card].ability.step in steps or card in needed
        ]
    return [PACK, *specials]
