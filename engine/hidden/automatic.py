"""The answers that nobody need give: the app's own deal, and a leaver's look at their card."""

from random import Random

from ..match import Entry
from .game import HiddenGame
from .opening import Deal, Look


def automatic(game: HiddenGame) -> Entry | None:
    """Undo gives the same deal again, and a redeal a new one."""
    stage, table = game.stage, game.table
    if isinstance(stage, Deal):
        (deal,) = stage.questions()
        redeals = sum(event.kind == "redeal" for event in game.events)
        dice = Random(f"{table.setup.seed}/{redeals}")
        return Entry("answer", deal.key, tuple(dice.sample(deal.options, len(deal.options))))
    for look in (*stage.questions(), *stage.masks()) if isinstance(stage, Look) else ():
        if isinstance(look.actor, int) and table.players[look.actor].out:
            return Entry("answer", look.key, True)
    return None
