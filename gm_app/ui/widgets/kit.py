"""The widgets that screens are built from. Whatever text they are given stays plain text."""

import html
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from textwrap import indent
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QKeyCombination, QMetaMethod, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QCheckBox,
    QFrame,
    QGridLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from ...text.keys import shortcuts
from ...text.names import unbroken
from .art import icon as line_icon
from .theme import colours, px

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)
Action: TypeAlias = Callable[[], object]
# In a row or column, a number is a gap, and STRETCH or what may `grow` takes up the slack.
Item: TypeAlias = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
# All round, or left, top, right and bottom.
Margin: TypeAlias = int | tuple[int, int, int, int]
STRETCH = None
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# A presenter's clicker sends PageDown.
NEXT_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_PageDown, *ENTER_KEYS)


def with_ctrl(event: QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)


def shortcut(event: QKeyEvent) -> str:
    """The action that a key stands for, if any."""
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    pressed = QKeySequence(QKeyCombination(modifiers, Qt.Key(event.key()))).toString()
    return next((action for action, keys in shortcuts().items() if pressed in keys), "")


def label(text: str = "", look: str = "", *, wrap: bool = True, centre: bool = False) -> QLabel:
    """`look` is one of those that resources/theme.qss gives a QLabel, such as "title"."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(unbroken(text) if wrap else text)
    made.setProperty("look", look)
    made.setWordWrap(wrap)
    if wrap:
        # A long word must not push the window wider.
        made.setMinimumWidth(1)
    if centre:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def relabel(shown: QLabel, text: str) -> None:
    """With nothing to say it takes no room."""
    shown.setText(unbroken(text))
    shown.setVisible(bool(text))


def restyle(widget: QWidget, look: str) -> None:
    if widget.property("look") != look:
        widget.setProperty("look", look)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.updateGeometry()


def tip(text: str) -> str:
    """Text for a tooltip, which Qt would otherwise read as HTML."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def plain(text: str) -> str:
    """Text for a button or a menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


class Button(QPushButton):
    """A click leaves the focus where it was, so that Space still means Next."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # Left to click by itself, Qt would paint the window once more before the action begins.
        clicks = (
            event.button() == Qt.MouseButton.LeftButton
            and self.isDown()
            and self.hitButton(event.position().toPoint())
            # `click` sends `pressed` again, which opens a menu or turns a card up.
            and not self.isSignalConnected(QMetaMethod.fromSignal(self.pressed))
        )
        if clicks:
            self.setDown(False)
        super().mouseReleaseEvent(event)
        if clicks:
            event.accept()
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Its second half would answer whatever the first has put under the pointer.
        if self.property("look") == "tool":
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not with_ctrl(event):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)


def button(
    text: str, action: Action | None = None, look: str = "", *, icon: str = "", name: str = ""
) -> Button:
    """Looks: primary, large, quiet, bar, row, option, number, picture. `name` names the object."""
    made = Button()
    made.setProperty("look", look)
    made.setObjectName(name)
    retitle(made, text, icon=icon)
    made.setIconSize(QSize(px(20), px(20)))
    if action:
        made.clicked.connect(lambda: action())
    return made


def retitle(control: QPushButton, text: str, *, icon: str = "") -> None:
    if control.property("titled") == f"{icon}/{text}":
        return  # Setting an icon lays the whole screen out again.
    control.setProperty("titled", f"{icon}/{text}")
    # Qt leaves no gap between an icon and its text.
    control.setText(indent(plain(text), " " if icon else ""))
    control.setAccessibleName(text)
    control.setIcon(
        line_icon(icon, colours().on_accent if control.property("look") == "primary" else "")
    )


def toggle(
    text: str, action: Action | None = None, look: str = "", *, on: bool = False, name: str = ""
) -> Button:
    made = button(text, action, look, name=name)
    made.setCheckable(True)
    made.setChecked(on)
    return made


def tool(icon: str, text: str, action: Action | None = None, *, name: str = "") -> Button:
    """An icon alone, with its text as tooltip and accessible name."""
    made = button("", action, "tool", icon=icon, name=name or icon)
    made.setIconSize(QSize(px(22), px(22)))
    describe(made, text)
    return made


