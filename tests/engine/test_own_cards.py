"""The rules ask what a card does, not which it is."""

import ast
import re
from dataclasses import replace
from random import Random

import pytest

from engine.fox.bots.crowds import PLAYS
from engine.fox.cards import PRINTED, Cards
from engine.fox.deck import filled, is_legal, toggled
from engine.fox.game import FoxGame
from engine.fox.own_cards import look_alike
from engine.fox.setup import FoxSetup, HouseRules
from engine.fox.simulation import Moderator, Trial, simulate
from engine.hidden.own_cards import MOST_IN_A_GAME
from engine.hidden.setup import OwnCard
from engine.match import Match
from engine.questions import Refused
from gm_app.folders import TRANSLATIONS
from gm_app.text.words import LANGUAGES, reading, refusal

from ..fox.tables import random_setup, with_any_night, with_own_cards
from ..random_play import check_random_play, play_on

GOOSE, GOAT = (
    OwnCard("goose", "chickens", "shield", "G"),
    OwnCard("goat", "chickens", "by_hand", "H"),
)
# They sort the other way round, so that no order can come from an id.
NEW_IDS = {card: f"q{99 - at}q" for at, card in enumerate(sorted(PRINTED))}
OLD_IDS = {new: old for old, new in NEW_IDS.items()}


class Renamed(FoxSetup):
    printed = Cards(
        replace(card, id=NEW_IDS[card.id], needs=NEW_IDS.get(card.needs, ""))
        for card in PRINTED.values()
    )


def renamed(setup):
    return Renamed(setup.names, tuple(map(NEW_IDS.get, setup.deck)), setup.rules, setup.app_deals)


def record(game):
    return re.sub(r"q\d+q", lambda found: OLD_IDS[found[0]], repr(game.events))


def any_setup(seed):
    rng = Random(seed)
    return with_any_night(random_setup(rng, most=30), rng)


def by_bots(setup, seed):
    game, rng = FoxGame(replace(setup, app_deals=True)), Random(seed)
    dealt = tuple(rng.sample(game.table.deck, len(setup.deck)))
    Moderator(game, dealt, PLAYS["sensible"](dealt, rng, game.table.cards)).run()
    return game


def test_the_random_decks_below_hold_every_card():
    assert {card for seed in range(40) for card in any_setup(seed).deck} == set(PRINTED)


@pytest.mark.parametrize("seed", range(40))
def test_with_every_printed_card_renamed_the_games_are_the_same(seed):
    setups = any_setup(seed), renamed(any_setup(seed))
    one, other = (check_random_play(FoxGame, each, Random(seed)).game for each in setups)
    assert "q" in other.table.deck[0]
    assert record(one) == record(other)
    for game in range(5):
        assert record(by_bots(setups[0], game)) == record(by_bots(setups[1], game))


