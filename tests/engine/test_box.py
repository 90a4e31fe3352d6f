"""Which boxes and set-ups of Squid Game can be played with."""

from dataclasses import replace

import pytest

from engine.squid.table import SquidSetup, Team

from ..squid.tables import setup_of
from .checks import refusal

SETUP = setup_of(3)
BOX = SETUP.box
CARDS, STEPS = BOX.dalgona_cards, BOX.dalgona_steps


def check(changes, *, deals):
    replace(SETUP, box=replace(BOX, **changes), deals=deals).check()


def complaint(changes, *, deals):
    refused = refusal(lambda: check(changes, deals=deals))
    return " ".join(map(str, (refused.reason, *refused.facts.values()))).removeprefix("squid-box-")


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"hand": (5,)}, "range hand 5 0 4"),
        ({"hand": (True,)}, "range hand True 0 4"),
        ({"doll_cards": ((-1,),)}, "range doll_cards -1 0 4"),
        ({"doll_cards": ((2, 2),)}, "twice doll_cards 2"),
        ({"dalgona_cards": {}}, "missing dalgona_cards.triangle"),
        ({"dalgona_cards": CARDS | {"star": -1}}, "range dalgona_cards -1 0 999"),
        ({"dalgona_steps": {"x": 1}}, "unknown dalgona_steps x triangle, circle, star, umbrella"),
        ({"dalgona_moves": "some"}, "unknown dalgona_moves some all, one"),
        ({"triangle_first": 9}, "range triangle_first 9 1 8"),
        ({"numbers": {"x": ()}}, "unknown numbers x white, pink, red, yellow, green, blue"),
        ({"numbers": {"red": (-1,)}}, "range numbers -1 0 999999"),
        ({"numbers": {"red": (7,), "blue": (7,)}}, "twice numbers 7"),
    ],
)
def test_a_value_that_cannot_be_played_with_is_named(changes, told):
    assert complaint(changes, deals=False) == complaint(changes, deals=True) == told


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"hand": (1,)}, "count hand 1 6"),
        ({"doll_cards": ((),)}, "count doll_cards 1 7"),
        ({"dalgona_cards": CARDS | {"crack": 2}}, "count dalgona_cards.crack 2 1"),
        ({"dalgona_cards": CARDS | {"star": 4}}, "count dalgona_cards 12 11"),
        ({"dalgona_cards": CARDS | {"star": 0, "circle": 5}}, "range dalgona_cards.star 0 1 11"),
        ({"red_light_finish": 13}, "range red_light_finish 13 2 12"),
        ({"dalgona_steps": STEPS | {"star": 7}}, "range dalgona_steps.star 7 1 6"),
        ({"numbers": {"red": (7,)}}, "count numbers.red 1 12"),
        ({"numbers": {"red": tuple(range(989, 1001))}}, "range numbers.red 1000 0 999"),
    ],
)
def test_only_a_box_that_the_app_deals_from_must_be_whole(changes, told):
    check(changes, deals=False)
    assert complaint(changes, deals=True) == told


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (setup_of(2), "squid-teams"),
        (setup_of(3, []), "squid-games"),
        (setup_of(3, size=-1), "squid-team-size"),
        (setup_of(3, bots=["red"]), "squid-bot-needs-deal"),
    ],
)
def test_a_wrong_set_up_is_told_why(setup, reason):
    assert refusal(setup.check).reason == reason


def test_seven_start_and_the_seed_is_zero_unless_the_set_up_says():
    assert (Team("red").size, SquidSetup(BOX, ()).seed) == (7, 0)


def test_real_numbers_count_only_if_every_team_has_them():
    assert not replace(SETUP, box=replace(BOX, numbers={"red": tuple(range(12))})).real_numbers


@pytest.mark.parametrize(
    ("changes", "tracked", "dealt"),
    [
        ({"red_light_finish": 0}, "red_light_finish 0 1 999", "red_light_finish 0 2 12"),
        (
            {"dalgona_steps": STEPS | {"star": 0}},
            "dalgona_steps 0 1 999",
            "dalgona_steps.star 0 1 6",
        ),
    ],
)
def test_a_value_is_told_the_range_that_applies_to_it(changes, tracked, dealt):
    assert complaint(changes, deals=False) == f"range {tracked}"
    assert complaint(changes, deals=True) == f"range {dealt}"
