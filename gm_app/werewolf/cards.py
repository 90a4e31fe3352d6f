"""Where the names, powers and art of Werewolf's cards are kept."""

from collections.abc import Iterable

from engine.hidden.setup import OwnCard

from ..hidden.card_book import CardBook, Printed

PRINTED_FACES = Printed(names="wolfcard", powers="wolfpower", art="werewolf", pack="werewolf")


def book_of(own: Iterable[OwnCard]) -> CardBook:
    return CardBook(PRINTED_FACES, own)
