"""People who come and go, conceding, and the moderator's rulings."""

from collections import Counter

import pytest

from engine.hidden.automatic import automatic
from engine.questions import MODERATOR

from ..engine.checks import refusal
from .tables import Village

BOARD = "W1 W2 Beauty Hunter Witch Seer Cupid V1 V2 V3 V4"


def test_a_leaver_shows_no_card_and_sets_off_nothing():
    village = Village(BOARD, reveal=True, last_words="all")
    village.until("day1/discussion", night={"cupid": ["Hunter", "V1"], "wolf_beauty": "V2"})
    for name in ("Hunter", "Beauty"):
        village.correct("leave", name)
    village.until("night2/witch")
    assert village.out() == {"Hunter": "left", "Beauty": "left"}
    assert village.told("any_power", "last_words") == []
    assert not any(seat.card for seat in village.view.seats)
    village.until("night2/hunter")


@pytest.mark.parametrize("key", ["night1/seer", "night1/dawn"])
def test_a_choice_aimed_at_a_leaver_is_void_and_spends_nothing(key):
    village = Village(BOARD).until(key, night={"pack": ["V1"], "antidote": True})
    village.correct("leave", "V1")
    assert village.until("day1/dusk").told("out", "peaceful") == ["peaceful"]
    assert village.play(night={"pack": ["V2"], "antidote": True})["dawn"] == {}


def test_a_leavers_own_choice_stands():
    village = Village(BOARD).until("night1/seer", night={"poison": "W1"})
    village.correct("leave", "Witch")
    assert village.until("day1").out() == {"W1": "poisoned", "Witch": "left"}


def test_whoever_is_awake_chooses_again_if_their_pick_leaves():
    village = Village(BOARD).until("night1/cupid")
    village.give("choice", value=village.players(["V1", "V2"]))
    village.correct("leave", "V1")
    assert [question.kind for question in village.match.questions] == ["choice"]
    village.until("day1", night={"cupid": ["V2", "V3"], "pack": ["V3"]})
    assert village.out() == {"V1": "left", "V2": "heartbreak", "V3": "knifed"}


def test_half_a_pair_comes_to_nothing():
    village = Village("W1 W2 Cupid Magician V1 V2 V3 V4")
    village.until("night1/pack", night={"cupid": ["W1", "V1"], "magician": ["V2", "V1"]})
    village.correct("leave", "V1")
    village.until("day1/dusk", night={"pack": ["V2"]})
    assert village.out() == {"V1": "left", "V2": "knifed"}
    assert "lovers" not in village.match.view_for(MODERATOR).sides
    assert village.play(night={"magician": ["V3", "V4"], "pack": ["V3"]})["announced"] == ["V4"]


def test_the_lone_wolf_gets_the_knife_only_at_the_nightfall_after_the_pack_has_left():
    village = Village("W1 Gargoyle Seer Witch V1 V2 V3").until("night1/gargoyle_knife")
    village.correct("leave", "W1")
    assert village.until("night1/pack").match.game.turn_for(MODERATOR).dummy == "no_pack"
    village.until("day1/dusk")
    assert village.play(night={"pack": ["V1"]})["dawn"] == {"V1": "knifed"}


def test_a_leaver_decides_the_game_at_once_by_day_and_at_the_dawn_by_night():
    by_day = Village("W1 Seer V1 V2 V3 V4").until("day1/discussion")
    by_day.correct("leave", "W1")
    assert by_day.match.game.outcome.side == "good"
    by_night = Village("W1 Seer V1 V2 V3 V4", sheriff="single").until("night1/seer")
    by_night.correct("leave", "W1")
    assert not by_night.match.game.decided
    assert by_night.until("victory").told("election", "peaceful") == ["peaceful"]


def test_with_real_cards_the_moderator_looks_at_the_card_of_one_who_leaves_before_waking():
    village = Village("W1 W2 Seer Witch V1 V2 V3", deal="real").until("night1/pack")
    village.correct("leave", "Seer")
    assert set(village.match.questions[0].options) == {"werewolf", "seer", "witch", "villager"}
    village.give("card", value="seer")
    assert village.until("night1/seer").match.game.turn_for(MODERATOR).dummy == "out"


