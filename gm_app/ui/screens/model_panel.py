"""The part of the voice settings that gets the model for the `neural` extra."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from ...speech import model
from ...speech.download import Download
from ...speech.narrator import Narrator
from ...text.words import tr
from ..widgets.kit import STRETCH, add, button, clear, column, label, row


class ModelPanel(QWidget):
    def __init__(self, narrator: Narrator) -> None:
        super().__init__()
        self._settings = narrator.settings
        self._download = _download_of(narrator)
        self._download.ended.connect(self._on_ended)
        self._body = column(gap=8)
        self.setLayout(self._body)
        self._show()

    def _show(self, trouble: str = "") -> None:
        clear(self._body)
        if not model.extra_installed():
            about = tr("voice-system-about", system=sys.platform)
            add(self._body, label(tr("voice-system"), "heading"), label(about, "muted"))
            return
        add(self._body, label(tr("voice-model"), "heading"))
        if self._download.running:
            bar = QProgressBar()
            bar.setAccessibleName(tr("voice-model-download"))
            self._download.progress.connect(bar.setValue)
            cancel = button(tr("voice-model-cancel"), self._download.cancel, name="model-cancel")
            add(self._body, row(bar, cancel))
        elif model.usable(self._settings.now.model):
            off = button(tr("voice-model-off"), lambda: self._use(""), name="model-off")
            add(self._body, label(tr("voice-model-on"), "muted"), row(off, STRETCH))
        else:
            fetch = button(tr("voice-model-download"), self._fetch, name="model-download")
            pick = button(tr("voice-model-folder"), self._pick, name="model-folder")
            about = tr("voice-model-about", size=round(model.SIZE / 1e6))
            note = label(trouble, "warning") if trouble else label(about, "muted")
            add(self._body, note, row(fetch, pick, STRETCH))

    def _fetch(self) -> None:
        self._download.start()
        if self._download.running:
            self._show()

    def _on_ended(self, outcome: str) -> None:
        self._show("" if outcome in ("done", "cancelled") else tr(f"voice-model-failed-{outcome}"))

    def _pick(self) -> None:
        dialog = QFileDialog(self, tr("voice-model-folder"))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(self._use)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _use(self, folder: str) -> None:
        if folder and (missing := model.missing_files(Path(folder))):
            self._show(tr("voice-model-incomplete", files=", ".join(missing)))
        else:
            self._settings.change(model=folder)
            self._show()


def _download_of(narrator: Narrator) -> Download:
    """The narrator holds it, so that it goes on when the settings are closed."""
    if found := narrator.findChild(Download):
        return found
    download = Download(narrator)

    def adopt(outcome: str) -> None:
        if outcome == "done":
            narrator.settings.change(model=str(download.folder))

    download.ended.connect(adopt)
    return download
