"""Asking which file to open, or where to save one."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from ...play import exchange
from ...play.labelled import LARGEST
from ...storage.database import system_cause
from ...storage.saved import SavedGame
from ...text.words import tr
from ...writing import write_whole
from .stage import Stage

Then = Callable[[Path], object]
PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp")
# These cannot be read, but whoever drops one is told about pictures.
_OTHER_PICTURES = (".heic", ".heif", ".avif", ".tif", ".tiff", ".svg", ".jxl", ".psd", ".dng")
_KINDS = {".json": "game", ".toml": "box"} | dict.fromkeys((*PICTURES, *_OTHER_PICTURES), "picture")


def kind_of(path: Path) -> str:
    """What a dropped file is taken for."""
    return _KINDS.get(path.suffix.lower(), "list")


def ask_to_open(stage: Stage, title: str, patterns: str | Sequence[str], then: Then) -> None:
    """Returns at once. `patterns` are like "*.txt *.csv"; `then` is not called on Cancel."""
    dialog = _dialog(stage, title, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    wanted = patterns if isinstance(patterns, str) else " ".join(patterns)
    dialog.setNameFilters([wanted, f"{tr('file-any')} (*)"])
    dialog.open()


def ask_to_save(stage: Stage, title: str, default_name: str, then: Then) -> None:
    dialog = _dialog(stage, title, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"*{Path(default_name).suffix}")
    dialog.setDefaultSuffix(Path(default_name).suffix)
    dialog.selectFile(default_name)
    dialog.open()


def save_as(stage: Stage, title: str, default_name: str, contents: Callable[[], bytes]) -> None:
    """Ask where, write it whole or not at all, and tell how that went."""

    def write(path: Path) -> None:
        try:
            write_whole(path, contents())
        except OSError as error:
            stage.notify(tr("file-not-written", path=str(path), cause=system_cause(error)))
        else:
            stage.mention(tr("file-written", path=str(path)), "check")

    ask_to_save(stage, title, default_name, write)


def file_name(saved: SavedGame, suffix: str) -> str:
    started = time.strftime("%Y-%m-%d-%H%M", time.localtime(saved.started))
    return f"nightcall-{saved.game}-{started}{suffix}"


def export_game(stage: Stage, saved: SavedGame) -> None:
    def contents() -> bytes:
        data = exchange.exported(saved)
        if len(data) > LARGEST:
            stage.notify(tr("file-too-large"))
        return data

    save_as(stage, tr("file-export"), file_name(saved, ".json"), contents)


def _dialog(stage: Stage, title: str, then: Then) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (stage.property("folder"), documents, Path.home())
    folder = next((each for each in folders if each and Path(each).is_dir()), "")
    dialog = QFileDialog(stage, title, str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def chosen() -> None:
        path = Path(dialog.selectedFiles()[0])
        stage.setProperty("folder", str(path.parent))
        then(path)

    dialog.accepted.connect(chosen)
    return dialog
