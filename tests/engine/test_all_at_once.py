"""A night all at once has the dawn and the signals of the called night with the same picks."""

from dataclasses import replace
from random import Random

import pytest

from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup
from engine.hidden import unmoderated
from engine.hidden.automatic import automatic
from engine.hidden.turn import targets
from engine.hidden.waves import waves_of
from engine.match import Entry, Match
from engine.questions import TABLE
from engine.werewolf.game import WerewolfGame
from engine.werewolf.setup import WerewolfSetup

from ..fox import tables as fox
from ..fox.nights import SCRIPTED
from ..random_play import check_random_play
from ..werewolf import tables as werewolf

GAMES = {"fox": (FoxGame, fox.random_setup), "werewolf": (WerewolfGame, werewolf.random_setup)}
# What is said only in one of the two ways of playing.
CALLS = (
    *("wake", "sleep", "wave", "reading", "story", "eyes_shut", "begin", "roll_wake", "roll_sleep"),
)


def with_no_moderator(game, rng, *, at_once):
    setup = GAMES[game][1](rng, most=15)
    return replace(setup, app_deals=True, moderated=False, at_once=at_once)


def wish(seed, turn, player):
    """What a player wants in a step. It follows from what they are shown, in either night."""
    rng = Random(f"{seed}/{turn.when.round}/{turn.role}/{player}")
    if rng.random() < 0.15:
        return (None,)
    if turn.ability.picks > 1:
        return tuple(rng.sample(turn.pickable, 2))
    # Most aim at the first few seats, so that powers meet.
    likely = [each for each in turn.pickable if isinstance(each, str) or each <= 3]
    return (rng.choice(likely if likely and rng.random() < 0.6 else turn.pickable),)


def play_to_dawn(match, seed, rng):
    game = match.game
    while not game.decided and not game.public_view().by_day:
        if entry := automatic(game):
            match.enter(entry)
            continue
        for mask in [each for each in game.masks() if each.kind == "pick"]:
            turn = game.turn_for(mask.actor)
            # Those with nothing to do pick too.
            picks = wish(seed, turn, mask.actor) if turn.pickable else (rng.choice(mask.options),)
            if mask.shape.fits(targets(picks)):
                match.answer(mask.key, targets(picks))
            else:
                match.answer(mask.key, picks[-1] if turn.picked else picks[0])
        if entry := unmoderated.when_time_is_up(game):
            match.enter(entry)
        match.answer(match.asking("next", "walk", "look", "announce").key)


def told(match):
    events = [each for each in match.game.events if each.kind not in CALLS]
    findings = {
        seat: [each for each in found if each.about not in ("pack", "partners")]
        for seat, found in match.game.table.findings.items()
    }
    return events, {seat: found for seat, found in findings.items() if found}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(40))
def test_the_same_picks_give_the_same_game(game, seed):
    rng = Random(seed)
    setup = with_no_moderator(game, rng, at_once=False)
    called, at_once = (Match(GAMES[game][0], replace(setup, at_once=way)) for way in (False, True))
    while not called.game.decided and called.game.table.round < 5:
        for match in (called, at_once):
            play_to_dawn(match, seed, rng)
        assert told(at_once) == told(called)
        while called.game.public_view().by_day and not called.game.decided:
            entry = werewolf.random_answer(called, rng)
            called.enter(entry)
            at_once.enter(entry)
    assert any(each.kind == "reading" for each in at_once.game.events)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_it_has_undo_amends_and_corrections(game, at_once, seed):
    rng = Random(seed)
    check_random_play(GAMES[game][0], with_no_moderator(game, rng, at_once=at_once), rng)


def second_night(rules, setup):
    match = Match(rules, replace(setup, app_deals=True, moderated=False, at_once=True))
    while match.game.table.round < 2:
        asked = match.asking("next", "look", "announce", "shot") or match.questions[0]
        value = {"suspects": (1,), "shot": None}.get(asked.kind, True)
        match.enter(automatic(match.game) or Entry("answer", asked.key, value))
    return match


def deck_of(cards, plain, players=15):
    return ("",) * players, (*cards, *[plain] * (players - len(cards)))


@pytest.mark.parametrize(
    ("cards", "waves"),
    [
        ("werewolf seer hunter guard", ["guard pack seer"]),
        ("werewolf seer witch hunter guard", ["guard pack seer", "witch"]),
        ("nightmare seer witch dreamer", ["nightmare", "dreamer pack seer", "witch"]),
        ("wolf_beauty magician cupid gargoyle", ["magician pack wolf_beauty gargoyle"]),
    ],
)
def test_a_step_of_werewolf_waits_only_for_what_it_must(cards, waves):
    match = second_night(WerewolfGame, WerewolfSetup(*deck_of(cards.split(), "villager")))
    assert [" ".join(wave) for wave in waves_of(match.game.night)] == waves


@pytest.mark.parametrize(
    ("cards", "later_waves"),
    [
        (SCRIPTED, []),
        (("fox", "zombie_chicken"), [("J'",)]),
        (("darth_vixen", "little_chick"), []),
        (("darth_vixen", "rooster"), [("N'",)]),
        (("darth_vixen", "zombie_chicken"), [("J'",), ("N'",)]),
    ],
)
def test_a_step_of_fox_and_chicken_waits_only_for_what_it_must(cards, later_waves):
    match = second_night(FoxGame, FoxSetup(*deck_of(cards, "chicken")))
    assert waves_of(match.game.night)[1:] == later_waves
    assert match.game.turn_for(TABLE).role == ""
