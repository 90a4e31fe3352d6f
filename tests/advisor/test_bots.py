"""The bots know only what their seats would."""

import gc
from itertools import dropwhile
from random import Random

import pytest

from engine.fox.bots.crowds import SensibleCrowd
from engine.fox.bots.gossip import Gossip
from engine.fox.bots.seats import Bot, Chicken, Fox
from engine.fox.cards import PRINTED, Card, Cards
from engine.fox.deck import filled
from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup, HouseRules
from engine.fox.simulation import BotsGame, Moderator
from engine.game import Event
from engine.hidden.roles import Ability
from gm_app.fox.decks import suggested

from ..fox.tables import random_setup


def play(dealt, seed, rules=None, crowd=SensibleCrowd):
    game = FoxGame(FoxSetup(("",) * len(dealt), dealt, rules or HouseRules(), app_deals=True))
    crowd = crowd(dealt, Random(seed), PRINTED)
    Moderator(game, dealt, crowd).run()
    return game, crowd


def random_games(count, crowd=SensibleCrowd):
    for seed in range(count):
        rng = Random(seed)
        setup = random_setup(rng, most=20)
        yield play(tuple(rng.sample(setup.deck, len(setup.deck))), seed, setup.rules, crowd)


def within_reach(start):
    found, ahead = {}, [start]
    while ahead:
        thing = ahead.pop()
        if id(thing) not in found and not isinstance(thing, type):
            found[id(thing)] = thing
            ahead += gc.get_referents(thing)
    return found.values()


def test_a_bot_can_reach_neither_the_game_nor_another_bot_nor_the_deal():
    for game, crowd in random_games(20):
        for bot in crowd.bots.values():
            things = list(within_reach(bot))
            ours = {type(each) for each in things if type(each).__module__.startswith("engine")}
            assert ours == {type(bot), Gossip, Cards, Card, Ability}
            assert [each for each in things if isinstance(each, Bot)] == [bot]
            assert bot.gossip.deck == game.table.deck


def test_bots_hear_only_what_the_table_does():
    heard = []

    class Listening(SensibleCrowd):
        def hear(self, event):
            heard.append(event.audience)
            super().hear(event)

    for game, crowd in random_games(40, Listening):
        assert all(game.table.players[player].shown for player in crowd.gossip.shown)
    assert set(heard) == {"table"}


def test_a_seat_knows_only_whom_it_woke_with_and_what_it_was_signalled():
    for game, crowd in random_games(200):
        players = game.table.players
        pack = {
            p.id for p in players.values() if PRINTED[p.card].in_pack or p.id in game.table.grown
        }
        pair = {p.id for p in players.values() if p.card in PRINTED.with_power("paired")}
        for seat, bot in crowd.bots.items():
            signals = (e for e in game.events if e.kind == "signal" and e["role"] == bot.card)
            seen = {seat, *(event["player"] for event in signals)}
            seen |= pack if seat in pack else pair if seat in pair else set()
            assert {*bot.findings, *(bot.pack if isinstance(bot, Fox) else bot.hunches)} <= seen


def test_the_table_plays_alike_until_it_could_know_that_two_cards_have_changed_places():
    """Nobody but the cub knows the cub, so nothing in the first night may depend on its seat."""
    known = ("fox", "little_chick", "mother_hen", "doctor", "furlicia", "chicken", "chicken")

    def first_night(dealt, seed):
        events = play(dealt, seed)[0].events
        dawn = next(at for at, event in enumerate(events) if event.kind == "daybreak")
        return [event for event in events[:dawn] if event.kind == "chose"]

    for seed in range(50):
        one = first_night((*known, "fox_cub", "chicken"), seed)
        assert len(one) == 5
        assert first_night((*known, "chicken", "fox_cub"), seed) == one


def test_plain_chickens_find_a_fox_no_more_often_than_chance():
    dealt, hits, votes = filled((), 3, 13, PRINTED), 0, 0
    for seed in range(150):
        crowd = SensibleCrowd(dealt, Random(seed), PRINTED)
        crowd.hear(Event.public("daybreak"))
        for bot in crowd.bots.values():
            if isinstance(bot, Chicken):
                hits += dealt[bot.vote(range(1, 14)) - 1] == "fox"
                votes += 1
    assert hits / votes == pytest.approx(3 / 12, abs=0.07)


@pytest.fixture
def gossip():
    gossip = Gossip(filled(("little_chick",), 2, 9, PRINTED), Random(0), PRINTED)
    gossip.hear(Event.public("daybreak"))
    return gossip


def test_a_finding_is_shared_and_voted_on(gossip):
    chick = Chicken(3, "little_chick", gossip, Random(0))
    chick.learn(4, False)
    chick.speak(cornered=False)
    assert not gossip.claims
    chick.learn(1, True)
    chick.speak(cornered=False)
    assert gossip.reports == {3: {4: False, 1: True}}
    assert Chicken(5, "chicken", gossip, Random(0)).vote(range(1, 10)) == 1


def test_a_claim_is_doubted_when_disputed_and_dropped_when_a_card_belies_it(gossip):
    gossip.claim(3, "little_chick", {1: True})
    assert gossip.trust() == {3: 1}
    gossip.claim(1, "little_chick", {3: True, 6: True})
    assert gossip.trust() == {3: 0.5, 1: 0.5}
    gossip.hear(Event.public("out", player=6, cause="eaten", card="chicken"))
    assert gossip.trust() == {3: 1, 1: 0}
    assert gossip.suspicion()[3] < 1 < gossip.suspicion()[1]


def test_the_silenced_keep_their_news_to_themselves():
    crowd = SensibleCrowd(("fox", "little_chick", *["chicken"] * 5), Random(0), PRINTED)
    crowd.learn(2, 1, True)
    crowd.hear(Event.public("daybreak"))
    crowd.hear(Event.public("silenced", player=2))
    crowd.suspects(range(1, 8))
    assert 2 not in crowd.gossip.claims
    crowd.hear(Event.public("daybreak"))
    assert 1 in crowd.suspects(range(1, 8))
    assert crowd.gossip.reports[2] == {1: True}


@pytest.mark.parametrize("seed", range(8))
def test_the_stages_that_the_bots_game_leaves_out_change_nothing_after_the_opening(seed):
    dealt = tuple(Random(seed).sample(suggested(15, "expert"), 15))
    whole, _ = play(dealt, seed)
    short = BotsGame(whole.table.setup)
    Moderator(short, dealt, SensibleCrowd(dealt, Random(seed), PRINTED)).run()
    told = [
        list(dropwhile(lambda event: event.kind != "nightfall", game.events))
        for game in (whole, short)
    ]
    assert told[0] == told[1] != []
    assert short.outcome == whole.outcome
