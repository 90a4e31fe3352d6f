"""The rulings for a table with no moderator, and for cards that are dealt to phones."""

from dataclasses import replace

import pytest

from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup, HouseRules
from engine.hidden import unmoderated
from engine.match import Match
from engine.questions import Refused

from ..fox.tables import NAMES, dealt, night_until

DECK = ("fox", *["chicken"] * 5)


def chosen(step, picks):
    step.night.picks[step.when.step] = picks
    return step.when_time_is_up()[1]


def bitten(cards, picks, seed=0):
    step = night_until(dealt(*cards, players=12), "J").game.stage
    step.table.setup = replace(step.table.setup, seed=seed)
    return chosen(step, picks)


@pytest.mark.parametrize(
    ("cards", "picks", "prey"),
    [
        (("fox", "fox", "fox"), {1: 7, 2: 8, 3: 8}, (8,)),
        (("fox", "fox", "fox"), {}, ()),
        (("fox", "fox", "fox"), {1: None, 2: None, 3: 9}, (9,)),
        (("fox", "fox", "fox"), {1: 7, 5: 8, 6: 8}, (7,)),
        (("fox", "jammer", "fox", "fox"), {1: 7, 2: 8, 3: 8, 4: 8}, (8, 7)),
        (("fox", "jammer"), {1: 7, 2: 7}, (7,)),
        (("fox", "vegan_fox", "fox_suit"), {1: 7, 2: 1, 3: 1}, (7,)),
        (("fox", "vegan_fox", "fox_suit"), {2: 1, 3: 1}, (1,)),
        (("fox", "vegan_fox", "fox_suit"), {1: None, 2: 9}, (9,)),
        (("jammer", "vegan_fox"), {1: 7, 2: 1}, (7,)),
        (("fox", "fox_cub"), {2: 7}, ()),
    ],
)
def test_the_pack_bites_whom_most_of_its_foxes_picked(cards, picks, prey):
    assert bitten(cards, picks) == prey


def test_a_seeded_draw_breaks_a_tie_whoever_picked_first():
    draws = [bitten(("fox", "fox"), {1: 7, 2: 8}, seed) for seed in range(20)]
    assert set(draws) == {(7,), (8,)}
    assert draws == [bitten(("fox", "fox"), {2: 7, 1: 8}, seed) for seed in range(20)]


def test_a_pick_that_is_not_allowed_or_not_the_holders_is_a_pass():
    step = night_until(dealt("fox", "little_chick"), "D").game.stage
    choices = [chosen(step, picks) for picks in ({2: 1}, {2: 2}, {3: 1}, {2: "x"})]
    assert choices == [1, None, None, None]


def test_with_no_accusation_everyone_is_a_suspect():
    assert unmoderated.suspects((), (), (1, 2, 3)) == (1, 2, 3)
    assert unmoderated.suspects((3,), (1, 9), (1, 2, 3)) == (1, 3)


def test_with_no_moderator_the_app_deals_and_voters_may_abstain():
    setup = FoxSetup(tuple(NAMES[:6]), DECK, HouseRules(abstain=False), True, 1, False)
    assert FoxGame(setup).table.may_abstain
    with pytest.raises(Refused, match="hidden-unmoderated"):
        replace(setup, app_deals=False).check()


def test_players_look_at_their_cards_in_any_order():
    match = Match(FoxGame, FoxSetup(tuple(NAMES[:6]), DECK, app_deals=True))
    match.answer("opening/deal", DECK)
    for seat in (4, 1, 6, 2, 5, 3):
        (look,) = match.questions_for(seat)
        match.answer(look.key)
        assert not match.questions_for(seat)
    assert match.questions[0].key == "opening/story/next"
