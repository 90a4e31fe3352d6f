import os
import sys

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Type too large for Qt's glyph cache gets different edges, depending on what was drawn before.
os.environ["QT_MAX_CACHED_GLYPH_SIZE"] = "1000"
if sys.platform == "win32":
    # There the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

import pytest

from gm_app import garbage
from gm_app.fox.advisor.pool import cores
from gm_app.text import words


def pytest_configure():
    """As in the app: no other thread may free the Qt timers that an earlier test left."""
    garbage.hold()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since one is mostly waiting for a speaker or a browser."""
    return cores() + 1


def pytest_collection_finish():
    garbage.keep_what_is_loaded()


def pytest_runtest_logfinish():
    garbage.collect_what_is_due()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own data, or another test's language."""
    monkeypatch.setenv("NIGHTCALL_HOME", str(tmp_path / "home"))
    words.use_language("en")
    words.use_wording({})
    words.use_spoken(words.LANGUAGES)
    return tmp_path / "home"


@pytest.fixture
def desk(qtbot, home):
    """The real window at the home screen, muted, with a moderator to click it."""
    from .desk import Desk

    desk = Desk(qtbot, home)
    yield desk
    desk.close()
