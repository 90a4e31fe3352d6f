"""The home screen's warning while the library is out of order, with the way to mend it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...play.replay import replay
from ...storage.backups import backups
from ...storage.library import Library, LibraryError
from ...text.words import tr
from ..widgets.art import Picture
from ..widgets.kit import Action, add, button, column, frame, grow, label, row
from ..widgets.theme import colours
from ..window.stage import Stage
from .listing import moment


def trouble(stage: Stage, library: Library, start_over: Action) -> QWidget:
    error = library.fault or library.damage
    assert error
    outlook = tr("library-in-memory" if library.fault else "library-partly-damaged")
    words = column(label(error.message, "warning"), label(outlook, "muted"), gap=0)
    sign = Picture("icons/warning", 28, colour=colours().danger)
    line = row(sign, grow(words), gap=12, margin=(16, 8, 10, 8))

    def try_again() -> None:
        if library.fault:
            library.try_again()
        start_over()

    if error.cause != "damaged":
        add(line, button(tr("library-try-again"), try_again, name="try-again"))
    else:
        mend = partial(_offer, stage, library, start_over)
        add(line, button(tr("library-mend"), mend, "primary", name="mend"))
    return frame(line, "notice")


def _offer(stage: Stage, library: Library, start_over: Action) -> None:
    def restore(backup: Path | None) -> None:
        try:
            stage.notify(tr("library-restored", path=str(library.restore(backup, replay))))
        except LibraryError as error:
            stage.notify(tr("library-not-restored", cause=error.message))
        start_over()

    assert library.path
    copies = backups(library.path)
    body = column(label(tr("library-mend-note", backups=len(copies))))
    for at, backup in enumerate(copies):
        text = tr("library-restore", when=moment(backup.stat().st_mtime))
        look = "large" if at else "primary"
        add(body, button(text, partial(restore, backup), look, name=f"restore-{at}"))
    add(body, button(tr("library-afresh"), partial(restore, None), "large", name="afresh"))
    stage.open_sheet(tr("library-mend-title"), body)
