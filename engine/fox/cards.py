"""The cards of the box, and the steps of the night that call them.

A card's id stands only here. Every rule asks for a deed or a trait.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..hidden.roles import PACK, Ability, Catalogue, Role

FOXES, CHICKENS = SIDES = ("foxes", "chickens")
HARMS = ("bite", "chase", "destroy", "unmask", "drag", "silence", "vanish")
FREE_GROUPS = (tuple("CDEFGHI"), tuple("KL"), tuple("MN"))
NOD = ("nod", "shake")


@dataclass(frozen=True, slots=True)
class Card(Role):
    """It has one ability and one tag at most. `side` is the kind of card, whoever it wins with."""

    @property
    def fox(self) -> bool:
        return self.side == FOXES

    @property
    def trait(self) -> str:
        return self.tags[0] if self.tags else ""


class Cards(Catalogue[Card]):
    night_order = (*"ABCDEFGHI", "I'", "J", "J'", *"KLMN", "N'", "O")
    pack_ability = Ability("bite", "J")
    free_steps = FREE_GROUPS

    def __init__(self, cards: Iterable[Card]) -> None:
        super().__init__(cards)
        called = (self.called_in[step] for step in self.steps[1:-1])
        self.harmful = (PACK, *(r for r in called if r != PACK and self.deed_of(r) in HARMS))
        self._traits = {card.id: card.trait for card in self.values()}
        self.of_the_pack = {card.id for card in self.values() if card.in_pack}
        self.of_the_foxes = {
            card.id for card in self.values() if card.fox and card.trait != "turncoat"
        }

    def plain(self, *, fox: bool) -> str:
        return self.plain_card(in_pack=fox)

    def deed_of(self, role: str) -> str:
        """What a card's holder, or the pack, does."""
        return self.ability_of(role).deed

    def trait_of(self, role: str) -> str:
        """The pack has none, and neither has a card that is not known yet."""
        return self._traits.get(role, "")

    def dealt_with(self, role: str) -> tuple[str, ...]:
        """Itself, or the whole pair that it is half of."""
        pair = self.with_power("paired")
        return pair if role in pair else (role,)

    def counts_as_fox(self, card: str) -> bool:
        """Which side the card is counted on, and wins with."""
        return card in self.of_the_foxes

    def signal(self, role: str, card: str) -> bool:
        """What `role` learns about a card: that it is special, or that it is a fox."""
        if self.trait_of(role) == "asks_special":
            return self[card].special
        return self[card].fox and self.trait_of(card) != "disguised"


def fox(card: str, *abilities: Ability, trait: str = "", **more: Any) -> Card:
    """It wakes with the pack, unless it says otherwise."""
    return Card(card, FOXES, abilities, (trait,) if trait else (), **{"in_pack": True, **more})


def chicken(card: str, *abilities: Ability, trait: str = "", **more: Any) -> Card:
    return Card(card, CHICKENS, abilities, (trait,) if trait else (), **more)


PRINTED = Cards(
    (
        fox("fox", in_box=5),
        chicken("chicken", in_box=7),
        fox("gypsy_woman", Ability("forecast", "B")),
        chicken(
            "wesley_clucker",
            Ability("inspect", "C", signals=NOD, about="special"),
            trait="asks_special",
        ),
        chicken("little_chick", Ability("inspect", "D", signals=NOD, about="fox")),
        chicken("metal_hen", Ability("inspect", "E", signals=("teeth", "wings"), about="fox")),
        chicken("rooster", Ability("chase", "F")),
        chicken("mother_hen", Ability("shield", "G", picks_self=True)),
        chicken("doctor", Ability("companion", "H")),
        chicken("pollo_loco", Ability("unmask", "I", uses=1)),
        chicken("mad_scientist", Ability("revive", "I'", uses=1)),
        chicken("zombie_chicken", Ability("drag", "J'")),
        fox("den_mother", Ability("bite", "K", uses=1)),
        fox("vulpatine", Ability("destroy", "L", uses=1)),
        fox("furlicia", Ability("silence", "M", picks_self=True, taps=True)),
        chicken("illusionist", Ability("vanish", "N", uses=1, picks_self=True, taps=True)),
        fox("darth_vixen", Ability("cancel", "N'", uses=1, on_screen=True)),
        fox("cunning_fox", trait="disguised"),
        fox("fox_cub", trait="young", in_pack=False),
        fox("jammer", trait="second_bite"),
        fox("pivot", trait="second_bite", needs="jammer"),
        fox("vegan_fox", trait="turncoat"),
        chicken("companion_egg", trait="voteless", reminder=True),
        chicken("egg", trait="shell"),
        chicken("obi_hen", trait="trick"),
        chicken("prize_chicken", trait="prized"),
        chicken("fox_suit", trait="infiltrator", reminder=True, in_pack=True),
        # Stored games know the showing of this card by this word.
        chicken("cultist", Ability("cultist", when="day"), trait="spoiler", reminder=True),
        chicken("hen_solo", trait="paired", needs="chewbocka"),
        chicken("chewbocka", trait="paired", needs="hen_solo"),
    )
)
