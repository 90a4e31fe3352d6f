"""A short game with made-up players, and a coach who explains the screen as it goes."""

from engine.fox.setup import FoxSetup, HouseRules
from engine.hidden.game import HiddenGame
from engine.match import Match
from engine.questions import MODERATOR

from ..text.words import tr

_DECK = ("fox", "little_chick", "mother_hen", "chicken", "chicken", "chicken")
# A game dealt at the table draws nothing, so its seed is free to mark the sample.
_SAMPLE_SEED = -1


def sample() -> FoxSetup:
    names = tuple(tr(f"sample-player-{seat}") for seat in range(1, len(_DECK) + 1))
    return FoxSetup(names, _DECK, HouseRules(roll_call="brisk"), seed=_SAMPLE_SEED)


def advice(match: Match[HiddenGame]) -> str:
    return tr(f"sample-{_lesson(match)}") if match.setup.seed == _SAMPLE_SEED else ""


def _lesson(match: Match[HiddenGame]) -> str:
    turn = match.game.turn_for(MODERATOR)
    if turn.outcome:
        return "over" if match.over else "decided"
    if turn.when.round and match.asking("holder", "card"):
        return "holder"
    return "dummy" if turn.dummy else turn.when.step
