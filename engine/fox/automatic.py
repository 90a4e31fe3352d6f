"""The answer that nobody need give: the app's own deal."""

from random import Random

from ..match import Entry
from .game import FoxGame
from .opening import Opening


def automatic(game: FoxGame) -> Entry | None:
    """Undo gives the same deal again, and a redeal a new one."""
    if not (isinstance(game.part, Opening) and game.part.now == "deal"):
        return None
    (deal,) = game.questions()
    redeals = sum(event.kind == "redeal" for event in game.events)
    cards = Random(f"{game.table.setup.seed}/{redeals}").sample(deal.options, len(deal.options))
    return Entry("answer", deal.key, tuple(cards))
