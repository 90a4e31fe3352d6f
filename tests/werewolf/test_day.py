"""What a scenario cannot say of a day: who speaks and is asked, and in what order."""

from dataclasses import replace

import pytest

from engine.match import Match
from engine.questions import MODERATOR, TABLE
from engine.werewolf.game import WerewolfGame

from ..engine.checks import refusal
from .tables import Village

BOARD = "W1 King White Hunter Witch Knight Cupid V1 V2 V3 V4"
AFTER_A_BLOW = ("any_power", "last_words", "badge_asked")
LOVERS = {"cupid": ["V1", "V2"]}


@pytest.mark.parametrize(
    ("round_", "speakers"),
    [
        ({"night": {"pack": ["V2"], "poison": "W1"}}, "W1 V2"),
        ({"night": {"pack": ["V2"], **LOVERS}}, "V1 V2"),
        ({"night": {"pack": ["Hunter"]}, "shots": {"Hunter": "W1"}}, "Hunter W1"),
        ({"night": LOVERS, "ballots": {"W1": "V2"}}, "V2"),
        ({"night": LOVERS, "ballots": {"W1": "King"}, "shots": {"King": "V1"}}, "King V1"),
        ({"blast": {"wolf": "White", "takes": "V1"}}, "White"),
        ({"duel": "V1"}, "Knight"),
        ({"duel": "W1"}, ""),
    ],
)
def test_last_words_on_the_first_day(round_, speakers):
    village = Village(BOARD)
    village.play(**round_)
    assert village.told("last_words") == [f"last_words {name}" for name in speakers.split()]


@pytest.mark.parametrize(("rule", "speakers"), [("usual", ""), ("all", "Hunter W1 V1 V2 White V3")])
def test_after_the_first_dawn_the_night_gives_no_last_words_but_by_the_house_rule(rule, speakers):
    village = Village(BOARD, last_words=rule)
    village.play(night=LOVERS)
    village.play(night={"pack": ["Hunter"]}, shots={"Hunter": "W1"})
    village.until("day3/discussion", night={"poison": "V2"})
    if rule == "all":
        village.until("night4", blast={"wolf": "White", "takes": "V3"})
    assert village.told("last_words") == [f"last_words {name}" for name in speakers.split()]


def test_one_who_is_taken_before_the_first_dawn_has_no_last_words_whatever_the_night_did():
    village = Village(BOARD, sheriff="single")
    blast = {"wolf": "White", "takes": "V1", "during": "election"}
    night = {"pack": ["V1"], "poison": "V2"}
    village.play(night=night, election={"stand": ["V3", "V4"]}, blast=blast)
    assert village.told("last_words") == ["last_words White", "last_words V2"]


def test_all_shots_come_first_then_last_words_then_the_badge():
    village = Village(BOARD, sheriff="single")
    village.until(
        "day1/discussion",
        night={"pack": ["Hunter"], "poison": "V4"},
        election={"stand": ["V4"]},
        shots={"Hunter": "King", "King": "V1"},
    )
    assert village.told(*AFTER_A_BLOW) == [
        *(f"any_power {name}" for name in ("Hunter", "V4", "King", "V1")),
        *(f"last_words {name}" for name in ("Hunter", "V4", "King", "V1")),
        "badge_asked V4",
    ]


def test_an_exiled_sheriff_speaks_before_he_passes_the_badge():
    village = Village(BOARD, sheriff="single")
    village.play(night=LOVERS, election={"stand": ["V2"]}, ballots={"W1": "V2"})
    assert village.told(*AFTER_A_BLOW) == [
        *("any_power V1", "any_power V2", "last_words V2", "badge_asked V2")
    ]


def test_the_table_is_told_who_shot_whom_and_where_the_badge_went():
    village = Village(BOARD, sheriff="single")
    first = {"night": {"pack": ["Hunter"], **LOVERS}, "election": {"stand": ["Hunter"]}}
    village.play(**first, shots={"Hunter": "V1"}, badge={"Hunter": "W1"}, ballots={"V3": "W1"})
    assert village.facts("shot") == [{"by": 4, "player": 8, "hurt": True}]
    assert village.facts("linked") == [{"player": 9, "cause": "heartbreak", "after": 8}]
    assert village.told("badge_passed", "badge_torn", "linked") == [
        *("badge_passed W1", "badge_torn W1")
    ]


