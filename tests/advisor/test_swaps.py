from collections import Counter
from random import Random

from engine.fox.cards import PRINTED
from engine.fox.deck import filled, in_ratio, is_legal
from engine.fox.odds import Odds
from engine.fox.simulation import Trial
from engine.fox.swaps import beats, best_swaps, candidates

from ..fox.tables import random_setup

TRIAL = Trial(filled(("doctor",), 3, 15, PRINTED))


def coin(chance_of):
    """Stands in for the games: the foxes win each with a known chance."""

    def run(trials, games):
        wins = []
        for trial in trials:
            rng, chance = Random(repr(trial)), chance_of(trial.deck)
            wins.append(sum(rng.random() < chance for _ in range(games)))
        return [Odds(foxes, games - foxes) for foxes in wins]

    return run


def advised(run, seed=0):
    trial = Trial(TRIAL.deck, seed=seed)
    return best_swaps(trial, run([trial], 1000)[0], run)


def test_the_two_swaps_nearest_to_even_are_offered():
    chances = {"rooster": 0.5, "egg": 0.58, "obi_hen": 0.7, "little_chick": 0.1}
    run = coin(lambda deck: next((chances[card] for card in deck if card in chances), 0.8))
    swaps = [(swap.take_out, swap.put_in) for swap in advised(run)]
    assert swaps == [("chicken", "rooster"), ("chicken", "egg")]


def test_swaps_that_change_nothing_are_seldom_offered():
    run = coin(lambda deck: 0.7)
    assert sum(bool(advised(run, seed)) for seed in range(100)) <= 10


def test_an_even_deck_costs_no_search():
    assert best_swaps(TRIAL, Odds(545, 455), run=None) == []


def test_games_that_nobody_wins_do_not_pass_for_balance():
    assert not beats(Odds(300, 300, 400), Odds(700, 300))


def test_every_candidate_is_one_legal_swap_that_keeps_the_ratio():
    for seed in range(200):
        deck = random_setup(Random(seed)).deck
        for favoured in ("foxes", "chickens"):
            for swap in candidates(deck, favoured, PRINTED):
                assert is_legal(swap.deck, PRINTED)
                assert Counter(deck) - Counter(swap.deck) == {swap.take_out: 1}
                assert Counter(swap.deck) - Counter(deck) == {swap.put_in: 1}
                assert in_ratio(swap.deck, PRINTED) or not in_ratio(deck, PRINTED)
