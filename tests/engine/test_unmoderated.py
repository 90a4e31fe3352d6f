"""The rulings for a table with no moderator, and what phones add to the rules' questions."""

from dataclasses import replace

import pytest

from engine.fox import unmoderated
from engine.fox.game import FoxGame
from engine.fox.table import FoxSetup, HouseRules
from engine.match import Match
from engine.questions import TABLE, Refused

from ..fox.tables import NAMES, dealt, facts, night_until

DECK = ("fox", *["chicken"] * 5)


def bitten(cards, picks, seed=0):
    night = night_until(dealt(*cards, players=12), "J").game.part
    night.table.setup = replace(night.table.setup, seed=seed)
    return unmoderated.choice(night, picks)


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
    night = night_until(dealt("fox", "little_chick"), "D").game.part
    chosen = [unmoderated.choice(night, picks) for picks in ({2: 1}, {2: 2}, {3: 1}, {2: "x"})]
    assert chosen == [1, None, None, None]


def test_with_no_accusation_everyone_is_a_suspect():
    assert unmoderated.suspects((), (), (1, 2, 3)) == (1, 2, 3)
    assert unmoderated.suspects((3,), (1, 9), (1, 2, 3)) == (1, 3)


@pytest.mark.parametrize(("deals", "abstain"), [(False, True), (True, False)])
def test_with_no_moderator_the_app_deals_and_voters_may_abstain(deals, abstain):
    with pytest.raises(Refused, match="fox-unmoderated"):
        FoxSetup(tuple(NAMES[:6]), DECK, HouseRules(abstain=abstain), deals, 1, False).check()


def test_players_look_at_their_cards_in_any_order():
    match = Match(FoxGame, FoxSetup(tuple(NAMES[:6]), DECK, app_deals=True))
    match.answer("opening/deal", DECK)
    for seat in (4, 1, 6, 2, 5, 3):
        (look,) = match.questions_for(seat)
        match.answer(look.key)
        assert not match.questions_for(seat)
    assert match.questions[0].key == "opening/story/next"


def at_the_vote(*cards, **rules):
    play = dealt(*cards, players=6, **rules)
    match = night_until(play, "O")
    for kind in ("announce", "next"):
        play.go_on(kind)
    match.answer(match.asking("suspects").key, (1, 3))
    play.go_on("next")
    return match


def test_the_eggs_sealed_ballot_is_shown_like_any_other_and_is_not_counted():
    match = at_the_vote("fox", "companion_egg")
    ballots = (3, 1, 1, 1, 3, 3)
    match.answer(match.game.sealed_vote().key, ballots)
    assert dict(match.view_for(TABLE).vote.ballots) == dict(enumerate(ballots, 1))
    match.answer(match.asking("announce").key)
    assert facts(match, "tally")[0]["counts"] == ((1, 3), (3, 3))
    assert facts(match, "exiled")[0]["player"] == 3
    (uncounted,) = (event for event in match.game.events if event.kind == "uncounted")
    assert (uncounted.audience, uncounted["player"]) == ("moderator", 2)


def test_a_sealed_ballot_may_be_empty_only_where_voters_may_abstain():
    empty = (None,) * 6
    assert not at_the_vote("fox").game.sealed_vote().shape.fits(empty)
    match = at_the_vote("fox", abstain=True)
    match.answer(match.game.sealed_vote().key, empty)
    match.answer(match.questions[0].key)
    assert facts(match, "nobody_exiled") == [{"reason": "abstained"}]
