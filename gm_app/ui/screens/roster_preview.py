"""Shows how a list was read, for the moderator to correct before anybody is seated."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from ...roster import Reading, RosterError, Source
from ...text.decoding import ENCODINGS, encoding_of
from ...text.words import tr
from ..widgets import kit
from ..widgets.kit import STRETCH, add, button, column, grow, label, row
from ..widgets.theme import colours, px
from ..window.stage import Stage

_HEADS = ("name", "line", "text", "why")
_TICK = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}
_LONGEST_CHOICE = 30


class RosterPreview(QWidget):
    def __init__(self, stage: Stage, source: Source, use: Callable[[list[str]], object]) -> None:
        super().__init__()
        self._source, self._use = source, use
        self._chosen: dict[str, Any] = {
            "encoding": (source.data and encoding_of(source.data)) or ""
        }
        self._encodings = _encodings(source, self._chosen["encoding"]) if source.data else {}
        self._rows = kit.named(QTreeWidget(), "roster", tr("roster-preview"))
        self._rows.setHeaderLabels([tr(f"roster-head-{head}") for head in _HEADS])
        self._rows.setRootIsDecorated(False)
        self._rows.setUniformRowHeights(True)
        self._rows.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self._rows.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for at, width in enumerate((220, 56, 270)):
            self._rows.setColumnWidth(at, px(width))
        self._rows.itemDoubleClicked.connect(lambda item: self._rows.editItem(item, 0))
        self._rows.itemChanged.connect(self._count)
        self._choices, self._doubt = row(gap=8), label("", "warning")
        self._seat = button("", self._finish, "primary", name="seat")
        foot = row(grow(label(tr("roster-preview-note"), "muted")), self._seat)
        self.setLayout(column(self._choices, self._doubt, grow(self._rows), foot))
        self._sheet = stage.open_sheet(tr("roster-preview"), column(self), width=940, height=680)
        self._read()
        self._rows.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing = self._rows.state() == QTreeWidget.State.EditingState
        if event.key() in kit.ENTER_KEYS and not editing:
            self._seat.click()
        else:
            super().keyPressEvent(event)

    def _choose(self, what: str, value: object) -> None:
        # Another sheet or encoding may have other columns.
        self._chosen |= {"column": None, what: value}
        self._read()

    def _read(self) -> None:
        try:
            reading = self._source.read(**self._chosen)
        except RosterError as error:
            reading = Reading(doubt=error, sheet=self._chosen.get("sheet", ""))
        kit.relabel(self._doubt, str(reading.doubt or ("" if reading.rows else tr("roster-empty"))))
        kit.clear(self._choices)
        if self._source.data:
            taken = self._chosen["encoding"]
            self._offer("encoding", "roster-read-as", self._encodings, taken)
        if len(sheets := self._source.sheets) > 1:
            self._offer("sheet", "roster-sheet", {name: name for name in sheets}, reading.sheet)
        if len(reading.columns) > 1:
            self._offer("column", "roster-column", reading.columns, reading.column)
        add(self._choices, STRETCH)
        with QSignalBlocker(self._rows):
            self._rows.clear()
            for each in reading.rows:
                written = "" if each.text == each.name else each.text[:200]
                item = QTreeWidgetItem(
                    self._rows, [each.name[:200], str(each.line), written, each.reason]
                )
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
                item.setCheckState(0, _TICK[each.taken])
                for at in range(1, len(_HEADS)):
                    item.setForeground(at, QColor(colours().muted))
        self._count()

    def _offer(self, what: str, key: str, texts: Mapping[Any, str], now: object) -> None:
        box, values = kit.named(QComboBox(), what, tr(key)), list(texts)
        box.addItems([text[:_LONGEST_CHOICE] for text in texts.values()])
        box.setCurrentIndex(values.index(now) if now in values else -1)
        box.activated.connect(lambda at: self._choose(what, values[at]))
        add(self._choices, label(tr(key), "muted", wrap=False), box, 12)

    def _names(self) -> list[str]:
        items = filter(None, map(self._rows.topLevelItem, range(self._rows.topLevelItemCount())))
        ticked = (item.text(0).strip() for item in items if item.checkState(0) == _TICK[True])
        return list(filter(None, ticked))

    def _count(self) -> None:
        count = len(self._names())
        kit.retitle(self._seat, tr("roster-use", count=count))
        self._seat.setEnabled(bool(count))

    def _finish(self) -> None:
        self._sheet.dismiss()
        self._use(self._names())


def _encodings(source: Source, guess: str) -> dict[str, str]:
    """Each with a name as it reads in it, for those who have never heard of encodings."""
    # These two have one name.
    twin = "utf-8" if guess == "utf-8-sig" else "utf-8-sig"
    samples = {key: name for key, name in source.samples().items() if key != twin}
    return {
        key: tr(
            f"roster-read-as-{'sample' if name else 'nothing'}", encoding=ENCODINGS[key], name=name
        )
        for key, name in sorted(samples.items(), key=lambda each: (each[0] != guess, not each[1]))
    }
