"""Cards of the table's own: what they may do, and how they join the printed ones."""

from functools import lru_cache

from ..hidden.own_cards import OwnCardRules
from ..hidden.roles import Ability
from ..hidden.setup import BY_HAND, OwnCard
from .cards import FOXES, FREE_GROUPS, NOD, SIDES, Card, Cards, chicken, fox

_EARLY, _HARMING, _TAPPING = FREE_GROUPS
# Each deed, with the letters at which it may be called.
DEEDS = {
    **dict.fromkeys(("inspect", "inspect_special", "shield", "unmask"), _EARLY),
    **dict.fromkeys(("bite", "destroy"), _HARMING),
    **dict.fromkeys(("silence", "vanish"), _TAPPING),
    BY_HAND: (*_EARLY, *_HARMING, *_TAPPING),
}
OWN_CARDS = OwnCardRules(SIDES, DEEDS)


def rules_of(own: OwnCard) -> Card:
    asks_special = own.deed == "inspect_special"
    deed = "inspect" if asks_special else own.deed
    ability = Ability(
        deed,
        own.step,
        uses=1 if own.once else None,
        picks_self=own.picks_self,
        signals=NOD if deed == "inspect" else None,
        about="special" if asks_special else "fox",
        taps=deed in ("silence", "vanish"),
    )
    abilities, trait = [ability] if deed else [], "asks_special" if asks_special else ""
    return (fox if own.side == FOXES else chicken)(own.id, *abilities, trait=trait, in_box=0)


def look_alike(card: Card, new_id: str) -> OwnCard | None:
    """One that plays as this printed card does, if the table may make such a card."""
    ability = card.ability
    deed = "inspect_special" if card.trait == "asks_special" else ability.deed
    made = OwnCard(new_id, card.side, deed, ability.step, bool(ability.uses), ability.picks_self)
    return made if deed in DEEDS else None


@lru_cache(maxsize=16)
def catalogue_with(own: tuple[OwnCard, ...], printed: Cards) -> Cards:
    """They come after the printed cards, in the order given."""
    return Cards((*printed.values(), *map(rules_of, own))) if own else printed
