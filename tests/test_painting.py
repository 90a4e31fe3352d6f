"""What is seen on the screen, however it got there. The times are in the benchmark."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gm_app.ui.widgets.ahead import when_idle
from gm_app.ui.widgets.kit import button
from gm_app.ui.widgets.theme import colours

from .fox.moderator import Moderator as FoxModerator
from .squid.moderator import Moderator as SquidModerator
from .squid.tables import setup_of

LEFT = Qt.MouseButton.LeftButton


def on_screen(desk):
    """The pixels that the window really shows, which `grab` would paint afresh."""
    desk.settle()
    return desk.shell.screen().grabWindow(desk.shell.winId()).toImage()


def unlike(one, other):
    """How many cells of a coarse grid differ plainly. Smoothing of edges does not count."""
    smooth = Qt.TransformationMode.SmoothTransformation
    # The images must outlive their bits, which are not a copy.
    small = [each.scaled(160, 90, mode=smooth) for each in (one, other)]
    one, other = (bytes(each.constBits()) for each in small)
    return sum(abs(a - b) > 24 for a, b in zip(one, other, strict=True))


def check_is_as_if_built_anew(desk):
    seen = on_screen(desk)
    desk.shell.rebuild()
    assert not unlike(seen, on_screen(desk))
    return seen


def test_after_any_clicks_the_ring_looks_as_it_would_if_built_anew(desk):
    me, rng = (
        FoxModerator(desk).start("fox", "furlicia", "rooster", "doctor", players=12),
        Random(2),
    )
    seen = [on_screen(desk)]
    while not desk.match.over and len(seen) < 8:
        for _ in range(7):
            desk.match.over or me.step(rng)
        seen.append(check_is_as_if_built_anew(desk))
    assert all(map(unlike, seen, seen[1:]))


@pytest.mark.parametrize("game", ["red_light", "dalgona", "tug_of_war", "bridge"])
def test_after_any_clicks_a_squid_board_looks_as_it_would_if_built_anew(desk, game):
    me = SquidModerator(desk)
    me.start(setup_of(4, games=(game,)))
    seen = [on_screen(desk)]
    for _ in range(2):
        for _ in range(9):
            me.step()
        me.scene.motion.skip()
        seen.append(check_is_as_if_built_anew(desk))
    assert all(map(unlike, seen, seen[1:]))


def test_a_resumed_game_shows_nothing_but_its_cover_until_that_is_lifted(desk):
    FoxModerator(desk).start("fox").night("J")
    board = on_screen(desk)
    desk.click("cover")
    cover = on_screen(desk)
    desk.click("uncover")
    desk.click("home")
    desk.click("resume")
    assert not unlike(on_screen(desk), cover)
    desk.click("uncover")
    assert unlike(board, cover)
    assert not unlike(on_screen(desk), board)


def test_a_card_shows_whether_it_is_chosen(desk):
    SquidModerator(desk).start(setup_of(4))
    card = desk.find(f"{desk.match.questions[0].key}=3")

    def rim():
        return card.grab().toImage().pixelColor(1, card.height() // 2)

    assert rim() != QColor(colours().accent)
    desk.click(card)
    assert rim() == QColor(colours().accent)
    desk.click("undo")
    assert rim() != QColor(colours().accent)


def test_a_double_click_from_an_unsteady_hand_answers_once(qtbot):
    clicks = []
    made = button("Next", lambda: clicks.append(True))
    qtbot.addWidget(made)
    made.show()
    spot = made.rect().center()
    QTest.mouseClick(made, LEFT)
    second = QMouseEvent(
        QEvent.Type.MouseButtonDblClick, spot, spot, LEFT, LEFT, Qt.KeyboardModifier.NoModifier
    )
    wobble = QMouseEvent(
        QEvent.Type.MouseMove, spot, spot, Qt.MouseButton.NoButton, LEFT, second.modifiers()
    )
    for event in (second, wobble):
        QApplication.sendEvent(made, event)
    QTest.mouseRelease(made, LEFT)
    assert clicks == [True]


def test_chores_are_done_in_order_and_end_with_their_owner(qtbot):
    done, kept, gone = [], QObject(), QObject()
    when_idle(gone, [lambda: done.append("late")])
    del gone
    when_idle(kept, [lambda n=n: done.append(n) for n in range(5)])
    assert not done
    qtbot.waitUntil(lambda: len(done) >= 5)
    assert done == [0, 1, 2, 3, 4]
