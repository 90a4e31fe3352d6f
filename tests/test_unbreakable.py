"""A seeded handful of what `tests.kills` and `tests.monkey` do at length."""

from random import Random

import pytest

from gm_app.play.registry import GAMES

from .kills import kill_once
from .monkey import Monkey
from .setups import SETUPS


def test_every_answer_that_was_shown_survives_a_kill(qapp, home):
    rng = Random(3)
    assert sum(kill_once(home, rng) for _ in range(5)) > 0


@pytest.mark.parametrize("game", GAMES)
def test_random_clicks_and_keys_raise_nothing(desk, game):
    desk.shell.start(game, SETUPS[game](Random(1)))
    monkey = Monkey(desk, seed=1)
    monkey.run(500)
    assert monkey.answers[game] > 10