def in_the_election(key, **round_):
    election = {"stand": ["W1", "Seer", "V1"], "ballots": {"V2": "W1", "V3": "Seer"}}
    return Village(BOARD, sheriff="double").until(f"day1/{key}", election=election, **round_)


@pytest.mark.parametrize("key", ["campaign", "sheriff/", "sheriff_runoff"])
def test_a_candidate_who_is_left_alone_is_sheriff(key):
    village = in_the_election(key)
    for name in ("V1", "W1"):
        village.correct("leave", name)
    assert village.until("day1/news").told("elected", "badge_lost") == ["elected Seer"]


def test_an_open_vote_is_taken_again_without_the_leaver():
    village = in_the_election("sheriff/")
    village.give("ballot", value=1, actor=2)
    village.correct("leave", "V1")
    assert (village.view.vote.ballots, village.named(village.view.suspects)) == ({}, "W1 Seer")
    village.until("day1/vote").give("ballot", value=1, actor=2)
    village.correct("leave", "V2")
    assert village.view.vote.ballots == {}
    assert village.player("V2") not in (*village.view.suspects, *village.view.vote.voters)


def test_one_who_leaves_in_the_election_is_left_out_of_the_dawn_which_otherwise_stands():
    village = in_the_election("campaign", night={"cupid": ["V3", "V4"], "pack": ["V4"]})
    village.correct("leave", "V4")
    assert village.until("day1/discussion").out() == {"V3": "heartbreak", "V4": "left"}


def test_a_leaver_in_the_election_decides_nothing_before_the_dawn_is_told():
    village = Village("W1 Seer Witch V1 V2 V3", sheriff="single")
    village.until("day1/campaign", night={"pack": ["V1"]}, election={"stand": ["V1", "V2"]})
    village.correct("leave", "W1")
    assert not village.match.game.decided
    assert village.until("victory").told("out") == ["out V1"]


def test_a_pk_that_is_left_with_one_suspect_exiles_nobody():
    village = Village(BOARD).until("day1/runoff", ballots={"W1": "V1", "V1": "W1"})
    village.correct("leave", "V1")
    assert (village.asked, village.out()) == ("day1/dusk/next", {"V1": "left"})


def test_a_sheriff_who_leaves_has_no_heir_but_the_moderator_may_name_one():
    village = Village(BOARD, sheriff="single")
    village.until("day1/discussion", election={"stand": ["V1"]})
    village.correct("leave", "V1")
    assert (village.told("badge_asked"), village.asked) == ([], "day1/discussion/next")
    village.correct("badge", "V2")
    village.until("day1/dusk", ballots={"V2": "W1", "W1": "V2"})
    assert village.out() == {"V1": "left", "W1": "exiled"}


@pytest.mark.parametrize("key", ["night1/pack", "day1/campaign", "day1/news"])
def test_the_badge_is_not_given_by_hand_before_the_dawn_is_told(key):
    village = Village(BOARD, sheriff="single").until(key, election={"stand": ["V1", "V2"]})
    assert village.match.offering("badge") is None


@pytest.mark.parametrize(
    ("key", "told"),
    [
        ("day1/power", ["any_power Hunter"]),
        ("day1/last_words", ["any_power Hunter", "last_words Hunter"]),
        ("day1/badge", ["any_power Hunter", "last_words Hunter", "badge_asked Hunter"]),
    ],
)
def test_a_sheriff_who_is_put_back_is_asked_no_more_and_keeps_the_badge(key, told):
    village = Village(BOARD, sheriff="single")
    village.until(key, night={"pack": ["Hunter"]}, election={"stand": ["Hunter"]})
    village.correct("put_back", "Hunter")
    village.until("day1/discussion/direction")
    assert village.told("any_power", "last_words", "badge_asked") == told
    village.until("day1/dusk", ballots={"W1": "Hunter"}, shots={"Hunter": "W1"})
    assert village.out() == {"W1": "shot", "Hunter": "exiled"}


def test_a_badge_that_the_moderator_gives_away_is_not_passed_as_well():
    village = Village(BOARD, sheriff="single")
    village.until("day1/badge", night={"pack": ["V1"]}, election={"stand": ["V1"]})
    village.correct("badge", "V2")
    assert (village.asked, village.match.questions[0].actor) == ("day1/discussion/direction", 9)


