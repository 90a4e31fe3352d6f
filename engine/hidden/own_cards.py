"""What a game allows of the cards that a table makes itself."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..questions import Refused
from .roles import PACK, Catalogue, Role
from .setup import LONGEST_ID, LONGEST_NAME, LONGEST_PICTURE, LONGEST_TEXT, OwnCard

MOST_IN_A_GAME = 20
# These stand in the same keys as a card's id.
RESERVED = (PACK, "draw", "deal", "look", "story", "shut", "begin", "back", "everyone")


@dataclass(frozen=True)
class OwnCardRules:
    """`deeds` has each deed that an own card may have, with the steps at which it may be called."""

    sides: tuple[str, ...]
    deeds: Mapping[str, tuple[str, ...]]

    def check_one(self, own: OwnCard) -> None:
        card = own.id[:LONGEST_ID]
        if card != own.id or not re.fullmatch("[a-z][a-z0-9_]*", card):
            raise Refused("hidden-own-id", card=card, limit=LONGEST_ID)
        if own.side not in self.sides:
            raise Refused("hidden-own-side", card=card, known=", ".join(self.sides))
        if own.deed and own.deed not in self.deeds:
            raise Refused("hidden-own-deed", card=card, known=", ".join(self.deeds))
        if own.step not in (steps := self.deeds.get(own.deed, ("",))):
            raise Refused("hidden-own-step", card=card, steps=" ".join(steps) or "none")
        for part, texts, limit in (
            ("name", own.name.values(), LONGEST_NAME),
            ("text", own.text.values(), LONGEST_TEXT),
            ("picture", (own.picture,), LONGEST_PICTURE),
        ):
            if any(len(text) > limit for text in texts):
                raise Refused("hidden-own-too-long", card=card, part=part, limit=limit)

    def check_all(self, own: Sequence[OwnCard], printed: Catalogue[Role]) -> None:
        taken = {*printed, *printed.other_groups, *RESERVED}
        for card in own:
            self.check_one(card)
            if card.id in taken:
                raise Refused("hidden-own-taken", card=card.id)
            taken.add(card.id)

    def check_for_a_game(self, own: Sequence[OwnCard], printed: Catalogue[Role]) -> None:
        if len(own) > MOST_IN_A_GAME:
            raise Refused("hidden-own-too-many", most=MOST_IN_A_GAME)
        self.check_all(own, printed)
