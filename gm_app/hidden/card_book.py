"""The words and art of one game's cards: the printed ones, and those that the table made."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.hidden.roles import PACK
from engine.hidden.setup import OwnCard

from ..text.lines import Phrase
from ..text.words import LANGUAGES, interface_first, interface_language, stock, tr, tr_in
from .looks import name_of, picture_of, power_of


class Face(NamedTuple):
    """A card as a screen shows it."""

    name: str
    power: str
    art: str


class Printed(NamedTuple):
    """Where a game keeps its printed cards: two catalogue files, and a folder of art."""

    names: str
    powers: str
    art: str
    # The card whose art stands for the pack.
    pack: str


class CardBook:
    def __init__(self, printed: Printed, own: Iterable[OwnCard] = ()) -> None:
        self._printed, self._own = printed, {card.id: card for card in own}

    @property
    def images(self) -> tuple[str, ...]:
        """The pictures that are not art of ours."""
        return tuple(each for each in map(self.art, self._own) if each.startswith("data:"))

    @property
    def back(self) -> str:
        """The art of a card that lies face down."""
        return f"{self._printed.art}/back"

    def name(self, card: str, language: str = "") -> str:
        language = language or interface_language()
        if own := self._own.get(card):
            return name_of(own, language)
        return tr_in(language, f"{self._printed.names}-{card}")

    def counted(self, card: str, count: int) -> str:
        """So many of a plain card, which the moderator may have renamed."""
        name = self.name(card)
        if name == stock(interface_language(), f"{self._printed.names}-{card}"):
            return tr(f"setup-plain-{card}", count=count)
        return tr("setup-plain-renamed", card=name, count=count)

    def power(self, card: str, language: str = "") -> str:
        language = language or interface_language()
        if own := self._own.get(card):
            return power_of(own, language)
        return tr_in(language, f"{self._printed.powers}-{card}")

    def art(self, card: str) -> str:
        if own := self._own.get(card):
            return picture_of(own)
        return f"{self._printed.art}/{self._printed.pack if card == PACK else card}"

    def face(self, card: str) -> Face:
        return Face(self.name(card), self.power(card), self.art(card))

    def in_both(self, card: str) -> Face:
        """For a player, who may read either language of the evening."""
        languages = [each for each in LANGUAGES if each in interface_first()]
        names = dict.fromkeys(self.name(card, each) for each in languages)
        powers = dict.fromkeys(self.power(card, each) for each in languages)
        return Face("  ".join(names), "\n".join(powers), self.art(card))

    def phrase(self, key: str, card: str, codename: str = "") -> Phrase:
        """A spoken phrase that has the card's name in it."""
        typed = tuple((each, self.name(card, each)) for each in LANGUAGES if card in self._own)
        return Phrase(key, f"{self._printed.names}-{card}", codename=codename, typed=typed)

    def power_phrase(self, card: str) -> Phrase:
        return Phrase("", typed=tuple((each, self.power(card, each)) for each in LANGUAGES))
