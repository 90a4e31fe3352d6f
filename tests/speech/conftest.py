import sys

import pytest
import qasync
from PySide6.QtWidgets import QApplication

from gm_app import workers
from gm_app.speech.narrator import Narrator
from gm_app.storage.library import Library

from .room import Room, until

ROOM = pytest.StashKey[Room]()


def pytest_asyncio_loop_factories(config, item):
    return {"qasync": lambda: qasync.QEventLoop(_application())}


def _application():
    return QApplication.instance() or QApplication([])


def pytest_collection_finish(session):
    # Before any test runs, since the first one that asks Qt for a device fixes the server.
    if Room.possible() and any("room" in getattr(it, "fixturenames", ()) for it in session.items):
        room = session.config.stash[ROOM] = Room()
        session.config.add_cleanup(room.close)


@pytest.fixture
def room(request):
    if ROOM not in request.config.stash:
        pytest.skip("needs pulseaudio and pulseaudio-utils")
    room = request.config.stash[ROOM]
    yield room
    for name in room.speakers.keys() - {"speaker"}:
        room.unplug(name)
    if not room.speakers:
        room.plug("speaker")


@pytest.fixture
def narrator(qapp):
    library = Library(None)
    narrator = Narrator(library)
    narrator.notices, narrator.begun = [], []
    narrator.notice.connect(narrator.notices.append)
    narrator.line_changed.connect(lambda line: line and narrator.begun.append(line))
    yield narrator
    narrator.close()
    library.close()


@pytest.fixture
async def aloud(narrator, room):
    """A narrator in the room, in English alone to keep the tests short."""
    narrator.settings.change(languages=("en",), keep_awake=False)
    await until(lambda: list(narrator.devices()) == ["speaker"] and narrator.audible)
    yield narrator
    narrator.close()


@pytest.fixture
def break_worker(monkeypatch):
    """Has the workers of one task run this code instead."""
    real = workers.command

    def break_worker(task, code):
        broken = [sys.executable, "-c", code]
        monkeypatch.setattr(workers, "command", lambda *it: broken if task in it else real(*it))

    return break_worker
