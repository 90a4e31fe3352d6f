"""The library's SQLite file: its tables, how it is opened and locked, and what can go wrong."""

import errno
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from engine.questions import Refused

from ..text.words import tr

# The earlier formats have the same tables, and all that they hold still means the same.
FORMAT = 3
_LAST_CREDIBLE = 10_000
# On a Mac a plain sync leaves the data in the drive's cache. Elsewhere this does nothing.
TO_THE_DISK = "PRAGMA fullfsync = ON"

_SCHEMA = f"""
BEGIN;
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
PRAGMA user_version = {FORMAT};
COMMIT;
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
            db.executescript(_SCHEMA)
        # SQLite opens a read-only file without a word. This write of nothing finds out.
        with db:
            db.execute("DELETE FROM kept WHERE 0")
        if 0 < version < FORMAT:
            db.execute(f"PRAGMA user_version = {FORMAT}")
    except Exception:
        db.close()
        raise
    return db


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


def lock(path: Path) -> sqlite3.Connection:
    """Be the only Nightcall with this library, until the connection closes or the process ends."""
    path.parent.mkdir(parents=True, exist_ok=True)
    held = sqlite3.connect(path.with_suffix(".lock"), timeout=0)
    try:
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        held.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise LibraryError("second", str(path)) from error
        if error.sqlite_errorcode != sqlite3.SQLITE_NOTADB:
            raise
        # Only the system's lock on the file counts, never what is in it.
        path.with_suffix(".lock").write_bytes(b"")
        return lock(path)
    return held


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
    except (Refused, TypeError, ValueError, MemoryError) as error:
        raise LibraryError("damaged", repr(error)[:200]) from error
    except OSError as error:
        raise LibraryError(system_cause(error), str(error)) from error