def test_one_who_is_put_back_and_goes_out_again_is_asked_and_speaks_once():
    village = Village(BOARD).until("day1/power", night={"pack": ["Hunter"], "poison": "V1"})
    village.correct("put_back", "V1")
    village.until("day1/discussion", shots={"Hunter": "V1"})
    assert village.told("any_power", "last_words") == [
        *("any_power Hunter", "any_power V1", "last_words Hunter", "last_words V1")
    ]


def test_one_who_is_put_back_and_then_leaves_is_not_asked():
    village = Village(BOARD).until("day1/power", night={"pack": ["Hunter"], "poison": "V1"})
    village.correct("put_back", "V1")
    village.correct("leave", "V1")
    assert village.until("day1/discussion").told("any_power") == ["any_power Hunter"]
    assert village.view.seats[7].out == "left"


def test_a_gun_that_has_been_fired_stays_spent():
    village = Village(BOARD)
    village.play(ballots={"W1": "Hunter"}, shots={"Hunter": "V1"})
    village.correct("put_back", "Hunter")
    village.until("day2/power", night={"pack": ["Hunter"]})
    assert village.match.questions[0].options == (None,)


def test_a_put_back_takes_a_victory_back_and_the_blow_goes_on():
    village = Village("W1 W2 Hunter Witch V1 V2")
    village.until("victory", night={"pack": ["Hunter"], "poison": "V1"}, ballots={"W1": "Witch"})
    village.correct("put_back", "Hunter")
    assert not village.match.game.decided
    assert village.until("night2").told("last_words")[-1] == "last_words Witch"


def test_an_exile_who_is_put_back_is_not_in_the_grave_and_has_no_last_knife():
    village = Village("Moon Keeper Seer V1 V2 V3")
    village.play(ballots={"V1": "Moon"})
    village.correct("put_back", "Moon")
    second = village.play(duel=None, blast={"wolf": "Moon"})
    assert (second["signals"], second["side"]) == ({}, "good")


def test_one_who_is_put_back_at_night_plays_the_step_that_is_being_called():
    village = Village(BOARD)
    village.play(ballots={"W1": "Seer"})
    village.until("night2/seer").correct("put_back", "Seer")
    assert village.asked == "night2/seer/choice"


def test_one_who_is_put_back_before_the_vote_is_over_votes_in_it():
    village = Village(BOARD).until("day1/vote", night={"pack": ["V1"]})
    village.correct("put_back", "V1")
    assert len(village.view.vote.voters) == len(village.view.suspects) == 11


@pytest.mark.parametrize("deal", [None, "real"])
def test_a_redeal_is_offered_until_the_first_dawn_and_forgets_the_night(deal):
    village = Village(BOARD, deal=deal, sheriff="single")
    village.until("night1/dawn", night={"cupid": ["W1", "V1"], "poison": "V1"})
    village.match.correct("redeal")
    if not deal:
        village.match.answer("opening/deal", village.cards)
    village.until("day1", night={"poison": "V1"})
    assert village.match.offering("redeal") is None
    assert village.until("day1/discussion").out() == {"V1": "poisoned"}


@pytest.mark.parametrize(
    ("board", "card"),
    [("W1 W2 Seer V1 V2 V3", "villager"), ("W1 W2 Seer V1 V2 V3 V4 V5", "werewolf")],
)
def test_a_latecomer_keeps_the_wolves_at_a_third(board, card):
    match = Village(board).match
    before = Counter(match.game.table.deck)
    match.correct("redeal")
    match.correct("latecomer", (2, "Late", ""))
    assert Counter(match.game.table.deck) - before == {card: 1}
    match.enter(automatic(match.game))
    assert [seat.name for seat in match.game.public_view().seats][:4] == [
        "W1",
        "W2",
        "Late",
        "Seer",
    ]


