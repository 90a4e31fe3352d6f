"""Keeping score while the table plays on its own board, and changing the way of tracking."""

import pytest

from engine.match import Match
from engine.squid.game import SquidGame
from engine.squid.table import ANY

from ..fox.tables import facts
from ..squid.tables import begun, give, setup_of
from .test_layouts import ROPE, asked, matched


def scored(game, size=2):
    return begun(setup_of(3, [game], size=size, keeps_score=True))


def meanwhile(match):
    return {question.key.partition("/")[2]: question.options for question in match.game.masks()}


@pytest.mark.parametrize(
    ("game", "offered"),
    [
        ("red_light", {"call1": ("green", "red"), "timer15/drop": (10,)}),
        ("dalgona", {"call1": ("crack",), "timer15/drop": (10,)}),
        ("tug_of_war", {"call1": ("left", "right")}),
        ("marbles", {"call1": ("level",)}),
        ("bridge", {"call1": ("held", "broke"), "timer15/drop": (10,), "timer15/jump": (5,)}),
        ("final", {}),
    ],
)
def test_what_a_scorekeeper_can_call_and_do_to_the_timer(game, offered):
    assert meanwhile(scored(game)) == offered


def test_a_scorekeepers_timer_jumps_once_and_its_end_puts_nobody_out():
    match = scored("bridge")
    match.answer("bridge/timer15/jump", 5)
    assert list(meanwhile(match)) == ["call1", "timer5/drop"]
    match.answer("bridge/timer5/drop", 0)
    match.answer("bridge/call1", "held")
    assert list(meanwhile(match)) == ["call2"]
    assert facts(match, "timer") == [
        {"minutes": 5, "cause": "jump"},
        {"minutes": 0, "cause": "drop"},
    ]
    assert (facts(match, "called"), facts(match, "out")) == ([{"call": "held"}], [])
    assert (match.game.public_view().until_drop, match.game.layout().read().timer) == (0, 5)


def test_every_seventh_call_of_the_doll_drops_a_scorekeepers_timer():
    match, seen = scored("red_light"), []
    for call in range(1, 9):
        match.answer(f"red_light/call{call}", "green")
        seen.append((match.game.public_view().timer, match.game.public_view().until_drop))
    assert seen == [*((15, left) for left in range(6, 0, -1)), (10, 0), (10, 6)]
    match.answer("red_light/timer10/drop", 5)
    assert match.game.public_view().until_drop == 0


def test_a_count_can_be_given_again_and_takes_first_those_who_are_known_to_be_out():
    match = scored("dalgona", size=3)
    match.correct("remove", 12)
    match.correct("save", 2)
    assert [question.options for question in match.questions] == [(0, 1, 2, 3)] * 3
    for team, lost in (("white", 3), ("white", 1), ("pink", 2), ("red", 0)):
        match.answer(f"dalgona/{team}/count", lost)
    assert (match.game.stage, match.game.table.those("safe")) == ("result", [1, 13, 2, 3, 10, 15])
    assert facts(match, "out")[-1] == {"members": (11, 14), "cause": "counted", "by": ""}


def test_a_scorekeeper_names_the_champion_of_the_final():
    match = scored("final")
    match.correct("remove", 2)
    match.answer("final/champion", "pink")
    assert (match.game.board.winner, match.game.table.those("safe")) == ("pink", [11])


def test_a_disputed_rope_is_ruled_on_alone_and_then_score_is_kept_again():
    match = matched(scored("tug_of_war"), {1: ROPE, 2: (1, "right")}, "dispute")
    assert len(match.game.public_view().those("active")) == 6
    for card in (3, 1):
        give(match, "lay", card)
    assert (asked(match)[0], match.game.masks()) == ("ruled", ())
    give(match, "ruled")
    assert (match.game.table.those("safe"), match.game.table.those("out")) == ([1], [2])
    assert (asked(match), match.game.disputing) == (("count", "white"), False)


def test_the_way_of_tracking_can_be_changed_wherever_the_game_can_go_on():
    match = Match(SquidGame, setup_of(3, ["marbles", "final"], size=1, keeps_score=True))
    assert match.game.ways_to_change() == ["keep_score"]
    assert give(match, "begin").game.ways_to_change() == ["match", "dispute"]
    matched(match, {1: 1, 2: 1}, "dispute")
    assert match.game.ways_to_change() == ["keep_score", "match", "dispute"]
    assert matched(match, {}).game.ways_to_change() == ["keep_score", "match"]
    match.correct("survivors", (1, 2))
    match.answer("marbles/next")
    assert match.game.ways_to_change() == ["keep_score"]
    match.answer(match.questions[0].key, ANY)
    assert match.offering("keep_score").options == (True,)
    match.correct("end", None)
    assert match.game.ways_to_change() == []
