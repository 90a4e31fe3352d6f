"""Small sheets that ask the moderator for one thing: a choice, a text or an order."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QListWidget, QListWidgetItem, QSizePolicy

from ...shell import Shell
from ...text.words import tr
from ..widgets.kit import STRETCH, button, column, describe, grid, named, row, scrolled, tool
from .overlays import Sheet

T = TypeVar("T")


def _finish(sheet: Sheet, then: Callable[[T], object], value: T) -> None:
    # The answer is taken first, so that a hands-free night stays held until it is.
    then(value)
    sheet.dismiss()


def option_grid(texts: Mapping[T, str], then: Callable[[T], object]) -> QGridLayout:
    options = grid()
    columns = 3 if len(texts) < 16 else 4
    for at, (value, text) in enumerate(texts.items()):
        option = button(text if len(text) < 22 else f"{text[:20]}…", partial(then, value))
        describe(option, text)
        option.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        options.addWidget(option, *divmod(at, columns))
    return options


def ask_choice(
    shell: Shell, title: str, texts: Mapping[T, str], then: Callable[[T], object]
) -> None:
    options = option_grid(texts, lambda value: _finish(sheet, then, value))
    tall = len(texts) > 24
    body = column(scrolled(column(options, STRETCH)) if tall else options)
    sheet = shell.open_sheet(title, body, width=760, height=600 if tall else 0)


def ask_text(
    shell: Shell, title: str, text: str, limit: int, then: Callable[[str], object]
) -> None:
    def finish() -> None:
        _finish(sheet, then, " ".join(box.text().split()))

    box = named(QLineEdit(text, maxLength=limit), "text", title)
    box.selectAll()
    box.returnPressed.connect(finish)
    done = button(tr("app-done"), finish, "primary", name="done")
    sheet = shell.open_sheet(title, column(box, row(STRETCH, done)))
    box.setFocus()


def ask_order(
    shell: Shell, title: str, texts: Mapping[T, str], then: Callable[[tuple[T, ...]], object]
) -> None:
    """Rows are dragged, or moved with the two buttons."""
    values = list(texts)
    rows = named(QListWidget(), "order", title)
    rows.setDragDropMode(QListWidget.DragDropMode.InternalMove)
    for at, text in enumerate(texts.values()):
        QListWidgetItem(text, rows).setData(Qt.ItemDataRole.UserRole, at)
    rows.setCurrentRow(0)

    def move(by: int) -> None:
        at = rows.currentRow()
        to = (at + by) % rows.count()
        rows.insertItem(to, rows.takeItem(at))
        rows.setCurrentRow(to)

    def finish() -> None:
        places = (rows.item(at).data(Qt.ItemDataRole.UserRole) for at in range(rows.count()))
        _finish(sheet, then, tuple(values[place] for place in places))

    foot = row(
        tool("up", tr("app-move-up"), partial(move, -1)),
        tool("down", tr("app-move-down"), partial(move, 1)),
        STRETCH,
        button(tr("app-done"), finish, "primary", name="done"),
    )
    sheet = shell.open_sheet(title, column(rows, foot), height=min(620, 200 + 34 * len(values)))
    rows.setFocus()
