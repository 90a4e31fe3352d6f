"""The sensible bot's choices in set positions. It plays white."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.match import Match
from engine.questions import Each, One, Question
from engine.squid.board import Round
from engine.squid.bots import sensible_bot
from engine.squid.box import ACTIONS
from engine.squid.game import SquidGame
from engine.squid.table import ANY, GAMES
from engine.squid.views import FACE_DOWN, Member

from ..squid.habits import HABITS, share
from ..squid.tables import catch_up, setup_of


def choices(game, kind, options, own, rivals=(), tally=set, **shown):
    """All that it does in 200 tries. Its members are 1, 2…, at the places in `own`."""
    teams = ["white"] * len(own) + ["pink"] * len(rivals)
    members = {
        number: Member(number, team, number, "active", place, True)
        for number, (team, place) in enumerate(zip(teams, (*own, *rivals), strict=True), 1)
    }
    view = replace(SquidGame(setup_of(3, [game])).public_view(), members=members, **shown)
    shape = Each((One((ANY,)), One(options))) if kind == "place" else One(options)
    question = Question("", kind, shape, "white")
    return tally(sensible_bot(view, question, Random(n)) for n in range(200))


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
    assert choices("final", "stab_own", (1, 2), [5, "square"], [4]) == {2}


def test_it_mixes_its_cards_in_a_fight():
    assert len(choices("final", "card", ACTIONS, [3, "oval"], [3, "oval"])) > 1


def test_it_never_stabs_with_nobody_in_reach():
    assert "stab" not in choices("final", "card", ACTIONS, ["square"], [3, "oval"])


@pytest.mark.parametrize(("habit", "reply"), [("block", "push"), ("push", "stab")])
def test_it_answers_a_rivals_habit_in_the_final(habit, reply):
    past = (Round({"pink": habit}, {1: 3, 2: 3}),) * 5
    played = choices("final", "card", ACTIONS, [3], [3], past=past, tally=Counter)
    assert played[reply] > 180


@pytest.mark.parametrize(
    ("kind", "options", "habit", "reply"),
    [("guess", ("odd", "even"), 2, "even"), ("hide", (1, 2), "odd", 2)],
)
def test_it_answers_a_rivals_habit_at_marbles(kind, options, habit, reply):
    def played(past):
        facts = {"duel": (1, 2) if kind == "hide" else (2, 1)}
        return choices("marbles", kind, options, [1], [1], facts=facts, past=past, tally=Counter)

    assert 80 < played(())[reply] < 120
    assert played((Round({"pink": habit}, {}),) * 3)[reply] > 180


def test_it_keeps_out_of_reach_of_a_rival_that_always_pushes():
    def played(card):
        past = (Round({"pink": card}, {}),) * 6
        return choices("red_light", "card", (1, 2, 3), [1], [3], past=past, tally=Counter)

    assert played(0)[2] < played(1)[2] / 4


def test_it_is_shown_its_own_cards_on_the_ropes_and_nobody_elses():
    seen = []

    def watched(view, question, rng):
        team = view.members[question.actor].team if question.kind == "lay" else None
        for member, card in view.face_down.items():
            seen.append((view.members[member].team == team, card == FACE_DOWN))
        return sensible_bot(view, question, rng)

    match = Match(SquidGame, setup_of(3, ["tug_of_war"], deals=True))
    match.answer(match.questions[0].key)
    catch_up(match, dict.fromkeys(match.game.table.seats, watched))
    assert set(seen) == {(True, False), (False, True)}


@pytest.mark.parametrize(
    "habit", [name for name in HABITS["final"] if "triangle" in name or "in turn" in name]
)
def test_no_habit_wins_the_final_against_three_bots(habit):
    assert share("final", HABITS["final"][habit], runs=16) <= 0.4


@pytest.mark.parametrize("game", GAMES[:-1])
def test_no_habit_gets_far_more_than_its_share_of_the_survivors(game):
    assert max(share(game, player, runs=24) for player in HABITS[game].values()) <= 0.4
