"""Asking for a file, and everything that the app writes to one or opens from one."""

import os
import time
import uuid
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from engine.fox.deck import Deck
from engine.fox.table import HouseRules

from ...play import exchange
from ...shell import Shell
from ...storage.database import system_cause
from ...storage.library import LibraryError
from ...storage.saved import SavedGame
from ...text.words import tr

Then = Callable[[Path], object]


def ask_to_open(shell: Shell, title: str, patterns: str | Sequence[str], then: Then) -> None:
    """Returns at once. `patterns` are like "*.txt *.csv"; `then` is not called on Cancel."""
    dialog = _dialog(shell, title, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    wanted = patterns if isinstance(patterns, str) else " ".join(patterns)
    dialog.setNameFilters([wanted, f"{tr('file-any')} (*)"])
    dialog.open()


def ask_to_save(shell: Shell, title: str, default_name: str, then: Then) -> None:
    dialog = _dialog(shell, title, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"*{Path(default_name).suffix}")
    dialog.setDefaultSuffix(Path(default_name).suffix)
    dialog.selectFile(default_name)
    dialog.open()


def save_as(shell: Shell, title: str, default_name: str, contents: Callable[[], bytes]) -> None:
    """Ask where, write it whole or not at all, and tell how that went."""

    def write(path: Path) -> None:
        try:
            write_whole(path, contents())
        except OSError as error:
            cause, detail = system_cause(error), error.strerror or str(error)
            shell.notify(tr("file-not-written", path=str(path), cause=cause, detail=detail))
        else:
            shell.mention(tr("file-written", path=str(path)), "check")

    ask_to_save(shell, title, default_name, write)


def write_whole(path: Path, data: bytes) -> None:
    """A failure leaves the file that was there as it was."""
    path = path.resolve()
    if path.exists():
        # Renaming over a write-protected file would succeed.
        path.open("ab").close()
    partial = path.with_name(f".nightcall-{uuid.uuid4().hex}")
    file = partial.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def file_name(saved: SavedGame, suffix: str) -> str:
    started = time.strftime("%Y-%m-%d-%H%M", time.localtime(saved.started))
    return f"nightcall-{saved.game}-{started}{suffix}"


def export_game(shell: Shell, saved: SavedGame) -> None:
    def contents() -> bytes:
        data = exchange.exported(saved)
        if len(data) > exchange.LARGEST:
            shell.notify(tr("file-too-large"))
        return data

    save_as(shell, tr("file-export"), file_name(saved, ".json"), contents)


def import_game(shell: Shell) -> None:
    ask_to_open(shell, tr("file-import"), "*.json", lambda path: open_game_file(shell, path))


def open_game_file(shell: Shell, path: Path) -> None:
    """Add an exported game to the library, then resume it, or show its recap if it is over."""
    try:
        saved = exchange.read_game(Path(path))
    except exchange.GameFileError as error:
        shell.notify(str(error))
        return
    named = saved.id
    try:
        if not exchange.take_in(shell.library, saved):
            shell.mention(tr("file-known"), "check")
        else:
            shell.notify(tr("file-imported" if saved.id == named else "file-imported-beside"))
    except LibraryError as error:
        shell.report(error)
    if saved.summary.over:
        from ..screens.recap import RecapScreen

        shell.leave_game()
        shell.show_screen(lambda: RecapScreen(shell, saved, shell.go_home))
    else:
        shell.resume(saved)


def print_script(shell: Shell, deck: Deck, rules: HouseRules) -> None:
    from ...fox.qt.printing.script import script_pdf

    save_as(shell, tr("file-script"), "nightcall-script.pdf", lambda: script_pdf(deck, rules))


def print_cards(shell: Shell, deck: Deck) -> None:
    from ...fox.qt.printing.cards import cards_pdf

    save_as(shell, tr("file-cards"), "nightcall-cards.pdf", lambda: cards_pdf(deck))


def _dialog(shell: Shell, title: str, then: Then) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (shell.property("folder"), documents, Path.home())
    folder = next((each for each in folders if each and Path(each).is_dir()), "")
    dialog = QFileDialog(shell, title, str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def chosen() -> None:
        path = Path(dialog.selectedFiles()[0])
        shell.setProperty("folder", str(path.parent))
        then(path)

    dialog.accepted.connect(chosen)
    return dialog
