"""Werewolf in the real window, by clicks."""

import pytest
from PySide6.QtCore import Qt

from gm_app.text.words import tr

from ..desk import CTRL
from ..fox.test_day import on_the_table
from .judge import TWELVE, Judge

KNIGHTS = ("werewolf", "white_wolf_king", "knight", "hunter", "seer", *["villager"] * 4)


def outs(me):
    return {seat.id: seat.out for seat in me.view.seats if seat.out}


def to_the_speeches(desk, cards=KNIGHTS):
    me = Judge(desk, cards).start()
    me.next()
    me.night()
    me.next()
    return me


def test_a_whole_game_of_twelve_from_the_home_screen(desk):
    """Every speech is heard out, and every ballot entered."""
    me, counts = Judge(desk), {}

    def count(part):
        counts[part] = desk.actions - sum(counts.values())

    def hear_everyone():
        while me.view.phase == "discussion":
            me.next()

    desk.click("new-werewolf")
    me.next(2)
    count("setting up")
    me.night(pack=1, witch="antidote", seer=2)
    count("night 1")
    me.next()
    me.seat(2, 3, 7)
    me.next(4)
    me.seat(7)
    me.next(2)
    me.ballots({2: (5, 8, 11), 3: "rest"})
    me.next()
    assert [mark.name for mark in me.picture[3].marks] == ["sheriff"]
    count("election")
    me.next()
    desk.click("clockwise")
    hear_everyone()
    me.next()
    me.ballots({3: (2, 5, 8, 11), 2: "rest"})
    assert me.picture[2].votes == 8.5
    me.next()
    desk.click("pass")
    me.next()
    count("day 1")
    me.night(pack=7, seer=5)
    count("night 2")
    me.next()
    me.seat(5)
    desk.click("pass")
    desk.click("anticlockwise")
    desk.click("blast")
    me.seat(8)
    desk.click("pass")
    me.next()
    count("day 2")
    me.night(pack=3, witch=11, seer=11)
    me.next(2)
    count("night 3 and the end")
    assert outs(me) == {2: "exiled", 3: "night", 5: "shot", 7: "night", 8: "exploded", 11: "night"}
    assert (desk.match.over, desk.prompt.title) == (True, "The good side wins")
    assert list(counts.values()) == [3, 16, 18, 26, 7, 8, 8], counts
    desk.click("recap")
    desk.click("chapter-2")
    shown = " ".join(desk.text().split())
    assert "Day 1: the election" in shown
    assert "Seat 2 8.5 votes ← 1 3(×1.5) 4 6 7 9 10 12 Seat 3 4 votes ← 2 5 8 11" in shown


def test_the_witch_is_shown_the_victim_and_her_potions_and_takes_one_click(desk):
    me = Judge(desk).start()
    me.next()
    me.night("witch", pack=6)
    me.enter_who_woke()
    assert (desk.prompt.cue.text, desk.find("antidote")) == ("Point: Seat 6", None)
    assert "may not save herself" in desk.text() and "antidote · poison" in desk.text()
    me.seat(2)
    assert me.view.step == "seer"


def test_the_private_dawn_explains_itself_and_the_room_hears_no_cause(desk):
    me = Judge(desk, (*TWELVE[:9], "guard", *TWELVE[10:])).start()
    table = on_the_table(desk)
    me.next()
    me.night(guard=1, pack=1, witch="antidote")
    assert "Seat 1 had both a guard and the antidote" in desk.text()
    me.next()
    assert outs(me) == {1: "night"}
    for text in (desk.text(), desk.text(table)):
        assert "went out last night" in text and not {"knifed", "antidote"} & set(text.split())


def test_all_through_an_election_no_screen_tells_who_is_about_to_go_out(desk):
    def pictures(victim):
        me = Judge(desk).start(sheriff="double")
        table = on_the_table(desk)
        me.next()
        me.night(pack=victim or "pass")
        clicks = [me.next, lambda: me.seat(1, 3), me.next, lambda: desk.click("skip-speeches")]
        for click in (*clicks, me.next, lambda: me.ballots({3: "rest"}), me.next):
            click()
            yield desk.shell.grab().toImage(), table.grab().toImage()
        assert me.view.phase == "news"

    assert list(pictures(3)) == list(pictures(None))


def test_everyone_is_asked_alike_for_a_power_and_a_false_claim_is_turned_down(desk):
    def asked(cards):
        me = Judge(desk, cards).start()
        me.next()
        me.night(pack=4)
        me.next()
        return me, desk.shell.grab().toImage()

    _, with_a_gun = asked(KNIGHTS)
    me, without = asked((*KNIGHTS[:3], "villager", "seer", "hunter", *KNIGHTS[6:]))
    assert with_a_gun == without
    me.seat(1)
    assert "may not shoot" in desk.text() and outs(me) == {4: "night"}
    desk.press(Qt.Key.Key_Backspace)
    assert me.view.speaker == 4