def describe(widget: QWidget, text: str) -> None:
    widget.setAccessibleName(text)
    widget.setToolTip(tip(text))


def named(widget: W, name: str, text: str) -> W:
    """Give a stock widget its object name and accessible name."""
    widget.setObjectName(name)
    widget.setAccessibleName(text)
    return widget


class NumberBox(QSpinBox):
    """Enter only finishes the number, and Space is left to the screen."""

    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.interpretText()
            event.setAccepted(event.key() in ENTER_KEYS)
            self.entered.emit()
        else:
            super().keyPressEvent(event)


def number_box(text: str, value: int, action: Callable[[int], object], *, name: str) -> NumberBox:
    """`action` hears a typed number once it is whole. No input method gets at its digits."""
    made = named(NumberBox(value=value), name, text)
    made.setKeyboardTracking(False)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setFixedWidth(px(54))
    made.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
    made.valueChanged.connect(action)
    return made


def show_number(box: QSpinBox, value: int) -> None:
    """Set it without calling its action."""
    with QSignalBlocker(box):
        box.setValue(value)


def switch(text: str, on: bool, action: Callable[[bool], object], *, name: str = "") -> QCheckBox:
    made = QCheckBox(plain(text))
    made.setObjectName(name)
    made.setChecked(on)
    made.toggled.connect(lambda checked: action(checked))
    return made


def choices(
    texts: Mapping[T, str], chosen: T, action: Callable[[T], object], *, name: str = ""
) -> QBoxLayout:
    """A row of buttons of which one is on. Each is named `name-value`."""
    made = row(gap=6)
    group = QButtonGroup(made)
    for value, text in texts.items():
        each = toggle(text, partial(action, value), on=value == chosen, name=f"{name}-{value}")
        group.addButton(each)
        made.addWidget(each)
    return made


def setting(title: str, note: str, control: QWidget | QLayout) -> QBoxLayout:
    about = column(label(title, "heading"), label(note, "muted"), gap=0)
    return row(grow(about), control, gap=24)


def row(*items: Item, gap: int = 10, margin: Margin = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: Item, gap: int = 10, margin: Margin = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


def grid(cells: Iterable[QWidget | QLayout], columns: int, gap: int = 6) -> QGridLayout:
    made = QGridLayout()
    made.setSpacing(px(gap))
    made.setContentsMargins(0, 0, 0, 0)
    for at, cell in enumerate(cells):
        if isinstance(cell, QLayout):
            made.addLayout(cell, *divmod(at, columns))
        else:
            made.addWidget(cell, *divmod(at, columns))
    return made


def grow(item: QWidget | QLayout, share: int = 1) -> Item:
    return item, share


def add(layout: QBoxLayout, *items: Item) -> None:
    for each in items:
        item, share = each if isinstance(each, tuple) else (each, 0)
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(px(item))
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        else:
            layout.addWidget(item, share)


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def discard(widget: QWidget) -> None:
    """It may be in the middle of its own click, so it is hidden now and deleted later."""
    widget.hide()
    widget.deleteLater()


@contextmanager
def rearranging(*layouts: QLayout) -> Iterator[None]:
    """Lay out once, at the end. Qt would do so for each widget that is shown. Outermost first."""
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)
        for layout in layouts:
            layout.activate()


def frame(layout: QLayout, look: str = "panel", *, width: int = 0) -> QFrame:
    """Looks: panel, well, bar, notice, alarm, screen; "" is invisible."""
    made = QFrame()
    made.setProperty("look", look)
    made.setLayout(layout)
    if width:
        made.setFixedWidth(px(width))
    return made


def scrolled(layout: QLayout, *, on_panel: bool = False) -> QScrollArea:
    """One that is `on_panel` has the panel's colour, so nothing behind it need be painted."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(frame(layout, "" if on_panel else "scrolled"))
    area.viewport().setAutoFillBackground(False)
    return area


def _box(
    direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: int, margin: Margin
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(px(gap))
    layout.setContentsMargins(*map(px, (margin,) * 4 if isinstance(margin, int) else margin))
    add(layout, *items)
    return layout
