"""Changing an earlier answer, where that adds or removes a shot, a self-destruct or an election."""

import pytest

from engine.hidden.amends import card_swap
from engine.questions import TABLE

from .tables import Village

BOARD = "W1 W2 W3 Hunter Witch Seer V1 V2 V3 V4"
HUNTER, V1, V2 = 4, 7, 8
KNIFE, POTION = "night1/pack/choice", "night1/witch/choice"


def on_the_second_day(board=BOARD, rules=None, **first_round):
    village = Village(board, **rules or {})
    village.play(**first_round)
    return village.until("day2/discussion", night={"pack": ["V4"]})


def test_an_amend_that_arms_the_hunter_asks_for_his_shot_and_keeps_the_rest():
    village = on_the_second_day(night={"pack": ["V1"]}, ballots={"V2": "W1"})
    seen = village.match.view_for(TABLE)
    village.amend({KNIFE: (HUNTER,)})
    assert (village.asked, village.match.view_for(TABLE)) == ("day1/power/4", seen)
    village.give("shot", value=2)
    village.until("day2/discussion")
    assert village.out() == {"W1": "exiled", "W2": "shot", "Hunter": "knifed", "V4": "knifed"}
    assert not village.match.behind


def test_a_held_shot_is_amended_to_a_hit_and_back():
    village = on_the_second_day(night={"pack": ["Hunter"]}, ballots={"V2": "W1"})
    before = village.out()
    village.amend({"day1/power/4": 2})
    assert village.asked == "day1/power/2"
    village.give("shot", value=None)
    assert (village.asked, village.out()) == ("day2/discussion/next", before | {"W2": "shot"})
    village.amend({"day1/power/4": None})
    assert (village.asked, village.out()) == ("day2/discussion/next", before)
    assert not village.match.waiting


@pytest.mark.parametrize("keep", [False, True])
def test_an_amend_that_silences_the_gun_asks_again_though_the_dawn_sounds_the_same(keep):
    village = on_the_second_day(night={"pack": ["Hunter"]}, shots={"Hunter": "W1"})
    village.amend({POTION: ("poison", HUNTER)}, keep=keep)
    assert (village.asked, village.match.questions[0].options) == ("day1/power/4", (None,))
    village.give("shot", value=None)
    assert village.out() == {"Hunter": "poisoned", "V4": "knifed"}
    assert (village.asked, village.match.behind) == ("day2/discussion/next", False)


@pytest.mark.parametrize("sheriff", ["none", "single"])
@pytest.mark.parametrize("keep", [False, True])
def test_an_amend_that_saves_the_hunter_removes_his_shot_unless_the_dawn_is_kept(sheriff, keep):
    first = {"night": {"pack": ["Hunter"]}, "shots": {"Hunter": "W1"}}
    village = on_the_second_day(rules={"sheriff": sheriff}, **first)
    before = village.out()
    village.amend({POTION: ("antidote", HUNTER)}, keep=keep)
    assert village.asked == "day2/discussion/next"
    assert village.out() == (before if keep else {"V4": "knifed"})
    assert village.match.game.table.holders["witch"].used == ("antidote",)


def test_a_self_destruct_is_removed_and_the_vote_is_asked_for():
    village = on_the_second_day(blast={"wolf": "W1"})
    village.amend({"day1/discussion/blast": None})
    assert (village.asked, village.match.behind) == ("day1/vote/1", True)
    village.until("day2/discussion", ballots={"V1": "V2"})
    assert (village.out(), village.match.behind) == ({"V2": "exiled", "V4": "knifed"}, False)


def test_a_self_destruct_is_put_in_again_and_the_vote_goes():
    village = on_the_second_day(blast={"wolf": "W1"})
    village.amend({"day1/discussion/blast": None})
    village.until("day2/discussion", ballots={"V1": "V2"})
    village.amend({"day1/discussion/blast": (2, None)})
    village.until("day2/discussion")
    assert village.out() == {"W2": "exploded", "V4": "knifed"}
    assert not village.match.waiting


def test_without_its_self_destruct_the_election_ends_on_the_first_day():
    village = Village(BOARD, sheriff="double")
    village.play(election={"stand": ["V1", "V2"]}, blast={"wolf": "W1", "during": "election"})
    village.until("day2/discussion", night={"pack": ["V4"]}, election={"ballots": {"V3": "V1"}})
    village.amend({"day1/campaign/blast": None})
    assert village.asked == "day1/sheriff/1"
    village.until("day2/discussion", election={"ballots": {"V3": "V2"}})
    assert village.told("elected", "election_resumed") == ["elected V2"]
    assert (village.out(), village.match.waiting) == ({"V4": "knifed"}, [])


def test_an_amend_of_who_stood_adds_a_whole_election():
    village = on_the_second_day(rules={"sheriff": "single"}, ballots={"V2": "W1", "W1": "V3"})
    village.amend({"day1/election/stand": (V1, V2)})
    assert village.asked == "day1/sheriff/1"
    village.until("day2/discussion", election={"ballots": {"V3": "V2"}})
    assert village.told("elected", "exiled") == ["elected V2", "exiled W1"]


