"""The sample series, and a coach who explains the screen as it goes."""

from engine.match import Match
from engine.squid.game import SquidGame
from engine.squid.table import SquidSetup, Team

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


def advice(match: Match[SquidGame]) -> str:
    return tr(f"squid-coach-{_lesson(match.game)}") if match.setup.seed == _SAMPLE_SEED else ""


def _lesson(game: SquidGame) -> str:
    view = game.public_view()
    if view.stage == "ready":
        return "welcome" if view.game == view.games[0] else "ready"
    if view.stage == "result":
        return "last" if view.game == view.games[-1] else "result"
    if not view.those("active", view.teams[0].colour):
        return "watching"
    return "place" if game.questions()[0].kind == "place" else view.game
