"""Takes all that can still be read of a damaged library, and fills it in from a backup."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, TypeAlias, TypeVar

import msgspec

from . import backups, rows
from .database import LibraryError, explained
from .pictures import digest_of, put_back, taken_out
from .reader import Reader
from .rows import DELETED
from .saved import SavedGame

T = TypeVar("T")
Replay: TypeAlias = Callable[[SavedGame], tuple[object, int]]


class Salvage:
    """A library is never older than its backup. Only `replay` can find damage that reads well."""

    def __init__(self, damaged: Reader, backup: Reader, replay: Replay | None) -> None:
        backups.check(backup.db)
        self._damaged, self._backup, self._replay = damaged, backup, replay
        self._pictures = _pictures_left(damaged) | _pictures_left(backup)

    def kept(self) -> Iterator[tuple[str, str, object]]:
        """Shelf, name and value. Of two with one name, the newer comes later."""
        orders = "shelf, name", "shelf DESC, name DESC"
        for source in (self._backup, self._damaged):
            yield from _reach(source, self._read_kept, "*", "kept", *orders)

    def games(self, deleted: Sequence[str]) -> Iterator[SavedGame]:
        """`deleted` are the ids on the shelf of deleted games, as that was salvaged."""
        damaged, backup, replay = self._damaged, self._backup, self._replay
        now = _heads_left(damaged, partial(self._read_head, (damaged, backup)))
        then = _heads_left(backup, partial(self._read_head, (backup,)))
        marks = backup.rows("SELECT name FROM kept WHERE shelf = ? AND value != 'null'", DELETED)
        for game_id in set(deleted) - {name for (name,) in marks}:
            # If it has steps, it was imported again.
            if not damaged.peek(bool, "SELECT 1 FROM steps WHERE game_id = ?", game_id):
                then.pop(game_id, None)
        for game_id in now | then:
            head = now.get(game_id)
            old = backup.read_on(then[game_id]) if game_id in then else None
            # Of the very same save, any difference is damage.
            if old and head and (old.updated, old.cursor) == (head.updated, head.cursor):
                yield old
                continue
            saved = damaged.read_on(head or then[game_id], old.steps if old else ())
            if old and not head and saved.steps != old.steps[: len(saved.steps)]:
                saved = saved.with_steps(saved.steps, len(saved.steps))
            if old and replay and _agreed(replay, saved) < min(saved.cursor, _agreed(replay, old)):
                saved = old
            yield saved

    def _with_pictures(self, text: str) -> str:
        return put_back(text, lambda digest: self._pictures.get(digest, ""))

    def _read_kept(self, shelf: Any, name: Any, text: str) -> tuple[str, str, object]:
        value = msgspec.json.decode(self._with_pictures(text))
        return msgspec.convert(shelf, str), msgspec.convert(name, str), value

    def _read_head(
        self, sources: Sequence[Reader], game_id: str, game: str, head: str
    ) -> SavedGame:
        """With the set-up of the first of these that has it whole."""
        for source in sources:
            with suppress(LibraryError), explained():
                setup = self._with_pictures(source.setup(game_id))
                return rows.read_head(game_id, game, head, setup)
        return rows.read_head(game_id, game, head, "{}")


def _pictures_left(source: Reader) -> dict[str, str]:
    """By the digest of what was read, so that nothing asks for a damaged one."""
    urls = _reach(source, str, "url", "pictures", "rowid", "rowid DESC")
    pictures = {digest_of(url): url for url in urls}
    # Format 3 has them inside its rows.
    for column, table, order in (("head", "games", "rowid"), ("value", "kept", "shelf, name")):
        pictured = f"{table} WHERE instr({column}, 'data:image/')"
        for _, inside in _reach(source, taken_out, column, pictured, order):
            pictures |= inside
    return pictures


def _heads_left(source: Reader, read: Callable[..., SavedGame]) -> dict[str, SavedGame]:
    heads = _reach(source, read, "id, game, head", "games", "id", "rowid")
    return {head.id: head for head in heads}


def _reach(
    source: Reader, read: Callable[..., T], columns: str, table: str, *orders: str
) -> Iterator[T]:
    """A damaged page ends a walk through a table, so it is walked in several orders."""
    for order in orders:
        rest = f"FROM {table} ORDER BY {order} LIMIT 1 OFFSET ?"
        for skip in count():
            if not source.peek(bool, f"SELECT 1 {rest}", skip):
                break
            if found := source.peek(read, f"SELECT {columns} {rest}", skip):
                yield found


def _agreed(replay: Replay, saved: SavedGame) -> int:
    with suppress(LibraryError), explained():
        return replay(saved)[1]
    return -1
