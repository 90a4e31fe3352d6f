"""Learning at the laptop: the sample series with its coach, and the way to a demonstration."""

from engine.squid.game import SquidGame
from engine.squid.table import SquidSetup, Team

from ..play.prompt import OPEN, Option, Prompt
from ..text.words import tr
from .box_file import assumed_box

# No other series has a seed below 0.
_SAMPLE_SEED = -1
_MEMBERS = 3


def sample() -> SquidSetup:
    """One person against two bots, with few members, so that all six games are soon played."""
    teams = tuple(
        Team(colour, tr(f"squid-sample-{colour}"), _MEMBERS, bot=colour != "red")
        for colour in ("red", "yellow", "blue")
    )
    return SquidSetup(assumed_box(), teams, deals=True, seed=_SAMPLE_SEED)


def demonstration_option() -> Option:
    return Option("demonstration", tr("squid-demo"), OPEN.given("demonstration"), "play", digit=1)


def teach(prompt: Prompt, game: SquidGame) -> None:
    """Offer the demonstration before a game, and have the coach speak in the sample."""
    if any(question.kind == "begin" for question in game.questions()):
        prompt.options = [*prompt.options, demonstration_option()]
    if game.table.setup.seed == _SAMPLE_SEED:
        prompt.advice = tr(f"squid-coach-{_lesson(game)}")


def _lesson(game: SquidGame) -> str:
    view = game.public_view()
    if view.stage == "ready":
        return "welcome" if view.game == view.games[0] else "ready"
    if view.stage == "result":
        return "last" if view.game == view.games[-1] else "result"
    if not view.those("active", view.teams[0].colour):
        return "watching"
    return "place" if game.questions()[0].kind == "place" else view.game
