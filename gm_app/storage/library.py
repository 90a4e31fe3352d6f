"""One SQLite file that holds everything. Each write is on the disk when it returns."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeAlias, TypeVar

import msgspec

from engine.game import Summary

from . import backups
from .database import LibraryError, connect, explained, lock
from .saved import SavedGame, Step

__all__ = ["Library", "LibraryError", "Listing"]

T = TypeVar("T")
Statement: TypeAlias = tuple[str, tuple[object, ...]]

_SAVE_HEAD = (
    "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
    " over = excluded.over, updated = excluded.updated,"
    " summary = excluded.summary, head = excluded.head"
)


@dataclass(frozen=True)
class Listing:
    id: str
    game: str
    updated: float
    summary: Summary


@dataclass(frozen=True)
class Unsaved:
    """A game whose last save failed. The steps from `since` on may be missing."""

    saved: SavedGame
    since: int
    error: LibraryError


class Library:
    """While there is a `fault`, memory stands in for the file.

    Each write then tries the file again. If it opens, it gets all that was written meanwhile;
    if not, the write is kept in memory and raises the fault. `damage` is what was found wrong
    with a file that did open. A game that could not be saved is held on to, until `save_again`
    succeeds.
    """

    def __init__(self, path: Path | None) -> None:
        """Open or make the library at `path`. Without a path it lasts until it is closed."""
        self.path = path
        self.fault: LibraryError | None = None
        self.damage: LibraryError | None = None
        self.changed = False
        self._lock: sqlite3.Connection | None = None
        self._unwritten: list[Statement] = []
        self._held: dict[str, Unsaved] = {}
        with explained():
            self._db = connect(path)

    @classmethod
    def for_the_app(cls, path: Path) -> Self:
        """Open and lock the library. This never fails, since the evening must go on."""
        library = cls(None)
        library.path = path
        library.try_again()
        if library.fault and library.fault.cause not in ("damaged", "newer"):
            library._borrow(path, games=library.fault.cause not in ("second", "busy"))
        return library

    def close(self) -> None:
        self._db.close()
        if self._lock:
            self._lock.close()

    def try_again(self) -> None:
        """Move from memory to the file, or note the `fault` that prevents it."""
        assert self.path
        try:
            with explained():
                self._lock = self._lock or lock(self.path)
                emptied = self.path.exists() and not self.path.stat().st_size
                if emptied and backups.backups(self.path):
                    raise LibraryError("damaged", f"{self.path.name}: 0 B")
                db = connect(self.path)
                try:
                    _execute(db, self._unwritten)
                except sqlite3.Error:
                    db.close()
                    raise
        except LibraryError as error:
            self.fault = error
            return
        self._db.close()
        self._db, self.fault, self._unwritten = db, None, []

    def restore(self, backup: Path | None) -> Path:
        """Go on from a backup, or from nothing, plus what can still be read of the damaged file.

        That file is kept. Returns its new path.
        """
        assert self.path
        if not self.fault:
            self._db.close()
            self._db = connect(None)
        try:
            aside = backups.replace_with(self.path, backup)
        finally:
            self.try_again()
        self.damage = None
        self._salvage(aside)
        return aside

    @property
    def unsaved(self) -> list[Unsaved]:
        return list(self._held.values())

    def save(self, saved: SavedGame, since: int = 0) -> None:
        """Store a game. Steps before `since` are not written again."""
        if held := self._held.pop(saved.id, None):
            since = min(since, held.since)
        try:
            self._store(saved, since)
        except LibraryError as error:
            self._held[saved.id] = Unsaved(saved, since, error)
            raise

    def save_again(self) -> None:
        for held in self.unsaved:
            with suppress(LibraryError):
                self.save(held.saved, held.since)

    def _store(self, saved: SavedGame, since: int) -> None:
        with self._watched():
            (stored,) = self._db.execute(
                "SELECT coalesce(max(position) + 1, 0) FROM steps WHERE game_id = ?", (saved.id,)
            ).fetchone()
        since = min(since, stored)
        summary, head = _json(saved.summary), _json(msgspec.structs.asdict(saved) | {"steps": []})
        self._put(
            (_SAVE_HEAD, (saved.id, saved.game, saved.summary.over, saved.updated, summary, head)),
            ("DELETE FROM steps WHERE game_id = ? AND position >= ?", (saved.id, since)),
            *(
                ("INSERT INTO steps VALUES (?, ?, ?)", (saved.id, at, _json(step)))
                for at, step in enumerate(saved.steps[since:], since)
            ),
        )
        self._confirm()

    def load(self, game_id: str) -> SavedGame:
        if held := self._held.get(game_id):
            return msgspec.json.decode(_json(held.saved), type=SavedGame)
        with self._watched():
            row = self._db.execute("SELECT head FROM games WHERE id = ?", (game_id,)).fetchone()
            if row is None:
                raise LibraryError("missing", game_id)
            saved = msgspec.json.decode(row[0], type=SavedGame)
            steps = self._db.execute(
                "SELECT step FROM steps WHERE game_id = ? ORDER BY position", (game_id,)
            )
            saved.steps = [msgspec.json.decode(step, type=Step) for (step,) in steps]
            if not 0 <= saved.cursor <= len(saved.steps):
                raise LibraryError("damaged", f"{saved.cursor} / {len(saved.steps)}")
            return saved

    def delete(self, game_id: str) -> None:
        self._held.pop(game_id, None)
        self._write(("DELETE FROM games WHERE id = ?", (game_id,)))

    def count(self, *, over: bool) -> int:
        with self._watched():
            query = "SELECT count(*) FROM games WHERE over = ?"
            return int(self._db.execute(query, (over,)).fetchone()[0])

    def games(self, *, over: bool, limit: int = -1, skip: int = 0) -> list[Listing]:
        """Finished or unfinished games, the latest first. A damaged one hides no other."""
        with self._watched():
            rows = self._db.execute(
                "SELECT id, game, updated, summary FROM games WHERE over = ?"
                " ORDER BY updated DESC LIMIT ? OFFSET ?",
                (over, limit, skip),
            ).fetchall()
        held = [each.saved for each in reversed(self.unsaved) if not skip]
        listings = [
            Listing(s.id, s.game, s.updated, s.summary) for s in held if s.summary.over == over
        ]
        for game_id, game, updated, text in (row for row in rows if row[0] not in self._held):
            try:
                summary = msgspec.json.decode(text, type=Summary)
            except (msgspec.DecodeError, TypeError) as error:
                self.damage = LibraryError("damaged", str(error))
            else:
                listings.append(Listing(game_id, game, updated, summary))
        return listings

    def keep(self, shelf: str, name: str, value: object) -> None:
        """Store a setting, a group, a deck or the like under a name."""
        self._write(("REPLACE INTO kept VALUES (?, ?, ?)", (shelf, name, _json(value))))

    def kept(self, shelf: str, name: str, kind: type[T]) -> T | None:
        with self._watched():
            row = self._db.execute(
                "SELECT value FROM kept WHERE shelf = ? AND name = ?", (shelf, name)
            ).fetchone()
        with explained():
            return None if row is None else msgspec.json.decode(row[0], type=kind)

    def names(self, shelf: str) -> list[str]:
        with self._watched():
            rows = self._db.execute("SELECT name FROM kept WHERE shelf = ? ORDER BY name", (shelf,))
            return [name for (name,) in rows]

    def forget(self, shelf: str, name: str) -> None:
        self._write(("DELETE FROM kept WHERE shelf = ? AND name = ?", (shelf, name)))

    def _write(self, *statements: Statement) -> None:
        self._put(*statements)
        self._confirm()

    def _put(self, *statements: Statement) -> None:
        with self._watched():
            _execute(self._db, statements)
        self.changed = True
        if self.fault:
            self._unwritten += statements

    def _confirm(self) -> None:
        if self.fault:
            self.try_again()
        if self.fault:
            raise LibraryError(self.fault.cause, self.fault.detail)

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            with explained():
                yield
        except LibraryError as error:
            if error.cause == "damaged":
                self.damage = error
            raise

    def _borrow(self, path: Path, *, games: bool) -> None:
        """Copy into memory what tonight needs from a file that can only be read."""
        copies = ["INSERT INTO kept SELECT * FROM file.kept"]
        if games:
            copies += [
                "INSERT INTO games SELECT * FROM file.games WHERE over = 0",
                "INSERT INTO steps SELECT s.* FROM games JOIN file.steps s ON s.game_id = id",
            ]
        with suppress(sqlite3.Error, OSError):
            self._db.execute("ATTACH ? AS file", (_for_reading(path),))
            try:
                _execute(self._db, ((copy, ()) for copy in copies))
            finally:
                self._db.execute("DETACH file")

    def _salvage(self, damaged: Path) -> None:
        old = Library(None)
        old.close()
        with suppress(LibraryError), explained():
            old._db = sqlite3.connect(_for_reading(damaged), uri=True)
            with closing(old):
                with suppress(sqlite3.Error):
                    kept = old._db.execute("SELECT * FROM kept").fetchall()
                    self._write(*(("INSERT OR IGNORE INTO kept VALUES (?, ?, ?)", k) for k in kept))
                known = dict(self._db.execute("SELECT id, updated FROM games"))
                for game_id, updated in old._db.execute("SELECT id, updated FROM games"):
                    with suppress(LibraryError, TypeError):
                        if updated > known.get(game_id, 0):
                            self.save(old.load(game_id))


def _for_reading(path: Path) -> str:
    # Without a log beside it the file is whole, and can be read without making one.
    log = Path(f"{path}-wal")
    mode = "mode=ro" if log.exists() and log.stat().st_size else "mode=ro&immutable=1"
    return f"{path.absolute().as_uri()}?{mode}"


def _execute(db: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with db:
        for statement in statements:
            db.execute(*statement)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
