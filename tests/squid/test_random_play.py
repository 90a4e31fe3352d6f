from random import Random

import msgspec
import pytest

from engine.game import Event
from engine.questions import frozen
from engine.squid.bots import sensible_bot
from engine.squid.game import SquidGame
from engine.squid.table import GAMES, SquidSetup

from ..random_play import check_random_play, check_secrets
from . import bot_series
from .tables import setup_of


def nobody_is_made_or_lost(game):
    view = game.public_view()
    for team in view.names:
        members = [member.id for member in view.members.values() if member.team == team]
        assert sorted(members) == sorted(game.table.setup.members(team))
        active = {member.id for member in view.those("active", team)} - set(game.table.aside)
        assert sorted(active) == game.table.active[team]
    if view.stage == "result":
        assert not view.those("active")
    places = [member.place for member in view.those("active") if member.place is not None]
    most = {"tug_of_war": 4, "marbles": 2, "bridge": 2 + (view.facts.get("mover") is not None)}
    assert max(map(places.count, places), default=0) <= most.get(view.game, 72)


def any_setup(seed, games=GAMES, size=7):
    rng = Random(seed)
    deals, real_numbers = rng.random() < 0.5, rng.random() < 0.5
    return setup_of(3 + seed % 4, games, size=size, deals=deals, real_numbers=real_numbers)


@pytest.mark.parametrize("seed", range(8))
def test_a_whole_series(seed):
    setup = any_setup(seed)
    rate = 0.01 if seed >= 4 else 0
    match = check_random_play(
        SquidGame, setup, Random(seed), corrections=rate, invariant=nobody_is_made_or_lost
    )
    assert rate or match.game.winner in match.game.table.seats
    assert msgspec.json.decode(msgspec.json.encode(setup), type=SquidSetup) == setup
    for event in match.game.events:
        stored = msgspec.json.decode(msgspec.json.encode(event), type=Event)
        assert {name: frozen(fact) for name, fact in stored.facts.items()} == event.facts


@pytest.mark.parametrize("game", GAMES)
def test_one_game_under_a_hail_of_corrections(game):
    for seed in range(25):
        setup = any_setup(seed, [game], size=1 + seed % 5)
        check_random_play(
            SquidGame, setup, Random(seed), corrections=0.15, invariant=nobody_is_made_or_lost
        )


@pytest.mark.parametrize("deals", [False, True])
@pytest.mark.parametrize("game", [game for game in GAMES if game != "dalgona"])
def test_the_table_sees_no_secret(game, deals):
    setup = setup_of(3, [game], size=8 if game == "tug_of_war" else 4, deals=deals)
    assert sum(check_secrets(SquidGame, setup, Random(seed)) for seed in range(4))


def test_a_sensible_bot_beats_three_random_ones():
    wins, _ = bot_series.measure(24)
    assert wins >= 12


def test_sensible_bots_never_stall_the_final():
    assert max(bot_series.play(seed, [sensible_bot] * 4).board.round for seed in range(8)) < 40
