"""What takes the place of the board for a scorekeeper, and of the caption while matching."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QFrame

from ...play.prompt import Option, Prompt, Row
from ...text.words import tr
from ...ui.widgets import kit
from ...ui.widgets.kit import STRETCH, button, column, grow, label, row, scrolled
from ...ui.widgets.theme import px
from ..wording import rules_of
from .card_grid import CardGrid

_TRAYS = 3


class ScoreSheet(QFrame):
    """The game's rules to read out, and a row of counts for each team."""

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self._rules, self._ask = label(), label(tr("squidtrack-ask-count"), "heading")
        self._counts = CardGrid()
        self._counts.picked.connect(self.picked)
        rules = scrolled(column(self._rules, STRETCH))
        how = label(tr("squidtrack-how"), "heading")
        self.setLayout(column(how, grow(rules), self._ask, self._counts, gap=8, margin=16))

    def display(self, game: str, rows: Sequence[Row]) -> None:
        self._rules.setText(
            "\n".join(f"{at}.  {rule}" for at, rule in enumerate(rules_of(game), 1))
        )
        self._ask.setVisible(bool(rows))
        self._counts.display([each._replace(name=f"{each.name}\n{each.note}") for each in rows])
        self._counts.setFixedHeight(px(len(rows) * (44 if len(rows) < 5 else 36)))


class Trays(QFrame):
    """Where a member is dropped to take it off the board, beside what is wrong with that."""

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self.setFixedHeight(px(96))
        self._options: list[Option] = []
        self._trays = [button("", partial(self._pick, at), "large") for at in range(_TRAYS)]
        for tray in self._trays:
            tray.setFixedHeight(px(72))
        self._text = label()
        self._text.setObjectName("faults")
        text = scrolled(column(STRETCH, self._text, STRETCH, gap=0))
        self.setLayout(row(*self._trays, 6, grow(text), gap=8, margin=(12, 3, 8, 3)))

    def display(self, prompt: Prompt) -> None:
        self._options = prompt.options
        for tray, option in zip(self._trays, prompt.options, strict=True):
            kit.retitle(tray, option.text, icon=str(option.icon))
            tray.setObjectName(option.name)
        kit.restyle(self._text, "warning" if prompt.advice else "" if prompt.notes else "muted")
        self._text.setText(prompt.advice or " ".join(prompt.notes) or prompt.hint)

    def at(self, spot: QPoint) -> Option | None:
        """The tray under a point of the screen."""
        for tray, option in zip(self._trays, self._options, strict=False):
            if tray.isVisible() and tray.rect().contains(tray.mapFromGlobal(spot)):
                return option
        return None

    def _pick(self, at: int) -> None:
        self.picked.emit(self._options[at])
