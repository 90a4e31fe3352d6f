"""The day in the real window: who speaks and for how long, the vote, and the ballots."""

import pytest
from PySide6.QtCore import Qt

from .tables import facts

Key = Qt.Key


def speaker(desk):
    return desk.host.state.floor.speaker


def on_the_table(desk):
    if not desk.shell.projector.window:
        desk.click("projector")
    return desk.shell.projector.window


def test_a_speaking_order_goes_round_with_one_key_and_skips_the_silenced(desk, me):
    me.start("furlicia", players=6).night(pack=4, furlicia=2)
    me.to_discussion()
    table = on_the_table(desk)
    desk.click("order")
    desk.click("anticlockwise")
    assert [seat.id for seat in me.picture.values() if seat.legal] == [1, 3, 5, 6]
    me.seat(3)
    spoke = []
    while speaker(desk):
        assert [seat.id for seat in table.view.board.picture.seats if seat.awake] == [speaker(desk)]
        assert f"Seat {speaker(desk)}," in desk.text(table)
        assert (desk.host.timer.text, desk.host.timer.running) == ("0:45", True)
        spoke.append(speaker(desk))
        desk.clock.advance(20)
        desk.press(Key.Key_Space)
    assert spoke == [3, 1, 6, 5]
    assert (me.view.phase, table.view.board._clock) == ("discussion", "3:00")


def test_the_first_speaker_can_be_drawn_and_the_rest_skipped(desk, me):
    me.start("fox", players=12).night()
    me.to_discussion()
    drawn = set()
    for _ in range(12):
        desk.click("order")
        desk.press(Key.Key_Space)
        drawn.add(speaker(desk))
        assert len(desk.host.state.floor.waiting) == 12
        desk.press(Key.Key_Backspace)
        assert speaker(desk) is None
    assert len(drawn) > 1


def test_turns_and_timers_survive_undo_and_a_restart(desk, me):
    me.start("fox").night()
    me.to_discussion()
    desk.clock.advance(50)
    desk.click("order")
    me.seat(5)
    desk.clock.advance(12)
    me.next()
    assert desk.find("undo").accessibleName() == "Undo: the change of speaker"
    desk.click("undo")
    assert (speaker(desk), desk.host.timer.text, desk.host.timer.running) == (5, "0:33", True)
    me.seat(2)
    desk.clock.advance(2)
    desk.click("undo")
    assert (speaker(desk), desk.host.timer.text, me.view.suspects) == (5, "0:31", ())
    desk.restart()
    assert (speaker(desk), desk.host.timer.text, desk.host.timer.running) == (5, "0:31", False)
    desk.click("skip-speeches")
    me.seat(2)
    me.next()
    desk.click("undo")
    assert (me.view.phase, desk.host.timer.text) == ("discussion", "2:10")


def test_a_running_timer_is_on_the_disk_to_within_five_seconds(desk, me):
    me.start("fox").night()
    me.to_discussion()
    desk.clock.advance(63)
    stored = desk.shell.library.load(desk.host.state.session.saved.id)
    assert list(stored.aside["left"].values()) == [120]


def test_last_words_each_defence_and_the_speeches_of_a_runoff_are_timed(desk, me):
    desk.host.preferences.change(speech_seconds=30)
    me.start("fox", players=9).night(pack=9)
    turns = []

    def note():
        turns.append((me.view.phase, speaker(desk), desk.host.timer.text))
        desk.clock.advance(5)

    me.next(2)
    me.seat(2)
    note()
    me.next()
    me.seat(3)
    for _ in range(2):
        note()
        me.next()
    me.vote({2: 4, 3: 4})
    for _ in range(3):
        note()
        me.next()
    assert turns == [
        ("last_words", 9, "0:30"),
        *(("defence", player, "0:30") for player in (2, 3)),
        *(("vote", player, "0:30") for player in (2, 3)),
        ("vote", None, ""),
    ]


