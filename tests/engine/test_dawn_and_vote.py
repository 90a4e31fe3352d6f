"""The details of a dawn and of a vote that no game's outcome shows."""

from engine.hidden.night import possible
from engine.hidden.turn import Meeting
from engine.hidden.vote import Vote
from engine.questions import TABLE

from ..fox.tables import dealt, facts, night_until


def vote_among(*cards, **rules):
    table = dealt(*cards, **rules).match.game.table
    return Vote(table, (6, 7), table.present(), runoff=False)


def test_a_ballot_names_its_suspect_until_it_is_changed_or_withdrawn():
    vote = vote_among("fox")
    vote.cast(1, 6)
    vote.cast(2, 7)
    assert (vote.ballots, vote.counts) == ({1: 6, 2: 7}, {6: 1, 7: 1})
    vote.cast(1, 7)
    assert (vote.ballots, vote.counts) == ({1: 7, 2: 7}, {6: 0, 7: 2})
    vote.cast(2, None)
    assert (vote.ballots, vote.counts) == ({1: 7}, {6: 0, 7: 1})
    vote.cast(3, None)
    assert (vote.ballots, vote.hands) == ({1: 7}, {1: 7})


def test_the_companion_eggs_hand_is_no_ballot():
    vote = vote_among("fox", "companion_egg")
    vote.cast(1, 6)
    vote.cast(2, 7)
    assert (vote.hands, vote.raised) == ({1: 6, 2: 7}, {6: 1, 7: 1})
    assert (vote.ballots, vote.counts) == ({1: 6}, {6: 1, 7: 0})
    vote.cast(2, None)
    assert (vote.ballots, vote.counts, vote.raised) == ({1: 6}, {6: 1, 7: 0}, {6: 1, 7: 0})


def test_a_meeting_names_the_player_who_was_aimed_at_and_not_the_stand_in():
    play = dealt("fox", "doctor")
    night_until(play, "J", doctor=8)
    play.go_on("choice", value=(8,))
    assert play.match.game.turn_for("moderator").meetings == (
        Meeting(8, ("doctor", "pack"), ("stood_in",), ((2, "eaten"),)),
    )


def test_those_who_are_out_can_only_come_back_and_do_so_in_seat_order():
    match = dealt("fox").match
    for player in (3, 5, 7):
        match.correct("put_out", player)
    table = match.game.table
    assert possible(table, [(7, "back"), (3, "back")]) == ((3, "back"), (7, "back"))
    assert possible(table, [(5, "eaten"), (7, "silenced"), (2, "back")]) == ()
    assert possible(table, [(3, "back"), (3, "vanished"), (5, "chased")]) == ((3, "back"),)


def test_the_roosters_mistakes_are_counted_and_the_second_sells_him():
    play = dealt("fox", "rooster", players=10)
    play.round({"night": {"rooster": "Jo"}, "vote": {"Ivy": 9}}, last=False)
    rooster = play.match.game.table.players[2]
    assert (play.match.game.table.mistakes[rooster.id], rooster.out) == (1, "")
    play.round({"night": {"rooster": "Hal"}}, last=True)
    assert (play.match.game.table.mistakes[rooster.id], rooster.out) == (2, "sold")
    assert [each["count"] for each in facts(play.match, "mistake")] == [1, 2]


def test_a_player_can_be_silenced_and_vanish_at_one_dawn():
    play = dealt("furlicia", "illusionist")
    play.night({"furlicia": "Ed", "illusionist": "Ed"})
    seat = play.match.view_for(TABLE).seats[4]
    assert (seat.marks, seat.out) == (("silenced", "vanished"), "")
    assert facts(play.match, "silenced") == facts(play.match, "vanished") == [{"player": 5}]