@pytest.mark.parametrize(
    ("board", "spared"),
    [
        ("W1 W2 Seer Witch V1 V2 V3", {"villager": 1}),
        ("W1 W2 W3 Seer V1 V2 V3", {"werewolf": 1}),
        ("King Beauty Rider Seer Witch Guard V1", {"ghost_rider": 1}),
        ("W1 W2 Seer V1 V2 V3", {}),
    ],
)
def test_a_redeal_without_a_leaver_has_a_legal_deck(board, spared):
    village = Village(board)
    village.correct("leave", "Seer")
    village.match.correct("redeal")
    assert Counter(village.cards) - Counter(village.view.deck) == spared
    assert len(village.view.seats) == len(village.view.deck)


@pytest.mark.parametrize(("side", "winners"), [("wolves", "Seer V1 V2"), ("good", "W1 W2 Half")])
@pytest.mark.parametrize("key", ["day1/campaign", "day1/vote", "night2/pack"])
def test_a_side_may_concede_at_any_time(key, side, winners):
    village = Village("W1 W2 Seer Half V1 V2", sheriff="single")
    village.until(key, night={"half_blood": "W1"}, election={"stand": ["V1", "V2"]})
    village.match.correct("concede", side)
    village.give("victory")
    (victory,) = village.facts("victory")
    assert (victory["reason"], village.named(victory["winners"])) == ("conceded", winners)


def test_a_game_that_ends_in_the_first_night_has_its_cards_looked_at_and_its_bonds_kept():
    village = Village("W1 W2 Cupid Seer Half V1", deal="real")
    village.until("night1/pack", night={"cupid": ["W1", "W2"], "half_blood": "W1"})
    village.match.correct("concede", "good")
    village.until("victory").give("victory")
    assert village.named(village.facts("victory")[0]["winners"]) == "W1 W2 Cupid Half"


@pytest.mark.parametrize("key", ["night1/dawn", "day1/news"])
@pytest.mark.parametrize(("cause", "armed"), [("knifed", True), ("poisoned", False)])
def test_a_dawn_is_overruled_before_or_after_the_election(key, cause, armed):
    village = Village(BOARD, sheriff="single")
    village.until(key, night={"pack": ["V1"]}, election={"stand": ["V1", "V2"]})
    village.match.correct("rule_dawn", ((village.player("Hunter"), cause),))
    assert village.until("day1/power").out() == {"Hunter": cause}
    assert (len(village.match.questions[0].options) > 1) is armed
    assert len(village.facts("dawn_overruled")) == 1
    assert village.view.seats[3].out == "night"


def test_an_overruled_dawn_still_spends_the_potion_and_can_bring_a_player_back():
    village = Village(BOARD)
    village.play(ballots={"W1": "V1"})
    village.until("night2/dawn", night={"poison": "V2"})
    village.match.correct("rule_dawn", ((village.player("V1"), "back"),))
    assert village.until("day2/dusk").out() == {}
    assert village.told("put_back") == ["put_back V1"]
    assert refusal(village.round, {"night": {"poison": "V2"}}).reason == "not-asked"


@pytest.mark.parametrize(("ruling", "elections"), [(((3, "knifed"),), []), ((), ["election"])])
def test_whether_there_is_an_election_goes_by_the_overruled_dawn(ruling, elections):
    village = Village("W1 W2 Seer V1 V2 V3", sheriff="single")
    village.until("night1/dawn", night={} if ruling else {"pack": ["Seer"]})
    village.match.correct("rule_dawn", ruling)
    village.give("announce")
    assert village.told("election") == elections


@pytest.mark.parametrize(
    ("vote", "ruling", "told"),
    [
        ("sheriff", ["V2"], "elected V2"),
        ("sheriff", ["V1", "V2"], "tie"),
        ("sheriff", [], "badge_lost"),
        ("vote", ["Idiot"], "idiot Idiot"),
        ("vote", ["W1"], "exiled W1"),
        ("vote", [], "nobody_exiled"),
    ],
)
def test_a_vote_is_overruled(vote, ruling, told):
    village = Village("W1 W2 Idiot Seer V1 V2", sheriff="single")
    village.until(f"day1/{vote}/", election={"stand": ["V1", "V2"]})
    village.give("ballot", value=village.player("V1"))
    village.match.correct("rule_vote", village.players(ruling))
    village.give("announce")
    assert (
        village.told("elected", "tie", "badge_lost", "idiot", "exiled", "nobody_exiled")[-1] == told
    )
