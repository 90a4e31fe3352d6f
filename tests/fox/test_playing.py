import tomllib

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gm_app.play.commands import Correct
from gm_app.text.words import tr

from ..desk import CTRL
from ..scenarios import HERE, fox_runner
from .moderator import marks_on
from .tables import facts

Key = Qt.Key


def test_the_full_script_by_real_clicks(desk, me):
    scenario = tomllib.loads((HERE / "fox/full-script.toml").read_text())
    ids = {name: seat for seat, name in enumerate(scenario["seats"], 1)}
    desk.host.preferences.change(roll_call="book")
    me.set_up(list(ids), tuple(scenario["seats"].values()))
    me.roll_call({ids[name]: card for name, card in scenario["seats"].items()})
    for round_ in scenario["round"]:
        choices = {
            role: tuple(map(ids.get, aim)) if role == "pack" else ids.get(aim, aim)
            for role, aim in round_["night"].items()
        }
        me.night(**choices)
        me.next()
        me.vote({ids[name]: votes for name, votes in round_["vote"].items()})
        me.next()

    def from_nightfall(events):
        return events[[event.kind for event in events].index("nightfall") :]

    found = []
    by_runner = fox_runner.run(scenario, found)
    assert found == []
    assert from_nightfall(desk.game.events) == from_nightfall(by_runner.game.events)
    assert "The chickens win" in desk.text()
    assert [seat.card for seat in me.picture.values()] == list(scenario["seats"].values())
    winners = [seat.name for seat in me.picture.values() if seat.winner]
    assert winners == scenario["round"][-1]["expect"]["winners"]


@pytest.mark.parametrize(
    ("card", "target", "cue"),
    [
        ("little_chick", 1, "Nod"),
        ("wesley_clucker", 1, "Shake head"),
        ("metal_hen", 1, "Bare teeth"),
        ("metal_hen", 5, "Flap wings"),
        ("illusionist", 5, "tap this shoulder"),
    ],
)
def test_a_step_takes_two_actions_and_shows_what_to_do(desk, me, card, target, cue):
    me.start("fox", card)
    step = desk.game.night.steps[2 if card == "illusionist" else 1]
    me.night(step)
    assert "2 Bo" in desk.text()
    assert "請睜眼" in desk.text()
    me.seat(target)
    assert cue in desk.text()
    me.next()
    assert me.view.step != step


def test_the_shoulder_is_the_doctors_and_a_pass_walks_too(desk, me):
    me.start("furlicia", "doctor", "illusionist").night("M", doctor=5)
    me.seat(5)
    assert desk.prompt.cue.text == "2 Bo"
    me.next()
    desk.click("pass")
    assert "Tap nobody" in desk.text()


def test_next_never_passes_and_an_illegal_seat_does_nothing(desk, me):
    me.start("fox", "doctor").night("H")
    entries = len(desk.match.entries)
    desk.press(Key.Key_Space)
    me.seat(2)
    assert len(desk.match.entries) == entries
    assert [seat.id for seat in me.picture.values() if not seat.legal] == [2]


def test_a_held_key_does_not_repeat(desk, me):
    me.start("fox")
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Space, Qt.KeyboardModifier.NoModifier, " ", True)
    QApplication.sendEvent(desk.page, held)
    assert me.view.step == "A"


def test_a_night_from_the_keyboard_and_a_clicker(desk, me):
    me.start("fox", "mother_hen", "doctor", players=12)
    for key in (Key.Key_PageDown, Key.Key_1, Key.Key_2, Key.Key_Return, Key.Key_Space):
        desk.press(key)
    for key in (Key.Key_Backspace, Key.Key_Return, Key.Key_Left, Key.Key_Left, Key.Key_Return):
        desk.press(key)
    assert desk.game.night.choices == {"mother_hen": 12, "doctor": None, "pack": (11,)}
    desk.press(Key.Key_PageUp)
    assert "pack" not in desk.game.night.choices


def test_a_dummy_counts_its_pause_down(desk, me):
    me.start("fox", "mother_hen")
    desk.choose("A player goes home…")
    me.seat(2)
    me.next()
    pause = desk.host.pause
    assert pause.running
    assert f"Dummy · {pause.seconds}" in desk.text()
    pause.set(2, run=True)
    assert "Dummy · 2" in desk.text()


def test_a_step_is_dragged_within_its_group_only(desk, me):
    me.start("fox", "rooster", "mother_hen", "doctor")
    rail = desk.page.steps
    for step, onto in ("HF", "GJ"):
        spots = {stop.step: area.center().toPoint() for stop, area in rail.rows()}
        QTest.mousePress(rail, Qt.MouseButton.LeftButton, pos=spots[step])
        QTest.mouseRelease(rail, Qt.MouseButton.LeftButton, pos=spots[onto])
    desk.settle()
    assert "".join(stop.step for stop in rail.stops) == "AHFGJO"
    assert "can move within C to I" in desk.text()


def test_the_board_shows_choices_marks_and_powers(desk, me):
    me.start("furlicia", "rooster", "illusionist", players=10)
    me.night(rooster=9, pack=8, furlicia=4, illusionist=5)
    arrows = {(arrow.deed, arrow.target) for arrow in desk.page.board.picture.arrows}
    assert arrows == {("chase", 9), ("bite", 8), ("silence", 4), ("vanish", 5)}
    me.next()
    desk.click("peek")
    seats = me.picture
    assert (seats[9].out, seats[8].out, seats[2].marks[0].text) == (
        "chased",
        "eaten",
        tr("fox-mark-mistakes", count=1),
    )
    assert [marks_on(seats[each]) for each in (4, 3)] == [{"silenced"}, {"spent"}]
    assert "vanished" in marks_on(seats[5])
    assert "The second chicken that he chases" in desk.page.board._seats[2].tooltip()
    desk.press(Key.Key_F1)
    assert "May silence a player each night" in desk.text()


