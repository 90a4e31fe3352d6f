"""Cards of the table's own. They have no power, or one that the moderator rules by hand."""

from functools import lru_cache

from ..hidden.own_cards import OwnCardRules
from ..hidden.roles import Ability, Role
from ..hidden.setup import BY_HAND, OwnCard
from .cards import (
    EARLY,
    EXPLODES,
    GOD,
    GOOD,
    LATE,
    OWN_SHOWS,
    PRINTED,
    VILLAGER,
    WOLVES,
    Cards,
    shows,
)

GODS, VILLAGERS = "gods", "villagers"
OWN_CARDS = OwnCardRules((WOLVES, GODS, VILLAGERS), {BY_HAND: (EARLY, LATE)})


def rules_of(own: OwnCard) -> Role:
    """A wolf is one of the pack, and may self-destruct."""
    abilities: tuple[Ability, ...] = ()
    if own.deed:
        uses = 1 if own.once else None
        abilities = (Ability(own.deed, own.step, uses=uses, picks_self=own.picks_self),)
    if own.side == WOLVES:
        return Role(own.id, WOLVES, abilities, (EXPLODES,), in_pack=True, in_box=0)
    tag = GOD if own.side == GODS else VILLAGER
    return Role(own.id, GOOD, abilities or (shows(OWN_SHOWS),), (tag,), in_box=0)


@lru_cache(maxsize=16)
def catalogue_with(own: tuple[OwnCard, ...]) -> Cards:
    """They come after the printed cards, in the order given."""
    return Cards((*PRINTED.values(), *map(rules_of, own))) if own else PRINTED
