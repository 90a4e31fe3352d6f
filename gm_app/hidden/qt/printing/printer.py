"""The two PDFs of a hidden-role game. Each game says what goes in them."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import replace
from typing import ClassVar

from engine.hidden.setup import Setup

from ....text.words import spoken_languages
from ...card_book import CardBook, Printed
from ...codenames import codename_in_words
from .cards import Card, cards_pdf
from .pages import NAME, RULE, Pages
from .paper import both


class Printer(ABC):
    game: ClassVar[str]
    printed: ClassVar[Printed]
    # The art at the head of the script and on the backs of the cards.
    emblem: ClassVar[str]

    def __init__(self, setup: Setup) -> None:
        # On paper there is no app to deal.
        self.setup = replace(setup, app_deals=False, moderated=True, at_once=False)
        self.book = CardBook(self.printed, setup.own_cards)

    @abstractmethod
    def table(self) -> str:
        """How many play on each side, in each printed language."""

    @abstractmethod
    def side(self, card: str) -> str:
        """The key of the line at the top of a card."""

    @abstractmethod
    def write_game(self, pages: Pages) -> None:
        """All that follows the list of cards: the rules, and what the moderator says."""

    def script(self) -> bytes:
        pages = Pages(both(f"home-{self.game}"), self.table(), self.emblem)
        pages.heading("print-roles")
        for card, count in Counter(self.setup.catalogue.in_box_order(self.setup.deck)).items():
            about = [(self._names(card), NAME), (self._powers(card), RULE)]
            pages.entry(about, f"×{count}", self.book.art(card))
        self.write_game(pages)
        return pages.paper.finish()

    def cards(self) -> bytes:
        deck = self.setup.catalogue.in_box_order(self.setup.deck)
        return cards_pdf([self._card(card) for card in deck], self.emblem)

    def _card(self, card: str) -> Card:
        return Card(
            side=both(self.side(card)),
            art=self.book.art(card),
            names=self._names(card),
            codename=codename_in_words(card, self.setup.deck, self.setup.catalogue),
            powers=self._powers(card),
        )

    def _names(self, card: str) -> list[str]:
        return [self.book.name(card, each) for each in spoken_languages()]

    def _powers(self, card: str) -> list[str]:
        return [self.book.power(card, each) for each in spoken_languages()]
