"""Rolling copies of the library: one a day, each checked before it replaces another."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from .database import LibraryError, explained

KEPT = 3
# A backup must never take the room that tonight's game needs.
_SPARE_BYTES = 20 * 1024 * 1024


def backups(library: Path) -> list[Path]:
    """The latest first."""
    return sorted((library.parent / "backups").glob("library-*.sqlite3"), reverse=True)


def todays(library: Path) -> Path:
    return library.parent / "backups" / time.strftime("library-%Y-%m-%d.sqlite3")


def back_up(library: Path) -> None:
    """It has its own connection, so it can run in a thread while a game is being saved."""
    target = todays(library)
    partial = target.with_name("partial")
    with explained():
        if shutil.disk_usage(library.parent).free < 2 * library.stat().st_size + _SPARE_BYTES:
            raise LibraryError("full", str(target.parent))
        target.parent.mkdir(exist_ok=True)
        partial.unlink(missing_ok=True)
        try:
            with (
                closing(sqlite3.connect(library)) as source,
                closing(sqlite3.connect(partial)) as copy,
            ):
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                _check(copy)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
        # Today's stays even if a wrong clock once dated the others later.
        for old in [each for each in backups(library) if each != target][KEPT - 1 :]:
            old.unlink()


def replace_with(library: Path, backup: Path | None) -> Path:
    """Put a backup, or nothing, in a closed library's place. Returns where the old file went."""
    aside = library.with_name(f"library-damaged-{time.strftime('%Y-%m-%d-%H%M%S')}.sqlite3")
    while aside.exists():
        aside = aside.with_stem(aside.stem + "-again")
    partial = library.with_name("partial")
    with explained():
        try:
            if backup:
                shutil.copyfile(backup, partial)
                with closing(sqlite3.connect(partial)) as copy:
                    _check(copy)
            for tail in ("-wal", "-shm", ""):
                if (part := Path(f"{library}{tail}")).exists():
                    part.rename(f"{aside}{tail}")
            if backup:
                partial.replace(library)
        finally:
            partial.unlink(missing_ok=True)
    return aside


def _check(db: sqlite3.Connection) -> None:
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise LibraryError("damaged", verdict.splitlines()[-1])
