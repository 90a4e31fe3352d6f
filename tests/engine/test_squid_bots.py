"""The sensible bot's choices in set positions. It plays white."""

from dataclasses import replace
from random import Random

import pytest

from engine.questions import Each, One, Question
from engine.squid.bots import sensible_bot
from engine.squid.final import ACTIONS
from engine.squid.game import SquidGame
from engine.squid.table import ANY
from engine.squid.views import Member

from ..squid.tables import setup_of


def choices(game, kind, options, own, rivals=(), **shown):
    """All that it does in 200 tries. Its members are 1, 2…, at the places in `own`."""
    teams = ["white"] * len(own) + ["pink"] * len(rivals)
    members = {
        number: Member(number, team, number, "active", place, True)
        for number, (team, place) in enumerate(zip(teams, (*own, *rivals), strict=True), 1)
    }
    view = replace(SquidGame(setup_of(3, [game])).public_view(), members=members, **shown)
    shape = Each((One((ANY,)), One(options))) if kind == "place" else One(options)
    return {sensible_bot(view, Question("", kind, shape, "white"), Random(n)) for n in range(200)}


def test_it_takes_the_shape_with_the_most_cards_for_each_step():
    box = replace(setup_of().box, dalgona_steps={"circle": 1, "star": 4})
    places = (("circle", 0), ("star", 0))
    assert choices("dalgona", "place", places, (), box=box) == {(ANY, ("circle", 0))}


def test_it_plays_marbles_against_a_rival_and_not_a_team_mate():
    assert choices("marbles", "place", (1, 2, 3), own=[1], rivals=[2]) == {(ANY, 2)}


@pytest.mark.parametrize(
    ("turned", "timer", "choice"),
    [
        (["circle"], 15, "turn"),
        (["circle"] * 2, 15, "stop"),
        (["star", "umbrella"] * 3 + ["triangle"], 10, "stop"),
        (["star", "umbrella"] * 3 + ["triangle"], 5, "turn"),
    ],
)
def test_it_turns_cards_while_one_can_help_and_takes_risks_in_the_last_lap(turned, timer, choice):
    shown = {"facts": {"turned": turned}, "timer": timer}
    assert choices("dalgona", "dare", ("turn", "stop"), [("circle", 0)], **shown) == {choice}


def test_it_gives_up_the_member_with_the_furthest_to_go():
    assert choices("dalgona", "crack", (1, 2), [("circle", 1), ("star", 1)]) == {2}
    assert choices("final", "stab_own", (1, 2), [5, "square"]) == {2}


def test_it_never_blocks_twice():
    position = ("final", "card", ACTIONS, [8], [8])
    assert choices(*position) == set(ACTIONS)
    assert choices(*position, cards={"white": "block"}) == {"stab", "push", "move"}
