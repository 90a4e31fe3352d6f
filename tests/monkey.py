"""Random clicks and keys on the real window: `python -m tests.monkey [ACTIONS] [SEED]`."""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QGraphicsView,
    QLineEdit,
    QListView,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from gm_app.ui.screens.play_screen import PlayScreen

from .desk import CTRL, Desk
from .fox.tables import NAMES

Key = Qt.Key
NONE = Qt.KeyboardModifier.NoModifier
KEYS = [
    *[(key, NONE) for key in (Key.Key_Space, Key.Key_Return, Key.Key_Right) * 4],
    *[(key, NONE) for key in (Key.Key_0, Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_4) * 2],
    *[(key, NONE) for key in (Key.Key_Left, Key.Key_Down, Key.Key_Tab, Key.Key_Backspace)],
    *[(key, NONE) for key in (Key.Key_Escape, Key.Key_PageUp, Key.Key_F1, Key.Key_F2)],
    *[(Key(ord(letter)), CTRL) for letter in "ZYRPKH"],
    (Key.Key_Return, CTRL),
]
TEXTS = ["\n".join(NAMES[:7]), "、".join(NAMES), "<b>A</b>", "{ $x }", "🦊" * 70, "3", ""]
# Leaving a game is rare, or none would ever be finished. Downloading would need the network.
RARE = {"home": 0.02, "back": 0.3, "undo": 0.3, "cover": 0.3, "more": 0.5, "model-download": 0}
# With this many actions in a row and no answer, in any game, the window is stuck.
PATIENCE = 1500


class Monkey:
    def __init__(self, desk, seed):
        self.desk = desk
        self.rng = Random(seed)
        self.answers = Counter()
        self.finished = set()

    def run(self, actions):
        idle = 0
        for _ in range(actions):
            session = self.desk.host.playing and self.desk.host.state.session
            before = len(session.match.entries) if session else 0
            self.act()
            self.desk.clock.advance(0.3)
            self.desk.settle()
            idle += 1
            if session and len(session.match.entries) > before:
                self.answers[session.saved.game] += 1
                idle = 0
                if session.match.over:
                    self.finished.add((session.saved.game, session.saved.id))
            assert idle < PATIENCE, f"stuck at:\n{self.desk.text()}"

    def act(self):
        shell, rng = self.desk.shell, self.rng
        if popup := QApplication.activePopupWidget():
            return self._in_popup(popup)
        if dialog := QApplication.activeModalWidget():
            return QTest.keyClick(dialog, Key.Key_Escape)
        if not shell.isActiveWindow():
            shell.activateWindow()
        focus, roll = shell.focusWidget() or shell, rng.random()
        if isinstance(focus, QLineEdit | QPlainTextEdit) and roll < 0.3:
            focus.selectAll()
            return self.desk.paste(rng.choice(TEXTS))
        if roll < 0.35:
            key, modifiers = rng.choice(KEYS)
            return QTest.keyClick(focus, key, modifiers)
        spot = self._aim(anywhere=roll > 0.97)
        button = Qt.MouseButton.RightButton if roll > 0.99 else Qt.MouseButton.LeftButton
        QTest.mousePress(shell.windowHandle(), button, pos=spot)
        if rng.random() < 0.05:
            spot += QPoint(rng.randint(-90, 90), rng.randint(-90, 90))
            QTest.mouseMove(shell.windowHandle(), spot)
        return QTest.mouseRelease(shell.windowHandle(), button, pos=spot)

    def _aim(self, *, anywhere):
        """A point of the window, on something that can be clicked unless `anywhere`."""
        shell, rng = self.desk.shell, self.rng
        if anywhere or not (targets := self._targets()):
            return QPoint(rng.randrange(shell.width()), rng.randrange(shell.height()))
        widget = rng.choices(list(targets), list(targets.values()))[0]
        return widget.mapTo(shell, self._spot_on(widget))

    def _targets(self):
        """What can be clicked, each with its weight."""
        shell, weights = self.desk.shell, {}
        playing = isinstance(shell.page, PlayScreen)
        for widget in shell.findChildren(QWidget):
            clickable = isinstance(widget, QAbstractButton | QGraphicsView | QListView | QLineEdit)
            if not (clickable and widget.isVisible() and widget.isEnabled()):
                continue
            top = shell.childAt(widget.mapTo(shell, widget.rect().center()))
            if top is widget or (top and widget.isAncestorOf(top)):
                weight = RARE.get(widget.objectName(), 1)
                if widget.property("look") == "tool" and playing:
                    weight *= 0.2
                elif isinstance(widget, QGraphicsView) or widget.property("look") == "primary":
                    weight *= 6
                if weight:
                    weights[widget] = weight
        return weights

    def _spot_on(self, widget):
        if isinstance(widget, QGraphicsView) and (items := widget.scene().items()):
            spot = widget.mapFromScene(self.rng.choice(items).sceneBoundingRect().center())
            return spot if widget.rect().contains(spot) else widget.rect().center()
        if isinstance(widget, QListView):
            return QPoint(40, self.rng.randrange(widget.height()))
        return QPoint(min(12, widget.width() // 2), widget.height() // 2)

    def _in_popup(self, popup):
        if isinstance(popup, QMenu) and self.rng.random() < 0.8:
            spot = popup.actionGeometry(self.rng.choice(popup.actions())).center()
            QTest.mouseClick(popup, Qt.MouseButton.LeftButton, pos=spot)
        else:
            popup.close()


def main(actions=20_000, seed=1):
    faults = []

    def note(*fault):
        faults.append(fault)
        sys.__excepthook__(*fault)

    sys.excepthook = note
    _app = QApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["NIGHTCALL_HOME"] = home
        desk = Desk(QTest, Path(home))
        monkey = Monkey(desk, int(seed))
        monkey.run(int(actions))
        desk.close()
    finished = dict(Counter(game for game, _ in monkey.finished))
    print(f"{actions} actions, {len(faults)} raised; {dict(monkey.answers)=}, {finished=}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
