"""What plays at night: nothing, our own sounds, or the host's music."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...speech.narrator import Narrator
from ...text.words import tr
from ..widgets.kit import column, label, row, toggle
from ..widgets.labels import OneLine
from ..window.files import ask_to_open
from ..window.stage import Stage

_MUSIC_FILES = "*.mp3 *.m4a *.aac *.wav *.flac *.ogg *.opus *.wma *.aiff"


class NightSounds(QWidget):
    def __init__(self, narrator: Narrator) -> None:
        super().__init__()
        self._narrator, self._note = narrator, OneLine("", "muted")
        self._buttons = {
            way: toggle(
                tr(f"voice-ambience-{way}"), partial(self._pick, way), name=f"ambience-{way}"
            )
            for way in ("none", "ours", "music")
        }
        ways = row(*self._buttons.values(), gap=6)
        self.setLayout(column(label(tr("voice-ambience"), "heading"), ways, self._note, gap=4))
        self._show()

    def _pick(self, way: str) -> None:
        stage = self.window()
        if way == "music" and isinstance(stage, Stage):
            ask_to_open(stage, tr("voice-ambience-music"), _MUSIC_FILES, self._use_music)
            self._show()
        else:
            self._use(on=way == "ours", music="")

    def _use_music(self, file: Path) -> None:
        self._use(on=True, music=str(file))

    def _use(self, *, on: bool, music: str) -> None:
        self._narrator.settings.change(ambience=on, music=music)
        self._narrator.sample_the_ambience()
        self._show()

    def _show(self) -> None:
        now = self._narrator.settings.now
        chosen = "none" if not now.ambience else "music" if now.music else "ours"
        for way, each in self._buttons.items():
            each.setChecked(way == chosen)
        self._note.setText(Path(now.music).name if now.music else tr("voice-ambience-note"))
