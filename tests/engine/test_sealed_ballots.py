"""Sealed ballots are secret answers, one for each voter; and what a tally may say of the Egg."""

import pytest

from engine.game import for_the_table
from engine.match import Entry
from engine.questions import TABLE, Refused

from ..fox.tables import dealt, facts, night_until


def at_the_vote(*cards, suspects=(1, 3), **rules):
    play = dealt(*cards, players=6, **rules)
    match = night_until(play, "O")
    for kind in ("announce", "next"):
        play.go_on(kind)
    match.answer(match.asking("suspects").key, suspects)
    play.go_on("next")
    return match


def hand_in(match, ballots, *, own=True):
    for voter, suspect in ballots.items():
        match.enter(Entry("answer", f"day1/vote/envelope{voter}", suspect, own=own))


def announce(match):
    match.answer("day1/vote/unseal")
    return match.answer(match.asking("announce").key)


def in_the_box(match):
    return match.game.stage.vote.envelopes


def test_while_the_egg_may_be_in_the_table_is_told_only_the_verdict():
    told = []
    for egg, ballots in ((2, (3, 1, 1, 1, 3, 3)), (4, (3, 3, 3, 3, 3, 1))):
        match = at_the_vote("fox", *["chicken"] * (egg - 2), "companion_egg")
        hand_in(match, dict(enumerate(ballots, 1)))
        match.answer("day1/vote/unseal")
        unsealed = match.view_for(TABLE)
        news = match.answer(match.asking("announce").key)
        told.append((unsealed, for_the_table(news), match.view_for(TABLE)))
        assert facts(match, "tally")[0]["ballots"] == tuple(enumerate(ballots, 1))
        assert facts(match, "uncounted") == [{"player": egg}]
    assert told[0] == told[1]
    assert [event.kind for event in told[0][1]] == ["only_the_verdict", "exiled", "last_words"]
    assert told[0][1][1]["player"] == 3


def test_without_the_egg_the_ballots_are_shown_once_they_are_announced():
    match, ballots = at_the_vote("fox"), dict(enumerate((3, 1, 1, 3, 3, 3), 1))
    hand_in(match, ballots)
    view = match.view_for(TABLE)
    assert (view.vote.ballots, view.counts, view.vote.verdict) == ({}, ((1, 0), (3, 0)), "")
    announce(match)
    assert dict(match.view_for(TABLE).tallies[0].ballots) == ballots


@pytest.mark.parametrize(
    ("entered", "counts", "hands"),
    [
        ({f"hand{v}": s for v, s in enumerate((3, 1, 1, 1, 3, 3), 1)}, ((1, 3), (3, 3)), 6),
        ({"raised": ((1, 1),), "rest": 3}, ((1, 1), (3, 5)), 0),
    ],
)
def test_of_an_open_vote_the_table_is_shown_just_what_it_saw(entered, counts, hands):
    match = at_the_vote("fox", "companion_egg")
    for key, value in entered.items():
        match.answer(f"day1/vote/{key}", value)
    tally, exiled, _ = for_the_table(match.answer(match.asking("announce").key))
    (shown,) = match.view_for(TABLE).tallies
    assert (tally["counts"], len(tally["ballots"]), exiled["player"]) == (counts, hands, 3)
    assert (shown.counts, shown.ballots) == (tally["counts"], tally["ballots"])


def test_a_ballot_may_be_empty_or_missing_only_where_voters_may_abstain():
    match = at_the_vote("fox")
    for key, value in (("envelope1", None), ("unseal", True)):
        with pytest.raises(Refused):
            match.answer(f"day1/vote/{key}", value)
    match = at_the_vote("fox", abstain=True)
    hand_in(match, {1: None})
    announce(match)
    assert facts(match, "nobody_exiled") == [{"reason": "abstained"}]


def test_ballots_stand_but_for_a_leavers_own_and_those_for_the_leaver():
    match = at_the_vote("fox", suspects=(1, 3, 4))
    hand_in(match, {1: 3, 2: 4, 4: 1, 5: 1})
    match.correct("leave", 4)
    assert in_the_box(match) == {1: 3, 5: 1}
    hand_in(match, {2: 3})
    match.undo()
    assert in_the_box(match) == {1: 3, 2: 3, 4: 1, 5: 1}


def test_undo_takes_the_moderators_ballots_back_in_turn_and_passes_over_the_players_own():
    match = at_the_vote("fox")
    for voter, own in ((1, True), (2, False), (3, True), (4, False), (5, True)):
        hand_in(match, {voter: 3}, own=own)
    boxes = []
    for step in (match.undo, match.undo, match.redo, match.redo):
        step()
        boxes.append(sorted(in_the_box(match)))
    assert boxes == [[1, 2, 3, 5], [1, 3, 5], [1, 2, 3, 5], [1, 2, 3, 4, 5]]


def test_a_ballot_that_its_player_has_replaced_is_not_brought_back_by_redo():
    match = at_the_vote("fox")
    hand_in(match, {2: 1}, own=False)
    hand_in(match, {2: 3})
    match.undo()
    assert match.game.public_view().vote is None
    match.redo()
    assert (in_the_box(match), match.undone) == ({2: 3}, [])


def test_an_amend_keeps_the_ballots_that_still_fit_and_asks_for_the_rest():
    match = at_the_vote("fox", suspects=(1, 3, 4))
    hand_in(match, dict(enumerate((3, 3, 4, 3, 3, 1), 1)))
    announce(match)
    assert "day1/vote/envelope1" not in [move.entry.key for move in match.amendable()]
    match.enter(match.amendment({"day1/discussion/suspects": (1, 3)}))
    assert (match.behind, sorted(in_the_box(match))) == (True, [1, 2, 4, 5, 6])
    hand_in(match, {3: 1}, own=False)
    assert (match.behind, facts(match, "exiled")[0]["player"]) == (False, 3)
