"""The end of a series: the winner, the members left after each game, and the evening's score."""

from engine.squid.views import View

from ...play.page import Item, looks
from ...text.words import tr
from ..wording import Wording
from .scene import WHOLE, Box, Scene

_HEAD, _EVENING, _NAME = 30, 50, 15


def banner(view: View, mine: str) -> Item:
    """The winner's name stands beside the winner's own shape."""
    if view.winner is None:
        return Item("winner", tr("squid-no-winner"))
    name = Wording(view.names, view.members, view.game).team(view.winner)
    text = tr("squidphone-you-won") if view.winner == mine else tr("squidlog-won", team=name)
    return Item("winner", text, look=f"team-{view.winner}")


def chart(view: View, mine: str) -> Item:
    """A row of bars for each team, so that teams with equal counts do not hide each other."""
    words, scene = Wording(view.names, view.members, view.game), Scene(view, mine, ())
    counts: dict[str, list[int]] = {}
    for score in view.scores:
        counts.setdefault(score.team, [score.started]).append(score.survived)
    games = dict.fromkeys(score.game for score in view.scores)
    columns = [tr("squid-chart-start"), *(tr(f"squid-short-{game}") for game in games)]
    most = max(1, *(count for each in counts.values() for count in each))
    plot = WHOLE.inset(0, _HEAD, _EVENING, 0)
    for name, cell in zip(
        columns, Box(0, 0, plot.width, _HEAD).cells(len(columns), 1), strict=True
    ):
        scene.draw("column", cell, name)
    scene.draw("evening", WHOLE.inset(plot.width + 3, 0, 0, 0), tr("squid-evening"))
    said = []
    for (team, left), row in zip(counts.items(), plot.cells(1, len(counts)), strict=True):
        look = looks("row", f"team-{team}", own=team == mine, won=team == view.winner)
        scene.draw(look, row.inset(0, 1, 0, 1), words.team(team))
        for count, cell in zip(left, row.inset(0, _NAME, 0, 4).cells(len(left), 1), strict=True):
            x, tall = cell.middle[0], cell.height * count / most
            scene.draw(f"bar team-{team}", Box(x - 16, cell.bottom - tall, 16, tall))
            scene.draw("figure", Box(x + 2, cell.bottom - 14, 18, 14), str(count))
        wins = view.wins[team]
        look = looks("wins", most=wins == max(view.wins.values()) > 0)
        scene.draw(look, Box(plot.width + 3, row.y, _EVENING - 3, row.height), str(wins))
        said.append(tr("squid-chart-team", team=words.team(team), counts=words.joined(left)))
        said.append(tr("squid-evening-team", team=words.team(team), wins=wins))
    return Item("scene", look="chart", items=scene.props, id="chart", label=" ".join(said))
