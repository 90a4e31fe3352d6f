"""Who may know what: `view_for` and `questions_for`."""

from random import Random

import pytest

from engine.fox.game import FoxGame
from engine.fox.views import Secret
from engine.match import Match
from engine.questions import MODERATOR, TABLE, Refused
from engine.squid.views import FACE_DOWN

from ..fox.tables import dealt, night_until, random_setup
from ..random_play import random_answer, sample
from ..squid.tables import begun, setup_of


def at_the_vote(*cards, **night):
    play = dealt(*cards, reveal="none")
    night_until(play, "O", **night)
    while play.phase != "discussion":
        play.go_on("announce", "next")
    play.go_on("suspects", value=(6, 7))
    play.go_on("next")
    return play.match


def test_the_table_knows_no_card_a_player_their_own_and_the_moderator_all():
    match = night_until(dealt("fox", "mother_hen"), "J", mother_hen=3)
    assert (match.view_for(TABLE).secrets, match.view_for(TABLE).aims) == ({}, ())
    assert match.view_for(2).secrets == {2: Secret("mother_hen")}
    assert match.view_for(2).aims == ()
    assert match.view_for(MODERATOR).secrets[1].card == "fox"
    assert [aim.target for aim in match.view_for(MODERATOR).aims] == [3]
    asked = {viewer: match.questions_for(viewer) for viewer in (TABLE, 1, 2, MODERATOR)}
    assert [len(questions) for questions in asked.values()] == [0, 1, 0, 1]


def test_a_vote_looks_the_same_wherever_the_companion_egg_is_and_if_it_is_out():
    games = [
        at_the_vote("fox", "companion_egg", pack=(4,)),
        at_the_vote("fox", "chicken", "companion_egg", pack=(4,)),
        at_the_vote("fox", "chicken", "chicken", "companion_egg", pack=(4,)),
    ]
    for key, value in (("hand2", 6), ("hand3", 6), ("raised", ((6, 2), (7, 0))), ("rest", 7)):
        seen = []
        for match in games:
            match.answer(f"day1/vote/{key}", value)
            seen.append((match.view_for(TABLE), match.questions_for(TABLE)))
        assert seen[0] == seen[1] == seen[2]
    assert games[0].view_for(TABLE).vote.voters == (1, 2, 3, 5, 6, 7, 8)
    tallies = [match.answer("day1/vote/announce")[0]["counts"] for match in games]
    assert tallies == [((6, 2), (7, 4)), ((6, 2), (7, 4)), ((6, 2), (7, 5))]


def test_the_eggs_own_hand_is_not_counted_and_a_vote_that_is_short_is_refused():
    match = at_the_vote("fox", "companion_egg")
    for voter in range(2, 9):
        match.answer(f"day1/vote/hand{voter}", 6)
    with pytest.raises(Refused):
        match.answer("day1/vote/announce")
    match.answer("day1/vote/hand1", 7)
    assert match.answer("day1/vote/announce")[0]["counts"] == ((6, 6), (7, 1))


def test_a_team_sees_only_its_own_card_that_lies_face_down():
    match = begun(setup_of(3, deals=True))
    while not (question := match.asking("card")):
        match.enter(random_answer(match, Random(1)))
    team, other = question.actor, match.questions[1].actor
    assert [each.actor for each in match.questions_for(team)] == [team]
    assert not match.questions_for(TABLE)
    match.answer(question.key, card := question.options[0])
    laid = [match.view_for(viewer).face_down[team] for viewer in (team, MODERATOR, other, TABLE)]
    assert laid == [card, card, FACE_DOWN, FACE_DOWN]
    assert not match.may_know(TABLE, match.moves[-1])


@pytest.mark.parametrize("seed", range(30))
def test_no_amend_shows_the_table_an_earlier_time_unless_it_is_played_again(seed):
    rng = Random(seed)
    match = Match(FoxGame, random_setup(rng, most=10))
    while not match.over:
        if match.amendable() and match.game.table.round and rng.random() < 0.05:
            move, seen = rng.choice(match.amendable()), match.view_for(TABLE)
            match.enter(match.amendment({move.entry.key: sample(move.question.shape, rng)}))
            if match.behind:
                assert (match.view_for(TABLE), match.questions_for(TABLE)) == (seen, ())
            assert match.view_for(TABLE).round >= seen.round or not match.waiting
        else:
            match.enter(random_answer(match, rng))
    assert not match.behind
    assert match.view_for(TABLE).phase == "over"