@pytest.mark.parametrize("keep", [False, True])
def test_an_amend_of_who_stood_removes_one_and_the_half_vote_with_it(keep):
    election = {"stand": ["V1", "V2"], "ballots": {"V3": "V2"}}
    village = on_the_second_day(
        rules={"sheriff": "single"}, election=election, ballots={"V2": "W1", "W1": "V3"}
    )
    village.amend({"day1/election/stand": ()}, keep=keep)
    assert village.told("elected", "badge_lost") == ["badge_lost"]
    assert village.asked == ("day2/discussion/next" if keep else "day1/runoff/2")
    assert ("W1" in village.out()) is keep


@pytest.mark.parametrize(("keep", "sheriff"), [(False, "V1"), (True, "V2")])
def test_an_amended_ballot_changes_the_sheriff_unless_the_result_is_kept(keep, sheriff):
    election = {"stand": ["V1", "V2"], "ballots": {"V3": "V2"}}
    village = on_the_second_day(rules={"sheriff": "single"}, election=election)
    village.amend({"day1/sheriff/9": V1}, keep=keep)
    assert village.told("elected") == [f"elected {sheriff}"]
    assert village.asked == "day2/discussion/direction"


ONE_GOD = "W1 W2 Seer V1 V2 V3 V4"


@pytest.mark.parametrize("keep", [False, True])
def test_a_night_that_now_decides_the_game_has_no_election_unless_its_dawn_is_kept(keep):
    first = {"night": {"pack": ["V1"]}, "election": {"stand": ["V2"]}}
    village = on_the_second_day(ONE_GOD, {"sheriff": "single"}, **first)
    seen = village.match.view_for(TABLE)
    village.amend({KNIFE: (3,)}, keep=keep)
    assert village.asked == ("day2/discussion/direction" if keep else "victory/announce")
    assert village.told("elected") == (["elected V2"] if keep else [])
    assert village.match.view_for(TABLE) == seen


@pytest.mark.parametrize("keep", [False, True])
def test_a_night_that_no_longer_decides_the_game_has_an_election_unless_its_dawn_is_kept(keep):
    village = Village(ONE_GOD, sheriff="single").until("victory", night={"pack": ["Seer"]})
    village.amend({KNIFE: (4,)}, keep=keep)
    assert village.asked == ("victory/announce" if keep else "day1/election/stand")


def test_a_choice_that_is_asked_again_and_decides_the_game_waits_for_the_moderator():
    first = {"night": {"nightmare": "W1"}, "election": {"stand": ["V2"]}}
    village = on_the_second_day("W1 Mare Seer V1 V2 V3 V4", {"sheriff": "single"}, **first)
    village.amend({"night1/nightmare/choice": None})
    village.give("choice", value=(3,))
    village.give("next")
    assert village.asked == "night1/dawn/announce"
    village.match.correct(*village.match.announced_before())
    assert (village.asked, village.match.behind) == ("day2/discussion/direction", False)


def test_an_amend_of_the_night_during_the_election_shows_the_table_nothing():
    village = Village(BOARD, sheriff="single")
    village.until("day1/sheriff/", night={"pack": ["V1"]}, election={"stand": ["V1", "V2"]})
    seen = village.match.view_for(TABLE), village.match.questions_for(TABLE)
    change = {KNIFE: (V2,)}
    assert village.match.amendment(change, keep_announced=True) == village.match.amendment(change)
    village.amend(change)
    assert (village.match.view_for(TABLE), village.match.questions_for(TABLE)) == seen
    assert village.until("day1/discussion").out() == {"V2": "knifed"}


def test_a_kept_dawn_keeps_the_causes_that_still_hold():
    village = on_the_second_day(night={"pack": ["V1"], "poison": "Hunter"})
    village.amend({KNIFE: (V2,)}, keep=True)
    assert village.out() == {"Hunter": "poisoned", "V1": "knifed", "V4": "knifed"}


@pytest.mark.parametrize("deal", [None, "real"])
@pytest.mark.parametrize(("one", "other"), [(1, V1), (HUNTER, 5), (1, 6), (1, 2)])
def test_two_cards_that_were_mixed_up_change_places(deal, one, other):
    village = Village(BOARD, deal=deal)
    village.play(night={"pack": ["V3"]}, ballots={"V1": "V2"})
    match, cards = village.match, list(village.cards)
    cards[one - 1], cards[other - 1] = cards[other - 1], cards[one - 1]
    village.amend(card_swap(match.game, match.moves, one, other))
    assert [player.card for player in match.game.table.ring] == cards
    assert (village.asked, village.out()) == ("day1/dusk/next", {"V2": "exiled", "V3": "knifed"})


def test_mixed_up_cards_can_turn_a_duel_round():
    village = Village("W1 W2 Knight Seer V1 V2 V3", deal="real")
    village.play(duel="V1", ballots={"W1": "V2"})
    village.amend(card_swap(village.match.game, village.match.moves, 1, 5))
    assert village.out() == {"V1": "duelled"}
    assert village.view.phase == "dusk"
