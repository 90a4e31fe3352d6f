"""Every screen fits the smallest window, with no text cut off and every control named."""

from importlib import import_module
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QPushButton, QScrollArea, QWidget

from gm_app.hidden.qt.ring import arrange
from gm_app.ui.widgets import ahead
from gm_app.ui.widgets.labels import OneLine
from gm_app.ui.widgets.theme import SMALLEST, px

from .screenshots.__main__ import PARTS


def faults(window):
    scrolled = [area.widget() for area in window.findChildren(QScrollArea)]
    for widget in window.findChildren(QWidget):
        hint = widget.placeholderText() if isinstance(widget, QLineEdit) else ""
        if hint and widget.isVisible():
            room = widget.width() - px(22)
            if widget.fontMetrics().horizontalAdvance(hint) > room:
                yield f"hint cut off: {hint}"
        if not widget.isVisible() or not isinstance(widget, QLabel | QAbstractButton):
            continue
        text = widget.text() or widget.accessibleName()
        area = QRect(widget.mapTo(window, QPoint()), widget.size())
        if not (window.rect().contains(area) or any(s.isAncestorOf(widget) for s in scrolled)):
            yield f"outside the window: {text}"
        if isinstance(widget, QAbstractButton) and not text:
            yield f"no accessible name: {widget.objectName()}"
        if isinstance(widget, QLabel) and widget.wordWrap():
            if widget.text() and widget.heightForWidth(widget.width()) > widget.height() + 2:
                yield f"cut off below: {text}"
        elif isinstance(widget, QLabel | QPushButton) and not isinstance(widget, OneLine):
            rows = widget.text().split("\n")
            if max(map(widget.fontMetrics().horizontalAdvance, rows)) > widget.width():
                yield f"cut off at the side: {text}"


# The least room that there is at each of the two zooms. English is the wider, Chinese the taller.
@pytest.mark.parametrize(
    ("language", "size"), [("en", SMALLEST), ("zh-TW", SMALLEST), ("en", (1180, 640))]
)
@pytest.mark.parametrize("part", PARTS)
def test_nothing_is_clipped(desk, monkeypatch, part, language, size):
    # Only the screens that are looked at are painted, and nothing ahead of them.
    monkeypatch.setattr(ahead, "_BREATH_MS", 10**9)
    desk.shell.resize(*size)
    desk.host.preferences.change(language=language)
    found, seen = [], 0
    for name in import_module(f"tests.screenshots.{part}").scenes(desk):
        desk.shell.setUpdatesEnabled(True)
        desk.settle()
        desk.shell.setUpdatesEnabled(False)
        seen += 1
        assert desk.shell.size().toTuple() == size
        found += [f"{name}: {fault}" for fault in faults(desk.shell)]
    assert seen
    assert found == []


@pytest.mark.parametrize("size", [(720, 628), (620, 440), (1130, 960), (2300, 1900)])
def test_seats_never_overlap_or_leave_the_board(size):
    for seats in range(6, 41):
        cell, centres = arrange(seats, *size)
        assert cell.token > size[1] / 25
        for x, y in centres:
            assert cell.width / 2 - 1 <= x <= size[0] - cell.width / 2 + 1
            assert cell.height / 2 - 1 <= y <= size[1] - cell.height / 2 + 1
        for (x0, y0), (x1, y1) in combinations(centres, 2):
            assert abs(x0 - x1) >= cell.width or abs(y0 - y1) >= cell.height
