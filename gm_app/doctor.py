"""`nightcall doctor`: what this computer has, what it lacks, and how to mend it."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

from .folders import data_folder
from .play.registry import every_phrase
from .speech import model
from .speech.clips import clip, every_text
from .speech.preferences import VoiceSettings
from .speech.studio import Piece, Studio
from .speech.voices import voices_for
from .text.words import LANGUAGES, system_reason, tr
from .workers import is_bundled

_SYSTEM = {"win32": "windows", "darwin": "mac"}.get(sys.platform, "linux")


@dataclass(frozen=True)
class Finding:
    """`level` is ok, note (the game goes on without it) or fault."""

    level: str
    text: str
    remedy: str = ""


def report() -> int:
    """Print the findings. Returns 1 if one of them keeps a game from being shown or kept."""
    findings = [*_narrator(), *_system_voices(), *_qt(), _data(), *_neural()]
    for finding in findings:
        print(f"[{tr(f'doctor-{finding.level}')}] {finding.text}")
        if finding.remedy:
            print(f"    {finding.remedy}")
    return int(any(finding.level == "fault" for finding in findings))


def _lack(level: str, key: str, **facts: object) -> Finding:
    remedy = tr(f"doctor-{key}-mend", system=_SYSTEM)
    return Finding(level, tr(f"doctor-{key}", **facts), remedy)


def _narrator() -> Iterator[Finding]:
    texts = every_text(every_phrase())
    if missing := sum(clip(*text) is None for text in texts):
        yield _lack("note", "no-clips", count=missing)
    else:
        yield Finding("ok", tr("doctor-clips", count=len(texts)))


def _system_voices() -> Iterator[Finding]:
    notices: list[str] = []
    with closing(Studio(notices.append)) as studio:
        voices = studio.voices().result()
        for language in LANGUAGES:
            voice = next(iter(voices_for(language, voices)), None)
            if voice is None:
                yield _lack("note", "no-voice", language=language)
                continue
            # A voice can be listed and still not work.
            settings = VoiceSettings(voices={language: voice.id})
            if not studio.order(Piece(language, "1 2 3"), settings).result():
                yield _lack("note", "mute-voice", name=voice.name, cause=tr(notices[-1]))
            elif voice.unclear:
                yield _lack("note", "unclear-voice")
            else:
                yield Finding("ok", tr("doctor-voice", language=language, name=voice.name))


def _qt() -> Iterator[Finding]:
    try:
        from PySide6.QtGui import QFontDatabase, QGuiApplication

        from .ui.widgets.theme import FAMILIES
    except ImportError as error:
        yield _lack("fault", "no-qt", detail=str(error))
        return
    # The report must work over SSH. Elsewhere the offscreen platform would see no fonts.
    headless = ["-platform", "offscreen"] if _SYSTEM == "linux" else []
    _app = QGuiApplication.instance() or QGuiApplication(["nightcall", *headless])
    if _SYSTEM == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        yield _lack("note", "no-display")
    yield _sound()
    chinese = QFontDatabase.families(QFontDatabase.WritingSystem.TraditionalChinese)
    if font := next(filter(QFontDatabase.hasFamily, (*FAMILIES, *chinese)), None):
        yield Finding("ok", tr("doctor-font", name=font))
    else:
        yield _lack("fault", "no-font")


def _sound() -> Finding:
    try:
        from .speech.speaker import outputs
    except ImportError as error:
        return _lack("note", "no-player", detail=str(error))
    if names := [device.description() for device in outputs().values()]:
        return Finding("ok", tr("doctor-device", names=", ".join(names)))
    return _lack("note", "no-device")


def _data() -> Finding:
    folder = data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(bytes(4096))
    except OSError as error:
        return _lack("fault", "no-data", path=str(folder), detail=system_reason(error))
    return Finding("ok", tr("doctor-data", path=str(folder)))


def _neural() -> Iterator[Finding]:
    if model.extra_installed():
        yield Finding("ok", tr("doctor-neural"))
    # Nothing can be added to a bundle.
    elif not is_bundled():
        yield _lack("note", "no-neural")
