"""One SQLite file that holds everything. Each write is on the disk when it returns."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from engine.game import Summary
from engine.questions import Refused

from .saved import SavedGame, Step

T = TypeVar("T")

FORMAT = 1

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


class LibraryError(Exception):
    """`cause` ends the key of the message that explains it: `library-error-full`."""

    def __init__(self, cause: str, detail: str) -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail


@dataclass(frozen=True)
class Listing:
    id: str
    game: str
    updated: float
    summary: Summary


class Library:
    def __init__(self, path: Path | None) -> None:
        """Open or make the library at `path`. Without a path it lasts until it is closed."""
        self.path = path
        with _explained():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path or ":memory:", timeout=0.25)
            try:
                self._prepare()
            except Exception:
                self._db.close()
                raise

    def close(self) -> None:
        self._db.close()

    def save(self, saved: SavedGame, since: int = 0) -> None:
        """Store a game whose steps before `since` are stored already."""
        head = msgspec.structs.replace(saved, steps=[])
        with _explained(), self._db:
            self._db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
                " over = excluded.over, updated = excluded.updated,"
                " summary = excluded.summary, head = excluded.head",
                (
                    saved.id,
                    saved.game,
                    saved.summary.over,
                    saved.updated,
                    _json(saved.summary),
                    _json(head),
                ),
            )
            self._db.execute(
                "DELETE FROM steps WHERE game_id = ? AND position >= ?", (saved.id, since)
            )
            self._db.executemany(
                "INSERT INTO steps VALUES (?, ?, ?)",
                ((saved.id, at, _json(step)) for at, step in enumerate(saved.steps[since:], since)),
            )

    def load(self, game_id: str) -> SavedGame:
        with _explained():
            row = self._db.execute("SELECT head FROM games WHERE id = ?", (game_id,)).fetchone()
            if row is None:
                raise LibraryError("missing", game_id)
            saved = msgspec.json.decode(row[0], type=SavedGame)
            steps = self._db.execute(
                "SELECT step FROM steps WHERE game_id = ? ORDER BY position", (game_id,)
            )
            saved.steps = [msgspec.json.decode(step, type=Step) for (step,) in steps]
            return saved

    def delete(self, game_id: str) -> None:
        with _explained(), self._db:
            self._db.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def games(self, *, over: bool, limit: int = -1) -> list[Listing]:
        """Finished or unfinished games, the latest first."""
        with _explained():
            rows = self._db.execute(
                "SELECT id, game, updated, summary FROM games WHERE over = ?"
                " ORDER BY updated DESC LIMIT ?",
                (over, limit),
            )
            return [
                Listing(game_id, game, updated, msgspec.json.decode(summary, type=Summary))
                for game_id, game, updated, summary in rows
            ]

    def keep(self, shelf: str, name: str, value: object) -> None:
        """Store a setting, a group, a deck or the like under a name."""
        with _explained(), self._db:
            self._db.execute("REPLACE INTO kept VALUES (?, ?, ?)", (shelf, name, _json(value)))

    def kept(self, shelf: str, name: str, kind: type[T]) -> T | None:
        with _explained():
            row = self._db.execute(
                "SELECT value FROM kept WHERE shelf = ? AND name = ?", (shelf, name)
            ).fetchone()
            return None if row is None else msgspec.json.decode(row[0], type=kind)

    def names(self, shelf: str) -> list[str]:
        with _explained():
            rows = self._db.execute("SELECT name FROM kept WHERE shelf = ? ORDER BY name", (shelf,))
            return [name for (name,) in rows]

    def forget(self, shelf: str, name: str) -> None:
        with _explained(), self._db:
            self._db.execute("DELETE FROM kept WHERE shelf = ? AND name = ?", (shelf, name))

    def _prepare(self) -> None:
        # The version is read first: a newer library must not be touched at all.
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise LibraryError("newer", str(version))
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA foreign_keys = ON")
        if version == 0:
            self._db.executescript(_SCHEMA)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        causes = {
            sqlite3.SQLITE_FULL: "full",
            sqlite3.SQLITE_READONLY: "read-only",
            sqlite3.SQLITE_CANTOPEN: "read-only",
            sqlite3.SQLITE_BUSY: "busy",
            sqlite3.SQLITE_CORRUPT: "damaged",
            sqlite3.SQLITE_NOTADB: "damaged",
        }
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise LibraryError(causes.get(code, "disk"), str(error)) from error
    except (msgspec.DecodeError, Refused) as error:
        raise LibraryError("damaged", str(error)) from error
    except OSError as error:
        cause = "read-only" if isinstance(error, PermissionError) else "disk"
        raise LibraryError(cause, str(error)) from error
