"""What the narrator calls an own card when no voice can say its name."""

from functools import lru_cache
from zlib import crc32

from engine.hidden.roles import Catalogue, Deck, Role

from ..text.words import LANGUAGES, keys_of, tr, tr_in


@lru_cache(maxsize=16)
def codenames(deck: Deck, cards: Catalogue[Role]) -> dict[str, str]:
    """The key of a codename for each own card of a deck. No two share one.

    It follows from the card's id, so that a printed card stays right in the next deck. Only where
    two cards of a deck would get the same does the later one take the next that is free.
    """
    every = [key for key in keys_of("say") if key.startswith("say-codename-")]
    given: dict[str, str] = {}
    for card in sorted(card for card in deck if cards[card].own):
        first = crc32(card.encode()) % len(every)
        free = (key for key in every[first:] + every[:first] if key not in given.values())
        given[card] = next(free, every[first])
    return given


def codename_in_words(card: str, deck: Deck, cards: Catalogue[Role]) -> str:
    """In every language, since any may be the one with no voice. Empty for a card of the box."""
    key = codenames(deck, cards).get(card)
    return " / ".join(tr_in(language, key) for language in LANGUAGES) if key else ""


def codename_notes(card: str, deck: Deck, cards: Catalogue[Role]) -> list[str]:
    """What its holder is told, if anything."""
    codename = codename_in_words(card, deck, cards)
    return [tr("seat-codename", codename=codename)] if codename else []
