"""Who plays, and in which seat. The ring shows what was read, before it is used."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from engine.hidden.setup import FEWEST, MOST, NAME_LIMIT

from ...play.groups import Group, group_of, names_of, sayings_of
from ...play.host import GameHost
from ...roster import Reading, RosterError, Source, read_text
from ...text.words import tr
from ...ui.screens.presets import Presets
from ...ui.screens.roster_preview import RosterPreview
from ...ui.screens.sayings import say_as, show_sayings
from ...ui.widgets import kit
from ...ui.widgets.form import Form
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.window.files import ask_to_open
from ...ui.window.stage import Stage
from ..board_state import BoardPicture, SeatPicture
from ..draft import HiddenDraft
from ..wording import roster_lines
from .board import Board

_LISTS = "*.txt *.csv *.tsv *.xlsx *.xlsm *.xls *.ods"


class Seating(QWidget):
    def __init__(self, stage: Stage, host: GameHost, draft: HiddenDraft, go_on: QWidget) -> None:
        super().__init__()
        self._stage, self._host, self._draft = stage, host, draft
        self._reading = _reading_of(draft.text)
        self._names = kit.named(QPlainTextEdit(draft.text), "names", tr("setup-names"))
        self._names.setPlaceholderText(tr("setup-names-placeholder"))
        self._names.setTabChangesFocus(True)
        # A dropped file is the window's to open.
        self._names.setAcceptDrops(False)
        self._names.textChanged.connect(self._read)
        self._problem = label("", "warning")
        self._check = button("", lambda: self.preview(draft.text), name="check")
        self._next = go_on
        self.board = Board(movable=True)
        self.board.moved.connect(lambda origin, to: draft.move(origin, to))

        form = Form(self, host, draft)
        number = form.step("seats", -1), form.number("seats"), form.step("seats", 1)
        count = row(label(form["seats"].title, wrap=False), STRETCH, *number, gap=2)
        sources = row(
            button(tr("setup-from-file"), self._ask_file, icon="import", name="from-file"),
            button(tr("setup-saved-groups"), self._shelf, icon="people", name="saved"),
        )
        aloud = kit.tool("voice", tr("voice-sayings"), self._sayings, name="sayings")
        heading = row(grow(label(tr("setup-names"), "heading")), aloud)
        foot = self._problem, self._next
        side = column(heading, self._names, self._check, count, sources, *foot, gap=8, margin=16)
        self.setLayout(row(frame(side, width=380), grow(self.board), gap=12))
        self.setFocusProxy(self._names)
        host.lobby.edited.connect(self._show)
        self._show()

    def preview(self, given: Path | str) -> None:
        try:
            RosterPreview(self._stage, Source(given), self._draft.seat)
        except RosterError as error:
            self._stage.notify(str(error))

    def _read(self) -> None:
        text = self._names.toPlainText()
        self._reading = _reading_of(text)
        if self._reading.doubt:
            self._draft.change(text=text)
        else:
            self._draft.read(self._reading.names, text)

    def _ask_file(self) -> None:
        ask_to_open(self._stage, tr("setup-from-file"), _LISTS, self.preview)

    def _sayings(self) -> None:
        calls = zip(self._draft.names, roster_lines(self._draft.names), strict=True)
        show_sayings(self._stage, self._host.voice, {name: call for name, call in calls if name})

    def _shelf(self) -> None:
        def use(group: Group) -> None:
            say_as(self._host.voice, sayings_of(group))
            self._draft.seat(names_of(group))

        now = group_of(self._draft.names, self._host.voice.settings.now.sayings)
        presets = Presets(self._host.library, "groups", Group, now, use)
        presets.open(self._stage, tr("setup-saved-groups"))

    def _show(self) -> None:
        names, text = self._draft.names, self._draft.text
        if self._names.toPlainText() != text:
            self._reading = _reading_of(text)
            with QSignalBlocker(self._names):
                self._names.setPlainText(text)
                self._names.moveCursor(QTextCursor.MoveOperation.End)
        rows, problem = self._reading.rows, str(self._reading.doubt or "")
        left_out = sum(not each.taken for each in rows)
        kit.retitle(self._check, tr("roster-check", count=left_out), icon="check")
        self._check.setVisible(any(each.why or problem for each in rows))
        if names and not FEWEST <= len(names) <= MOST:
            problem = problem or tr(
                "hidden-refused-table-size", players=len(names), fewest=FEWEST, most=MOST
            )
        if any(len(name) > NAME_LIMIT for name in names):
            problem = tr("hidden-refused-long-name", limit=NAME_LIMIT)
        kit.relabel(self._problem, problem)
        self._next.setEnabled(bool(names) and not problem)
        seats = tuple(SeatPicture(at, at, name) for at, name in enumerate(names[:MOST], 1))
        title = tr("setup-ring", count=len(names))
        self.board.show_picture(BoardPicture(seats, (), "people", title))


def _reading_of(text: str) -> Reading:
    try:
        return read_text(text)
    except RosterError as error:
        return Reading(doubt=error)
