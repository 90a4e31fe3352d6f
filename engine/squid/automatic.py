"""The answers that nobody need give: forced ones, the app's own draws, and bots' moves."""

from collections.abc import Mapping
from random import Random

from ..match import Entry
from ..questions import CHANCE, Each, One, Question
from .bots import Bot, sensible_bot
from .game import SquidGame
from .table import ANY

# What a person does even when there is only one way to do it.
_NEVER_FORCED = ("begin", "next", "watch", "card", "dare", "no_pushes", "ruled")


def automatic(game: SquidGame, bots: Mapping[str, Bot] | None = None) -> Entry | None:
    """`bots` is by team, in place of the sensible ones."""
    setup = game.table.setup
    if bots is None:
        bots = {team.colour: sensible_bot for team in game.table.teams if team.bot}
    for question in game.questions():
        if forced := _forced(game, question):
            return forced
        if setup.deals and question.actor == CHANCE:
            return Entry("answer", question.key, dice(game, question).choice(question.options))
        if bot := bots.get(team := game.acting_team(question)):
            move = bot(game.view_for(team), question, dice(game, question))
            return Entry("answer", question.key, move)
    return None


def dice(game: SquidGame, question: Question) -> Random:
    """Chance that is the same whenever this question is asked, so that undo never redraws."""
    return Random(f"{game.table.setup.seed}/{question.key}")


def _forced(game: SquidGame, question: Question) -> Entry | None:
    setup, shape = game.table.setup, question.shape
    if question.kind in _NEVER_FORCED or (question.kind == "show" and setup.deals):
        return None
    match shape:
        case One((only,)) if question.kind != "lay" or only is None:
            return Entry("answer", question.key, only)
        case One((*_, last)) if last == ANY and not setup.tells_apart:
            return Entry("answer", question.key, ANY)
        case Each((One(members), One((place,)))) if not setup.tells_apart or members[1:] == (ANY,):
            return Entry("answer", question.key, (ANY, place))
    return None
