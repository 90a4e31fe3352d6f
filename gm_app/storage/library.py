"""One SQLite file that holds everything. Each write is on the disk when it returns."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any, Self, TypeAlias, TypeVar

import msgspec

from engine.game import Summary

from . import backups
from .database import LibraryError, connect, explained, format_of, lock, uri_of
from .saved import LATEST, MOST_PROGRESS, SavedGame, Step

__all__ = ["Library", "LibraryError", "Listing"]

T = TypeVar("T")
Statement: TypeAlias = tuple[str, tuple[object, ...]]
Replay: TypeAlias = Callable[[SavedGame], tuple[object, int]]

_SAVE_HEAD = (
    "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
    " over = excluded.over, updated = excluded.updated,"
    " summary = excluded.summary, head = excluded.head"
)
# What is deleted leaves a mark, so that a restore can tell it from what was lost.
_DELETED = "deleted-games"
_step = msgspec.json.Decoder(Step).decode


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

    def restore(self, backup: Path | None, replay: Replay | None = None) -> Path:
        """Go on from what can still be read of the damaged file, filled in from a backup, if any.

        Only `replay` can find damage that still reads well. The file is kept: returns its new path.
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
                    mended._salvage(damaged, earlier, replay)
                aside = backups.replace_with(self.path, mended._db)
        finally:
            self.try_again()
        self.damage = None
        self._held = {held.saved.id: replace(held, since=0) for held in self.unsaved}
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

    def count_steps(self, game_id: str) -> int:
        query = "SELECT coalesce(max(position) + 1, 0) FROM steps WHERE game_id = ?"
        return int(self._rows(query, game_id)[0][0])

    def _store(self, saved: SavedGame, since: int) -> None:
        since = min(since, self.count_steps(saved.id))
        summary, head = _json(saved.summary), _json(msgspec.structs.asdict(saved) | {"steps": []})
        self._write(
            (_SAVE_HEAD, (saved.id, saved.game, saved.summary.over, saved.updated, summary, head)),
            ("DELETE FROM steps WHERE game_id = ? AND position >= ?", (saved.id, since)),
            *(
                ("INSERT INTO steps VALUES (?, ?, ?)", (saved.id, at, _json(step)))
                for at, step in enumerate(saved.steps[since:], since)
            ),
        )

    def load(self, game_id: str, *, partly: bool = False) -> SavedGame:
        """With `partly`, a game whose record is damaged stops short of the damage."""
        if held := self._held.get(game_id):
            return msgspec.json.decode(_json(held.saved), type=SavedGame)
        if not (rows := self._rows("SELECT id, game, head FROM games WHERE id = ?", game_id)):
            raise LibraryError("missing", game_id)
        with self._watched():
            saved = _head(*rows[0])
            if partly:
                return self._read_on(saved)
            query = "SELECT step FROM steps WHERE game_id = ? ORDER BY position"
            saved.steps = [_step(step) for (step,) in self._rows(query, game_id)]
            if saved.cursor > len(saved.steps):
                raise LibraryError("damaged", f"{saved.cursor} / {len(saved.steps)}")
            return saved

    def delete(self, game_id: str) -> None:
        self._held.pop(game_id, None)
        mark = "REPLACE INTO kept VALUES (?, ?, 'true')", (_DELETED, game_id)
        self._write(("DELETE FROM games WHERE id = ?", (game_id,)), mark)

    def count(self, *, over: bool) -> int:
        return len(self._rows("SELECT 1 FROM games WHERE over = ?", over))

    def games(self, *, over: bool, limit: int = -1, skip: int = 0) -> list[Listing]:
        """Finished or unfinished games, the latest first. A damaged one hides no other."""
        query = "SELECT rowid FROM games WHERE over = ? ORDER BY updated DESC LIMIT ? OFFSET ?"
        rows = self._rows(query, over, limit, skip)
        held = [each.saved for each in reversed(self.unsaved) if not skip]
        query = "SELECT id, game, updated, summary FROM games WHERE rowid = ?"
        stored = (self._peek(_listing, query, *row) for row in rows)
        return [
            *(Listing(s.id, s.game, s.updated, s.summary) for s in held if s.summary.over == over),
            *(each for each in stored if each and each.id not in self._held),
        ]

    def keep(self, shelf: str, name: str, value: object) -> None:
        """Store a setting, a group, a deck or the like under a name."""
        self.keep_all(shelf, {name: value})

    def keep_all(self, shelf: str, values: Mapping[str, object]) -> None:
        """All of them, or none."""
        query = "REPLACE INTO kept VALUES (?, ?, ?)"
        self._write(*((query, (shelf, name, _json(value))) for name, value in values.items()))

    def kept(self, shelf: str, name: str, kind: type[T]) -> T | None:
        query = "SELECT value FROM kept WHERE shelf = ? AND name = ? AND value != 'null'"
        with explained():
            rows = self._rows(query, shelf, name)
            return msgspec.json.decode(rows[0][0], type=kind) if rows else None

    def names(self, shelf: str) -> list[str]:
        query = "SELECT name FROM kept WHERE shelf = ? AND value != 'null' ORDER BY name"
        return [name for (name,) in self._rows(query, shelf) if isinstance(name, str)]

    def forget(self, shelf: str, name: str) -> None:
        self.keep(shelf, name, None)

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._watched():
            return self._db.execute(query, values).fetchall()

    def _write(self, *statements: Statement) -> None:
        with self._watched():
            _execute(self._db, statements)
        self.changed = True
        if self.fault:
            self._unwritten += statements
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

    def _salvage(self, damaged: "Library", backup: "Library", replay: Replay | None) -> None:
        """Take all that can be read of both. A library is never older than its backup."""
        if backup.fault:
            raise backup.fault
        backups.check(backup._db)
        for source in (backup, damaged):
            for row in source._reach(_kept, "*", "kept", "shelf, name", "shelf DESC, name DESC"):
                self.keep(*row)
        now, then = (
            {s.id: s for s in source._reach(_head, "id, game, head", "games", "id", "rowid")}
            for source in (damaged, backup)
        )
        for game_id in set(self.names(_DELETED)) - set(backup.names(_DELETED)):
            # If it has steps, it was imported again.
            if not damaged._peek(bool, "SELECT 1 FROM steps WHERE game_id = ?", game_id):
                then.pop(game_id, None)
        for game_id in now | then:
            head = now.get(game_id)
            old = backup._read_on(then[game_id]) if game_id in then else None
            # Of the very same save, any difference is damage.
            if old and head and (old.updated, old.cursor) == (head.updated, head.cursor):
                self.save(old)
                continue
            saved = damaged._read_on(head or then[game_id], old.steps if old else ())
            if old and not head and saved.steps != old.steps[: len(saved.steps)]:
                saved = saved.with_steps(saved.steps, len(saved.steps))
            if old and replay and _agreed(replay, saved) < min(saved.cursor, _agreed(replay, old)):
                saved = old
            self.save(saved)

    def _read_on(self, head: SavedGame, spare: Sequence[Step] = ()) -> SavedGame:
        """A game up to its first lost step. `spare` steps fill in while they tell the same game."""
        steps: list[Step] = []
        query = "SELECT step FROM steps WHERE game_id = ? AND position = ?"
        for at in count():
            step = self._peek(_step, query, head.id, at)
            if not step and at < min(head.cursor, len(spare)) and steps == spare[:at]:
                step = spare[at]
            if not step:
                break
            steps.append(step)
        if len(steps) < head.cursor:
            self.damage = LibraryError("damaged", f"{head.cursor} / {len(steps)}")
        return head.with_steps(steps, min(head.cursor, len(steps)))

    def _reach(self, read: Callable[..., T], columns: str, table: str, *orders: str) -> Iterator[T]:
        """A damaged page ends a walk through a table, so it is walked in several orders."""
        for order in orders:
            rest = f"FROM {table} ORDER BY {order} LIMIT 1 OFFSET ?"
            for skip in count():
                if not self._peek(bool, f"SELECT 1 {rest}", skip):
                    break
                if found := self._peek(read, f"SELECT {columns} {rest}", skip):
                    yield found

    def _peek(self, read: Callable[..., T], query: str, *values: object) -> T | None:
        """What `read` makes of one row, or None if it is not there or is damaged."""
        try:
            with explained():
                return next((read(*row) for row in self._rows(query, *values)), None)
        except LibraryError as error:
            self.damage = error
            return None


def _agreed(replay: Replay, saved: SavedGame) -> int:
    with suppress(LibraryError), explained():
        return replay(saved)[1]
    return -1


def _kept(shelf: Any, name: Any, value: str) -> tuple[str, str, object]:
    return msgspec.convert(shelf, str), msgspec.convert(name, str), msgspec.json.decode(value)


def _head(game_id: str, game: str, text: str) -> SavedGame:
    saved = msgspec.json.decode(text, type=SavedGame)
    dated = 0 <= saved.started < LATEST and 0 <= saved.updated < LATEST
    if (saved.id, saved.game) != (game_id, game) or saved.cursor < 0 or not dated:
        raise ValueError(game_id)
    return saved


def _listing(game_id: str, game: str, updated: float, text: str) -> Listing:
    summary = msgspec.json.decode(text, type=Summary)
    if not (isinstance(game_id, str) and game in ("fox", "squid") and 0 <= updated < LATEST):
        raise ValueError(game_id)
    # Format 1 may hold whatever an imported file claimed.
    if not 0 <= summary.progress <= MOST_PROGRESS:
        summary = replace(summary, progress=0)
    return Listing(game_id, game, updated, summary)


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


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
