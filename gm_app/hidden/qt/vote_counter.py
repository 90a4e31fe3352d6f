"""A vote entered as counts: one row for each suspect."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from ...play.commands import Command, Count
from ...play.prompt import Row
from ...text.words import tr
from ...ui.widgets import kit
from ...ui.widgets.ahead import when_idle
from ...ui.widgets.kit import button, column, grow, row
from ...ui.widgets.labels import OneLine

_USUAL_SUSPECTS = 6
_SIGNS = ("minus", "plus")


class CountRow(QWidget):
    """A row's options are one fewer, one more, and the rest."""

    def __init__(self, send: Callable[[Command], object]) -> None:
        super().__init__()
        self.shown, self._send = Row(None, "", ()), send
        self._name = OneLine("", "heading")
        self.box = kit.number_box("", 0, self._type, name="")
        fewer, more = (kit.tool(art, "", partial(self._pick, at)) for at, art in enumerate(_SIGNS))
        self._buttons = fewer, more, button(tr("hidden-rest"), partial(self._pick, 2))
        line = row(grow(self._name), fewer, self.box, *self._buttons[1:], gap=2)
        self.setLayout(line)

    def show_row(self, wanted: Row) -> None:
        if wanted[:2] != self.shown[:2]:
            self._name.setText(wanted.name)
            kit.named(self.box, f"count-{wanted.key}", wanted.name)
            for control, option in zip(self._buttons, wanted.options, strict=True):
                control.setObjectName(option.name)
                kit.describe(control, option.text)
        self.shown = wanted
        self._show_number()
        self._buttons[2].setEnabled(wanted.options[2].command is not None)

    def _pick(self, at: int) -> None:
        if command := self.shown.options[at].command:
            self._send(command)

    def _type(self, count: int) -> None:
        if typed := self.shown.typed:
            self._send(Count(typed.key, typed.option, count))
        # It may have been more than there are voters.
        self._show_number()

    def _show_number(self) -> None:
        kit.show_number(self.box, self.shown.typed.number if self.shown.typed else 0)


class VoteCounter(QWidget):
    """Its rows are made ahead and used again, since making one takes milliseconds."""

    finished = Signal()

    def __init__(self, send: Callable[[Command], object]) -> None:
        super().__init__()
        self._send = send
        self._rows: list[CountRow] = []
        self._list = column(gap=2)
        self.setLayout(self._list)
        when_idle(self, [self._add_row] * _USUAL_SUSPECTS)

    def show_rows(self, rows: Sequence[Row]) -> None:
        while len(self._rows) < len(rows):
            self._add_row()
        for at, each in enumerate(self._rows):
            if at < len(rows):
                each.show_row(rows[at])
            each.setVisible(at < len(rows))

    def _add_row(self) -> None:
        made = CountRow(self._send)
        made.box.entered.connect(partial(self._move_on, len(self._rows) + 1))
        made.hide()
        self._rows.append(made)
        self._list.addWidget(made)
        made.ensurePolished()

    def _move_on(self, to: int) -> None:
        """To the next suspect's count, or back to the screen when there is no more to type."""
        following = self._rows[to] if to < len(self._rows) else None
        if following and following.isVisible() and following.shown.options[2].command:
            following.box.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self.finished.emit()
