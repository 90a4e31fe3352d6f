"""The library's SQLite file: its tables, how it is opened and locked, and what can go wrong."""

import errno
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from engine.questions import Refused

from ..text.words import tr
from .rows import keeping, moving_setup

if TYPE_CHECKING:
    from filelock import BaseFileLock

FORMAT = 4
_LAST_CREDIBLE = 10_000
# On a Mac a plain sync leaves the data in the drive's cache. Elsewhere this does nothing.
TO_THE_DISK = "PRAGMA fullfsync = ON"

_FIRST_TABLES = """
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    over INTEGER NOT NULL,
    updated REAL NOT NULL,
    summary TEXT NOT NULL,
    head TEXT NOT NULL
);
CREATE INDEX games_by_date ON games (over, updated);
CREATE TABLE steps (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (game_id, position)
) WITHOUT ROWID;
CREATE TABLE kept (
    shelf TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (shelf, name)
) WITHOUT ROWID;
"""
PICTURE_IN_USE = """(
    EXISTS (SELECT 1 FROM kept WHERE instr(value, digest))
    OR EXISTS (SELECT 1 FROM setups WHERE instr(setup, digest))
)"""
# Formats 1 to 3 have only the first tables. A picture is deleted with the last row that names it.
_ADDED_IN_4 = f"""
CREATE TABLE IF NOT EXISTS setups (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    setup TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS pictures (
    digest TEXT PRIMARY KEY,
    url TEXT NOT NULL
);
CREATE TRIGGER IF NOT EXISTS setup_deleted AFTER DELETE ON setups BEGIN
    DELETE FROM pictures WHERE instr(old.setup, digest) AND NOT {PICTURE_IN_USE};
END;
CREATE TRIGGER IF NOT EXISTS setup_changed AFTER UPDATE ON setups BEGIN
    DELETE FROM pictures WHERE instr(old.setup, digest) AND NOT {PICTURE_IN_USE};
END;
CREATE TRIGGER IF NOT EXISTS kept_changed AFTER UPDATE ON kept BEGIN
    DELETE FROM pictures WHERE instr(old.value, digest) AND NOT {PICTURE_IN_USE};
END;
PRAGMA user_version = {FORMAT};
"""

# Any other complaint about our own statements comes of damage.
_CAUSES = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_IOERR_SHMSIZE: "full",
    sqlite3.SQLITE_IOERR: "disk",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CANTOPEN: "read-only",
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_PROTOCOL: "busy",
}
_SYSTEM_CAUSES = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EACCES: "read-only",
    errno.EPERM: "read-only",
    errno.EROFS: "read-only",
}


class LibraryError(Exception):
    """`cause` ends the key of its `message`. `detail` is for the log: it may be English."""

    def __init__(self, cause: str, detail: str) -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail

    @property
    def message(self) -> str:
        return tr(f"library-error-{self.cause}", detail=self.detail)


def connect(path: Path | None) -> sqlite3.Connection:
    """Open a library, or make one. A file that is not ours to write is left as it is."""
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    db = sqlite3.connect(path.absolute() if path else ":memory:", timeout=0.25)
    try:
        version = format_of(db)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute(TO_THE_DISK)
        db.execute("PRAGMA foreign_keys = ON")
        if version < 1:
            db.executescript(f"BEGIN; {_FIRST_TABLES} {_ADDED_IN_4} COMMIT;")
        # SQLite opens a read-only file without a word. This write of nothing finds out.
        with db:
            db.execute("DELETE FROM kept WHERE 0")
        if 0 < version < FORMAT:
            db.executescript(f"BEGIN; {_ADDED_IN_4} COMMIT;")
            _store_pictures_once(db)
    except Exception:
        db.close()
        raise
    return db


def _store_pictures_once(db: sqlite3.Connection) -> None:
    """Move format 3's pictures to their table. A row that cannot be moved still reads as it is."""
    before = db.total_changes
    with suppress(sqlite3.Error):
        games = "SELECT id FROM games WHERE instr(head, 'data:image/')"
        for (game_id,) in db.execute(games).fetchall():
            with suppress(sqlite3.Error, TypeError, ValueError), db:
                (head,) = db.execute("SELECT head FROM games WHERE id = ?", (game_id,)).fetchone()
                for statement in moving_setup(game_id, head):
                    db.execute(*statement)
    with suppress(sqlite3.Error, TypeError), db:
        cards = "SELECT shelf, name, value FROM kept WHERE instr(value, 'data:image/')"
        for shelf, name, value in db.execute(cards).fetchall():
            for statement in keeping(shelf, {name: value}):
                db.execute(*statement)
    if db.total_changes > before:
        with suppress(sqlite3.Error):
            db.execute("VACUUM")


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host's name, so that of \\\\server\\share becomes a part of the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def format_of(db: sqlite3.Connection) -> int:
    """0 for a new file. Raises `LibraryError` for one that is not ours to use."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if FORMAT < version <= _LAST_CREDIBLE:
        raise LibraryError("newer", str(version))
    if not 0 < version <= FORMAT and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise LibraryError("damaged", f"user_version {version}")
    return version


def lock(path: Path) -> "BaseFileLock":
    """Be the only Nightcall with this library, until the lock is released or the process ends."""
    # Slow to load, and a command that only reads takes no lock.
    from filelock import FileLock, Timeout

    file = path.with_suffix(".lock")
    if _is_held_by_an_older_release(file):
        raise LibraryError("second", str(path))
    held = FileLock(file)
    try:
        held.acquire(blocking=False)
    except Timeout as error:
        raise LibraryError("second", str(path)) from error
    return held


def _is_held_by_an_older_release(file: Path) -> bool:
    """Those lock the same file through SQLite, which filelock does not notice."""
    try:
        with closing(sqlite3.connect(file, timeout=0)) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def system_cause(error: OSError) -> str:
    return _SYSTEM_CAUSES.get(error.errno or 0, "disk")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        cause = _CAUSES.get(code) or _CAUSES.get(code & 0xFF, "damaged")
        raise LibraryError(cause, str(error)[:200]) from error
    # SQLite runs out of memory on a damaged length.
    except (Refused, TypeError, ValueError, MemoryError, RecursionError) as error:
        raise LibraryError("damaged", repr(error)[:200]) from error
    except OSError as error:
        raise LibraryError(system_cause(error), str(error)) from error
