"""The window when the library is out of order, and after an error that nobody expected."""

import asyncio
import gc
import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest
from PySide6.QtCore import QEventLoop, QTimer

from gm_app import crashes, running
from gm_app.play.exchange import read_game
from gm_app.storage import backups, library
from gm_app.storage.library import Library
from gm_app.ui.screens.home import Home

from ..desk import Desk
from ..random_play import random_answer
from .games import pick_file, played, setup_of
from .test_library import scribble, stocked


@pytest.fixture
def launch(qtbot, home, monkeypatch):
    """Opens the window on the library as the app does, faults and all."""
    monkeypatch.setattr("tests.desk.Library", Library.for_the_app)
    desks = []

    def launch():
        desks.append(Desk(qtbot, home))
        return desks[-1]

    yield launch
    for desk in desks:
        desk.close()


def test_a_second_window_plays_under_a_true_banner(launch, home):
    first = Library.for_the_app(home / "library.sqlite3")
    desk = launch()
    assert "already open in another window" in desk.text()
    desk.shell.start("fox", setup_of("fox"))
    desk.settle()
    assert "Not saved. Nightcall is already open" in desk.text()
    first.close()
    desk.clock.advance(5)
    assert "Not saved" not in desk.text()
    desk.click("home")
    assert "already open" not in desk.text()


def test_the_backup_is_offered_for_a_damaged_library(launch, home):
    path = home / "library.sqlite3"
    game_id = stocked(path)
    backups.back_up(path)
    path.write_bytes(b"\xff" * 9000)
    desk = launch()
    assert "damaged" in desk.text()
    desk.click("mend")
    desk.click("restore-0")
    assert desk.find("mend") is None
    desk.click("resume")
    assert desk.host.state.session.saved.id == game_id


async def test_the_app_backs_up_after_launch_and_on_closing(launch, home, monkeypatch):
    monkeypatch.setattr(running, "_BACKUP_DELAY", 0.01)
    desk, closed = launch(), asyncio.Event()
    keeping = asyncio.create_task(running.keep_backups(desk.shell, closed))
    backup = backups.todays(home / "library.sqlite3")
    async with asyncio.timeout(10):
        while not backup.exists():
            await asyncio.sleep(0.01)
    played(library=desk.shell.library, moves=1)
    closed.set()
    await keeping
    copy = Library(backup)
    assert copy.count(over=False) == 1
    copy.close()


async def test_the_backup_finds_damage_that_the_launch_did_not(launch, home, monkeypatch):
    monkeypatch.setattr(running, "_BACKUP_DELAY", 0.01)
    stocked(home / "library.sqlite3")
    scribble(home / "library.sqlite3", "steps")
    desk, closed = launch(), asyncio.Event()
    assert desk.find("mend") is None
    keeping = asyncio.create_task(running.keep_backups(desk.shell, closed))
    async with asyncio.timeout(10):
        while not desk.find("mend"):
            await asyncio.sleep(0.01)
            desk.settle()
    closed.set()
    await keeping


async def run_backups(desk, until):
    """From the launch, `until` something is so, to the closing."""
    closed = asyncio.Event()
    keeping = asyncio.create_task(running.keep_backups(desk.shell, closed))
    async with asyncio.timeout(10):
        while not until():
            await asyncio.sleep(0.01)
    closed.set()
    await keeping


async def test_a_skipped_backup_is_told_once_with_its_cause(desk, monkeypatch):
    monkeypatch.setattr(running, "_BACKUP_DELAY", 0.01)
    monkeypatch.setattr(backups, "_SPARE_BYTES", 2**70)
    told = []
    monkeypatch.setattr(desk.shell, "notify", told.append)
    await run_backups(desk, lambda: told)
    assert [text[:48] for text in told] == ["The library was not backed up. The disk is full."]


async def test_a_backup_skipped_on_closing_is_told_at_the_next_launch(desk, home, monkeypatch):
    backups.back_up(home / "library.sqlite3")
    monkeypatch.setattr(running, "_BACKUP_DELAY", 0.01)
    monkeypatch.setattr(backups, "_SPARE_BYTES", 2**70)
    await run_backups(desk, lambda: True)
    assert desk.shell.notices.texts == []
    await run_backups(desk, lambda: desk.shell.notices.texts)
    assert "not backed up. The disk is full." in desk.shell.notices.texts[0]


