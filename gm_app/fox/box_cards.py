"""Which real cards to pull from the box for a deck."""

from engine.fox.cards import CARDS
from engine.fox.deck import Deck, pull

from ..text.words import listed, tr


def pull_list(deck: Deck) -> list[str]:
    def named(cards: Deck) -> str:
        return listed([tr(f"card-{card}") for card in cards])

    pulls = {plain: pull(deck, plain) for plain in ("fox", "chicken")}
    plain_cards = (
        tr(f"setup-plain-{card}", count=of.plain) for card, of in pulls.items() if of.plain
    )
    notes = [tr("app-comma").join(plain_cards)] if any(of.plain for of in pulls.values()) else []
    if specials := tuple(card for card in deck if CARDS[card].special):
        notes.append(tr("setup-pull-special", cards=named(specials)))
    for plain, needed in pulls.items():
        if needed.stand_ins:
            notes.append(tr(f"setup-pull-as-{plain}", cards=named(needed.stand_ins)))
        if needed.lacking:
            notes.append(tr(f"setup-pull-lacking-{plain}", count=needed.lacking))
    return notes
