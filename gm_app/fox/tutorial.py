"""A short game with made-up players, and a coach who explains the screen as it goes."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from engine.fox.day import Day
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.fox.table import FoxSetup

from ..play.session import Session
from ..text.words import tr
from ..ui.widgets.art import Picture
from ..ui.widgets.kit import label, row
from .kind import KIND

if TYPE_CHECKING:
    from ..shell import Shell

_DECK = ("fox", "little_chick", "mother_hen", "chicken", "chicken", "chicken")
# A game dealt at the table draws nothing, so its seed is free to mark the sample.
_SAMPLE_SEED = -1


def start(shell: "Shell") -> None:
    names = tuple(tr(f"sample-player-{seat}") for seat in range(1, len(_DECK) + 1))
    shell.preferences.change(sample_offered=True)
    shell.start(KIND, FoxSetup(names, _DECK, seed=_SAMPLE_SEED), keep=False)


class Coach(QFrame):
    def __init__(self, session: Session[FoxGame]) -> None:
        super().__init__()
        self._session = session
        self._advice = label()
        line = row(Picture("cards/little_chick", 40), self._advice, margin=8)
        line.setStretch(1, 1)
        self.setLayout(line)
        self.setProperty("look", "notice")
        self.setFixedHeight(self._advice.fontMetrics().height() * 3 + 20)
        self.setHidden(True)

    def refresh(self) -> None:
        if self._session.match.setup.seed == _SAMPLE_SEED:
            self._advice.setText(tr(f"sample-{_lesson(self._session.game)}"))
            self.show()


def _lesson(game: FoxGame) -> str:
    part = game.part
    if game.outcome:
        return "over" if game.over else "decided"
    if isinstance(part, Night):
        return "dummy" if part.dummy else part.step
    if isinstance(part, Day):
        return part.phase
    return "holder" if part.now in _DECK else part.now
