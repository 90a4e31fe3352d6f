"""Rolling copies of the library: one a day, each checked before it replaces another."""

import shutil
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .database import TO_THE_DISK, LibraryError, explained

KEPT = 3
# A backup must never take the room that tonight's game needs.
_SPARE_BYTES = 20 * 1024 * 1024


def backups(library: Path) -> list[Path]:
    """The latest first, by our own count, since the clock may have been wrong."""
    return sorted((library.parent / "backups").glob("library-*.sqlite3"), key=_rank, reverse=True)


def todays(library: Path) -> Path:
    """The latest backup if it was made today, or else the name of the next."""
    number, _, name = _rank(next(iter(backups(library)), library))
    if not (number and name.startswith(_today())):
        number += 1
    return library.parent / "backups" / f"{_today()}.{number}.sqlite3"


def back_up(library: Path) -> None:
    """It has its own connection, so it can run in a thread while a game is being saved."""
    with explained():
        target = todays(library)
        if shutil.disk_usage(library.parent).free < 2 * library.stat().st_size + _SPARE_BYTES:
            raise LibraryError("full", str(target.parent))
        target.parent.mkdir(exist_ok=True)
        with (
            closing(sqlite3.connect(library)) as source,
            _copied(source, target.with_name("partial")) as partial,
        ):
            _give_permissions(library, partial)
            partial.replace(target)
        for old in backups(library)[KEPT:]:
            old.unlink()


def replace_with(library: Path, mended: sqlite3.Connection) -> Path:
    """Put a copy of `mended` in a closed library's place. Returns where the old file went."""
    aside = library.with_name(f"library-damaged-{time.strftime('%Y-%m-%d-%H%M%S')}.sqlite3")
    while aside.exists():
        aside = aside.with_stem(aside.stem + "-again")
    with explained(), _copied(mended, library.with_name("partial")) as partial:
        _give_permissions(library, partial)
        for tail in ("-wal", "-shm", ""):
            if (part := Path(f"{library}{tail}")).exists():
                part.rename(f"{aside}{tail}")
        partial.replace(library)
    return aside


def check(db: sqlite3.Connection) -> None:
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise LibraryError("damaged", verdict.splitlines()[-1])


@contextmanager
def _copied(source: sqlite3.Connection, partial: Path) -> Iterator[Path]:
    partial.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(partial)) as copy:
            copy.execute(TO_THE_DISK)
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            check(copy)
        yield partial
    finally:
        partial.unlink(missing_ok=True)


def _give_permissions(library: Path, copy: Path) -> None:
    """A copy is as private as the library, on a disk that has permissions, and ours to write."""
    with suppress(OSError):
        copy.chmod(library.stat().st_mode | stat.S_IWUSR)


def _today() -> str:
    return time.strftime("library-%Y-%m-%d")


def _rank(backup: Path) -> tuple[int, bool, str]:
    """Format 1's backups have only a date, which is not believed if it lies ahead."""
    dated, _, number = backup.stem.partition(".")
    return int(number) if number.isdecimal() else 0, dated <= _today(), dated
