from fractions import Fraction
from functools import cache
from math import sqrt
from random import Random

import pytest

from engine.fox.bots.crowds import PLAYS
from engine.fox.cards import PRINTED
from engine.fox.deck import filled
from engine.fox.game import FoxGame
from engine.fox.odds import Odds
from engine.fox.setup import FoxSetup, HouseRules
from engine.fox.simulation import Moderator, Trial, simulate

from ..fox.tables import random_setup


@cache
def exact(foxes, chickens):
    """The foxes' chance at nightfall under random play, and the nights to expect."""
    chickens -= 1
    if foxes > chickens:
        return Fraction(1), Fraction(1)
    fox_exiled = Fraction(foxes, foxes + chickens)
    after = [
        (fox_exiled, exact(foxes - 1, chickens) if foxes > 1 else (0, 0)),
        (1 - fox_exiled, exact(foxes, chickens - 1) if foxes < chickens else (1, 0)),
    ]
    wins, nights = (sum(chance * then[part] for chance, then in after) for part in (0, 1))
    return wins, 1 + nights


def test_the_recurrence_gives_a_case_worked_by_hand():
    # One fox must survive a day among five, and then a day among three.
    assert exact(1, 5)[0] == Fraction(4, 5) * Fraction(2, 3)


@pytest.mark.parametrize(("foxes", "chickens"), [(1, 5), (1, 6), (2, 4), (3, 3), (2, 7), (3, 12)])
def test_random_play_matches_the_exact_chances(foxes, chickens):
    games = 1200
    odds = simulate(
        Trial(filled((), foxes, foxes + chickens, PRINTED), play="random"), range(games)
    )
    chance, nights = exact(foxes, chickens)
    assert odds.nobody == 0
    assert abs(odds.share("foxes") - chance) <= 3 * sqrt(chance * (1 - chance) / games)
    mean = sum(length * count for length, count in enumerate(odds.nights)) / games
    assert mean == pytest.approx(float(nights), rel=0.03)


class CheckedGame(FoxGame):
    """The simulation goes round Match, so this refuses what Match would."""

    def answer(self, question, value):
        kinds = ("next", "walk") if question.kind == "next" else (question.kind,)
        (asked,) = (each for each in self.questions() if each.kind in kinds)
        assert asked.shape.fits(value) and asked.reveals == question.reveals, (asked, value)
        super().answer(question, value)


def played(setup, play, rng):
    game = CheckedGame(FoxSetup(setup.names, setup.deck, setup.rules, app_deals=True))
    dealt = tuple(rng.sample(setup.deck, len(setup.deck)))
    assert Moderator(game, dealt, PLAYS[play](dealt, rng, PRINTED)).run() == game.outcome.side
    return game


def powers_used(play, games):
    used = set()
    for seed in range(games):
        rng = Random(seed)
        game = played(random_setup(rng), play, rng)
        used |= {e["role"] for e in game.events if e.kind in ("chose", "forecast", "cancel")}
        used |= {"cultist"} & {game.outcome.reason}
    return used


def test_sensible_bots_finish_any_deck_legally_and_use_every_power():
    powers = {card.id for card in PRINTED.values() if card.ability.step}
    assert powers_used("sensible", 600) == powers | {"pack", "cultist"}


def test_random_play_finishes_any_deck_legally_and_uses_no_power():
    assert powers_used("random", 150) == {"pack"}


def test_a_series_is_the_same_however_it_is_shared_out():
    trial = Trial(filled(("little_chick", "rooster", "furlicia"), 2, 9, PRINTED), seed=7)
    whole = simulate(trial, range(60))
    assert simulate(trial, range(41, 60)) + simulate(trial, range(41)) == whole
    assert simulate(Trial(trial.deck, seed=8), range(60)) != whole


@pytest.mark.parametrize(
    ("card", "side"),
    [
        ("metal_hen", "chickens"),
        ("mother_hen", "chickens"),
        ("jammer", "foxes"),
    ],
)
def test_a_strong_card_helps_its_side(card, side):
    without, with_it = (
        simulate(Trial(filled(("little_chick", *more), 2, 10, PRINTED)), range(400))
        for more in ((), (card,))
    )
    assert with_it.interval(side)[0] > without.share(side)


def test_house_rules_reach_the_game():
    deck = filled(("little_chick", "mother_hen"), 2, 9, PRINTED)
    free, barred = (
        simulate(Trial(deck, HouseRules(hen_repeats=repeats)), range(400))
        for repeats in (True, False)
    )
    assert barred.foxes > free.foxes


def test_intervals_are_wilsons():
    assert Odds(50, 50).interval("foxes") == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Odds(0, 10).interval("foxes") == pytest.approx((0, 0.2775), abs=1e-4)
    assert Odds(0, 10).interval("chickens") == pytest.approx((0.7225, 1), abs=1e-4)


def test_likely_nights_leave_out_a_tenth_at_each_end():
    assert Odds(100, nights=(0, 5, 10, 50, 20, 10, 5)).likely_nights() == (2, 3, 5)
