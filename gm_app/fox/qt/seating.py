"""Who plays, and in which seat. The ring shows what was read, before it is used."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from engine.fox.deck import FEWEST, MOST
from engine.fox.table import NAME_LIMIT

from ...roster import RosterError, names_in, read_roster
from ...storage.library import Library
from ...text.words import tr
from ...ui.screens.presets import Presets
from ...ui.widgets import kit
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.window.files import ask_to_open
from ...ui.window.stage import Stage
from ..board_state import BoardPicture, SeatPicture
from ..draft import Draft
from .board import Board


class Seating(QWidget):
    def __init__(self, stage: Stage, library: Library, draft: Draft, go_on: kit.Action) -> None:
        super().__init__()
        self._stage, self._library, self._draft = stage, library, draft
        self._unreadable = ""
        self._names = kit.named(QPlainTextEdit(draft.text), "names", tr("setup-names"))
        self._names.setPlaceholderText(tr("setup-names-placeholder"))
        self._names.setTabChangesFocus(True)
        self._names.textChanged.connect(self._read)
        self._count = kit.number_box(tr("setup-count"), 0, self._resize, name="count")
        self._problem = label("", "warning")
        self._next = button(tr("setup-to-deck"), go_on, "primary", name="next")
        self.board = Board(movable=True)
        self.board.moved.connect(self._move)

        count = row(
            label(tr("setup-count"), wrap=False),
            STRETCH,
            kit.tool("minus", tr("setup-one-fewer"), lambda: self._resize(len(draft.names) - 1)),
            self._count,
            kit.tool("plus", tr("setup-one-more"), self._add_seat),
            gap=2,
        )
        sources = row(
            button(tr("setup-from-file"), self._ask_file, icon="import", name="from-file"),
            button(tr("setup-saved-groups"), self._shelf, icon="people", name="saved"),
        )
        heading = label(tr("setup-names"), "heading")
        side = column(heading, self._names, count, sources, self._problem, self._next, margin=16)
        self.setLayout(row(frame(side, width=380), grow(self.board), gap=12))
        self.setFocusProxy(self._names)
        self._show()

    def _read(self) -> None:
        draft = self._draft
        draft.text, self._unreadable = self._names.toPlainText(), ""
        try:
            draft.names = names_in(draft.text)
        except RosterError as error:
            self._unreadable = str(error)
        self._show()

    def _use(self, names: list[str]) -> None:
        self._draft.seat(names)
        self._rewrite()

    def _move(self, origin: int, to: int) -> None:
        self._draft.move(origin, to)
        self._rewrite()

    def _rewrite(self) -> None:
        self._unreadable = ""
        with QSignalBlocker(self._names):
            self._names.setPlainText(self._draft.text)
        self._show()

    def _add_seat(self) -> None:
        self._resize(max(FEWEST, len(self._draft.names) + 1))

    def _resize(self, players: int) -> None:
        self._draft.resize(min(players, MOST))
        self._show()

    def _ask_file(self) -> None:
        ask_to_open(self._stage, tr("setup-from-file"), "*.txt *.csv *.tsv", self._open_file)

    def _open_file(self, path: Path) -> None:
        try:
            self._use(read_roster(path))
        except RosterError as error:
            self._stage.notify(str(error))

    def _shelf(self) -> None:
        title = tr("setup-saved-groups")
        presets = Presets(self._library, "groups", list[str], self._draft.names, self._use)
        presets.open(self._stage, title)

    def _show(self) -> None:
        names = self._draft.names
        kit.show_number(self._count, len(names))
        problem = self._unreadable
        if names and not FEWEST <= len(names) <= MOST:
            problem = problem or tr(
                "fox-refused-table-size", players=len(names), fewest=FEWEST, most=MOST
            )
        if any(len(name) > NAME_LIMIT for name in names):
            problem = tr("fox-refused-long-name", limit=NAME_LIMIT)
        kit.relabel(self._problem, problem)
        self._next.setEnabled(bool(names) and not problem)
        seats = tuple(SeatPicture(at, at, name) for at, name in enumerate(names[:MOST], 1))
        title = tr("setup-ring", count=len(names))
        self.board.show_picture(BoardPicture(seats, (), "people", title))
