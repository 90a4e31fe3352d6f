import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest

from gm_app.text import words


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
