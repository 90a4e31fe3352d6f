"""The suggested decks, which packaging/find_decks.py writes to resources/decks.toml."""

import tomllib
from collections import Counter
from functools import cache

from engine.fox.cards import PRINTED
from engine.hidden.roles import Deck
from engine.hidden.setup import FEWEST, MOST
from engine.questions import Refused

from ..folders import RESOURCES

LEVELS = ("beginner", "standard", "expert")


def suggested(players: int, level: str = "standard") -> Deck:
    if not FEWEST <= players <= MOST:
        raise Refused("hidden-table-size", players=players, fewest=FEWEST, most=MOST)
    return PRINTED.in_box_order(Counter(_decks()[level][str(players)]).elements())


@cache
def _decks() -> dict[str, dict[str, dict[str, int]]]:
    return tomllib.loads((RESOURCES / "decks.toml").read_text(encoding="utf-8"))


def level_of(deck: Deck) -> str:
    """The level at which this very deck is suggested; empty if it is the moderator's own."""
    return next((level for level in LEVELS if suggested(len(deck), level) == deck), "")
