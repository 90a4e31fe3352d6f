"""A table of Fox & Chicken whose nights are timed."""

from engine.fox.cards import PRINTED
from engine.fox.setup import FoxSetup, HouseRules

from ..nights import NightTable
from .tables import NAMES

SCRIPTED = tuple(card.id for card in PRINTED.values() if card.ability.step not in ("", "J'", "N'"))


class Table(NightTable):
    def __init__(self, cards, players=8, *, seed=0, **rules):
        cards = (*cards, *["chicken"] * (players - len(cards)))
        super().__init__("fox", FoxSetup(tuple(NAMES[:players]), cards, HouseRules(**rules)), seed)

    def wake(self):
        if self.match.asking("pack"):
            self.enter("pack", tuple(p for p, c in enumerate(self.cards, 1) if PRINTED[c].in_pack))
        elif question := self.match.asking("holder"):
            self.enter("holder", self.cards.index(question.actor) + 1)

    def picks(self):
        """Only plain chickens are bitten, so that those who are out are out unseen."""
        prompt, role = self.host.prompt, self.turn.role
        plain = [seat for seat in prompt.targets if self.cards[seat - 1] == "chicken"]
        chance = {"den_mother": 0, "mad_scientist": 0, "pack": 0.6}.get(role, 0.9)
        if plain and self.rng.random() < chance:
            yield prompt.targets[self.rng.choice(plain)]
        elif prompt.targets:
            yield prompt.passing.command

    def through_the_day(self):
        match = self.match
        while not match.game.decided and match.game.public_view().phase != "night":
            if counts := match.asking("counts"):
                self.enter("counts", ((counts.options[0], counts.shape.total),))
                self.enter("announce")
            elif not match.asking("next"):
                still_in = match.asking("suspects").options
                suspect = self.rng.choice([p for p in still_in if 1 < p < 7] or still_in)
                self.enter("suspects", (suspect,))
            else:
                self.enter("next")
