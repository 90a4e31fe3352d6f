"""Groups, decks and house rules, saved by name."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from ...storage.library import Library, LibraryError
from ...text.words import tr
from ..widgets import kit
from ..widgets.kit import STRETCH, add, button, clear, column, frame, label, row, scrolled, tool
from ..widgets.labels import OneLine
from ..window.stage import Stage

T = TypeVar("T")

_LONGEST_NAME = 60


class Presets(QWidget, Generic[T]):
    """It saves `current` on a shelf under a name, and hands a saved one to `use`."""

    changed = Signal()

    def __init__(
        self, library: Library, shelf: str, kind: type[T], current: T, use: Callable[[T], object]
    ) -> None:
        super().__init__()
        self._library, self._shelf = library, shelf
        self._kind, self._current, self._use = kind, current, use
        self._names: list[str] = []
        self._deleted: dict[str, T] = {}
        self.name = QLineEdit(placeholderText=tr("shelf-name"), maxLength=_LONGEST_NAME)
        kit.named(self.name, "shelf-name", tr("shelf-name"))
        self._save = button(tr("shelf-save"), self._keep, icon="save", name="shelf-save")
        self.name.textChanged.connect(self._offer_saving)
        self.name.returnPressed.connect(self._save.click)
        self._status = label("", "muted")
        self._rows = column(gap=6)
        self.setLayout(column(row(self.name, self._save), self._status, scrolled(self._rows)))
        self._attempt(lambda: None)

    def open(self, stage: Stage, title: str) -> None:
        self._sheet = stage.open_sheet(title, column(self), height=480)
        self.name.setFocus()

    def _attempt(self, action: Callable[[], str | None]) -> None:
        """Do something to the shelf, say how it went, and list the shelf anew."""
        try:
            try:
                said = action()
            finally:
                self._names = self._library.names(self._shelf)
        except LibraryError as error:
            said = error.message
        kit.relabel(self._status, said or "")
        clear(self._rows)
        add(self._rows, *map(self._row, sorted({*self._names, *self._deleted}, key=str.casefold)))
        if not self._rows.count():
            add(self._rows, label(tr("shelf-empty"), "muted"))
        add(self._rows, STRETCH)
        self._offer_saving()
        self.changed.emit()

    def _row(self, name: str) -> QWidget:
        if name in self._names:
            use = button(tr("shelf-use"), partial(self._take, name), name=f"use-{name}")
            use.setAccessibleName(f"{tr('shelf-use')}: {name}")
            forget = partial(self._attempt, partial(self._forget, name))
            bin_ = tool("trash", tr("shelf-delete", name=name), forget, name=f"forget-{name}")
            line = [kit.grow(OneLine(name, "large")), use, bin_]
        else:
            restore = partial(self._attempt, partial(self._store, name, self._deleted[name]))
            undo = button(tr("shelf-undo"), restore, "quiet", icon="undo", name=f"restore-{name}")
            line = [kit.grow(OneLine(tr("shelf-deleted", name=name), "muted")), undo]
        return frame(row(*line, gap=4, margin=(14, 4, 6, 4)), "well")

    def _offer_saving(self) -> None:
        name = self.name.text().strip()
        verb = "replace" if name in self._names else "save"
        kit.retitle(self._save, tr(f"shelf-{verb}"), icon="save")
        self._save.setEnabled(bool(name))

    def _keep(self) -> None:
        self._attempt(partial(self._store, self.name.text().strip(), self._current))

    def _store(self, name: str, value: T) -> str:
        self._library.keep(self._shelf, name, value)
        self.name.clear()
        return tr("shelf-saved", name=name)

    def _forget(self, name: str) -> None:
        try:
            value = self._library.kept(self._shelf, name, self._kind)
        except LibraryError:
            value = None  # What cannot be read can still be thrown away.
        if value is not None:
            self._deleted[name] = value
        self._library.forget(self._shelf, name)

    def _take(self, name: str) -> None:
        try:
            value = self._library.kept(self._shelf, name, self._kind)
        except LibraryError as error:
            self._attempt(partial(str, error.message))
            return
        self._sheet.dismiss()
        if value is not None:
            self._use(value)
