import pytest

from .browser import CHROMIUM, Browser
from .handset import Table


@pytest.fixture(scope="session")
def chromium(qapp):
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH")
    browser = Browser()
    yield browser
    browser.close()


@pytest.fixture
def browser(chromium, desk, monkeypatch):
    """The window with phones on, and a browser to open phones in. The app's draws are seeded."""
    monkeypatch.setattr("secrets.randbits", lambda _bits: 1)
    chromium.attend(desk)
    yield chromium
    assert chromium.clear() == []


@pytest.fixture
def table(qapp):
    table = Table()
    yield table
    table.board.close()
