"""What goes wrong on Windows or a Mac alone, as far as it can be shown anywhere."""

import ctypes
import errno
import io
import math
import sqlite3
import subprocess
import sys
import sysconfig
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from gm_app import alert, cli, commands
from gm_app.folders import TRANSLATIONS
from gm_app.speech.voices import SystemVoice
from gm_app.speech.worker import sapi_voice
from gm_app.storage.database import connect, uri_of
from gm_app.text import keys, words


@pytest.fixture
def pretend(monkeypatch):
    """Have one module believe that it is on another system."""

    def pretend(module, platform):
        seen = SimpleNamespace(**vars(sys) | {"platform": platform})
        monkeypatch.setattr(module, "sys", seen)
        words._formatted.cache_clear()
        return seen

    yield pretend
    words._formatted.cache_clear()


def press(desk, action):
    key = QKeySequence(keys.shortcuts()[action][0])[0]
    desk.press(key.key(), key.keyboardModifiers())


def test_no_text_spells_out_a_shortcut():
    for file in TRANSLATIONS.glob("*/*.ftl"):
        text = file.read_text(encoding="utf-8")
        assert not [key for key in ("Ctrl", "⌘", "F1", "F2") if key in text], file


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_each_action_has_a_key_of_its_own_that_the_system_leaves_alone(pretend, platform):
    pretend(keys, platform)
    every = [key for each in keys.shortcuts().values() for key in each]
    assert len(every) == len(set(every))
    assert all(each[0].startswith("Ctrl+") for each in keys.shortcuts().values())
    assert platform != "darwin" or not {"Ctrl+H", "Ctrl+M", "Ctrl+Q", "Ctrl+W"} & set(every)


@pytest.mark.parametrize(("platform", "hint"), [("darwin", "⌘Return"), ("win32", "Ctrl+Enter")])
def test_the_cover_names_the_key_that_lifts_it_and_every_sheet_opens(desk, pretend, platform, hint):
    pretend(keys, platform)
    desk.shell.start_sample("fox")
    desk.press(Qt.Key.Key_Escape)
    assert desk.shell.covered and hint in desk.text()
    press(desk, "lift")
    for action in ("history", "help"):
        assert not desk.shell.overlaid
        press(desk, action)
        assert desk.shell.overlaid
        desk.press(Qt.Key.Key_Escape)
    press(desk, "table")
    desk.qtbot.keyClick(desk.shell.projector.window, "F", Qt.KeyboardModifier.ControlModifier)
    assert desk.shell.projector.window.isFullScreen()


def test_quitting_from_the_system_closes_the_library_and_raises_nothing(home):
    code = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from gm_app import app, garbage
garbage.keep_what_is_loaded = lambda: QTimer.singleShot(0, QApplication.quit)
raise SystemExit(app.run())
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=120)
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False)
    assert sorted(file.name for file in home.glob("*.sqlite3*")) == ["library.sqlite3"]


@pytest.mark.parametrize(
    ("language", "locale"), [("409;9", "en-us"), ("404", "zh-tw"), ("", "ja-jp"), (None, "ja-jp")]
)
def test_a_sapi_voice_is_listed_however_it_gives_its_language(language, locale):
    token = SimpleNamespace(Id="TTS_MS_JA-JP_HARUKA_11.0", GetDescription=lambda: "Haruka")
    token.GetAttribute = ({} if language is None else {"Language": language}).__getitem__
    assert sapi_voice(token)["locale"] == locale


def test_every_rate_of_a_sapi_voice_comes_out_as_asked():
    for rate in range(70, 141, 5):
        asked, speed = SystemVoice("id", "name", "en-us", sapi=True).pace(rate)
        # As pyttsx3's driver turns words a minute into a step.
        step = int(math.log(asked / 156.63, 1.11))
        assert 1.11**step * speed == pytest.approx(rate / 100)
        assert 0.94 < speed < 1.06


def test_a_failing_worker_ends_with_a_status_and_raises_nothing(monkeypatch):
    monkeypatch.setattr("gm_app.speech.worker.serve", lambda answer: 1 / 0)
    monkeypatch.setattr(sys, "stderr", None)
    assert cli.main(["--speech-worker", "voices"]) == 1


def test_windows_word_for_a_closed_pipe_is_no_fault(monkeypatch, tmp_path):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed((tmp_path / "out").open("wb")) as closed:
        monkeypatch.setattr(sys, "stdout", closed)
        assert commands.run(["script"]) == 0


@pytest.mark.parametrize(("arguments", "told"), [(["roster", "absent"], "no file"), ([], "Qt")])
def test_without_a_console_a_failure_is_shown_in_a_box(pretend, monkeypatch, arguments, told):
    boxes = []
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr(alert, "alert", boxes.append)
    monkeypatch.setattr(cli.garbage, "hold", lambda: None)
    monkeypatch.setitem(sys.modules, "gm_app.app", None)
    # Python reads its build's facts once, from a module that is named after the platform.
    sysconfig.get_config_vars()
    for name, value in (("stdout", None), ("stderr", None), ("platform", "win32")):
        monkeypatch.setattr(sys, name, value)
    assert cli.main(arguments) == 1
    assert len(boxes) == 1 and told in boxes[0]


@pytest.mark.parametrize(("code", "language"), [(0x404, "zh-TW"), (0x409, "en")])
def test_windows_is_asked_for_its_language(pretend, monkeypatch, code, language):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    pretend(words, "win32")
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: code)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert words.system_language() == language


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\school\home\a b#.db"), "file:////school/home/a%20b%23.db"),
        (PureWindowsPath(r"C:\a.db"), "file:///C:/a.db"),
        (PurePosixPath("/a?.db"), "file:///a%3F.db"),
    ],
)
def test_sqlite_takes_the_uri_of_any_path(path, uri):
    assert uri_of(path) == uri
    sqlite3.connect(f"{uri}?mode=memory", uri=True).close()


def test_the_library_asks_for_a_full_sync(tmp_path):
    with closing(connect(tmp_path / "library.sqlite3")) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
