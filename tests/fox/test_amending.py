import pytest

from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup
from engine.hidden.amends import card_swap
from engine.hidden.automatic import automatic
from engine.match import Entry, Match
from engine.questions import Refused

from .tables import NAMES, dealt, facts


@pytest.fixture
def match():
    """Di (4) is eaten and Jo exiled; the next night Ed (5) is eaten and Ivy exiled."""
    play = dealt("fox", "mother_hen", "little_chick", players=10)
    first = {"little_chick": "Ann", "mother_hen": "Flo", "pack": ["Di"]}
    play.round({"night": first, "vote": {"Jo": 9}}, last=False)
    play.round({"night": {"mother_hen": "Gus", "pack": ["Ed"]}, "vote": {"Ivy": 7}}, last=True)
    return play.match


def out(match):
    return {player.id: player.out for player in match.game.table.ring if player.out}


def amend(match, changes, **how):
    match.enter(match.amendment(changes, **how))


def test_later_answers_are_kept_and_the_amend_is_one_undo(match):
    before = list(match.game.events)
    amend(match, {"night1/D/choice": 6})
    assert facts(match, "signal")[0]["gesture"] == "shake"
    assert out(match) == {4: "eaten", 5: "eaten", 9: "exiled", 10: "exiled"}
    assert not match.waiting
    match.undo()
    assert match.game.events == before


def test_only_what_no_longer_fits_is_asked_again(match):
    amend(match, {"night1/J/choice": (7,)})
    assert match.questions[0].key == "night2/G/choice"
    match.answer("night2/G/choice", 2)
    assert out(match) == {5: "eaten", 7: "eaten", 9: "exiled", 10: "exiled"}
    assert match.game.public_view().phase == "dusk"


def test_a_vote_waits_for_the_voter_who_is_no_longer_out(match):
    amend(match, {"night1/G/choice": 4})
    assert match.game.stage.vote.missing == 1
    match.answer("day1/vote/counts", ((10, 10),))
    match.answer("day1/vote/announce")
    assert match.questions[0].key == "day2/vote/counts"


def test_the_record_is_fixed_and_what_was_announced_is_kept(match):
    was = out(match)
    amend(match, {"night1/G/choice": 4}, keep_announced=True)
    assert out(match) == was
    assert len(facts(match, "shielded")) == len(facts(match, "dawn_overruled")) == 1
    assert not match.waiting


def test_an_announced_exile_can_be_kept():
    play = dealt("fox")
    play.round({"vote": {"Bo": 5, "Cy": 3}}, last=True)
    amend(play.match, {"day1/vote/counts": ((2, 4), (3, 4))}, keep_announced=True)
    assert out(play.match) == {2: "exiled"}


def test_an_amend_that_announces_nothing_new_overrules_nothing(match):
    change = {"night1/G/choice": 8}
    assert match.amendment(change, keep_announced=True) == match.amendment(change)


def test_corrections_stay_in_their_place(match):
    match.correct("leave", 8)
    amend(match, {"night1/G/choice": 2})
    assert out(match)[8] == "left"


def test_two_cards_are_swapped(match):
    amend(match, card_swap(match.game, match.moves, 1, 8))
    assert [match.game.table.players[player].card for player in (1, 8)] == ["chicken", "fox"]
    assert facts(match, "signal")[0]["yes"] is False


@pytest.mark.parametrize(
    "value",
    [
        ((("night1/D/choice", 3),), ()),
        ((("night9/D/choice", 1),), ()),
        ((("night1/D/choice", 1),), (("night9/O/announce", "rule_dawn", ()),)),
        ((), ()),
        "nonsense",
        (1, 2),
    ],
)
def test_a_refused_amend_changes_nothing(match, value):
    before = list(match.game.events), list(match.entries)
    with pytest.raises(Refused):
        match.enter(Entry("amend", "", value))
    assert (match.game.events, match.entries) == before


def test_a_victory_that_was_amended_away_is_not_announced_by_itself_later():
    play = dealt("fox", "rooster")
    play.round({"night": {"rooster": "Ann"}}, last=True)
    amend(play.match, {"night1/F/choice": None})
    assert play.phase == "morning"
    play.go_on("next")
    play.go_on("suspects", value=(1,))
    play.go_on("next")
    play.go_on("counts", value=((1, 8),))
    play.go_on("announce")
    assert play.match.asking("victory")


def test_a_correction_outlives_the_runoff_that_came_before_it():
    play = dealt("fox")
    play.round({"vote": {"Bo": 4, "Cy": 4}, "runoff": {"Bo": 6}}, last=True)
    play.match.correct("leave", 8)
    amend(play.match, {"day1/vote/counts": ((2, 3), (3, 5))})
    assert (out(play.match), play.phase) == ({3: "exiled", 8: "left"}, "dusk")


@pytest.mark.parametrize(("keep", "eaten"), [(True, 5), (False, None)])
def test_an_announcement_changed_by_an_answer_asked_again_waits(match, keep, eaten):
    amend(match, {"night1/J/choice": (7,)})
    assert match.behind and not match.game.decided
    match.answer("night2/G/choice", 5)
    assert match.questions[0].key == "night2/O/announce"
    assert match.announced_before() == ("rule_dawn", ((5, "eaten"),))
    match.correct(*match.announced_before()) if keep else match.answer("night2/O/announce")
    assert (match.game.table.last_eaten or (None,)) == (eaten,)
    assert match.announced_before() is None


def test_an_amend_that_ends_the_game_earlier_leaves_only_the_victory_to_announce():
    play = dealt("fox", "rooster")
    play.round({"night": {"rooster": None}, "vote": {"Hal": 8}}, last=True)
    match, seen = play.match, play.match.view_for("table")
    amend(match, {"night1/F/choice": 1})
    assert match.asking("victory")
    assert match.game.decided
    assert match.view_for("table") == seen
    match.answer("victory/announce")
    assert not match.behind
    assert match.view_for("table").outcome.side == "chickens"
    assert next(match.told())[0].kind == "victory"


def test_a_latecomers_card_is_swapped():
    match = Match(FoxGame, FoxSetup(tuple(NAMES[:6]), ("fox", *["chicken"] * 5), app_deals=True))
    match.enter(automatic(match.game))
    match.correct("join", (2, "Zed"))
    match.answer("opening/deal", match.questions[0].options)
    cards = {player.id: player.card for player in match.game.table.ring}
    assert cards[1] != cards[7]
    while not match.game.table.round:
        match.answer(match.questions[0].key)
    amend(match, card_swap(match.game, match.moves, 1, 7))
    assert {p.id: p.card for p in match.game.table.ring} == cards | {1: cards[7], 7: cards[1]}


@pytest.mark.parametrize(("kind", "fate"), [("revise", "left"), ("amend", None)])
def test_two_amends_bring_nobody_back_from_home_unless_a_stored_game_did(kind, fate):
    play = dealt("fox")
    play.round({"night": {"pack": ["Di"]}}, last=True)
    play.match.correct("leave", 5)
    for eaten in (5, 4):
        play.match.enter(Entry(kind, "", ((("night1/J/choice", (eaten,)),), ())))
    assert out(play.match).get(5) == fate