def test_an_id_is_written_only_where_cards_are_defined():
    """Stored games hold three of them as the names of endings, and one as a correction's."""
    root, found = TRANSLATIONS.parent, {}
    for path in (*root.glob("engine/fox/**/*.py"), *root.glob("gm_app/fox/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Constant) and node.value in PRINTED.specials:
                found.setdefault(path.name, set()).add(node.value)
    assert found.pop("cards.py") == set(PRINTED.specials)
    assert found.pop("tutorial.py") == {"little_chick", "mother_hen"}
    assert found.pop("play_screen.py") == {"little_chick"}
    assert found.pop("victory.py") == {"companion_egg", "prize_chicken"}
    assert found.pop("handbook.py") == {"companion_egg", "prize_chicken", "cultist"}
    assert set().union(*found.values()) == {"cultist"}


MODELS = [card.id for card in PRINTED.values() if look_alike(card, "twin")]


def test_which_printed_cards_have_a_look_alike():
    assert [
        *("wesley_clucker", "little_chick", "metal_hen", "mother_hen", "pollo_loco"),
        *("den_mother", "vulpatine", "furlicia", "illusionist"),
    ] == MODELS


def deck_with(card, rng):
    while True:
        players, specials = rng.randint(6, 16), ()
        for each in (*rng.sample(PRINTED.specials, rng.randint(0, players - 2)), card):
            specials = specials if each in specials else toggled(specials, each, PRINTED)
        deck = filled(specials, rng.randint(1, players // 3), players, PRINTED)
        if len(deck) == players and is_legal(deck, PRINTED):
            return deck


@pytest.mark.parametrize("card", MODELS)
def test_a_look_alike_plays_just_as_its_printed_card_does(card):
    """The same answers to both, by seat. Only its id, its step's number and its gesture differ."""
    step, twin, acted = PRINTED[card].ability.step, look_alike(PRINTED[card], "twin"), 0

    def translated(text):
        text = re.sub(rf"\b{step}2\b", step, repr(text).replace("twin", card))
        return text.replace("'teeth'", "'nod'").replace("'wings'", "'shake'")

    for seed in range(25):
        rng = Random(f"{card}{seed}")
        deck = deck_with(card, rng)
        seats = tuple(rng.sample(deck, len(deck)))
        setup = with_any_night(FoxSetup(("",) * len(deck), deck, app_deals=True), rng)
        setup = replace(setup, rules=replace(setup.rules, hen_repeats=seed % 2 == 0))
        alike = replace(setup, deck=swapped(deck, card), own_cards=(twin,))
        games = []
        for each, dealt in ((setup, seats), (alike, swapped(seats, card))):
            match = Match(FoxGame, each)
            match.answer("opening/deal", dealt)
            games.append(play_on(match, Random(seed)).game)
        printed, own = ([translated(event) for event in game.events] for game in games)
        assert printed == own
        acted += sum(e.kind == "chose" and e["role"] == "twin" for e in games[1].events)
    assert acted > 10


def swapped(cards, card):
    return tuple("twin" if each == card else each for each in cards)


@pytest.mark.parametrize("seed", range(30))
def test_any_own_cards_play_out_with_corrections_and_undo_and_by_bots(seed):
    setup = with_own_cards(any_setup(seed), Random(seed))
    assert check_random_play(FoxGame, setup, Random(seed), corrections=0.05).over
    assert by_bots(setup, seed).outcome


@pytest.mark.parametrize(
    ("deed", "step"), [("inspect", "D"), ("shield", "G"), ("unmask", "I"), ("destroy", "L")]
)
def test_the_bots_use_an_own_cards_deed(deed, step):
    def odds(card):
        trial = Trial(("fox", "fox", "owl", *["chicken"] * 6), own_cards=(card,))
        return simulate(trial, range(300))

    idle = odds(OwnCard("owl", "chickens"))
    assert odds(OwnCard("owl", "chickens", deed, step)).chickens > idle.chickens


def many(count):
    return tuple(OwnCard(f"owl{number}", "chickens") for number in range(count))


@pytest.mark.parametrize(
    ("own", "words"),
    [
        ([replace(GOOSE, id="Goose!")], "“Goose!” must start with a letter"),
        ([replace(GOOSE, id="g" * 41)], "at most 40"),
        ([replace(GOOSE, id="doctor")], "“doctor” is taken"),
        ([replace(GOOSE, id="pack")], "“pack” is taken"),
        ([GOOSE, GOOSE], "“goose” is taken"),
        ([replace(GOOSE, side="geese")], "side of “goose”"),
        ([replace(GOOSE, deed="revive")], "one of: inspect, "),
        ([replace(GOOSE, step="K")], "one of: C D E F G H I."),
        ([replace(GOOSE, deed="")], "cannot have a step"),
        ([replace(GOOSE, name={"en": "g" * 25})], "name of “goose” is longer than 24"),
        ([replace(GOOSE, text={"en": "g" * 201})], "text of “goose” is longer than 200"),
        (many(MOST_IN_A_GAME + 1), "at most 20"),
    ],
)
def test_a_bad_card_is_refused_with_the_cause(own, words):
    with pytest.raises(Refused) as caught:
        Match(FoxGame, FoxSetup(("",) * 6, ("fox", *["chicken"] * 5), own_cards=tuple(own)))
    assert words in refusal(caught.value)
    with reading(LANGUAGES[0]):
        assert words not in refusal(caught.value)


def test_with_no_moderator_a_card_that_is_ruled_by_hand_is_refused():
    def alone(card):
        deck = ("fox", card.id, *["chicken"] * 4)
        return FoxSetup(("",) * 6, deck, HouseRules(abstain=True), True, 1, False, (card,))

    alone(GOOSE).check()
    with pytest.raises(Refused, match="hidden-by-hand"):
        alone(GOAT).check()
