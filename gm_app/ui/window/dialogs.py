"""Small sheets that ask the moderator for one value. Its shape decides which."""

from collections.abc import Callable
from functools import partial
from itertools import starmap
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from engine.questions import One, Shuffle, Tally, Text

from ...play.commands import Command
from ...play.prompt import Form
from ...text.words import tr
from ..widgets import kit
from ..widgets.kit import STRETCH, button, column, row
from ..widgets.labels import OneLine
from .overlays import Sheet
from .stage import Stage

Finish = Callable[[Any], None]


def ask(stage: Stage, send: Callable[[Command], object], form: Form) -> None:
    def finish(value: Any) -> None:
        # The answer is taken first, so that a hands-free night stays held until it is.
        send(form.command(value))
        sheet.dismiss()

    ways = {One: _choice, Text: _text, Shuffle: _order}
    sheet = ways.get(type(form.shape), _several)(stage, form, finish)


def _option(text: str, action: Callable[[], object]) -> kit.Button:
    option = button(text if len(text) < 22 else f"{text[:20]}…", action)
    kit.describe(option, text)
    option.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return option


def _choice(stage: Stage, form: Form, finish: Finish) -> Sheet:
    cells = [_option(text, partial(finish, value)) for value, text in form.texts.items()]
    options = kit.grid(cells, 3 if len(cells) < 16 else 4)
    tall = len(form.texts) > 24
    body = column(kit.scrolled(column(options, STRETCH)) if tall else options)
    return stage.open_sheet(form.title, body, width=760, height=600 if tall else 0)


def _text(stage: Stage, form: Form, finish: Finish) -> Sheet:
    assert isinstance(form.shape, Text)
    box = kit.named(QLineEdit(form.value, maxLength=form.shape.limit), "text", form.title)
    box.selectAll()
    done = button(
        tr("app-done"), lambda: finish(" ".join(box.text().split())), "primary", name="done"
    )
    box.returnPressed.connect(done.click)
    sheet = stage.open_sheet(form.title, column(box, row(STRETCH, done)))
    box.setFocus()
    return sheet


def _order(stage: Stage, form: Form, finish: Finish) -> Sheet:
    """Rows are dragged, or moved with the two buttons."""
    values = list(form.texts)
    rows = kit.named(QListWidget(), "order", form.title)
    rows.setDragDropMode(QListWidget.DragDropMode.InternalMove)
    for at, text in enumerate(form.texts.values()):
        QListWidgetItem(text, rows).setData(Qt.ItemDataRole.UserRole, at)
    rows.setCurrentRow(0)

    def move(by: int) -> None:
        at = rows.currentRow()
        to = (at + by) % rows.count()
        rows.insertItem(to, rows.takeItem(at))
        rows.setCurrentRow(to)

    def done() -> None:
        places = (rows.item(at).data(Qt.ItemDataRole.UserRole) for at in range(rows.count()))
        finish(tuple(values[place] for place in places))

    foot = row(
        kit.tool("up", tr("app-move-up"), partial(move, -1)),
        kit.tool("down", tr("app-move-down"), partial(move, 1)),
        STRETCH,
        button(tr("app-done"), done, "primary", name="done"),
    )
    height = min(620, 200 + 34 * len(values))
    sheet = stage.open_sheet(form.title, column(rows, foot), height=height)
    rows.setFocus()
    return sheet


def _several(stage: Stage, form: Form, finish: Finish) -> Sheet:
    """Options that are switched on and off, or a count for each."""
    counted = isinstance(form.shape, Tally)
    chosen: dict[Any, int] = dict(form.value) if counted else dict.fromkeys(form.value, 1)

    def value() -> Any:
        return tuple(chosen.items()) if counted else tuple(each for each in chosen if chosen[each])

    def change(option: Any, count: int | None = None) -> None:
        chosen[option] = not chosen.get(option) if count is None else count
        done.setEnabled(form.shape.fits(value()))

    def cell(option: Any, text: str) -> QWidget | QLayout:
        if counted:
            count = chosen.get(option, 0)
            box = kit.number_box(text, count, partial(change, option), name=f"amend-{option}")
            box.setKeyboardTracking(True)
            return row(OneLine(text), box)
        toggle = kit.named(_option(text, partial(change, option)), f"toggle-{option}", text)
        toggle.setCheckable(True)
        toggle.setChecked(option in chosen)
        return toggle

    done = button(tr("app-done"), lambda: finish(value()), "primary", name="done")
    columns = 4 if len(form.texts) > 15 and not counted else 3
    options = kit.grid(starmap(cell, form.texts.items()), columns)
    tall = len(form.texts) > 15
    body = column(kit.scrolled(column(options, STRETCH)) if tall else options, row(STRETCH, done))
    return stage.open_sheet(form.title, body, width=760, height=480 if tall else 0)
