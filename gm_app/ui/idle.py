"""Work done ahead of need, while the moderator is looking at the table."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QFontMetricsF

from ..words import LANGUAGES, load
from .theme import font

Chore = Callable[[], object]
# Between two chores, so that a click gets in.
_BREATH_MS = 15


def when_idle(owner: QObject, chores: Iterable[Chore]) -> None:
    """Do the chores one at a time, for as long as `owner` lives."""
    waiting = iter(chores)

    def next_chore() -> None:
        if chore := next(waiting, None):
            chore()
        else:
            timer.stop()
            timer.deleteLater()

    timer = QTimer(owner, interval=_BREATH_MS)
    timer.timeout.connect(next_chore)
    timer.start()


def loading(*files: str) -> list[Chore]:
    """A catalogue takes longer to parse than a click may."""
    return [partial(load, language, file) for file in files for language in LANGUAGES]


def opening_fonts(*sizes: float) -> list[Chore]:
    """So does the first use of a Chinese font at a new size."""

    def open_font(size: float, bold: bool) -> None:
        QFontMetricsF(font(size, bold=bold)).horizontalAdvance("1 A 雞")

    return [partial(open_font, size, bold) for size in sizes for bold in (False, True)]
