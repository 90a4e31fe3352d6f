import pytest

from engine.fox.cards import PRINTED
from engine.fox.deck import is_legal, pull, sides
from engine.fox.simulation import Trial, simulate
from engine.hidden.setup import FEWEST, MOST
from engine.questions import Refused
from gm_app.fox.decks import LEVELS, suggested

SIZES = range(FEWEST, MOST + 1)
# No number of foxes gives these tables one to three or four.
NEAREST = {6: 1, 7: 2, 11: 2}


def specials(players, level):
    return [card for card in suggested(players, level) if PRINTED[card].special]


@pytest.mark.parametrize("level", LEVELS)
def test_every_deck_is_legal_and_inside_the_ratio(level):
    for players in SIZES:
        deck = suggested(players, level)
        foxes, chickens = sides(deck, PRINTED)
        assert len(deck) == players
        assert is_legal(deck, PRINTED)
        assert 3 * foxes <= chickens <= 4 * foxes or foxes == NEAREST[players]
        assert players > 33 or not pull(deck, "chicken", PRINTED).lacking


def test_the_levels_rise():
    for players in SIZES:
        beginner, standard, expert = (specials(players, level) for level in LEVELS)
        assert 0 < len(beginner) <= len(standard)
        assert all(PRINTED[card].ability.step for card in beginner + standard)
        assert len(expert) > len(beginner)
        assert not all(PRINTED[card].ability.step for card in expert)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [8, 12, 15])
def test_the_decks_are_still_near_even(players, level):
    """After a change to the bots or the rules, run packaging/find_decks.py again."""
    odds = simulate(Trial(suggested(players, level), seed=-2), range(300))
    assert 0.38 < odds.foxes / (odds.foxes + odds.chickens) < 0.62


@pytest.mark.parametrize("players", [FEWEST - 1, MOST + 1])
def test_no_deck_for_a_table_out_of_range(players):
    with pytest.raises(Refused, match="hidden-table-size"):
        suggested(players)
