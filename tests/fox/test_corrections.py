"""What a scenario file cannot say: people coming and going, reordering, and the last word."""

from itertools import permutations

import pytest

from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup
from engine.match import Match
from engine.questions import Refused

from .tables import NAMES, dealt, facts, night_until


def dawn_of(play, **choices):
    night_until(play, "O", **choices)
    play.go_on("announce")
    return {fact["player"]: fact["cause"] for fact in facts(play.match, "out")}


def at_the_vote(play, *suspects, **choices):
    dawn_of(play, **choices)
    while play.phase != "discussion":
        play.go_on("next")
    play.go_on("suspects", value=suspects)
    play.go_on("next")
    return play.match


def opening(players=8):
    deck = ("fox", "fox", "doctor", *["chicken"] * (players - 3))
    return Match(FoxGame, FoxSetup(tuple(f"P{seat}" for seat in range(players)), deck))


def test_a_choice_aimed_at_a_leaver_is_void_and_spends_nothing():
    play = dealt("fox", "pollo_loco")
    match = night_until(play, "J", pollo_loco=5)
    match.correct("leave", 5)
    assert dawn_of(play) == {}
    assert facts(match, "voided") == [{"role": "pollo_loco", "player": 5}]
    assert not match.game.table.players[2].used


def test_a_leavers_own_choice_stands():
    play = dealt("fox", "fox", "rooster")
    night_until(play, "J", rooster=1).correct("leave", 3)
    assert dawn_of(play) == {1: "chased"}


def test_a_doctor_who_went_home_still_takes_the_bite():
    play = dealt("fox", "doctor")
    night_until(play, "J", doctor=4).correct("leave", 2)
    assert dawn_of(play, pack=(4,)) == {}
    assert play.match.game.table.players[2].out == "left"


def test_the_open_step_is_asked_again_when_its_target_leaves():
    match = night_until(dealt("fox", "mother_hen"), "G")
    match.answer("night1/G/choice", 4)
    match.correct("leave", 4)
    assert [question.kind for question in match.questions] == ["choice"]
    assert match.questions[0].options == (1, 2, 3, 5, 6, 7, 8, None)


def test_one_of_two_bites_is_kept_when_the_other_leaves():
    play = dealt("jammer")
    night_until(play, "O", pack=(3, 4)).correct("leave", 3)
    assert dawn_of(play) == {4: "eaten"}


def test_the_step_of_a_leaver_is_a_dummy():
    play = dealt("fox", "mother_hen")
    play.match.correct("leave", 2)
    dawn_of(play)
    assert facts(play.match, "dummy") == [{"step": "G", "role": "mother_hen"}]


def test_victory_after_a_correction_at_night_waits_for_the_dawn():
    play = dealt("fox")
    play.match.correct("leave", 1)
    assert play.match.game.outcome is None
    dawn_of(play)
    assert play.match.game.outcome.side == "chickens"


def test_victory_stays_private_until_it_is_announced():
    play = dealt("fox", "rooster")
    dawn_of(play, rooster=1)
    game = play.match.game
    assert (game.public_view().outcome, game.summary().over) == (None, False)
    assert not game.public_view().seats[1].card
    play.go_on("victory")
    assert game.public_view().outcome.side == game.summary().side == "chickens"
    assert game.public_view().seats[1].card == "rooster"
    assert game.summary().winners == tuple(NAMES[1:8])


def test_a_vote_is_taken_again_when_a_voter_leaves():
    match = at_the_vote(dealt("fox"), 1, 2)
    match.answer("day1/vote/counts", ((1, 5), (2, 3)))
    match.correct("leave", 8)
    assert match.game.public_view().counts == ((1, 0), (2, 0))
    assert match.asking("counts").shape.total == 7
    assert facts(match, "vote")[-1] == {"players": (1, 2), "runoff": False, "again": True}


def test_the_suspects_are_listed_again_when_the_only_one_leaves():
    match = at_the_vote(dealt("fox"), 2)
    match.correct("leave", 2)
    assert [question.kind for question in match.questions] == ["suspects"]