@pytest.mark.parametrize(
    ("button", "seats", "out"),
    [("blast", (2, 5), {2: "exploded", 5: "taken"}), ("duel", (1,), {1: "duelled"})],
)
def test_cutting_in_stops_the_timer_and_the_voice_and_takes_three_actions(
    desk, monkeypatch, button, seats, out
):
    me, stops = to_the_speeches(desk), []
    monkeypatch.setattr(desk.host.voice, "stop", lambda: stops.append(desk.actions))
    before = desk.actions
    assert desk.host.timer.running
    desk.click(button)
    assert (desk.host.timer.running, stops) == (False, [before])
    me.seat(*seats)
    assert outs(me) == out and desk.actions - before <= 3


def test_a_wrong_seat_for_a_self_destruct_can_be_mended_or_called_off(desk):
    me = to_the_speeches(desk)
    desk.click("blast")
    me.seat(3)
    assert "may not self-destruct" in desk.text()
    me.seat(1, 5)
    assert "may not take anyone" in desk.text() and not outs(me)
    desk.click("cancel")
    assert desk.host.timer.running and me.view.phase == "discussion"


def test_a_knight_who_loses_has_last_words_and_the_speeches_go_on_where_they_were(desk):
    me = to_the_speeches(desk)
    while desk.prompt.awake == (3,) or desk.prompt.awake == me.view.speakers[:1]:
        me.next()
    speaker = desk.prompt.awake
    desk.click("duel")
    me.seat(5)
    desk.click("pass")
    assert (me.view.speaker, me.picture[3].card) == (3, "knight")
    me.next()
    assert (desk.prompt.awake, desk.find("duel")) == (speaker, None)


def test_with_eyes_open_the_history_offers_no_list_of_the_wolves(desk):
    me = to_the_speeches(desk)
    desk.click("blast")
    me.seat(1)
    me.next()
    assert desk.host.caption("undo") == "Undo: Day 1, self-destruct: Seat 1"
    desk.click("history")
    assert "Seat 1 self-destructed." in desk.rows("moves")
    assert not any("self-destruct:" in row for row in desk.rows("moves"))
    desk.click("close")
    desk.click("peek")
    desk.click("history")
    desk.pick_row("moves", "self-destruct:")
    desk.click("it did not happen")
    desk.click("apply")
    assert (outs(me), me.view.phase) == ({}, "discussion")


def test_a_card_is_shown_in_full_with_the_board_out_of_sight(desk):
    me = Judge(desk, ("werewolf", "psychic", *["villager"] * 4)).start()
    me.next()
    me.night("psychic")
    me.enter_who_woke()
    me.seat(1)
    desk.click("hand-over")
    assert "狼人  Werewolf" in desk.text()
    with pytest.raises(AssertionError, match="out of reach"):
        me.seat(3)
    desk.click("seen")
    assert (desk.shell.covered, me.view.step) == (True, "dawn")


def test_a_restart_in_the_middle_of_ballots_loses_none(desk):
    me = to_the_speeches(desk)
    desk.click("skip-speeches")
    me.ballots({1: (3, 4)})
    desk.restart()
    assert "Seat 1 (2): Seats 3, 4" in desk.text()
    desk.press(Qt.Key.Key_Z, CTRL)
    assert me.view.vote.ballots == {3: 1}


def test_conceding_is_one_item_of_the_menu(desk):
    me = to_the_speeches(desk)
    desk.choose("The good side concedes")
    me.next()
    assert (me.view.outcome.side, me.view.outcome.winners) == ("wolves", (1, 2))


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_sample_game_has_advice_at_every_step(desk, language):
    desk.host.preferences.change(language=language)
    desk.click("sample-werewolf")
    me = Judge(desk, ("villager", "werewolf", "seer", "witch", "hunter", "villager"))
    advice = {desk.prompt.advice}
    desk.host.changed.connect(lambda _: advice.add(desk.prompt.advice))
    me.next()
    me.night(pack=1, seer=2)
    me.next()
    me.seat(1, 3)
    me.next()
    desk.click("skip-speeches")
    me.next()
    me.ballots({1: "rest"})
    me.next(2)
    desk.click("pass")
    me.next()
    me.seat(3)
    desk.click("skip-speeches")
    me.ballots({2: "rest"})
    me.next(2)
    assert desk.match.over and len(advice) == 19 and "" not in advice
    assert desk.prompt.advice == tr("sample-over")


def test_the_bar_has_words_and_more_is_short(desk):
    to_the_speeches(desk)
    desk.choose(tr("app-unmute"), button="voice")
    desk.choose(tr("app-pause"), button="voice")
    assert desk.host.voice.paused and "Paused" in desk.find("voice").text()
    menu = desk.find("more").menu()
    menu.aboutToShow.emit()
    assert [each.text() for each in menu.actions() if each.text()] == [
        *(tr("app-help"), "The wolves concede", "The good side concedes"),
        *("Players", "Rulings", "Teach and print", "Phones and settings"),
    ]


def test_the_cover_shows_a_wolf_and_not_a_hen(desk):
    Judge(desk).start()
    assert desk.shell.cover().art == "werewolf/cover"
    desk.restart()
    assert desk.shell.cover().art == "werewolf/cover"
