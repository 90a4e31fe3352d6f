"""Tonight's choices as they land, once the Magician's swap has moved them."""

from collections.abc import Mapping
from typing import Any

from ..hidden.roles import PACK
from ..hidden.turn import targets
from .table import WolfTable


class Aims:
    """`choices` are the night's own, so this follows them as they are made."""

    def __init__(self, table: WolfTable, choices: Mapping[str, Any]) -> None:
        self._table, self._choices = table, choices

    def pair(self, card: str) -> tuple[int, ...]:
        """Cupid's two, or the Magician's. If one of them has gone home it comes to nothing."""
        picked = targets(self._choices.get(card))
        return picked if len(picked) == 2 else ()

    def pointed_at(self, card: str, deed: str = "") -> int | None:
        """A card with several deeds is asked about one of them."""
        choice = self._choices.get(card)
        if deed and not (choice and choice[0] == deed):
            return None
        return next(iter(targets(choice)), None)

    def landed_on(self, card: str, deed: str = "") -> int | None:
        """For the cards that are called after the Magician."""
        pointed_at = self.pointed_at(card, deed)
        return None if pointed_at is None else self.after_the_swap(pointed_at)

    def after_the_swap(self, player: int) -> int:
        pair = self.pair("magician")
        return pair[1 - pair.index(player)] if player in pair else player

    @property
    def knifed(self) -> tuple[int, ...]:
        """The first knife, and then the Machine Wolf's second."""
        return tuple(map(self.after_the_swap, targets(self._choices.get(PACK))))

    @property
    def lovers(self) -> tuple[int, ...]:
        return self._table.lovers or self.pair("cupid")

    @property
    def learnt(self) -> str:
        """The card that the Machine Wolf has learnt, tonight or before."""
        teacher = self.landed_on("machine_wolf", "learn")
        return self._table.learnt if teacher is None else self._table.players[teacher].card
