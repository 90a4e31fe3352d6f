"""The statistics, the swaps and the bots, held to docs/bots.md."""

from random import Random

import pytest

from engine.fox.bots.crowds import RandomCrowd
from engine.fox.bots.gossip import Gossip
from engine.fox.bots.seats import Chicken, Fox
from engine.fox.cards import PRINTED
from engine.fox.deck import filled
from engine.fox.odds import Odds
from engine.fox.simulation import Trial, simulate
from engine.fox.swaps import beats, best_swaps, candidates
from engine.game import Event

from ..advisor.test_bots import play


def test_odds_add_up_from_nothing():
    total = Odds() + Odds(1, 2, 3, (0, 6)) + Odds(10, 20, 30, (0, 20, 40))
    assert total == Odds(11, 22, 33, (0, 26, 40))


@pytest.mark.parametrize(
    ("foxes", "chickens", "favoured"),
    [(550, 450, ""), (551, 449, "foxes"), (449, 551, "chickens"), (59, 41, ""), (60, 40, "foxes")],
)
def test_a_lead_must_be_beyond_chance_and_beyond_55_to_45(foxes, chickens, favoured):
    assert Odds(foxes, chickens).favoured == favoured


def test_an_interval_never_passes_one():
    assert {Odds(games).interval("foxes")[1] for games in range(1, 50)} == {1}


def test_the_median_is_the_night_by_which_half_have_ended():
    assert Odds(10, nights=(0, 5, 5)).likely_nights() == (1, 1, 2)


def test_a_simulation_counts_each_numbered_game_once():
    deck = filled(("cultist", "egg"), 2, 8, PRINTED)
    assert simulate(Trial(deck), ()) == Odds()
    # The command promises one answer for one seed.
    assert simulate(Trial(deck), range(20)) == Odds(4, 9, 7, (0, 0, 5, 8, 0, 0, 1, 6))


def test_a_gain_must_reach_2_13_standard_errors():
    # From 300 in 1,000, a gain of 44 is 2.11 of them and one of 45 is 2.15.
    old = Odds(700, 300)
    assert [beats(Odds(1000 - won, won), old) for won in (344, 345)] == [False, True]


def test_all_swaps_play_100_games_then_six_300_and_three_1000_new_ones():
    trial, heats = Trial(filled((), 3, 15, PRINTED), seed=5), []

    def run(trials, games):
        heats.append((len(trials), games, {each.seed for each in trials}))
        return [Odds(games, 0)] * len(trials)

    assert best_swaps(trial, Odds(700, 300), run) == []
    everyone = len(candidates(trial.deck, "foxes", PRINTED))
    assert heats == [(everyone, 100, {6}), (6, 300, {7}), (3, 1000, {5})]


def swaps(deck, favoured):
    return {(swap.take_out, swap.put_in) for swap in candidates(deck, favoured, PRINTED)}


def test_against_the_foxes_chickens_gain_a_power_or_foxes_lose_one():
    gains = "wesley_clucker little_chick rooster mother_hen doctor pollo_loco mad_scientist"
    gains += " zombie_chicken illusionist egg obi_hen fox_suit"
    assert swaps(filled(("furlicia", "prize_chicken"), 3, 15, PRINTED), "foxes") == {
        *(("chicken", card) for card in gains.split()),
        ("furlicia", "fox"),
        ("prize_chicken", "chicken"),
        ("fox", "fox_cub"),
    }


def test_against_the_chickens_foxes_gain_a_power_or_chickens_lose_one():
    gains = "gypsy_woman den_mother vulpatine furlicia darth_vixen cunning_fox jammer"
    assert swaps(filled(("little_chick", "metal_hen"), 2, 12, PRINTED), "chickens") == {
        *(("fox", card) for card in gains.split()),
        ("metal_hen", "chicken"),
        ("chicken", "companion_egg"),
        ("chicken", "prize_chicken"),
        ("chicken", "fox"),
    }


def test_the_second_seer_is_offered_once_the_first_is_in():
    assert ("chicken", "metal_hen") in swaps(filled(("little_chick",), 3, 15, PRINTED), "foxes")


def test_a_special_card_changes_sides_only_if_no_plain_one_can():
    def turned(*specials):
        found = swaps(filled(specials, 3, 10, PRINTED), "foxes")
        return {out for out, new in found if new == "chicken"}

    assert turned("den_mother", "furlicia") == {"fox"}
    assert turned("den_mother", "furlicia", "jammer") == {"den_mother", "furlicia", "jammer"}


def test_a_deck_that_is_off_the_ratio_may_stay_as_far_off_or_come_nearer():
    found = swaps(filled((), 2, 20, PRINTED), "foxes")
    assert ("chicken", "doctor") in found
    assert ("fox", "chicken") not in found
    assert ("fox", "chicken") in swaps(filled((), 5, 10, PRINTED), "foxes")


def test_in_random_play_the_cultist_stays_hidden_and_a_lone_pack_bites_nobody():
    crowd = RandomCrowd((), Random(0), PRINTED)
    assert (crowd.shows_card(1), crowd.bite((1, 2), (1, 2), 1)) == (False, ())


def test_a_fox_knows_the_pack_from_the_roll_call():
    class Listening(RandomCrowd):
        def hear(self, event):
            assert event.audience == "table"
            log.append(event.kind)

        def meet(self, awake):
            log.append(awake)

    log = []
    play(filled((), 2, 6, PRINTED), 0, crowd=Listening)
    assert log[:2] == [(1, 2), "seated"]


@pytest.fixture
def gossip():
    gossip = Gossip(filled(("little_chick", "companion_egg"), 2, 12, PRINTED), Random(0), PRINTED)
    gossip.hear(Event.public("daybreak"))
    return gossip


def test_only_a_lone_claim_by_someone_still_in_is_believed(gossip):
    for player, card in ((3, "little_chick"), (4, "little_chick"), (5, "egg"), (6, "doctor")):
        gossip.claim(player, card, {})
    gossip.hear(Event.public("exiled", player=6, card=None))
    assert gossip.known_as() == {5: "egg"}


def test_the_scientist_never_revives_the_companion_egg(gossip):
    gossip.hear(Event.public("out", player=4, card="companion_egg"))
    assert Chicken(3, "mad_scientist", gossip, Random(0)).choose((4,)) is None


def test_darth_vixen_cancels_a_deadly_harm_before_a_mild_one(gossip):
    assert Fox(1, "darth_vixen", gossip, Random(0)).choose(("silence", "chase")) == "chase"


def test_a_cub_that_has_met_nobody_does_not_pick_itself(gossip):
    assert Fox(1, "fox_cub", gossip, Random(0)).bite((1,), 1) == ()


def test_the_rooster_gambles_once_the_prize_chickens_days_are_counted(gossip):
    # Half believed, a finding makes player 1 a fox about as likely as not.
    gossip.claim(4, "little_chick", {1: True})
    gossip.claim(5, "little_chick", {})
    rooster = Chicken(3, "rooster", gossip, Random(0))
    assert rooster.choose((1,)) is None
    gossip.hear(Event.public("prize_days", days=3))
    assert rooster.choose((1,)) == 1
