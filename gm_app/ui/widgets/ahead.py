"""Work done ahead of need, while the moderator is looking at the table."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QFontMetricsF

from ...play.registry import game_kind, game_part
from ...text.words import LANGUAGES, load
from .theme import font

Chore = Callable[[], object]
# Work goes in short spells with a breath between them, so that a click gets in.
_SPELL, _BREATH_MS = 0.002, 4


def when_idle(owner: QObject, chores: Iterable[Chore]) -> None:
    """Do the chores one at a time, for as long as `owner` lives."""
    waiting = iter(chores)

    def work() -> None:
        until = time.perf_counter() + _SPELL
        for chore in waiting:
            chore()
            if time.perf_counter() > until:
                timer.start()
                return
        timer.deleteLater()

    timer = QTimer(owner, interval=_BREATH_MS, singleShot=True)
    timer.timeout.connect(work)
    timer.start()


def loading(game: str) -> list[Chore]:
    """A game's code and catalogues take longer to load than a click may."""
    files = product(LANGUAGES, (*game_kind(game).catalogues, "app"))
    return [partial(game_part, game, "screen"), *(partial(load, *file) for file in files)]


def opening_fonts(*sizes: float) -> list[Chore]:
    """So does the first use of a Chinese font at a new size."""

    def open_font(size: float, bold: bool) -> None:
        QFontMetricsF(font(size, bold=bold)).horizontalAdvance("1 A 雞")

    return [partial(open_font, size, bold) for size in sizes for bold in (False, True)]
