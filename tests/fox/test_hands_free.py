import pytest
from PySide6.QtCore import Qt

from gm_app.hidden.pacing import TO_PICK_AGAIN, TO_SIGNAL
from gm_app.play.commands import Correct


@pytest.fixture
def wait(desk):
    """Turns the hands-free night on, and gives a way to let the step's time run out."""
    desk.host.preferences.change(hands_free=True)

    def wait():
        pause = desk.host.pause
        desk.clock.run_until(lambda: pause.running)
        desk.clock.advance(pause._remaining(True) + 0.01)
        desk.settle()
        return desk.game.public_view().step

    return wait


def test_the_night_runs_by_itself_and_waits_only_for_the_moderator(desk, me, wait):
    me.start("furlicia", "little_chick", "mother_hen", "rooster")
    desk.choose("A player goes home…")
    me.seat(4)
    assert [wait(), wait()] == ["D", "D"]
    me.seat(1)
    assert desk.host.pause.seconds == TO_SIGNAL
    assert [wait(), wait()] == ["F", "G"]
    me.seat(5, 6)
    assert wait() == "J"
    me.seat(6)
    assert wait() == "M"
    me.seat(7, 8)
    assert [wait(), wait()] == ["M", "M"]
    assert "tap this shoulder" in desk.text()
    me.next()
    assert wait() == "O"
    assert desk.game.night.choices == {
        "little_chick": 1,
        "mother_hen": 6,
        "pack": (6,),
        "furlicia": 8,
    }


def test_a_quick_choice_still_lasts_the_set_time(desk, me, wait):
    desk.host.preferences.change(step_seconds=12)
    me.start("fox").night("J")
    me.seat(3)
    assert desk.host.pause.seconds > TO_SIGNAL
    assert f"Next · {desk.host.pause.seconds}" in desk.text()


def test_the_pack_is_held_as_long_whether_or_not_its_second_bite_is_left(desk, me, wait):
    holds = []
    for jammer_is_in in (True, False):
        me.start("fox", "jammer", players=10)
        if not jammer_is_in:
            desk.host.send(Correct("leave", 2))
        me.night("J")
        me.seat(3)
        holds.append(desk.host.pause.left)
        desk.clock.advance(2)
        me.seat(4)
        holds.append(desk.host.pause.left)
        assert desk.game.night.choices["pack"] == ((3, 4) if jammer_is_in else (4,))
        assert wait() == "O"
    assert holds == [TO_PICK_AGAIN, TO_PICK_AGAIN - 2] * 2


def test_it_holds_under_the_cover_and_after_undo(desk, me, wait):
    me.start("fox").night("J")
    me.seat(3)
    desk.press(Qt.Key.Key_Escape)
    assert wait() == "J"
    desk.click("uncover")
    assert me.view.step == "O"
    desk.click("undo")
    assert wait() == "J"
