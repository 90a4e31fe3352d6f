"""Games played at random, on any board and by any house rules."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.match import Entry, Match
from engine.werewolf.cards import PRINTED
from engine.werewolf.game import WerewolfGame

from ..random_play import check_random_play, sample, state
from .tables import holder_named, random_answer, random_setup, with_own_cards

# What is told in a round, a letter for each kind of event that the rules put in order.
LETTERS = {
    "nightfall": "N",
    "election": "E",
    "election_resumed": "E",
    "peaceful": "d",
    "out": "o",
    "exiled": "x",
    "idiot": "x",
    "duel": "K",
    "growl": "g",
    "any_power": "p",
    "last_words": "w",
    "badge_asked": "b",
    "discussion": "D",
    "victory": "V",
}
AFTERMATH = "(po*)*w*b?"
DAWN = f"(Eo*)?(d|o+)g?{AFTERMATH}"
ROUND = f"N{DAWN}(D(Ko+{AFTERMATH})?((o+|xo*){AFTERMATH})?)?"


def whatever_is_corrected(game):
    table = game.table
    if table.round and not table.unknown:
        assert Counter(player.card for player in table.ring) == Counter(table.deck)
    view = game.public_view()
    if view.phase in ("discussion", "night") and table.sheriff:
        assert table.players[table.sheriff] in table.can_vote()
    if view.phase == "discussion" and view.speakers:
        assert sorted(view.speakers) == sorted(seat.id for seat in view.seats if not seat.out)
    for viewer in ("moderator", table.ring[0].id):
        assert game.view_for(viewer).round == game.turn_for(viewer).when.round or game.decided


@pytest.mark.parametrize("seed", range(50))
def test_random_play_with_corrections_undo_and_amends(seed):
    rng = Random(seed)
    setup = random_setup(rng, most=40 if seed % 25 == 0 else 12)
    setup = with_own_cards(setup, rng) if seed % 5 == 0 else setup
    check_random_play(
        WerewolfGame, setup, rng, invariant=whatever_is_corrected, answer=random_answer
    )


@pytest.mark.parametrize("seed", range(25))
def test_an_amend_that_changes_nothing_replays_the_whole_game(seed):
    rng = Random(seed)
    match = Match(WerewolfGame, random_setup(rng, most=12))
    while not match.game.decided:
        if rng.random() < 0.03:
            correction = rng.choice(match.game.corrections())
            match.correct(correction.key, sample(correction.shape, rng))
        else:
            match.enter(random_answer(match, rng))
    before, same = state(match), {move.entry.key: move.entry.value for move in match.amendable()}
    if same:
        assert match.amendment(same, keep_announced=True) == match.amendment(same)
        match.enter(match.amendment(same))
    assert (state(match), match.waiting) == (before, [])


def played(seed):
    rng = Random(seed)
    setup = replace(random_setup(rng, most=16), app_deals=True)
    match = Match(WerewolfGame, setup)
    while not match.over:
        match.enter(random_answer(match, rng))
    return match


def of(match, *kinds):
    return [event for event in match.game.events if event.kind in kinds]


@pytest.mark.parametrize("seed", range(80))
def test_a_whole_game_keeps_to_the_book(seed):
    match = played(seed)
    told = "".join(LETTERS.get(event.kind, "") for event in match.game.events)
    assert re.fullmatch(f"({ROUND})+V", told), told
    check_who_went_out(match)
    check_the_powers_used(match)
    check_the_victory(match)


def check_who_went_out(match):
    table = match.game.table
    gone = [event["player"] for event in of(match, "out", "exiled")]
    assert sorted(gone) == [player.id for player in table.ring if player.out]
    for kind in ("any_power", "last_words"):
        called = [event["player"] for event in of(match, kind)]
        assert len(called) == len(set(called)) and set(called) <= set(gone)
    assert len({bool(table.players[lover].out) for lover in table.lovers}) < 2
    causes = {player.card: player.out for player in table.ring}
    assert causes.get("ghost_rider") not in ("knifed", "poisoned", "dreamt", "hunted", "exploded")
    assert causes.get("demon_hunter") != "poisoned"
    for player in table.ring:
        is_wolf = PRINTED.is_wolf(player.card)
        assert player.out != "exploded" or is_wolf
        assert player.out != "duelled" or is_wolf or player.card == "knight"
        assert player.out != "hunted" or is_wolf or player.card == "demon_hunter"
        assert player.out != "reflected" or player.card in ("seer", "psychic", "witch")


def check_the_powers_used(match):
    table, rules = match.game.table, match.setup.rules
    uses = Counter((event["role"], event["deed"]) for event in of(match, "chose"))
    assert all(uses[each] == 1 for each in uses if each[1] in ("antidote", "poison", "learn"))
    assert sum(player.out == "reflected" for player in table.ring) < 2
    assert len(of(match, "duel")) < 2 and len(of(match, "elected", "badge_lost")) < 2
    swapped = [player for event in of(match, "swapped") for player in event["players"]]
    assert len(swapped) == len(set(swapped))
    allowed = {"exploded": rules.king_shoots_on_blast, "taken": rules.taken_may_shoot}
    for shooter in (table.players[event["by"]] for event in of(match, "shot")):
        assert shooter.card in ("hunter", "wolf_king", "machine_wolf")
        assert allowed.get(shooter.out, shooter.out in ("knifed", "exiled", "shot"))


def check_the_victory(match):
    table, (victory,) = match.game.table, of(match, "victory")
    wolves = {player.id for player in table.ring if PRINTED.is_wolf(player.card)}
    still_in = {player.id for player in table.in_game()}
    mixed = len(wolves.intersection(table.lovers)) == 1
    third = {*table.lovers, table.holder("cupid")} if mixed else set()
    winners = set(victory["winners"]) - {table.holder("half_blood")}
    match victory["side"]:
        case "lovers":
            assert still_in & third and still_in <= {*third, table.spared}
            assert third - {table.holder("half_blood")} == winners
        case "good":
            assert not still_in & wolves and not winners & (wolves | third)
        case "wolves":
            assert wolves - third <= winners <= {*wolves, table.holder("cupid")} - third
        case _:
            assert (table.round - table.last_loss, victory["winners"]) == (3, ())


@pytest.mark.parametrize("seed", range(40))
def test_real_cards_give_the_same_game_as_the_apps_deal(seed):
    dealt = played(seed)
    cards = dealt.moves[0].entry.value
    real = Match(WerewolfGame, replace(dealt.setup, app_deals=False))
    for move in dealt.moves:
        if move.question.when is None or move.question.when.round:
            while not real.question_for(move.entry):
                real.enter(
                    holder_named(real, cards) or Entry("answer", real.questions[0].key, True)
                )
            real.enter(move.entry)
    assert from_the_first_night(real) == from_the_first_night(dealt)


def from_the_first_night(match):
    """Without the calls that are only for the moderator to see a card."""
    events, kept, showing = match.game.events, [], False
    for event in events[events.index(of(match, "nightfall")[0]) :]:
        showing = event["step"].endswith("_shows") if event.kind == "wake" else showing
        if not showing and event.kind != "dealt":
            kept.append(event)
        showing = showing and event.kind != "sleep"
    return kept
