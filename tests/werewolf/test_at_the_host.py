"""Werewolf through the host alone: stored games, and a vote by phone."""

import pytest

from engine.questions import MODERATOR
from gm_app.hidden.commands import Cast
from gm_app.play.commands import Correct, Redo
from gm_app.play.exchange import read_game
from gm_app.play.session import Session

from ..evening import Evening
from ..files.write_samples import SAMPLES
from .tables import Village

pytestmark = pytest.mark.usefixtures("qapp")


def resumed(name):
    evening, saved = Evening(), read_game(SAMPLES / f"format-4/werewolf-{name}.json")
    evening.host.library.save(saved)
    session = Session.resume(evening.host.library, saved)
    assert not session.diverged
    evening.host.play(session)
    return evening


def test_a_stored_election_resumes_between_two_ballots_with_the_dawn_still_untold():
    evening = resumed("election")
    view = evening.match.view_for(MODERATOR)
    assert (view.part, view.runoff, view.suspects) == ("election", True, (1, 2))
    assert view.vote.ballots == {3: 2, 4: 1}
    assert not any(seat.out for seat in view.seats)
    assert "跳預言家" in str(evening.host.state.notes_in_words())
    evening.send(Redo())
    evening.match.answer("day1/sheriff_runoff/announce")
    evening.match.answer("day1/news/announce")
    seats = evening.match.view_for(MODERATOR).seats
    assert ("sheriff" in seats[0].marks, seats[1].out) == (True, "night")


def test_a_stored_game_that_is_over_is_retold_as_it_was_ruled():
    evening = resumed("finished")
    match = evening.match
    assert (match.over, match.game.summary().side) == (True, "good")
    assert {player.id: player.out for player in match.game.table.ring if player.out} == {
        **{1: "exploded", 2: "knifed", 10: "duelled"},
        **{4: "exiled", 8: "shot", 7: "shot", 5: "charmed"},
    }
    chapters = evening.host.state.session.kind.retell(match.setup, match.game.events)
    assert any("小明" in sentence for chapter in chapters for sentence in chapter.sentences)


def test_a_vote_by_phone_can_be_overruled_before_its_ballots_are_opened():
    village = Village("W1 W2 Seer Witch V1 V2 V3", deal="real").until("day1/vote")
    evening = Evening().start("werewolf", village.match.setup)
    for entry in village.match.entries:
        evening.host.state.session.enter(entry)
    evening.resume()
    evening.send(Cast(3, 1))
    evening.send(Correct("rule_vote", (2,)))
    evening.go_on()
    assert [seat.id for seat in evening.match.view_for(MODERATOR).seats if seat.out] == [2]
