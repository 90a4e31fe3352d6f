"""What one game lets the table make, where such cards are kept, and the editor's words for them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

from engine.hidden.own_cards import OwnCardRules
from engine.hidden.roles import Catalogue, Role
from engine.hidden.setup import OwnCard

from ...folders import PLAIN_PICTURE, RESOURCES
from ...play.registry import HIDDEN_ROLE_GAMES, game_part
from ...text.lines import Line
from ..card_book import CardBook, Printed


class Workshop(ABC):
    game: ClassVar[str]
    rules: ClassVar[OwnCardRules]
    printed: ClassVar[Catalogue[Role]]
    faces: ClassVar[Printed]
    # Of the library.
    shelf: ClassVar[str]
    # What the editor starts with, and the printed cards that one may start from instead.
    blank: ClassVar[OwnCard]
    models: ClassVar[Mapping[str, OwnCard]] = {}
    # A set that comes with the app.
    example: ClassVar[Path | None] = None

    @abstractmethod
    def catalogue_with(self, own: tuple[OwnCard, ...]) -> Catalogue[Role]: ...

    @abstractmethod
    def side_names(self) -> dict[str, str]:
        """In the order in which the editor offers them."""

    @abstractmethod
    def step_name(self, step: str) -> str:
        """Steps that have one name are one choice in the editor."""

    @abstractmethod
    def side_in_words(self, side: str) -> str: ...

    @abstractmethod
    def step_in_words(self, step: str) -> str: ...

    @abstractmethod
    def call_of(self, card: OwnCard, setup: Any) -> Line:
        """Its wake call and its question, in the style of this set-up."""

    def pictures(self) -> tuple[str, ...]:
        """Those of ours that a card may take."""
        farm = sorted(f"farm/{path.stem}" for path in (RESOURCES / "art/farm").glob("*.svg"))
        return (
            *dict.fromkeys((PLAIN_PICTURE, *farm)),
            *map(CardBook(self.faces).art, self.printed),
        )


def workshop_for(card: OwnCard) -> Workshop:
    """No two games have a side of the same name. An unknown side is the first game's to refuse."""
    workshops: list[Workshop] = [game_part(game, "workshop") for game in HIDDEN_ROLE_GAMES]
    return next((each for each in workshops if card.side in each.rules.sides), workshops[0])
