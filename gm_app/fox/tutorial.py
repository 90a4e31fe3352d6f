"""A short game with made-up players, and a coach who explains the screen as it goes."""

from engine.fox.day import Day
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.fox.table import FoxSetup, HouseRules

from ..text.words import tr

_DECK = ("fox", "little_chick", "mother_hen", "chicken", "chicken", "chicken")
# A game dealt at the table draws nothing, so its seed is free to mark the sample.
_SAMPLE_SEED = -1


def sample() -> FoxSetup:
    names = tuple(tr(f"sample-player-{seat}") for seat in range(1, len(_DECK) + 1))
    return FoxSetup(names, _DECK, HouseRules(roll_call="brisk"), seed=_SAMPLE_SEED)


def advice(game: FoxGame) -> str:
    return tr(f"sample-{_lesson(game)}") if game.table.setup.seed == _SAMPLE_SEED else ""


def _lesson(game: FoxGame) -> str:
    part = game.part
    if game.outcome:
        return "over" if game.over else "decided"
    if isinstance(part, Night):
        if game.table.unknown and (part.holder_unknown or game.card_to_enter):
            return "holder"
        return "dummy" if part.dummy else part.step
    if isinstance(part, Day):
        return part.phase
    return part.now
