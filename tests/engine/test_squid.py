"""Squid Game where a correction, a tie or an unknown number makes a rare position."""

from dataclasses import replace
from random import Random

import pytest

from engine.match import Match
from engine.questions import CHANCE, Question
from engine.squid.automatic import automatic
from engine.squid.bots import random_bot
from engine.squid.game import SquidGame
from engine.squid.table import ANY, Table
from engine.squid.views import members_of, pictured

from ..fox.tables import facts
from ..squid.tables import begun, catch_up, give, played_until, setup_of
from ..squid.test_series import play_cards
from .checks import kinds

# Without real numbers, white is 1, 12, 13…, pink is 2, 11, 14… and red is 3, 10, 15…


def started(game, size=1, teams=3, **more):
    """One game on its own, with white first if it has to be asked."""
    match = begun(setup_of(teams, [game], size=size, **more))
    return give(match, "first", "white") if match.asking("first") else match


def placed(match, *places):
    """A place that is the only one left is taken by itself."""
    for place in places:
        if match.asking("place"):
            give(match, "place", (ANY, place))
    return match


def place_of(match, member):
    return match.game.public_view().members[member].place


def with_sizes(setup, *sizes):
    teams = (replace(team, size=size) for team, size in zip(setup.teams, sizes, strict=True))
    return replace(setup, teams=tuple(teams))


def test_a_recap_draws_the_board_as_it_was():
    match = played_until(setup_of(3, ["final"], size=1), lambda match: match.over)
    view, setup = match.game.public_view(), match.setup
    board = [event for event in match.game.events if event.kind == "board"][-1]
    assert pictured(setup, view.names, board) == replace(view, round=0, until_drop=0, scores=())
    assert {member[3:] for member in members_of(setup).values()} == {("reserve", None, False)}


def test_the_bots_that_are_given_play_and_chance_is_no_team():
    game = begun(setup_of(3, deals=True)).game
    assert automatic(game, {"pink": lambda *_: 4}).value == 4
    assert game.acting_team(Question("", "doll", actor=CHANCE)) == ""


def test_a_random_bot_places_a_member_and_names_whom_it_picks():
    match = started("dalgona", deals=True)
    question = match.asking("place")
    assert question.shape.fits(random_bot(match.game.public_view(), question, Random(0)))
    game = SquidGame(setup_of(3, size=2))
    (question,) = game.board.pick("", "enter", "white", [1, 12])
    assert {random_bot(game.public_view(), question, Random(n)) for n in range(20)} == {1, 12}


def test_a_team_without_members_does_not_take_the_speed_token():
    match = begun(with_sizes(setup_of(3, ["final"]), 0, 1, 2))
    assert match.game.public_view().facts["speed"] == "pink"


def test_the_table_is_asked_which_of_the_smallest_teams_takes_the_speed_token():
    match = begun(with_sizes(setup_of(3, ["final"]), 1, 1, 2))
    assert match.asking("speed").options == ("white", "pink")


def test_the_moderator_names_a_recruit():
    match = begun(setup_of(3, real_numbers=True, by_number=True))
    match.correct("survivors", ())
    give(give(match, "next"), "recruit", 160)
    assert facts(match, "recruited") == [{"member": 160}]


def test_a_withdrawn_team_loses_its_safe_members_too():
    match = started("red_light")
    match.correct("save", 1)
    match.correct("withdraw", "white")
    assert match.game.public_view().members[1].fate == "out"


def test_a_member_restored_before_a_game_begins_does_not_begin_it():
    match = Match(SquidGame, setup_of(3))
    match.correct("remove", 1)
    match.correct("restore", 1)
    assert kinds(match) == ["begin"]


def test_a_restored_runner_stands_just_before_the_finish_with_five_minutes_left():
    match = started("red_light")
    match.correct("move", (1, 6))
    play_cards(match, 4, 1, 1)
    give(match, "doll", ())
    match.correct("timer", 0)
    match.correct("restore", 1)
    assert place_of(match, 1) == 6
    assert facts(match, "timer")[-1] == {"minutes": 5, "cause": "ruled"}


def test_only_those_who_played_count_as_having_started():
    table = Table(setup_of(3, size=1))
    table.set_fate(12, "out")
    assert table.entrants == {1, 2, 3}


@pytest.mark.parametrize(
    ("member", "fate", "highest"),
    [(400, "safe", "pink"), (400, "out", None), (340, "active", None)],
)
def test_after_the_apps_pick_a_teams_numbers_are_known_until_it_changes(member, fate, highest):
    table = Table(setup_of(3, size=2, real_numbers=True))
    tied = {"white": [370, 400], "pink": [371, 401]}
    table.any_of([371])
    assert table.highest(tied) == "pink"
    table.any_of([370, 400])
    assert table.highest(tied) is None
    table.set_fate(member, fate)
    assert table.highest(tied, whole=True) == highest


@pytest.mark.parametrize("game", ["dalgona", "final"])
def test_a_tie_between_whole_teams_is_settled_whoever_stands_where(game):
    match = Match(SquidGame, setup_of(3, [game], size=2, real_numbers=True))
    match.game.table.any_of([370, 400])
    match.answer(f"{game}/begin")
    catch_up(match)
    assert (facts(match, "first") or facts(match, "speed")) == [{"team": "red"}]


def test_the_order_of_pushers_is_asked_and_two_can_let_it_go_at_once():
    match = started("red_light")
    play_cards(match, 0, 0, 4)
    give(match, "doll", ())
    keys = [question.key for question in match.questions]
    assert keys == ["red_light/round1/pusher1", "red_light/round1/no_pushes"]
    give(match, "no_pushes")
    assert (match.game.public_view().round, facts(match, "out")) == (2, [])


