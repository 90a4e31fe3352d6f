"""A button clicks by itself, so as not to wait for a repaint. It must still act as Qt's does."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gm_app.squid.qt.card_grid import _Card
from gm_app.ui.widgets.kit import Button

LEFT, ON, OFF = Qt.MouseButton.LeftButton, QPoint(5, 5), QPoint(-20, -20)


@pytest.fixture(params=[Button, _Card])
def button(request, qtbot):
    button = request.param()
    qtbot.addWidget(button)
    button.setCheckable(True)
    button.resize(40, 40)
    button.heard = []
    button.clicked.connect(lambda: button.heard.append(button.isChecked()))
    return button


def test_each_click_is_heard_once_and_toggles(button):
    for _ in range(2):
        QTest.mouseClick(button, LEFT, pos=ON)
    assert (button.heard, button.isDown()) == ([True, False], False)


def test_a_press_that_slides_off_and_a_right_click_do_nothing(button):
    QTest.mousePress(button, LEFT, pos=ON)
    assert button.isDown()
    QTest.mouseRelease(button, LEFT, pos=OFF)
    QTest.mouseClick(button, Qt.MouseButton.RightButton, pos=ON)
    assert (button.heard, button.isDown(), button.isChecked()) == ([], False, False)


def test_a_button_that_is_held_is_pressed_only_once(qtbot):
    button, heard = Button(), []
    qtbot.addWidget(button)
    for signal in ("pressed", "released", "clicked"):
        getattr(button, signal).connect(lambda *_, signal=signal: heard.append(signal))
    QTest.mouseClick(button, LEFT)
    assert heard == ["pressed", "released", "clicked"]
