"""Drives the real window the way a moderator does: with clicks and keys."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QTextEdit, QWidget

from gm_app.play import host
from gm_app.play.commands import Answer, Correct
from gm_app.shell import Shell
from gm_app.storage.library import Library
from gm_app.text.names import HARD_SPACE, JOINER

from .clock import HeldClock
from .setups import SETTLED_IN

CTRL = Qt.KeyboardModifier.ControlModifier


def as_read(widget):
    """A widget's text as it appears, once any markup has been applied."""
    text = widget.toPlainText() if isinstance(widget, QTextEdit) else widget.text()
    if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
        text = QTextDocumentFragment.fromHtml(text).toPlainText()
    return text.replace(JOINER, "").replace(HARD_SPACE, " ")


def command_for(entry):
    return (Answer if entry.kind == "answer" else Correct)(entry.key, entry.value)


class Desk:
    def __init__(self, qtbot, home, language="en", *, real_time=False):
        self.qtbot = qtbot
        self.home = home
        self.actions = 0
        # No hand clicks as fast as a test does.
        host.DOUBLE_CLICK = 0
        self._real_time = real_time
        self._launch()
        self.shell.host.preferences.change(language=language, **SETTLED_IN)

    @property
    def page(self):
        return self.shell.page

    @property
    def host(self):
        return self.shell.host

    @property
    def prompt(self):
        return self.host.prompt

    @property
    def match(self):
        return self.host.state.match

    @property
    def game(self):
        return self.match.game

    def enter(self, entry):
        """Skip the clicks, but not the host."""
        self.host.send(command_for(entry))

    def restart(self):
        """Start again from what is on the disk, and resume the latest game."""
        self.close()
        self._launch()
        self.click("resume")
        assert self.shell.covered
        self.click("uncover")

    def close(self):
        self.shell.quit()
        self.shell.library.close()
        self.shell.deleteLater()
        self.settle()

    def settle(self):
        if self.clock:
            self.clock.advance(0)
        for _ in range(2):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def find(self, name, kind=QWidget):
        """The visible widget with this object name, or button with this text; None if none is."""
        found = [
            widget
            for widget in self.shell.findChildren(kind)
            if widget.isVisible()
            and (
                widget.objectName() == name
                or (isinstance(widget, QAbstractButton) and widget.accessibleName() == name)
            )
        ]
        return next(filter(self._reachable, found), found[0] if found else None)

    def click(self, name):
        widget = self.find(name) if isinstance(name, str) else name
        assert widget is not None, f"no {name!r} on the screen"
        assert widget.isEnabled(), f"{name!r} is disabled beside {self.text()!r}"
        self.click_at(widget, self._spot(widget))

    def click_at(self, widget, point, button=Qt.MouseButton.LeftButton):
        """Click a point of a widget, which must not lie under anything else."""
        self._scroll_to(widget)
        assert self._reachable(widget, point), f"{widget.objectName() or widget} is out of reach"
        QTest.mouseClick(widget, button, pos=point)
        self.actions += 1
        self.settle()

    def press(self, key, modifiers=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.shell.focusWidget() or self.shell, key, modifiers)
        self.actions += 1
        self.settle()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press(Qt.Key.Key_V, CTRL)

    def choose(self, text, button="more"):
        """Pick an item of a button's menu."""
        menu = self.find(button).menu()
        menu.popup(self.shell.geometry().center())
        self.settle()
        ways = {each.text(): [(menu, each)] for each in menu.actions()}
        for submenu in menu.findChildren(QMenu):
            for each in submenu.actions():
                ways[each.text()] = [(menu, submenu.menuAction()), (submenu, each)]
        assert text in ways, f"no {text!r} among {list(ways)}"
        for within, action in ways[text]:
            # Qt opens a submenu by a timer.
            for _ in range(100):
                if not within.isVisible():
                    QTest.qWait(10)
            assert within.isVisible()
            spot = within.actionGeometry(action).center()
            QTest.mouseClick(within, Qt.MouseButton.LeftButton, pos=spot)
            self.settle()
        self.actions += 1 + len(ways[text])

    def rows(self, name):
        rows = self.find(name)
        return [as_read(rows.item(at)) for at in range(rows.count())]

    def pick_row(self, name, words, *, last=False):
        """Click the row of a list that holds these words."""
        rows = self.find(name)
        items = [rows.item(at) for at in range(rows.count()) if words in as_read(rows.item(at))]
        items = [item for item in items if item.flags() & Qt.ItemFlag.ItemIsEnabled]
        assert items, f"no {words!r} in the list"
        item = items[-1 if last else 0]
        rows.scrollToItem(item)
        self.click_at(rows.viewport(), rows.visualItemRect(item).center())

    def text(self, within=None):
        """Every label and button that is visible."""
        widgets = (within or self.shell).findChildren(QWidget)
        readable = (
            w
            for w in widgets
            if isinstance(w, QLabel | QAbstractButton | QTextEdit) and w.isVisible()
        )
        return "\n".join(map(as_read, readable))

    def _launch(self):
        self.clock = None if self._real_time else HeldClock()
        self.shell = Shell(Library(self.home / "library.sqlite3"), self.clock)
        self.shell.host.voice.set_muted(True)
        self.shell.go_home()
        self.shell.show()
        self.shell.activateWindow()
        self.settle()

    def _spot(self, widget):
        spot = widget.rect().center()
        if widget.inherits("QCheckBox"):
            spot.setX(10)
        return spot

    def _scroll_to(self, widget):
        area = widget.parentWidget()
        while area is not None and not area.inherits("QScrollArea"):
            area = area.parentWidget()
        if area is not None:
            area.ensureWidgetVisible(widget)

    def _reachable(self, widget, point=None):
        window = widget.window()
        top = window.childAt(widget.mapTo(window, point or self._spot(widget)))
        return top is widget or (top is not None and widget.isAncestorOf(top))