@pytest.mark.parametrize("game", ["dalgona", "tug_of_war", "marbles", "bridge"])
def test_corrections_while_the_first_team_is_asked_for_do_not_skip_it(game):
    match = begun(with_sizes(setup_of(3, [game]), 2, 2, 1))
    match.correct("remove", 3)
    match.correct("restore", 3)
    assert (kinds(match), place_of(match, 3)) == (["first"], None)


def on_the_ropes(*cards):
    """White and red against pink, on the first rope."""
    match = placed(started("tug_of_war"), (1, "left"), (1, "right"), (1, "left"))
    for card in cards:
        give(match, "lay", card)
    return match


def test_equal_sums_go_to_the_side_with_more_members():
    assert facts(on_the_ropes(1, 1, 2), "rope") == [
        {"rope": 1, "left": 2, "right": 2, "zeros": 0, "winner": "left", "why": "members"}
    ]


def test_equal_sums_and_sides_put_both_out():
    match = placed(started("tug_of_war"), (1, "left"), (1, "right"), (2, "left"))
    for _ in range(3):
        give(match, "lay", 2)
    assert [fact["why"] for fact in facts(match, "rope")] == ["level", "alone"]


def test_a_puller_restored_before_the_pull_is_placed_again():
    match = on_the_ropes()
    match.correct("remove", 1)
    match.correct("restore", 1)
    assert kinds(match) == ["place"]


def test_a_member_restored_after_the_pull_is_safe():
    match = on_the_ropes(1, 1, 2)
    match.correct("restore", 2)
    assert facts(match, "safe")[-1] == {"members": (2,), "cause": "ruled", "by": ""}


def test_laying_cards_is_nobodys_turn():
    assert on_the_ropes().game.public_view().turn is None


def paired():
    """Pairs of white and pink, of red and white, and of pink and red."""
    return placed(started("marbles", size=2), 1, 2, 3)


def test_a_pair_from_one_team_is_settled_by_that_team():
    match = placed(started("marbles", size=2), 2, 3, 1, 2, 3)
    assert facts(match, "out")[0] == {"members": (12,), "cause": "kept", "by": ""}


def test_equal_rolls_are_rolled_again_and_off_the_wall_loses_at_once():
    match = give(give(paired(), "pair", 1), "contest", "roll")
    for distance in (30, 30, -1):
        give(match, "roll", distance)
    assert facts(match, "level") == [{}]
    assert facts(match, "out") == [{"members": (2,), "cause": "marbles", "by": ""}]


def test_a_restored_member_joins_its_pair_only_if_there_is_room():
    match = give(paired(), "pair", 1)
    match.correct("remove", 3)
    match.correct("restore", 3)
    assert place_of(match, 3) == 2
    match.correct("remove", 3)
    match.correct("move", (11, 2))
    match.correct("restore", 3)
    assert place_of(match, 3) == 4


def queued(size=1):
    """The first placed heads the queue."""
    match = placed(started("bridge", size), *(("row", n) for n in range(1, 3 * size + 1)))
    play_cards(match, 1, 0, 0)
    return match


def test_a_member_moved_onto_a_tile_has_turned_it_and_is_no_longer_under_way():
    match = queued()
    play_cards(match, 2, 0, 0)
    assert match.game.public_view().facts["mover"] == 1
    match.correct("move", (1, ("tile", 2)))
    view = catch_up(match).game.public_view()
    assert (view.facts["broken"], view.round, place_of(match, 1)) == (((2, ""),), 2, ("tile", 2))


def test_a_member_moved_to_its_own_place_in_the_queue_stays_there():
    match = queued()
    match.correct("move", (1, ("queue", 1)))
    assert place_of(match, 1) == ("queue", 1)


def level_leaders():
    match = queued()
    match.correct("move", (2, ("queue", 1)))
    play_cards(match, 3, 3, 1)
    return match


def test_the_table_is_asked_who_leads_when_tied_teams_share_a_cell():
    (question,) = level_leaders().questions
    assert (question.key, question.kind) == ("bridge/round1/leader", "leader")
    assert question.options == ("white", "pink")


@pytest.mark.parametrize(("removed", "asked"), [(2, []), (3, []), (None, ["displace"])])
def test_nobody_is_forced_on_once_the_full_cell_has_room(removed, asked):
    match = queued()
    match.correct("move", (2, ("queue", 1)))
    play_cards(match, 0, 0, 1)
    if removed:
        match.correct("remove", removed)
    assert [kind for kind in kinds(match) if kind == "displace"] == asked
    assert place_of(match, 3) == (None if removed == 3 else ("queue", 1))


@pytest.mark.parametrize(("size", "row"), [(2, 6), (3, 12)])
def test_the_row_grows_when_a_restored_member_has_no_place(size, row):
    match = Match(SquidGame, with_sizes(setup_of(3, ["bridge"]), size, 2, 2))
    match.correct("remove", 1)
    give(match, "begin").correct("restore", 1)
    assert match.game.public_view().facts["row"] == row


def test_a_bridge_that_had_no_members_gets_a_tile_for_one_who_is_restored():
    match = Match(SquidGame, with_sizes(setup_of(3, ["bridge"]), 1, 0, 0))
    match.correct("remove", 1)
    give(match, "begin").correct("restore", 1)
    assert match.game.public_view().facts["tiles"] == 1