@pytest.mark.parametrize("round_", [{"ballots": {"V1": "W1"}}, {"blast": {"wolf": "W1"}}])
def test_the_days_last_speech_is_at_dusk_so_that_one_next_brings_the_night(round_):
    village = Village(BOARD).until("day1/power", **round_)
    assert village.view.part == "dusk"
    village.step()
    assert (village.asked, village.view.speaker) == ("day1/dusk/next", 1)


def test_with_no_gun_on_the_board_nobody_is_asked():
    village = Village("W1 W2 Seer Witch V1 V2 V3")
    village.play(night={"pack": ["V1"]}, ballots={"W1": "V2"})
    assert village.told("any_power") == []


def test_everyone_is_asked_even_when_every_gun_is_out():
    village = Village("W1 W2 Hunter Witch V1 V2 V3")
    village.play(night={"pack": ["Hunter"]}, ballots={"W1": "V2"})
    assert village.told("any_power") == ["any_power Hunter", "any_power V2"]


def test_nothing_follows_the_blow_that_decides_the_game():
    village = Village("W1 Hunter Bear V1 V2 V3", sheriff="single")
    village.play(election={"stand": ["W1"]}, ballots={"V1": "W1"})
    assert village.told(*AFTER_A_BLOW, "victory") == ["victory"]


def test_the_dawn_is_told_in_seat_order_with_no_cause_or_card_and_then_the_growl():
    village = Village("W1 W2 Bear Hunter Witch V1 V2")
    village.play(night={"pack": ["V1"], "poison": "Hunter"})
    assert village.told("out", "growl", "any_power")[:4] == [
        *("out Hunter", "out V1", "growl", "any_power Hunter")
    ]
    assert {(fact["cause"], fact["card"]) for fact in village.facts("out")} == {("night", None)}
    assert {(seat.out, seat.card) for seat in village.view.seats} == {("", ""), ("night", "")}


def test_a_link_by_day_does_not_say_which_it_was_and_a_shot_shows_no_card():
    village = Village("W1 Beauty Hunter Cupid V1 V2 V3 V4")
    night = {"wolf_beauty": "V1", **LOVERS}
    village.play(night=night, ballots={"W1": "Hunter"}, shots={"Hunter": "Beauty"})
    assert [(seat.out, seat.card) for seat in village.view.seats if seat.out] == [
        *(("shot", ""), ("exiled", ""), ("followed", ""), ("followed", ""))
    ]


@pytest.mark.parametrize(
    ("round_", "cards"),
    [
        ({"duel": "V1"}, ["knight"]),
        ({"duel": "Moon"}, ["knight"]),
        ({"ballots": {"V1": "Idiot"}}, ["idiot"]),
        ({"ballots": {"V1": "Moon"}}, ["blood_moon"]),
        ({"ballots": {"V1": "Knight"}}, []),
    ],
)
def test_the_cards_that_are_shown_by_day(round_, cards):
    village = Village("Moon Knight Idiot V1 V2 V3")
    village.take_in(round_)
    while village.view.phase != "dusk" and not village.match.game.decided:
        village.step()
    assert [seat.card for seat in village.view.seats if seat.card] == cards


def at_the_discussion(seed=0, **round_):
    village = Village("W1 W2 Knight Witch V1 V2 V3", sheriff="single")
    setup = replace(village.match.setup, seed=seed)
    village.match = Match(WerewolfGame, setup, village.match.entries)
    return village.until("day1/discussion", **round_)


def speakers(village):
    return village.named(village.view.speakers)


@pytest.mark.parametrize(
    ("clockwise", "order"),
    [(True, "V2 V3 W1 W2 Knight Witch"), (False, "Knight W2 W1 V3 V2 Witch")],
)
def test_the_sheriff_says_on_which_side_the_speeches_start_and_speaks_last(clockwise, order):
    village = at_the_discussion(night={"pack": ["V1"]}, election={"stand": ["Witch"]})
    assert (village.asked, speakers(village)) == ("day1/discussion/direction", "")
    village.give("direction", value=clockwise, actor=village.player("Witch"))
    assert speakers(village) == order


def test_after_a_lost_duel_the_order_stands_and_the_new_sheriff_speaks_last():
    village = at_the_discussion(election={"stand": ["Knight"]})
    village.give("direction", value=True)
    village.give("duel", value=village.player("V1"))
    village.until("day1/discussion", badge={"Knight": "V2"})
    assert speakers(village) == "Witch V1 V3 W1 W2 V2"
    assert village.told("discussion") == ["discussion"]