def from_the_loop(slot):
    """As in the app. From `processEvents`, PySide 6.8 hands a slot's error to the caller."""
    loop = QEventLoop()
    for each in (slot, loop.quit):
        QTimer.singleShot(0, each)
    loop.exec()


def fail():
    raise ValueError("seat 3 is the fox")


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("covered", [False, True])
async def test_an_error_in_a_slot_is_logged_and_the_game_resumes(desk, home, covered):
    session = played(library=desk.shell.library, moves=20)
    desk.shell.open_game(session.saved.id)
    if not covered:
        desk.click("uncover")

    def half_a_change():
        desk.game.events.clear()
        fail()

    with crashes.caught(desk.shell, asyncio.get_running_loop()):
        from_the_loop(half_a_change)
        desk.settle()
    desk.settle()
    assert desk.game.events == session.match.game.events
    assert desk.shell.covered == covered
    assert "goes on from its last recorded move" in desk.text()
    assert "seat 3" not in desk.text()
    assert "ValueError: seat 3 is the fox" in (home / "errors.log").read_text()


@pytest.mark.qt_no_exception_capture
async def test_a_screen_that_cannot_be_built_leads_home_every_time(desk, home):
    with crashes.caught(desk.shell, asyncio.get_running_loop()):
        for _ in range(2):
            from_the_loop(lambda: desk.shell.show_screen(fail))
            desk.settle()
            assert isinstance(desk.page, Home)
            assert desk.find("new-fox")
    assert (home / "errors.log").read_text().count("Traceback") == 1


async def test_errors_in_tasks_and_threads_are_told(desk, home):
    async def task():
        raise KeyError("in a task")

    with crashes.caught(desk.shell, asyncio.get_running_loop()):
        await asyncio.wait([asyncio.create_task(task())])
        gc.collect()
        thread = threading.Thread(target=fail)
        thread.start()
        thread.join()
        desk.settle()
    logged = (home / "errors.log").read_text()
    assert "in a task" in logged
    assert "seat 3" in logged
    assert "unexpected error" in desk.text()


@pytest.fixture
def fill_disk(desk):
    """Gives a switch that makes every write fail."""

    def fill(full):
        def no_room(db, statements):
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode, error.sqlite_errorname = sqlite3.SQLITE_FULL, "SQLITE_FULL"
            raise error

        patch.setattr(library, "_execute", no_room) if full else patch.undo()

    with pytest.MonkeyPatch.context() as patch:
        yield fill


def play_on(desk, steps):
    rng, wanted = Random(1), len(desk.match.entries) + steps
    while len(desk.match.entries) < wanted:
        desk.enter(random_answer(desk.match, rng))
    desk.settle()


def test_with_the_disk_full_going_home_drops_no_step_and_saving_goes_on(desk, home, fill_disk):
    desk.shell.start("fox", setup_of("fox"))
    play_on(desk, 6)
    fill_disk(True)
    play_on(desk, 9)
    game_id = desk.host.state.session.saved.id
    desk.click("home")
    assert "Not saved. The disk is full" in desk.text()
    desk.click("resume")
    assert len(desk.match.entries) == 16
    desk.click("uncover")
    desk.click("home")
    desk.clock.advance(12)
    fill_disk(False)
    desk.clock.advance(5)
    assert "Not saved" not in desk.text()
    with closing(Library(home / "library.sqlite3")) as stored:
        assert stored.load(game_id).cursor == 16


def test_what_is_kept_outside_a_game_is_written_once_there_is_room(desk, home, fill_disk):
    fill_disk(True)
    desk.host.preferences.change(theme="light")
    desk.clock.advance(12)
    fill_disk(False)
    desk.clock.advance(5)
    with closing(Library(home / "library.sqlite3")) as stored:
        assert stored.kept("settings", "app", dict)["theme"] == "light"


def test_closing_with_a_game_unsaved_offers_to_export_it(desk, tmp_path, fill_disk):
    fill_disk(True)
    desk.shell.start("fox", setup_of("fox"))
    play_on(desk, 15)
    desk.click("home")
    assert not desk.shell.close()
    desk.settle()
    desk.click("export")
    pick_file(desk, tmp_path / "rescued.json")
    assert read_game(tmp_path / "rescued.json").cursor == 16
    desk.click("close-anyway")
    assert not desk.shell.isVisible()
