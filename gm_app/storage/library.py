"""One SQLite file that holds everything. Each write is on the disk when it returns."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

import msgspec

from engine.game import Event

from . import backups, rows
from .database import PICTURE_IN_USE, LibraryError, connect, explained, format_of, lock, uri_of
from .pictures import put_back
from .reader import Reader
from .rows import DELETED, Listing, Statement, as_json, read_listing
from .salvage import Replay, Salvage
from .saved import SavedGame

if TYPE_CHECKING:
    from filelock import BaseFileLock

__all__ = ["Library", "LibraryError", "Listing"]

T = TypeVar("T")


@dataclass(frozen=True)
class Unsaved:
    """A game whose last save failed. The steps from `since` on may be missing."""

    saved: SavedGame
    since: int
    error: LibraryError


class Library:
    """A write that fails raises, and waits in memory until `save_again` succeeds.

    Only the latest of each game and kept thing waits, and reads find it there. While there is a
    `fault` the file is not open, and each write tries it again. `damage` is what was found wrong
    with a file that did open.
    """

    def __init__(self, path: Path | None) -> None:
        """Open or make the library at `path`. Without a path it lasts until it is closed."""
        self.path = path
        self.fault: LibraryError | None = None
        self.damage: LibraryError | None = None
        self.changed = False
        self._lock: BaseFileLock | None = None
        # What waits: games by id, kept things as JSON by shelf and name, and deleted games' ids.
        self._held: dict[str, Unsaved] = {}
        self._held_shelves: dict[str, dict[str, str]] = {}
        self._held_deletions: set[str] = set()
        self._watchers: list[Callable[[], object]] = []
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

    @classmethod
    @contextmanager
    def reading(cls, path: Path | None) -> Iterator[Self]:
        """The file as it is now, even while the app has it. Nothing is made or changed."""
        with closing(cls(None)) as library:
            try:
                with explained():
                    if path and path.exists():
                        library.close()
                        library._db = sqlite3.connect(_for_reading(path), uri=True)
                        # With the pragma, SQLite reads what there is of a file that was cut short.
                        library._db.executescript("PRAGMA writable_schema = ON; BEGIN")
                        if not format_of(library._db):
                            raise LibraryError("damaged", f"{path.name}: 0 B")
            except LibraryError as error:
                library.fault = error
            yield library

    def close(self) -> None:
        self._db.close()
        if self._lock:
            self._lock.release()

    def try_again(self) -> None:
        """Open the file and write what has waited, or note the `fault` that prevents it."""
        assert self.path
        try:
            with explained():
                self._lock = self._lock or lock(self.path)
                emptied = self.path.exists() and not self.path.stat().st_size
                if emptied and backups.backups(self.path):
                    raise LibraryError("damaged", f"{self.path.name}: 0 B")
                db = connect(self.path)
        except LibraryError as error:
            self.fault = error
            return
        self._db.close()
        self._db, self.fault = db, None
        # The file may have been changed or mended meanwhile, so each game is written whole.
        self._held = {held.saved.id: replace(held, since=0) for held in self.unsaved}
        self.save_again()

    def restore(self, backup: Path | None, replay: Replay | None = None) -> Path:
        """Go on from what can still be read of the damaged file, filled in from a backup, if any.

        The file is kept: returns its new path.
        """
        assert self.path
        if backup and not backup.exists():
            raise LibraryError("disk", str(backup))
        if not self.fault:
            self._db.close()
            self._db = connect(None)
        try:
            with closing(Library(None)) as mended, explained():
                with self.reading(self.path) as damaged, self.reading(backup) as earlier:
                    if earlier.fault:
                        raise earlier.fault
                    salvage = Salvage(damaged._read, earlier._read, replay)
                    for shelf, name, value in salvage.kept():
                        mended.keep(shelf, name, value)
                    for saved in salvage.games(mended.names(DELETED)):
                        mended.save(saved)
                aside = backups.replace_with(self.path, mended._db)
        finally:
            self.try_again()
        self.damage = None
        return aside

    @property
    def unsaved(self) -> list[Unsaved]:
        return [replace(held, error=self.fault or held.error) for held in self._held.values()]

    @property
    def waiting(self) -> bool:
        """Whether `save_again` has anything to write."""
        return bool(self._held or self._held_shelves or self._held_deletions)

    def watch_failures(self, watcher: Callable[[], object]) -> None:
        """It is called whenever a write fails and begins to wait."""
        self._watchers.append(watcher)

    def save(self, saved: SavedGame, since: int = 0) -> None:
        """Store a game. Steps before `since` are not written again, nor then is its set-up."""
        self._held_deletions.discard(saved.id)
        if held := self._held.pop(saved.id, None):
            since = min(since, held.since)
        try:
            self._write(self._saving(saved, 0 if self.fault else since))
        except LibraryError as error:
            self._held[saved.id] = Unsaved(saved, since, error)
            self._tell_watchers()
            raise

    def save_again(self) -> None:
        if self.fault:
            if self.waiting:
                self.try_again()
            return
        for game_id in list(self._held_deletions):
            with suppress(LibraryError):
                self.delete(game_id)
        for held in self.unsaved:
            with suppress(LibraryError):
                self.save(held.saved, held.since)
        for shelf in list(self._held_shelves):
            with suppress(LibraryError):
                self._write(rows.keeping(shelf, self._held_shelves[shelf]))
                del self._held_shelves[shelf]

    def count_steps(self, game_id: str) -> int:
        query = "SELECT coalesce(max(position) + 1, 0) FROM steps WHERE game_id = ?"
        return int(self._read.rows(query, game_id)[0][0])

    def load(self, game_id: str, *, partly: bool = False) -> SavedGame:
        """With `partly`, a game whose record is damaged stops short of the damage."""
        if held := self._held.get(game_id):
            return msgspec.json.decode(as_json(held.saved), type=SavedGame)
        return self._read.game(game_id, partly=partly)

    def setup(self, game_id: str) -> object:
        """A game's set-up as plain values. None of its steps is read."""
        if held := self._held.get(game_id):
            return msgspec.to_builtins(held.saved.setup)
        return self._read.head(game_id).setup

    def last_event(self, game_id: str, kind: str) -> Event | None:
        if held := self._held.get(game_id):
            return next((each for each in held.saved.events()[::-1] if each.kind == kind), None)
        return self._read.last_event(game_id, kind)

    def delete(self, game_id: str) -> None:
        """It waits only while there is a `fault`. Otherwise a game that is not deleted stays."""
        self._held.pop(game_id, None)
        try:
            self._write(rows.deleting(game_id))
        except LibraryError:
            if self.fault:
                _execute(self._db, rows.deleting(game_id))
                self._held_deletions.add(game_id)
                self._tell_watchers()
            raise
        self._held_deletions.discard(game_id)

    def count(self, *, over: bool) -> int:
        stored = len(self._read.rows("SELECT 1 FROM games WHERE over = ?", over))
        query = "SELECT 1 FROM games WHERE id = ? AND over = ?"
        outdated = sum(len(self._read.rows(query, game_id, over)) for game_id in self._held)
        return stored - outdated + sum(each.saved.summary.over == over for each in self.unsaved)

    def games(self, *, over: bool, limit: int = -1, skip: int = 0) -> list[Listing]:
        """Finished or unfinished games, the latest first. A damaged one hides no other."""
        query = "SELECT rowid FROM games WHERE over = ? ORDER BY updated DESC LIMIT ? OFFSET ?"
        found = self._read.rows(query, over, limit, skip)
        held = [each.saved for each in self.unsaved if not skip]
        held.sort(key=lambda saved: saved.updated, reverse=True)
        in_head = "CASE WHEN json_valid(head) THEN json_extract(head, '$.game') ELSE game END"
        best = "CASE WHEN json_valid(head) THEN json_extract(head, '$.best') END"
        query = f"SELECT id, game, {in_head}, updated, summary, {best} FROM games WHERE rowid = ?"
        stored = (self._read.peek(read_listing, query, *row) for row in found)
        return [
            *(
                Listing(s.id, s.game, s.updated, s.summary, s.best)
                for s in held
                if s.summary.over == over
            ),
            *(each for each in stored if each and each.id not in self._held),
        ]

    def keep(self, shelf: str, name: str, value: object) -> None:
        """Store a setting, a group, a deck or the like under a name."""
        self.keep_all(shelf, {name: value})

    def keep_all(self, shelf: str, values: Mapping[str, object]) -> None:
        """All of them are written, or all of them wait."""
        texts = {name: as_json(value) for name, value in values.items()}
        texts = self._held_shelves.pop(shelf, {}) | texts
        try:
            self._write(rows.keeping(shelf, texts))
        except LibraryError:
            self._held_shelves[shelf] = texts
            self._tell_watchers()
            raise

    def kept(self, shelf: str, name: str, kind: type[T]) -> T | None:
        query = "SELECT value FROM kept WHERE shelf = ? AND name = ?"
        with explained():
            text = self._held_shelves.get(shelf, {}).get(name)
            if text is None:
                found = self._read.rows(query, shelf, name)
                text = put_back(found[0][0], self._read.picture) if found else "null"
            return None if text == "null" else msgspec.json.decode(text, type=kind)

    def names(self, shelf: str) -> list[str]:
        query = "SELECT name, value != 'null' FROM kept WHERE shelf = ?"
        exists = dict(self._read.rows(query, shelf))
        exists |= {name: text != "null" for name, text in self._held_shelves.get(shelf, {}).items()}
        return sorted(name for name in exists if exists[name] and isinstance(name, str))

    def forget(self, shelf: str, name: str) -> None:
        self.keep(shelf, name, None)

    @property
    def _read(self) -> Reader:
        return Reader(self._db, self._note_damage)

    def _note_damage(self, error: LibraryError) -> None:
        self.damage = error

    def _write(self, statements: Iterable[Statement]) -> None:
        if self.fault:
            self.try_again()
        if self.fault:
            raise LibraryError(self.fault.cause, self.fault.detail)
        with self._read.watched():
            _execute(self._db, statements)
        self.changed = True

    def _tell_watchers(self) -> None:
        for watcher in self._watchers:
            watcher()

    def _saving(self, saved: SavedGame, since: int) -> Iterator[Statement]:
        """As a generator, it looks at the file only once `_write` has opened it."""
        since = min(since, self.count_steps(saved.id))
        has_setup = since > 0 and self._read.rows(
            "SELECT 1 FROM setups WHERE game_id = ?", saved.id
        )
        yield from rows.saving(saved, since, with_setup=not has_setup)

    def _borrow(self, path: Path, *, games: bool) -> None:
        """Copy into memory what tonight needs from a file that can only be read."""
        copies = ["INSERT INTO kept SELECT * FROM file.kept"]
        if games:
            copies += [
                "INSERT INTO games SELECT * FROM file.games WHERE over = 0",
                "INSERT INTO steps SELECT s.* FROM games JOIN file.steps s ON s.game_id = id",
            ]
        since_format_4 = [
            "INSERT INTO setups SELECT s.* FROM games JOIN file.setups s ON s.game_id = id",
            f"INSERT INTO pictures SELECT * FROM file.pictures WHERE {PICTURE_IN_USE}",
        ]
        with suppress(sqlite3.Error, OSError):
            self._db.execute("ATTACH ? AS file", (_for_reading(path),))
            try:
                for group in (copies, since_format_4):
                    _execute(self._db, ((copy, ()) for copy in group))
            finally:
                self._db.execute("DETACH file")


def _for_reading(path: Path) -> str:
    # Without a log beside it the file is whole, and can be read without making one.
    log = Path(f"{path}-wal")
    mode = "" if log.exists() and log.stat().st_size else "&immutable=1"
    if Path(f"{path}-shm").exists() and log.exists():
        mode = "&readonly_shm=1"
    return f"{uri_of(path.absolute())}?mode=ro{mode}"


def _execute(db: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with db:
        for statement in statements:
            db.execute(*statement)