def test_with_no_sheriff_the_speeches_start_beside_the_lowest_seat_that_went_out():
    night = {"pack": ["V2"], "poison": "Knight"}
    orders = {speakers(at_the_discussion(seed, night=night)) for seed in range(8)}
    assert orders == {"Witch V1 V3 W1 W2", "W2 W1 V3 V1 Witch"}


def test_after_a_peaceful_night_they_start_at_a_drawn_seat_which_undo_keeps():
    villages = [at_the_discussion(seed) for seed in range(8)]
    assert len({village.view.speakers[0] for village in villages}) > 2
    for village in villages:
        order = village.view.speakers
        assert sorted(order) == list(range(1, 8))
        village.match.undo()
        village.match.redo()
        assert village.view.speakers == order


def test_candidates_speak_once_round_the_ring_and_the_tied_speak_again():
    village = Village(BOARD, sheriff="single")
    election = {"stand": ["V1", "W1", "Witch"], "ballots": {"V2": "V1", "V3": "W1"}}
    village.until("day1/campaign", election=election)
    assert sorted(village.view.speakers) == [1, 5, 8]
    assert speakers(village.until("day1/sheriff/")) == ""
    assert speakers(village.until("day1/sheriff_runoff")) == "W1 V1"


def test_an_election_that_goes_on_has_no_new_speeches():
    village = Village(BOARD, sheriff="double")
    village.play(election={"stand": ["V1", "V2"]}, blast={"wolf": "W1", "during": "election"})
    assert speakers(village.until("day2/campaign")) == ""
    assert village.view.interruptions == ("blast",)


@pytest.mark.parametrize("vote", ["sheriff", "vote"])
def test_nobody_self_destructs_while_a_vote_is_being_cast(vote):
    village = Village(BOARD, sheriff="single")
    village.until(f"day1/{vote}/", election={"stand": ["V1", "V2"]})
    village.give("ballot", value=village.player("V1"))
    assert refusal(village.match.answer, f"day1/{vote}/blast", (1, None)).reason == "not-asked"
    assert village.view.interruptions == ()


@pytest.mark.parametrize("key", ["day1/campaign", "day1/runoff"])
def test_the_knight_duels_only_in_the_days_first_speeches(key):
    village = Village(BOARD, sheriff="single")
    village.until(key, election={"stand": ["V1", "V2"]}, ballots={"V1": "V2", "V2": "V1"})
    assert (village.view.interruptions, village.match.game.mask_for("duel")) == (("blast",), None)


def test_a_duel_is_on_offer_until_the_table_knows_that_it_cannot_be():
    village = Village(BOARD)
    village.until("day1/discussion", night={"pack": ["Knight"]})
    assert village.view.interruptions == ("blast", "duel")
    village = Village(BOARD, reveal=True)
    village.until("day1/discussion", night={"pack": ["Knight"]})
    assert village.view.interruptions == ("blast",)
    village.correct("put_back", "Knight")
    assert village.view.interruptions == ("blast", "duel")
    village.until("day2/discussion", duel="W1")
    assert village.view.interruptions == ("blast",)


def test_who_voted_for_whom_is_public_and_kept():
    village = Village("W1 W2 Seer Witch V1 V2", sheriff="single")
    election = {"stand": ["W1", "Seer"], "ballots": {"V1": "Seer"}}
    village.play(election=election, ballots={"W1": "Seer", "Seer": "W1"})
    election, exile = village.until("day2/discussion").match.view_for(TABLE).tallies
    assert (election.election, election.ballots, election.abstained) == (True, ((5, 3),), (2, 4, 6))
    assert (exile.ballots, exile.weights) == (((1, 3), (3, 1)), ((3, 1.5),))
    assert [tally["half"] for tally in village.facts("tally")] == [None, 1]


def test_a_pk_with_nobody_to_vote_says_so():
    village = Village("W1 W2 Seer Witch V1 V2")
    names = list(village.ids)
    village.play(ballots=dict(zip(names, names, strict=True)))
    assert village.facts("nobody_exiled") == [{"reason": "no_voters"}]


def test_the_moderator_counts_the_sides_as_victory_does():
    village = Village("W1 W2 Cupid Seer Half V1", deal="real").until("night1/cupid")
    assert village.match.view_for(MODERATOR).sides == {"wolves": 2, "god": 2, "villager": 2}
    village.until("day1", night={"cupid": ["W1", "V1"]})
    sides = village.match.view_for(MODERATOR).sides
    assert sides == {"wolves": 1, "god": 1, "villager": 1, "lovers": 3}
