"""The answers that nobody need give: the app's own deal, and a leaver's look at their card."""

from random import Random

from ..match import Entry
from .game import FoxGame
from .opening import Opening


def automatic(game: FoxGame) -> Entry | None:
    """Undo gives the same deal again, and a redeal a new one."""
    opening = game.part
    if not isinstance(opening, Opening):
        return None
    if opening.now == "deal":
        (deal,) = game.questions()
        redeals = sum(event.kind == "redeal" for event in game.events)
        dice = Random(f"{game.table.setup.seed}/{redeals}")
        return Entry("answer", deal.key, tuple(dice.sample(deal.options, len(deal.options))))
    for player, look in zip(opening.yet_to_look, opening.looks, strict=True):
        if game.table.players[player].out:
            return Entry("answer", look.key, True)
    return None
