"""What the screens ask the rules: where a member goes, how a marble rolls, what can be ruled."""

from dataclasses import replace

import pytest

from engine.fox.table import FoxTable
from engine.hidden.amends import dawn_with, fates_for
from engine.match import Match
from engine.questions import Question
from engine.squid.flick import OFF_THE_WALL, distance_rolled
from engine.squid.game import SquidGame
from engine.squid.views import destination

from ..fox.tables import dealt, night_until
from ..squid.tables import setup_of


class Hand:
    """Errs by these parts of the most that a hand can: in strength, then in aim."""

    def __init__(self, *errs):
        self.errs = list(errs)

    def uniform(self, least, most):
        return (least + most) / 2 + self.errs.pop(0) * (most - least) / 2


@pytest.mark.parametrize(
    ("back", "aside", "errs", "distance"),
    [
        (100, 0, (0, 0), 36),
        (100, 0, (1, 0), 2),
        (100, 0, (-1, 0), 74),
        (100, 10, (0, 1), 32),
        (100, 10, (0, -1), OFF_THE_WALL),
        (100, 15, (1, 0), OFF_THE_WALL),
        (100, 15, (-1, 0), 74),
        (110 / 5.4, 0, (0, 0), 466),
        (109.5 / 5.4, 0, (0, 0), OFF_THE_WALL),
        (590 / 5.4, 0, (0, 0), 14),
        (590.5 / 5.4, 0, (0, 0), OFF_THE_WALL),
        (100, 84 / 5.4, (0, 0), 36),
        (100, -84.5 / 5.4, (0, 0), OFF_THE_WALL),
    ],
)
def test_a_marble_counts_from_the_red_line_if_it_stays_on_the_wall(back, aside, errs, distance):
    assert distance_rolled(back, aside, Hand(*errs)) == distance


@pytest.mark.parametrize(
    ("game", "kind", "place", "goal"),
    [
        ("red_light", "enter", None, 0),
        ("red_light", "recruit", None, None),
        ("dalgona", "carve", ("star", 0), ("star", 1)),
        ("dalgona", "help", ("star", 2), ("star", 0)),
        ("bridge", "walk", ("tile", 1), ("tile", 3)),
        ("bridge", "walk", ("tile", 4), ("tile", 5)),
        ("bridge", "shove", ("tile", 1), ("tile", 2)),
        ("bridge", "displace", ("queue", 9), ("queue", 8)),
        ("final", "enter", "oval", "square"),
        ("final", "advance", "square", 6),
    ],
)
def test_where_a_member_would_go(game, kind, place, goal):
    """The team has played a 2. The star has three steps, and the bridge four tiles."""
    view = Match(SquidGame, setup_of(3, [game])).game.public_view()
    member = next(iter(view.members.values()))._replace(place=place)
    view = replace(
        view,
        box=replace(view.box, dalgona_steps={"star": 3}, triangle_first=6),
        members={member.id: member},
        cards={member.team: 2},
        facts={"tiles": 4},
    )
    assert destination(view, Question("", kind, actor=member.team), member.id) == goal


def test_a_ruled_fate_replaces_a_players_others_but_marks_go_together():
    match = dealt("fox").match
    match.correct("put_out", 8)
    assert (fates_for(match.game, 8), fates_for(match.game, 4)) == (
        ("back",),
        (*FoxTable.causes, *FoxTable.marks),
    )
    game = night_until(dealt("fox", "furlicia"), "O", pack=(4,), furlicia=5).game
    eaten, silenced = (4, "eaten"), (5, "silenced")
    assert dawn_with(game, 4, "") == (silenced,)
    assert dawn_with(game, 4, "vanished") == (silenced, (4, "vanished"))
    assert dawn_with(game, 5, "vanished") == (eaten, silenced, (5, "vanished"))
    assert dawn_with(game, 5, "silenced") == (eaten, silenced)
    assert dawn_with(game, 5, "sold") == (eaten, (5, "sold"))
