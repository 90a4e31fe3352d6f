"""Cards of the table's own: what they may do, and how they join the printed ones."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ..questions import Refused
from .cards import FREE_GROUPS, NOD, PACK, PRINTED, Card, Catalogue

SIDES = ("foxes", "chickens")
_EARLY, _HARMING, _TAPPING = FREE_GROUPS
# Each deed, with the letters at which it may be called.
DEEDS = {
    **dict.fromkeys(("inspect", "inspect_special", "shield", "unmask"), _EARLY),
    **dict.fromkeys(("bite", "destroy"), _HARMING),
    **dict.fromkeys(("silence", "vanish"), _TAPPING),
    "by_hand": (*_EARLY, *_HARMING, *_TAPPING),
}
MOST_IN_A_GAME = 20
LONGEST_ID, LONGEST_NAME, LONGEST_TEXT, LONGEST_PICTURE = 40, 24, 200, 100_000
# These stand in the same keys as a card's id.
RESERVED = (PACK, "draw", "deal", "look", "story", "shut", "begin", "back", "everyone")


@dataclass(frozen=True)
class OwnCard:
    """`name` and `text`, by language, and `picture` mean nothing to the rules."""

    id: str
    side: str
    deed: str = ""
    step: str = ""
    once: bool = False
    picks_self: bool = False
    name: dict[str, str] = field(default_factory=dict, hash=False)
    text: dict[str, str] = field(default_factory=dict, hash=False)
    picture: str = ""

    def check(self) -> None:
        card = self.id[:LONGEST_ID]
        if card != self.id or not re.fullmatch("[a-z][a-z0-9_]*", card):
            raise Refused("fox-own-id", card=card, limit=LONGEST_ID)
        if self.side not in SIDES:
            raise Refused("fox-own-side", card=card)
        if self.deed and self.deed not in DEEDS:
            raise Refused("fox-own-deed", card=card, known=", ".join(DEEDS))
        if self.step not in (steps := DEEDS.get(self.deed, ("",))):
            raise Refused("fox-own-step", card=card, steps=" ".join(steps) or "none")
        for part, texts, limit in (
            ("name", self.name.values(), LONGEST_NAME),
            ("text", self.text.values(), LONGEST_TEXT),
            ("picture", (self.picture,), LONGEST_PICTURE),
        ):
            if any(len(text) > limit for text in texts):
                raise Refused("fox-own-too-long", card=card, part=part, limit=limit)

    @property
    def rules(self) -> Card:
        asks_special, wakes = self.deed == "inspect_special", bool(self.deed)
        deed = "inspect" if asks_special else self.deed
        return Card(
            self.id,
            self.side == "foxes",
            self.step,
            deed,
            self.once and wakes,
            self.picks_self and wakes,
            signals=NOD if deed == "inspect" else None,
            taps=deed in ("silence", "vanish"),
            trait="asks_special" if asks_special else "",
            in_box=0,
        )


def look_alike(card: Card, new_id: str) -> OwnCard | None:
    """One that plays as this printed card does, if the table may make such a card."""
    deed = "inspect_special" if card.trait == "asks_special" else card.deed
    side = "foxes" if card.fox else "chickens"
    made = OwnCard(new_id, side, deed, card.step, card.once, card.picks_self)
    return made if deed in DEEDS else None


def check_own_cards(own: Sequence[OwnCard], printed: Catalogue = PRINTED) -> None:
    taken = {*printed, *RESERVED}
    for card in own:
        card.check()
        if card.id in taken:
            raise Refused("fox-own-taken", card=card.id)
        taken.add(card.id)


@lru_cache(maxsize=16)
def catalogue_with(own: tuple[OwnCard, ...], printed: Catalogue = PRINTED) -> Catalogue:
    """They come after the printed cards, in the order given."""
    return Catalogue((*printed.values(), *(card.rules for card in own))) if own else printed
