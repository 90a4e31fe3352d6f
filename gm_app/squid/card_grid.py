"""Every team's card on one panel: a row each, and one click or one digit a row."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.questions import Value

from ..ui.kit import OneLine, button, column, restyle, row
from ..ui.theme import px
from .paint import TeamBadge

_MOST_CARDS, _USUAL_ROWS = 6, 8


class CardRow(NamedTuple):
    """`cards` are `(card, face, name, allowed)`. `chosen` holds the card entered, if any."""

    key: str
    team: str
    name: str
    cards: tuple[tuple[Value, str, str, bool], ...]
    chosen: tuple[Value, ...]
    next_up: bool


class _Line(QWidget):
    picked = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self._shown: CardRow | None = None
        self._badge = TeamBadge(20)
        self._name = OneLine()
        self._buttons = [button("", partial(self._pick, at)) for at in range(_MOST_CARDS)]
        line = row(self._badge, 2, self._name, gap=3)
        line.setStretchFactor(self._name, 5)
        for each in self._buttons:
            each.setCheckable(True)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            line.addWidget(each, 3)
        self.setLayout(line)
        self.setMinimumHeight(px(30))
        self.setMaximumHeight(px(42))

    def display(self, wanted: CardRow) -> None:
        before, self._shown = self._shown, wanted
        if before is None or before[:4] != wanted[:4]:
            self._badge.show_team(wanted.team)
            self._name.setText(wanted.name)
            for at, each in enumerate(self._buttons):
                each.setVisible(at < len(wanted.cards))
            for each, (card, face, name, allowed) in zip(self._buttons, wanted.cards, strict=False):
                each.setText(face)
                each.setEnabled(allowed)
                each.setObjectName(f"{wanted.key}={card}")
                each.setAccessibleName(f"{wanted.name}: {name}")
        restyle(self._name, "accent" if wanted.next_up else "")
        for each, (card, *_) in zip(self._buttons, wanted.cards, strict=False):
            each.setChecked(card in wanted.chosen)

    def _pick(self, at: int) -> None:
        if shown := self._shown:
            self.display(shown)  # The click has toggled the button; the record decides.
            self.picked.emit(shown.key, shown.cards[at][0])


class CardGrid(QWidget):
    """Its rows are kept and relabelled, since making buttons is too slow for every click."""

    picked = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[_Line] = []
        self._column = column(gap=4)
        self._grow(_USUAL_ROWS)
        self.setLayout(self._column)
        self.setStyleSheet(f"QPushButton {{ padding: 0; border-radius: {px(7)}px; }}")

    def display(self, rows: Sequence[CardRow]) -> None:
        self.setVisible(bool(rows))
        if not rows:
            return
        self._grow(len(rows))
        for at, line in enumerate(self._lines):
            if at < len(rows):
                line.display(rows[at])
            line.setVisible(at < len(rows))

    def _grow(self, rows: int) -> None:
        while len(self._lines) < rows:
            self._lines.append(_Line())
            self._lines[-1].picked.connect(self.picked)
            self._column.addWidget(self._lines[-1])
