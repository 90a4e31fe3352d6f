"""A vote entered as counts: one row for each suspect."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from engine.fox.game import FoxGame
from engine.fox.vote import Vote

from ...play.session import Session
from ...text.words import tr
from ...ui.widgets.ahead import when_idle
from ...ui.widgets.kit import button, column, describe, named, number_box, row, show_number, tool
from ...ui.widgets.labels import OneLine
from ..wording import Wording

_USUAL_SUSPECTS = 6


class CountRow(QWidget):
    """`wanted` carries the count that the moderator has asked for."""

    wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._missing = 0
        self._name = OneLine("", "heading")
        self.box = number_box("", 0, self.wanted.emit, name="")
        self._fewer = tool("minus", "", partial(self._add, -1))
        self._more = tool("plus", "", partial(self._add, 1))
        self._rest = button(tr("fox-rest"), lambda: self._add(self._missing))
        line = row(self._name, self._fewer, self.box, self._more, self._rest, gap=2)
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_count(self, suspect: int, name: str, count: int, missing: int) -> None:
        if name != self._name.text() or self.box.objectName() != f"count-{suspect}":
            self._name.setText(name)
            named(self.box, f"count-{suspect}", name)
            self._rest.setObjectName(f"rest-{suspect}")
            describe(self._fewer, tr("fox-one-fewer", player=name))
            describe(self._more, tr("fox-one-more", player=name))
            describe(self._rest, tr("fox-rest-to", player=name))
        self._missing = missing
        show_number(self.box, count)
        self._rest.setEnabled(missing > 0)

    def _add(self, change: int) -> None:
        self.wanted.emit(self.box.value() + change)


class VoteCounter(QWidget):
    """Its rows are made ahead and used again, since making one takes milliseconds."""

    finished = Signal()

    def __init__(self, session: Session[FoxGame]) -> None:
        super().__init__()
        self._session = session
        self._vote: Vote | None = None
        self._rows: list[CountRow] = []
        self._list = column(gap=2)
        self.setLayout(self._list)
        when_idle(self, [self._add_row] * _USUAL_SUSPECTS)

    def show_vote(self, vote: Vote) -> None:
        self._vote = vote
        wording = Wording.of(self._session.game)
        while len(self._rows) < len(vote.suspects):
            self._add_row()
        for each, suspect in zip(self._rows, vote.suspects, strict=False):
            each.show_count(suspect, wording.who(suspect), vote.counts[suspect], vote.missing)
        for at, each in enumerate(self._rows):
            each.setVisible(at < len(vote.suspects))

    def _add_row(self) -> None:
        made, at = CountRow(), len(self._rows)
        made.wanted.connect(partial(self._set, at))
        made.box.entered.connect(partial(self._move_on, at))
        made.hide()
        self._rows.append(made)
        self._list.addWidget(made)
        made.ensurePolished()

    def _move_on(self, at: int) -> None:
        """To the next suspect's count, or back to the screen when there is no more to type."""
        if self._vote and self._vote.missing and at + 1 < len(self._vote.suspects):
            self._rows[at + 1].box.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self.finished.emit()

    def _set(self, at: int, count: int) -> None:
        vote, question = self._vote, self._session.match.asking("counts")
        # A number that was half typed arrives when its box loses the focus, which may be too late.
        if vote is None or question is None or question is not vote.questions[0]:
            return
        suspect = vote.suspects[at]
        count = max(0, min(count, vote.counts[suspect] + vote.missing))
        if count == vote.counts[suspect]:
            self.show_vote(vote)
        else:
            self._session.answer(question.key, tuple((vote.counts | {suspect: count}).items()))
