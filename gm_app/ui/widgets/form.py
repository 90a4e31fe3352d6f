"""A set-up's fields, drawn in the window. A screen only says where each control goes."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QSignalBlocker
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QLabel, QLineEdit, QWidget

from ...play.draft import Draft
from ...play.fields import Choice, Count, Text, every_field
from ...play.host import GameHost
from . import kit

W = TypeVar("W", bound=QWidget)
B = TypeVar("B", bound=QAbstractButton)


class Form(QObject):
    """Its controls change the draft and follow it, for as long as the `screen` lasts."""

    def __init__(self, screen: QWidget, host: GameHost, draft: Draft) -> None:
        super().__init__(screen)
        self._host, self._draft = host, draft
        self._fields: dict[str, Any] = {}
        self._followers: list[tuple[str, QWidget, Callable[[Any], object]]] = []
        self._refresh()
        host.lobby.edited.connect(self._refresh)

    def __getitem__(self, name: str) -> Any:
        return self._fields[name]

    def __contains__(self, name: str) -> bool:
        return name in self._fields

    def set(self, name: str, value: object) -> None:
        self[name].set(value)

    def follow(self, name: str, widget: W, show: Callable[[Any], object] = lambda _: None) -> W:
        """The widget is shown and enabled with the field, which `show` gets after each change."""
        widget.setProperty("field", name)
        self._followers.append((name, widget, show))
        self._show(name, widget, show)
        return widget

    def options(self, name: str) -> list[kit.Button]:
        """A button for each value of a `Choice`."""
        choice: Choice = self[name]

        def option(value: object) -> kit.Button:
            pick = partial(self.set, name, value)
            made = kit.toggle(choice.options[value], pick, name=f"{name}-{value}")
            made.setToolTip(kit.tip(choice.tips.get(value, "")))
            return self.follow(name, made, lambda now: made.setChecked(now.value == value))

        return [option(value) for value in choice.options]

    def switch(self, name: str) -> QWidget:
        return self.checked(name, self._named(name, QCheckBox(kit.plain(self[name].title))))

    def checked(self, name: str, button: B) -> B:
        """Let any checkable button stand for a `Switch`."""
        button.toggled.connect(lambda on: self.set(name, on))
        return self.follow(name, button, lambda now: button.setChecked(now.value))

    def press(self, name: str) -> QWidget:
        title, icon = self[name].title, self[name].art.removeprefix("icons/")
        made = kit.tool(icon, title) if icon else kit.button(title)
        made.clicked.connect(lambda: self[name].do())
        return self.follow(name, self._named(name, made))

    def note(self, name: str, look: str = "") -> QLabel:
        shown = kit.label("", look)
        shown.setObjectName(name)
        return self.follow(name, shown, lambda now: shown.setText(now.text()))

    def text(self, name: str) -> QWidget:
        box = self._named(name, QLineEdit(maxLength=self[name].limit))
        box.setPlaceholderText(self[name].title)
        box.textChanged.connect(partial(self.set, name))

        def show(now: Text) -> None:
            # Setting the same text would move the cursor.
            if box.text() != now.value:
                box.setText(now.value)

        return self.follow(name, box, show)

    def number(self, name: str) -> kit.NumberBox:
        box = self._named(name, kit.number_box("", 0, partial(self.set, name), name=name))

        def show(now: Count) -> None:
            box.setRange(min(now.least, now.value), max(now.most, now.value))
            box.setValue(now.value)

        return self.follow(name, box, show)

    def step(self, name: str, by: int) -> QWidget:
        """The minus or the plus of a `Count`."""
        icon, text = ("plus", self[name].more) if by > 0 else ("minus", self[name].fewer)
        made = kit.tool(icon, text, lambda: self.set(name, self[name].stepped(by)))
        return self.follow(name, made, lambda now: made.setEnabled(now.stepped(by) is not None))

    def _named(self, name: str, widget: W) -> W:
        return kit.named(widget, name, self[name].full_title or self[name].title)

    def _refresh(self) -> None:
        self._fields = {each.name: each for each in every_field(self._draft.fields(self._host))}
        for name, widget, show in self._followers:
            # A card's field may go just before its screen is built anew.
            if name in self._fields:
                self._show(name, widget, show)

    def _show(self, name: str, widget: QWidget, show: Callable[[Any], object]) -> None:
        field = self[name]
        # Showing a widget that has no parent yet would open it as a window.
        if widget.parent() or not field.shown:
            widget.setVisible(field.shown)
        widget.setEnabled(field.enabled)
        with QSignalBlocker(widget):
            show(field)
