"""The rounds that a bot imagines follow the rules. -1 is the oval, 0 the square and 9 the head."""

from dataclasses import replace
from random import Random

import pytest

from engine.squid.bot_final import _after, _chance, _spot
from engine.squid.bot_ropes import lay
from engine.squid.game import SquidGame
from engine.squid.views import Member

from ..squid.tables import setup_of


@pytest.mark.parametrize(
    ("field", "cards", "after"),
    [
        (((-1, 0, 1), (7, 8)), "block block", ((-1, 0, 2), (8, 8))),
        (((-1,), (0,)), "move move", ((0,), (3,))),
        (((0, 4), (0, 5)), "move move", ((3, 5), (0, 7))),
        (((-1, 0), (-1, 3)), "move move", ((-1, 3), (0, 4))),
        (((8,), (8,), (3,)), "move move block", ((9,), (8,), (3,))),
        (((8,), (1,)), "move stab", ((), (2,))),
        (((1,), (1,)), "stab stab", ((2,), ())),
        (((1,), (2, 5), (4,)), "stab push push", ((2,), (3,), (5,))),
        (((0,), (0, 5)), "stab push", ((0,), (6,))),
        (((0, 3), (-1, 0)), "stab push", ((0, 4), (-1,))),
        (((0,), (0,), (-1, 0)), "stab push push", ((0,), (0,), (-1,))),
        (((-1, 0, 3), (4,)), "stab block", ((-1, 4), (5,))),
        (((-1, -1), (-1,)), "stab push", ((-1,), (-1,))),
        (((3,), (0,)), "stab push", ((), (0,))),
        (((3,), (4,), (6,)), "push block push", ((4,), (), (7,))),
        (((0,), (4,), ()), "push block move", ((0,), (5,), ())),
    ],
)
def test_an_imagined_round_of_the_final(field, cards, after):
    assert _after(field, cards.split(), 2) == after


@pytest.mark.parametrize(
    ("field", "seen"),
    [
        (((-1,), (-1,)), ""),
        (((0,), (-1,)), ""),
        (((0,), (0,)), "rival_in_reach"),
        (((1,), (0,)), "in_triangle"),
        (((0,), (1,)), "rival_in_triangle"),
        (((-1, 8), ()), "in_triangle about_to_win"),
        (((1,), (-1, 8)), "rival_in_reach rival_in_triangle in_triangle rival_about_to_win"),
    ],
)
def test_what_a_player_sees_at_a_glance(field, seen):
    assert [name for name, so in _spot(field, 0)._asdict().items() if so] == seen.split()


@pytest.mark.parametrize("field", [((9,), (8,)), ((8,), (0,)), ((6,), (-1,)), ((4,), ())])
def test_a_member_that_nobody_can_reach_in_time_is_sure_to_win(field):
    assert (_chance(field, 0), _chance(field, 1)) == (1, 0)


@pytest.mark.parametrize(
    "field", [((8,), (1,)), ((7,), (0,)), ((5,), (-1,)), ((0,), (-1,)), ((0, 0), (0,))]
)
def test_a_lead_or_more_members_is_better_but_not_sure(field):
    assert 0.5 < _chance(field, 0) < 1
    assert _chance(field, 0) + _chance(field, 1) == pytest.approx(1)


def test_with_nobody_left_nobody_has_a_chance():
    assert _chance(((), ()), 0) == 0


def laid(hand, places, face_down):
    """What white lays for member 1 in 20 tries. Members from 10 on are pink's."""
    members = {
        number: Member(number, "white" if number < 10 else "pink", number, "active", place, True)
        for number, place in places.items()
    }
    view = SquidGame(setup_of(3, ["tug_of_war"])).public_view()
    view = replace(view, box=replace(view.box, hand=hand), members=members, face_down=face_down)
    return [lay(view, 1, tuple(set(hand)), Random(seed)) for seed in range(20)]


@pytest.mark.parametrize(("own", "other"), [("left", "right"), ("right", "left")])
def test_on_a_rope_it_goes_high_but_low_once_it_has_laid_a_0_there(own, other):
    places = {1: (1, own), 10: (1, other)}
    assert laid((1, 1, 1, 4, 4, 4), places, {}).count(4) >= 18
    assert laid((0, 1, 1, 4, 4, 4), places | {2: (1, own)}, {2: 0}).count(1) >= 18