def test_the_vote_is_called_with_three_two_one_and_counts_need_no_call(desk, me):
    me.start("fox").night()
    me.to_discussion()
    me.seat(2, 3)
    me.next()
    desk.press(Key.Key_Space)
    (call,) = desk.host.room.script
    assert (call.text("zh-TW"), call.languages(("zh-TW", "en"))) == (
        "三，二，一，請投票！",
        ("zh-TW",),
    )
    assert not desk.find("Announce").isEnabled()
    desk.click("undo")
    me.next()
    desk.actions = 0
    desk.click("rest-2")
    me.next()
    assert (desk.actions, me.picture[2].out) == (2, "exiled")


def test_ballots_show_on_the_table_window_and_are_read_back_on_a_later_day(desk, me):
    me.start("fox", players=7).night()
    table = on_the_table(desk)
    me.to_discussion()
    assert not desk.find("ballots")
    me.seat(2, 3)
    me.next()
    desk.click("by-voter")
    me.seat(2, 3, 2, 2, 3, 2, 2)
    me.next()
    picture = table.view.board.picture
    assert [seat.backs for seat in picture.seats] == [2, 3, 2, 2, 3, 2, 2]
    assert {(a.sources, a.target) for a in picture.arrows} == {((1, 3, 4, 6, 7), 2), ((2, 5), 3)}
    me.next()
    me.night()
    me.to_discussion()
    assert not any(seat.backs for seat in table.view.board.picture.seats)
    desk.click("ballots")
    assert table.poster.isVisible() and not table.view.isVisible()
    assert table.poster.poster.title == "Day 1: the vote"
    assert [tile[1:3] for tile in table.poster.poster.tiles] == [
        ("2 Bo: 5 votes", "Seats 1, 3, 4, 6, 7"),
        ("3 Cy: 2 votes", "Seats 2, 5"),
    ]
    assert "Seat 2, Seat 5, voted for Seat 3, Cy." in desk.text(table)
    me.next()
    assert (table.poster.isVisible(), me.view.phase) == (False, "discussion")


@pytest.mark.parametrize(("votes", "out"), [((), []), ((3,), [3])])
def test_with_abstaining_a_vote_is_announced_whenever_the_hands_are_in(desk, me, votes, out):
    desk.click("new-fox")
    desk.click("tab-rules")
    desk.click("abstain-True")
    assert desk.page._draft.setup().rules.abstain
    me.start("fox", abstain=True).night()
    me.to_discussion()
    me.seat(2, 3)
    me.next()
    assert "or may abstain" in desk.text() and "Nobody is exiled" not in desk.text()
    me.next()
    desk.click("by-voter")
    desk.click("Abstains ›")
    me.seat(*votes)
    me.next()
    assert [seat.id for seat in me.view.seats if seat.out] == out
    assert facts(desk.match, "tally")[0]["ballots"] == tuple((2, vote) for vote in votes)


def test_the_history_goes_by_night_and_day(desk, me):
    me.start("fox", "doctor").night(doctor=4, pack=5)
    me.next(2)
    me.seat(3)
    me.vote({3: 7})
    desk.click("history")
    desk.click("secrets")
    assert desk.rows("moves")[3:] == [
        "Night 1",
        "The Doctor (2 Bo) stayed with 4 Di.",
        "Foxes (1 Ann) bit 5 Ed.",
        "5 Ed is out: eaten. Card shown: Chicken.",
        "Day 1",
        "5 Ed accuses: 3 Cy",
        "votes counted: 3 Cy × 7",
        "Votes: 3 Cy × 7.",
        "3 Cy was exiled.",
    ]


def test_ballots_can_be_entered_by_target(desk, me):
    me.start("fox", players=7).night()
    me.to_discussion()
    me.seat(2, 3)
    me.next()
    desk.click("by-target")
    me.seat(3, 2, 5, 6, 6)
    assert "For Seat 3:\nSeats 2, 5" in desk.text()
    me.next()
    assert not desk.find("next").isEnabled()
    me.seat(2)
    desk.click("the-others")
    me.next()
    ballots = dict(facts(desk.match, "tally")[0]["ballots"])
    assert ballots == {1: 2, 2: 3, 3: 2, 4: 2, 5: 3, 6: 2, 7: 2}
