from collections import Counter
from random import Random

import pytest

from engine.fox.game import FoxGame
from engine.hidden.night import Night

from ..random_play import check_random_play, check_secrets
from .tables import random_setup, with_any_night


def cards_are_never_made_or_lost(game):
    if game.table.round and not game.table.unknown:
        assert Counter(player.card for player in game.table.ring) == Counter(game.table.deck)


def only_one_zombie_wakes(one, other):
    steps = [game.night.step for game in (one, other) if isinstance(game.night, Night)]
    return steps.count("J'") == 1


@pytest.mark.parametrize("seed", range(150))
def test_random_play(seed):
    rng = Random(seed)
    setup = with_any_night(random_setup(rng), rng)
    check_random_play(FoxGame, setup, rng, invariant=cards_are_never_made_or_lost)


@pytest.mark.parametrize("seed", range(60))
def test_secrets_change_nothing_public(seed):
    rng = Random(seed)
    setup = with_any_night(random_setup(rng, most=20), rng)
    assert check_secrets(FoxGame, setup, rng, calls_differ=only_one_zombie_wakes)
