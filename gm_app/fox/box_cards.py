"""Which real cards to pull from the box for a deck."""

from engine.fox.cards import PRINTED, Catalogue
from engine.fox.deck import Deck, pull

from ..text.words import listed, tr
from .own.codenames import codename_in_words


def pull_list(deck: Deck, catalogue: Catalogue = PRINTED) -> list[str]:
    def named(cards: Deck) -> str:
        return listed([tr(f"card-{card}") for card in cards])

    plain_ones = (catalogue.plain(fox=fox) for fox in (True, False))
    pulls = {plain: pull(deck, plain, catalogue) for plain in plain_ones}
    plain_cards = (
        tr(f"setup-plain-{card}", count=of.plain) for card, of in pulls.items() if of.plain
    )
    notes = [tr("app-comma").join(plain_cards)] if any(of.plain for of in pulls.values()) else []
    if specials := tuple(card for card in deck if catalogue[card].in_box == 1):
        notes.append(tr("setup-pull-special", cards=named(specials)))
    if own := tuple(card for card in deck if catalogue[card].own):
        notes.append(tr("setup-pull-own", cards=named(own)))
    for card in own:
        codename = codename_in_words(card, deck, catalogue)
        notes.append(tr("setup-rule-is", rule=tr(f"card-{card}"), value=codename))
    for plain, needed in pulls.items():
        if needed.stand_ins:
            notes.append(tr(f"setup-pull-as-{plain}", cards=named(needed.stand_ins)))
        if needed.lacking:
            notes.append(tr(f"setup-pull-lacking-{plain}", count=needed.lacking))
    return notes
