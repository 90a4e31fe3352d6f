"""A vote entered as counts: one row for each suspect."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from engine.fox.game import FoxGame
from engine.fox.vote import Vote

from ..session import Session
from ..ui.kit import (
    Button,
    OneLine,
    button,
    clear,
    column,
    describe,
    number_box,
    row,
    show_number,
    tool,
)
from ..words import tr
from .telling import Teller


class Counter(QWidget):
    finished = Signal()

    def __init__(self, session: Session[FoxGame]) -> None:
        super().__init__()
        self._session = session
        self._vote: Vote | None = None
        self._labels: list[str] = []
        self._rows: dict[int, tuple[QSpinBox, Button]] = {}
        self._list = column(gap=2)
        self.setLayout(self._list)

    def show_vote(self, vote: Vote) -> None:
        self._vote = vote
        teller = Teller.of(self._session.game)
        labels = [teller.who(suspect) for suspect in vote.suspects]
        if (labels, tuple(self._rows)) != (self._labels, vote.suspects):
            clear(self._list)
            self._labels = labels
            self._rows = {
                s: self._row(s, text) for s, text in zip(vote.suspects, labels, strict=True)
            }
        for suspect, (box, rest) in self._rows.items():
            show_number(box, vote.counts[suspect])
            rest.setEnabled(vote.missing > 0)

    def _row(self, suspect: int, text: str) -> tuple[QSpinBox, Button]:
        box = number_box(text, 0, partial(self._set, suspect), name=f"count-{suspect}")
        box.entered.connect(partial(self._move_on, suspect))
        rest = button(tr("fox-rest"), partial(self._add, suspect, None), name=f"rest-{suspect}")
        describe(rest, tr("fox-rest-to", player=text))
        fewer = tool("minus", tr("fox-one-fewer", player=text), partial(self._add, suspect, -1))
        more = tool("plus", tr("fox-one-more", player=text), partial(self._add, suspect, 1))
        line = row(OneLine(text, "heading"), fewer, box, more, rest, gap=2)
        line.setStretch(0, 1)
        self._list.addLayout(line)
        return box, rest

    def _move_on(self, suspect: int) -> None:
        """To the next suspect's count, or back to the screen when there is no more to type."""
        later = list(self._rows)[list(self._rows).index(suspect) + 1 :]
        if later and self._vote and self._vote.missing:
            self._rows[later[0]][0].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self.finished.emit()

    def _add(self, suspect: int, change: int | None) -> None:
        """None gives the suspect all the votes that are still missing."""
        if vote := self._vote:
            self._set(suspect, vote.counts[suspect] + (vote.missing if change is None else change))

    def _set(self, suspect: int, count: int) -> None:
        vote, question = self._vote, self._session.match.asking("counts")
        if vote is None or question is None or suspect not in vote.counts:
            return
        count = max(0, min(count, vote.counts[suspect] + vote.missing))
        if count == vote.counts[suspect]:
            self.show_vote(vote)
        else:
            self._session.answer(question.key, tuple((vote.counts | {suspect: count}).items()))
