"""Which real cards to pull from the box for a deck."""

from engine.fox.deck import Pull, pull
from engine.fox.setup import FoxSetup
from engine.hidden.roles import Deck

from ..hidden.codenames import codename_in_words
from ..text.words import listed, tr
from .wording import book_of


def pull_list(setup: FoxSetup) -> list[str]:
    deck, catalogue, book = setup.deck, setup.catalogue, book_of(setup.own_cards)

    def named(cards: Deck) -> str:
        return listed([book.name(card) for card in cards])

    plain_ones = (catalogue.plain(fox=fox) for fox in (True, False))
    pulls = {
        plain: Pull(deck.count(plain), (), 0)
        if setup.printed_cards
        else pull(deck, plain, catalogue)
        for plain in plain_ones
    }
    plain_cards = (book.counted(card, of.plain) for card, of in pulls.items() if of.plain)
    notes = [tr("app-comma").join(plain_cards)] if any(of.plain for of in pulls.values()) else []
    if specials := tuple(card for card in deck if catalogue[card].in_box == 1):
        notes.append(tr("setup-pull-special", cards=named(specials)))
    if own := tuple(card for card in deck if catalogue[card].own):
        notes.append(tr("setup-pull-own", cards=named(own)))
    for card in own:
        codename = codename_in_words(card, deck, catalogue)
        notes.append(tr("setup-rule-is", rule=book.name(card), value=codename))
    for plain, needed in pulls.items():
        if needed.stand_ins:
            notes.append(tr(f"setup-pull-as-{plain}", cards=named(needed.stand_ins)))
        if needed.lacking:
            notes.append(tr(f"setup-pull-lacking-{plain}", count=needed.lacking))
    return notes
