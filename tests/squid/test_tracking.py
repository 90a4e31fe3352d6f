"""Keeping score, matching the table and playing out of turn, on the real window."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from engine.questions import TABLE
from engine.squid.table import GAMES

from .entries import measure
from .tables import setup_of

Key = Qt.Key


def fates(me, fate):
    return [len(me.view.those(fate, team)) for team in me.view.names]


def said(desk):
    return " ".join(line.text("en") for line in desk.host.room.script)


def test_a_series_is_followed_in_few_actions(desk):
    counts = measure(desk, [0])
    assert sum(counts["referee"][0].values()) < sum(counts["plain"][0].values()) - 30
    assert sum(counts["scorekeeper"][0].values()) <= 70
    assert max(counts["catch_up"]) <= 12


def test_a_scorekeeper_runs_the_timer_and_counts_who_is_out(desk, me):
    for name in ("new-squid", "keeps-score-True", "start", "use", "go"):
        desk.click(name)
    assert "An uncaught 0" in desk.text() and not desk.find("board")
    for _ in range(7):
        desk.click("call-red")
    assert "Red light" in said(desk) and "Ten minutes remain" in said(desk)
    desk.press(Key.Key_Space)
    desk.press(Key.Key_Space)
    assert (me.view.timer, fates(me, "out")) == (0, [0] * 4)
    me.type("27")
    desk.click("out-white=1")
    desk.restart()
    me.type("03")
    assert (me.view.stage, fates(me, "out")) == ("result", [1, 7, 0, 3])
    desk.click("go")
    assert fates(me, "active") == [7, 1, 8, 5]
    desk.click("home")
    desk.click("new-squid")
    assert desk.find("keeps-score-True").isChecked()


def test_a_disputed_rope_is_laid_out_and_ruled_on(desk, me):
    me.start(setup_of(3, ["tug_of_war"], size=3, keeps_score=True))
    desk.click("unlock")
    desk.click("go")
    assert "on the board first" in desk.find("faults").text()
    for member, side in ((1, "left"), (2, "right")):
        me.drag_member(member, me.free_point((2, side)))
        assert me.scene.view.members[member].place == (2, side)
    desk.click("go")
    me.type("03")
    assert "the lower sum wins for the left" in desk.text()
    desk.click("go")
    assert (me.asked, fates(me, "active"), fates(me, "out")) == ("count", [2, 2, 3], [0, 1, 0])
    me.type("120")
    assert (fates(me, "safe"), me.view.members[2].fate) == ([2, 1, 3], "out")


def test_the_way_of_tracking_is_switched_in_the_middle_of_a_game(desk, me):
    me.start(setup_of(3))
    me.type("1230")
    desk.choose("Keep score: enter only who is out")
    assert {member.place for member in desk.host.room.view.members.values()} == {None}
    desk.click("go")
    desk.choose("Referee: follow every round")
    assert me.scene.view.members[3].place == 3
    desk.click("go")
    assert (me.asked, me.view.timer, me.view.members[3].place) == ("card", 10, 3)


def test_matching_is_one_step_and_the_room_sees_none_of_it_before(desk, me):
    me.start(setup_of(3))
    before, entries = me.view, len(desk.match.entries)
    desk.press(Key.Key_F2)
    me.drag_member(1, me.free_point(5))
    me.drag_member(2, me.scene.places["home"].center())
    me.drag_to_tray(3, "out")
    desk.click("tray-out")
    assert "Click a member first" in me.hint
    me.click_member(12)
    desk.click("tray-out")
    desk.click("timer-5")
    desk.click("timer-10")
    desk.press(Key.Key_Backspace)
    desk.click("doll-0")
    desk.host.preferences.change(language="zh-TW")
    assert desk.host.room.view == desk.match.view_for(TABLE) == before
    assert len(desk.match.entries) == entries
    desk.click("go")
    assert (fates(me, "out"), fates(me, "safe")) == ([1, 0, 1], [0, 1, 0])
    assert (me.view.members[1].place, me.view.timer, me.view.until_drop) == (5, 5, 6)
    after = me.view
    desk.restart()
    assert me.view == after
    desk.click("undo")
    assert me.view == before


def test_an_impossible_position_is_explained_and_can_be_left(desk, me):
    me.start(setup_of(3, ["marbles"], size=2))
    before = me.view
    desk.click("unlock")
    for member in (1, 2, 3):
        me.drag_member(member, me.free_point(1))
    desk.click("go")
    assert "A pair is two" in desk.find("faults").text()
    desk.press(Key.Key_Escape)
    assert me.scene.view == me.view == before and not desk.shell.covered


def test_the_table_is_matched_from_the_keyboard(desk, me):
    me.start(setup_of(3, ["final"], size=2, real_numbers=True))
    for key in (Key.Key_F2, Key.Key_Left, Key.Key_Return, Key.Key_1, Key.Key_Return):
        desk.press(key)
    assert (sum(fates(me, "out")), me.asked) == (1, "card")


@pytest.mark.parametrize("game", GAMES)
def test_every_board_draws_whatever_is_made_of_it(desk, me, game):
    rng = Random(game)
    for keeps_score in (False, True):
        me.start(setup_of(3, [game], size=3, keeps_score=keeps_score))
        for _ in range(0 if keeps_score else 14):
            if me.view.stage == "play":
                me.step()
        desk.click("unlock")
        for _ in range(16):
            prompt, member = desk.prompt, rng.choice(me.scene.offer.members)
            cards = [card.name for row in prompt.rows for card in row.options if card.command]
            if cards and rng.random() < 0.3:
                desk.click(rng.choice(cards))
            elif rng.random() < 0.25:
                me.drag_to_tray(member, rng.choice(("out", "safe", "waiting")))
            else:
                me.drag_member(member, me.free_point(rng.choice(me.scene.offer.places)))
            scene = me.scene
            assert scene.view == desk.host.state.matching.view
            assert all(scene.tokens[each].pos() == at.centre for each, at in scene.stands.items())
        desk.click("go")
        if desk.host.state.matching:
            assert desk.prompt.advice == desk.find("faults").text() != ""
        else:
            me.play_until(lambda: me.asked in ("next", "ruled"))


def test_a_member_placed_out_of_turn_stands_with_a_quiet_note(desk, me):
    me.start(setup_of(3, ["bridge"], size=2))
    desk.click("option-white")
    me.drag_member(3, me.free_point(("row", 4)))
    assert (me.view.members[3].place, me.view.turn) == (("row", 4), "white")
    assert me.hint == "It was not Red's turn. It stands."
    assert "turn" not in said(desk)


def test_a_dalgona_turn_is_taken_out_of_order_and_the_lap_ended(desk, me):
    me.start(setup_of(3, ["dalgona"], size=2))
    desk.click("option-white")
    me.click_member(3)
    for name in ("spread-circle=2", "spread-star=2", "spread-star=2", "sweet-red=circle"):
        desk.click(name)
    assert (me.view.members[3].place, me.view.turn) == (("circle", 1), "red")
    desk.choose("End this lap")
    assert (me.view.timer, me.view.turn) == (10, "white")
