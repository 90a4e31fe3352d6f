"""The home screen's warning while the library is out of order, with the way to mend it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...shell import Shell
from ...storage.backups import backups
from ...storage.library import LibraryError
from ...text.words import tr
from ..widgets.art import Picture
from ..widgets.kit import add, button, column, frame, label, row
from ..widgets.theme import colours, px
from .listing import moment


def trouble(shell: Shell) -> QWidget:
    library = shell.library
    error = library.fault or library.damage
    assert error
    outlook = tr("library-in-memory" if library.fault else "library-partly-damaged")
    words = column(label(error.message, "warning"), label(outlook, "muted"), gap=0)
    line = row(Picture("icons/warning", 28, colour=colours().danger), words, gap=12)
    line.setStretch(1, 1)
    line.setContentsMargins(px(16), px(8), px(10), px(8))
    if error.cause != "damaged":
        add(line, button(tr("library-try-again"), partial(_try_again, shell), name="try-again"))
    elif library.path:
        mend = partial(_offer, shell, library.path)
        add(line, button(tr("library-mend"), mend, "primary", name="mend"))
    return frame(line, "notice")


def _offer(shell: Shell, library: Path) -> None:
    copies = backups(library)
    body = column(label(tr("library-mend-note", backups=len(copies))))
    for at, backup in enumerate(copies):
        text = tr("library-restore", when=moment(backup.stat().st_mtime))
        look = "large" if at else "primary"
        add(body, button(text, partial(_restore, shell, backup), look, name=f"restore-{at}"))
    add(body, button(tr("library-afresh"), partial(_restore, shell, None), "large", name="afresh"))
    shell.open_sheet(tr("library-mend-title"), body)


def _restore(shell: Shell, backup: Path | None) -> None:
    try:
        aside = shell.library.restore(backup)
    except LibraryError as error:
        shell.notify(tr("library-not-restored", cause=error.message))
    else:
        shell.notify(tr("library-restored", path=str(aside)))
    _start_over(shell)


def _try_again(shell: Shell) -> None:
    if shell.library.fault:
        shell.library.try_again()
    _start_over(shell)


def _start_over(shell: Shell) -> None:
    shell.preferences.reload()
    shell.narrator.settings.reload()
    shell.go_home()