def test_the_private_account_comes_before_the_announcement(desk, me):
    me.start("fox", "doctor").night(doctor=4, pack=4)
    assert "The Doctor, 2 Bo, stood in for 4 Di." in desk.text()
    assert not any(seat.out for seat in me.view.seats)
    desk.click("Announce")
    assert "Seat 2, Bo, was eaten last night." in desk.text()
    assert "stood in" not in desk.text()


def test_the_day_from_last_words_to_a_runoff(desk, me):
    me.start("fox", players=9).night(pack=9)
    me.next(2)
    me.seat(2)
    me.next()
    assert "Seat 2, Bo, you have been accused." in desk.text()
    me.seat(3)
    me.next(2)
    assert desk.host.timer.running
    desk.click("timer")
    desk.click("more-time")
    assert (desk.host.timer.running, desk.host.timer.seconds > 180) == (False, True)
    me.next()
    me.seat(2, 2, 2, 2, 2)
    me.seat(2, button=Qt.MouseButton.RightButton)
    assert "Missing: 4 of 8 votes" in desk.text()
    assert not desk.find("next").isEnabled()
    desk.click("rest-3")
    assert "A tie: 2 Bo, 3 Cy" in desk.text()
    assert facts(desk.match, "tie") == []
    me.next()
    desk.click("skip-speeches")
    desk.click("by-voter")
    me.seat(2, 2, 3)
    assert "Yet to vote: 6 Flo, 7 Gus, 8 Hal" in desk.text()
    desk.click("earlier-voter")
    me.seat(2, 2, 3, 3)
    me.next()
    assert facts(desk.match, "tally")[-1]["counts"] == ((2, 4), (3, 2))
    assert me.picture[2].out == "exiled"


def test_typed_counts_cannot_exceed_the_voters(desk, me):
    me.start("fox").night()
    me.to_discussion()
    me.seat(1, 2)
    me.next()
    box = desk.find("count-1")
    desk.click(box)
    box.selectAll()
    QTest.keyClicks(box, "12")
    desk.press(Key.Key_Return)
    assert me.view.counts == ((1, 8), (2, 0))


def test_undo_and_redo_say_what_they_will_do(desk, me):
    me.start("fox", "mother_hen").night("G")
    me.seat(4)
    assert desk.find("undo").accessibleName() == "Undo: Night 1, Mother Hen: 4 Di"
    desk.press(Key.Key_Z, CTRL)
    assert desk.find("redo").accessibleName() == "Redo: Night 1, Mother Hen: 4 Di"
    while desk.find("undo").isEnabled():
        desk.click("undo")
    assert desk.match.entries == []
    while desk.find("redo").isEnabled():
        desk.click("redo")
        if desk.shell.covered:
            desk.click("uncover")
    assert me.picture[4].picked


def test_a_restart_lands_on_the_same_spot_with_its_history(desk, me):
    me.start("fox", "mother_hen").night("G")
    me.seat(4)
    me.next()
    desk.click("undo")
    desk.restart()
    assert (me.view.step, me.picture[4].picked) == ("G", True)
    assert "Mother Hen, open your eyes." in desk.text()
    desk.click("redo")
    me.night(pack=5)
    me.to_discussion()
    me.seat(1, 2)
    me.next()
    desk.click("by-voter")
    me.seat(1, 1, 2)
    desk.restart()
    assert "Yet to vote: 4 Di" in desk.text()
    desk.click("undo")
    assert me.view.counts == ((1, 2), (2, 0))


def test_the_sample_game_teaches_each_step(desk, me):
    desk.click("sample-fox")
    assert "A practice game" in desk.text()
    me.roll_call({1: "mother_hen", 2: "fox", 5: "little_chick"})
    me.night("J")
    assert "drawn as an arrow" in desk.text()
    me.night(pack=3)
    me.vote({2: 5})
    me.next()
    assert "That is all there is to it" in desk.text()
    assert desk.host.preferences.now.sample_offered
    assert desk.shell.library.games(over=True) == []


@pytest.mark.parametrize(
    ("forecast", "headline"),
    [("chickens", "The Old Gypsy Woman wins"), ("foxes", "The chickens win")],
)
def test_the_headline_names_the_old_gypsy_woman_when_she_wins_alone(desk, me, forecast, headline):
    me.start("fox", "gypsy_woman")
    me.night(gypsy_woman=forecast)
    me.next()
    desk.host.send(Correct("end", "chickens"))
    while not desk.match.over:
        me.next()
    assert desk.page.board.picture.title == desk.prompt.title == headline
    chapters = desk.host.state.session.kind.retell(desk.match.setup, desk.game.events)
    assert chapters[-1].title == headline


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("seconds", [8, 48])
def test_a_dummys_countdown_stays_on_one_line(desk, me, language, seconds):
    desk.host.preferences.change(language=language)
    me.start("fox", "mother_hen")
    desk.choose(tr("hidden-menu-leave"))
    me.seat(2)
    me.next()
    desk.host.pause.set(seconds, run=True)
    desk.settle()
    cue = desk.page.panel._cue_text
    assert str(seconds) in cue.text()
    assert cue.fontMetrics().horizontalAdvance(cue.text()) <= cue.width()