@pytest.mark.parametrize(
    ("tied", "phase", "suspects"), [((2, 3), "dusk", ()), ((2, 3, 4), "vote", (3, 4))]
)
def test_a_suspect_leaves_during_the_runoff(tied, phase, suspects):
    match = at_the_vote(dealt("fox", players=12), *tied)
    match.answer("day1/vote/counts", tuple((player, 12 // len(tied)) for player in tied))
    match.answer("day1/vote/announce")
    match.correct("leave", 2)
    view = match.game.public_view()
    assert (view.phase, view.suspects, view.runoff) == (phase, suspects, phase == "vote")
    assert facts(match, "exiled") == []


def test_ballots_can_be_changed_and_taken_back():
    match = at_the_vote(dealt("fox", "companion_egg", players=6), 1, 3)
    for voter in (1, 3, 4, 5, 6):
        assert not match.asking("announce")
        match.answer(f"day1/vote/{voter}", 3)
    match.answer("day1/vote/4", 1)
    assert match.game.public_view().counts == ((1, 1), (3, 4))
    match.answer("day1/vote/4", None)
    assert not match.asking("announce")
    with pytest.raises(Refused):
        match.answer("day1/vote/2", 1)


@pytest.mark.parametrize("order", list(permutations("FGH")))
def test_the_dawn_does_not_depend_on_the_order_of_the_steps(order):
    play = dealt("fox", "rooster", "mother_hen", "doctor", players=10)
    play.match.correct("order/C", order)
    assert dawn_of(play, rooster=5, mother_hen=6, doctor=5, pack=(6,)) == {4: "chased"}
    assert [fact["step"] for fact in facts(play.match, "wake")] == [*order, "J"]


def test_only_steps_still_ahead_move_and_only_within_their_group():
    match = night_until(dealt("den_mother", "rooster", "mother_hen", "doctor"), "F")
    assert match.offering("order/C").options == ("G", "H")
    for order in (("H", "F", "G"), ("K", "G")):
        with pytest.raises(Refused):
            match.correct("order/C", order)


def test_the_order_is_kept_for_later_nights():
    play = dealt("fox", "mother_hen", "doctor")
    play.match.correct("order/C", ("H", "G"))
    play.round({"vote": {"Hal": 8}}, last=False)
    play.go_on("next")
    assert play.match.game.night.steps == ["A", "H", "G", "J", "O"]


def test_an_overruled_dawn_is_announced_as_ruled():
    play = dealt("fox")
    ruling = ((5, "ruled"), (5, "silenced"), (6, "silenced"))
    night_until(play, "O", pack=(4,)).correct("rule_dawn", ruling)
    assert dawn_of(play) == {5: "ruled"}
    assert facts(play.match, "silenced") == [{"player": 6}]
    assert facts(play.match, "dawn_overruled") == [{}]


@pytest.mark.parametrize(("ruling", "side"), [((1,), "chickens"), ((), None)])
def test_an_overruled_vote_is_followed_by_the_victory_check(ruling, side):
    match = at_the_vote(dealt("fox"), 2)
    match.correct("rule_vote", ruling)
    match.answer("day1/vote/announce")
    assert [fact["player"] for fact in facts(match, "exiled")] == list(ruling)
    assert (match.game.outcome and match.game.outcome.side) == side


def test_putting_a_player_back_reopens_a_game_but_going_home_does_not():
    play = dealt("fox", "fox", "fox", players=6)
    dawn_of(play, pack=(4,))
    match = play.match
    match.correct("leave", 1)
    assert match.game.outcome.side == "foxes"
    match.correct("put_back", 4)
    assert match.game.outcome is None
    match.correct("put_out", 2)
    match.correct("put_out", 3)
    assert match.game.outcome.side == "chickens"


def test_a_lifted_silence_gives_the_last_words_back():
    play = dealt("furlicia")
    match = at_the_vote(play, 3, furlicia=3)
    match.correct("unsilence", 3)
    match.answer("day1/vote/counts", ((3, 8),))
    match.answer("day1/vote/announce")
    assert facts(match, "last_words") == [{"player": 3}]


def test_the_moderator_ends_the_game():
    match = dealt("fox").match
    match.correct("end", "foxes")
    match.answer("victory/announce")
    assert match.over
    assert facts(match, "victory")[0]["winners"] == (1,)


@pytest.mark.parametrize(("players", "foxes"), [(8, 2), (11, 3)])
def test_a_latecomer_brings_a_card_and_restarts_the_roll_call(players, foxes):
    match = opening(players)
    match.answer("opening/draw/next")
    match.answer("opening/story/next")
    match.answer("opening/pack", (1, 2))
    match.correct("join", (2, "Late"))
    view = match.game.public_view()
    assert [seat.name for seat in view.seats[:4]] == ["P0", "P1", "Late", "P2"]
    assert (len(view.deck), view.deck.count("fox")) == (players + 1, foxes)
    assert match.questions[0].key == "opening/draw/next"


def test_nobody_joins_a_full_table_or_after_nightfall():
    assert not opening(40).offering("join")
    assert not dealt("fox").match.offering("join")


@pytest.mark.parametrize(("players", "left"), [(8, 7), (6, 6)])
def test_a_redeal_leaves_out_whoever_went_home_if_enough_remain(players, left):
    match = opening(players)
    match.correct("leave", 3)
    match.correct("redeal")
    view = match.game.public_view()
    assert len(view.seats) == len(view.deck) == left


def test_the_roll_call_offers_only_those_who_can_hold_the_card():
    deck = ("fox", "furlicia", "fox_cub", "fox_suit", *["chicken"] * 5)
    match = Match(FoxGame, FoxSetup(("",) * 9, deck))
    for key, value in (("draw/next", True), ("story/next", True), ("pack", (2, 4))):
        match.answer(f"opening/{key}", value)
    assert not match.asking("next")
    match.answer("opening/pack", (2, 4, 6))
    for after, card, could, holder in (
        ("pack", "furlicia", (2, 4, 6), 4),
        ("furlicia", "fox_cub", (1, 3, 5, 7, 8, 9), 1),
        ("fox_cub", "fox_suit", (2, 6), 6),
    ):
        match.answer(f"opening/{after}/next")
        assert match.asking("holder").options == could
        match.answer(f"opening/{card}", holder)
    match.answer("opening/fox_suit/next")
    cards = [player.card for player in match.game.table.ring]
    assert cards[:6] == ["fox_cub", "fox", "chicken", "furlicia", "chicken", "fox_suit"]
