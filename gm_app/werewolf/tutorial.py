"""A short game by seat numbers, and a coach who explains the screen as it goes."""

from engine.hidden.game import HiddenGame
from engine.match import Match
from engine.questions import MODERATOR, TABLE
from engine.werewolf.setup import HouseRules, WerewolfSetup

from ..text.words import tr

_DECK = ("werewolf", "seer", "witch", "hunter", "villager", "villager")
# No set-up is given this seed, so it marks the sample.
_SAMPLE_SEED = -1


def sample() -> WerewolfSetup:
    rules = HouseRules(victory="all", sheriff="single")
    return WerewolfSetup(("",) * len(_DECK), _DECK, rules, seed=_SAMPLE_SEED)


def advice(match: Match[HiddenGame]) -> str:
    if match.setup.seed != _SAMPLE_SEED:
        return ""
    turn, view = match.game.turn_for(MODERATOR), match.game.view_for(TABLE)
    if turn.outcome:
        return tr("sample-over" if match.over else "sample-decided")
    if match.asking("holder", "card"):
        return tr("wolfsample-holder")
    if turn.dummy:
        return tr("sample-dummy")
    if view.vote and view.part == "election":
        return tr("wolfsample-sheriff")
    return tr(f"wolfsample-{view.phase if view.by_day else turn.when.step}")
