"""The app from its first paint to its close: the asyncio loop, phones at launch, and backups."""

import asyncio
import sys
from contextlib import suppress
from pathlib import Path

import msgspec
import qasync

from . import crashes, garbage
from .launch import Launch
from .shell import Shell
from .storage import backups
from .storage.library import Library, LibraryError
from .storage.settings import Settings
from .text.words import tr
from .ui.screens.home import Home

_BACKUP_DELAY = 5


class _Backups(msgspec.Struct, frozen=True):
    """A backup is `owed` if the last was skipped, perhaps on closing, when nobody could be told."""

    owed: bool = False


def until_closed(shell: Shell, launch: Launch) -> int:
    """Returns the exit status."""
    with asyncio.Runner(loop_factory=qasync.QEventLoop) as runner:
        return runner.run(_until_closed(shell, launch))


async def _until_closed(shell: Shell, launch: Launch) -> int:
    if shell.isHidden():
        return 0  # It was closed as it appeared.
    closed = asyncio.Event()
    shell.closed.connect(closed.set)
    with crashes.caught(shell, asyncio.get_running_loop()):
        shell.get_ready()
        garbage.keep_what_is_loaded()
        if launch.game_file:
            shell.open_file(launch.game_file)
        status = _start_phones(shell, launch)
        await keep_backups(shell, closed)
    return status


def _start_phones(shell: Shell, launch: Launch) -> int:
    if not launch.phones:
        if shell.phones_were_on and (fault := shell.take_up_phones()):
            shell.notify(fault)
        return 0
    if fault := shell.take_up_phones(launch.listen, launch.port, launch.names):
        print(fault, file=sys.stderr)
        shell.quit()
        return 1
    with suppress(OSError):
        print(shell.phones.players_link, shell.phones.moderators_link, sep="\n", flush=True)
    return 0


async def keep_backups(shell: Shell, closed: asyncio.Event) -> None:
    """Back up once a day, well after the launch, and on closing if anything has changed."""
    library = shell.library
    assert library.path
    record = Settings(library, "backups", _Backups)
    with suppress(TimeoutError):
        await asyncio.wait_for(closed.wait(), _BACKUP_DELAY)
    if not closed.is_set() and (record.now.owed or not backups.todays(library.path).exists()):
        if error := await _back_up(library, library.path, record):
            shell.notify(tr("library-no-backup", cause=error.message))
        if library.damage and isinstance(shell.page, Home):
            shell.rebuild()
    await closed.wait()
    if library.changed or record.now.owed:
        await _back_up(library, library.path, record)


async def _back_up(library: Library, path: Path, record: Settings[_Backups]) -> LibraryError | None:
    """Returns why it was skipped. A library that is not open has its own warning."""
    if library.fault:
        return None
    skipped = library.damage
    if not skipped:
        try:
            await asyncio.to_thread(backups.back_up, path)
        except LibraryError as error:
            skipped = error
            if error.cause == "damaged":
                library.damage = error
    if record.now.owed != bool(skipped):
        record.change(owed=bool(skipped))
    return skipped
