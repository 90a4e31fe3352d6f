"""Cards of the table's own: what they may do, and how they join the printed ones."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..hidden.roles import PACK, Ability
from ..hidden.setup import BY_HAND, LONGEST_ID, LONGEST_NAME, LONGEST_PICTURE, LONGEST_TEXT, OwnCard
from ..questions import Refused
from .cards import FOXES, FREE_GROUPS, NOD, SIDES, Card, Cards, chicken, fox

_EARLY, _HARMING, _TAPPING = FREE_GROUPS
# Each deed, with the letters at which it may be called.
DEEDS = {
    **dict.fromkeys(("inspect", "inspect_special", "shield", "unmask"), _EARLY),
    **dict.fromkeys(("bite", "destroy"), _HARMING),
    **dict.fromkeys(("silence", "vanish"), _TAPPING),
    BY_HAND: (*_EARLY, *_HARMING, *_TAPPING),
}
MOST_IN_A_GAME = 20
# These stand in the same keys as a card's id.
RESERVED = (PACK, "draw", "deal", "look", "story", "shut", "begin", "back", "everyone")


def check_own_card(own: OwnCard) -> None:
    card = own.id[:LONGEST_ID]
    if card != own.id or not re.fullmatch("[a-z][a-z0-9_]*", card):
        raise Refused("fox-own-id", card=card, limit=LONGEST_ID)
    if own.side not in SIDES:
        raise Refused("fox-own-side", card=card)
    if own.deed and own.deed not in DEEDS:
        raise Refused("fox-own-deed", card=card, known=", ".join(DEEDS))
    if own.step not in (steps := DEEDS.get(own.deed, ("",))):
        raise Refused("fox-own-step", card=card, steps=" ".join(steps) or "none")
    for part, texts, limit in (
        ("name", own.name.values(), LONGEST_NAME),
        ("text", own.text.values(), LONGEST_TEXT),
        ("picture", (own.picture,), LONGEST_PICTURE),
    ):
        if any(len(text) > limit for text in texts):
            raise Refused("fox-own-too-long", card=card, part=part, limit=limit)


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


def check_own_cards(own: Sequence[OwnCard], printed: Cards) -> None:
    taken = {*printed, *RESERVED}
    for card in own:
        check_own_card(card)
        if card.id in taken:
            raise Refused("fox-own-taken", card=card.id)
        taken.add(card.id)


@lru_cache(maxsize=16)
def catalogue_with(own: tuple[OwnCard, ...], printed: Cards) -> Cards:
    """They come after the printed cards, in the order given."""
    return Cards((*printed.values(), *map(rules_of, own))) if own else printed
