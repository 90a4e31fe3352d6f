"""Reads an open library, any row of which may be damaged."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from typing import Any, TypeVar

import msgspec

from engine.game import Event

from .database import LibraryError, explained
from .pictures import digest_of, put_back
from .rows import holds_setup, read_head, read_step
from .saved import SavedGame, Step

T = TypeVar("T")


class Reader:
    """`damaged` is told of all the damage that is met, whether or not the reading can go on."""

    def __init__(self, db: sqlite3.Connection, damaged: Callable[[LibraryError], None]) -> None:
        self.db = db
        self._damaged = damaged

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.watched():
            return self.db.execute(query, values).fetchall()

    def peek(self, read: Callable[..., T], query: str, *values: object) -> T | None:
        """What `read` makes of one row, or None if it is not there or is damaged."""
        try:
            with explained():
                return next((read(*row) for row in self.rows(query, *values)), None)
        except LibraryError as error:
            self._damaged(error)
            return None

    def head(self, game_id: str) -> SavedGame:
        """A game without its steps."""
        if not (found := self.rows("SELECT game, head FROM games WHERE id = ?", game_id)):
            raise LibraryError("missing", game_id)
        with self.watched():
            game, head = found[0]
            setup = "{}" if holds_setup(head) else self.setup(game_id)
            return read_head(game_id, game, head, put_back(setup, self.picture))

    def last_event(self, game_id: str, kind: str) -> Event | None:
        """Of the steps that count. They are read from the end, and only as far as needed."""
        query = (
            "SELECT step FROM steps WHERE game_id = ?1"
            " AND position < (SELECT json_extract(head, '$.cursor') FROM games WHERE id = ?1)"
            " ORDER BY position DESC"
        )
        with self.watched(), closing(self.db.execute(query, (game_id,))) as steps:
            events = (event for (step,) in steps for event in reversed(read_step(step).events))
            return next((event for event in events if event.kind == kind), None)

    def game(self, game_id: str, *, partly: bool) -> SavedGame:
        saved = self.head(game_id)
        with self.watched():
            if partly:
                return self.read_on(saved)
            query = "SELECT step FROM steps WHERE game_id = ? ORDER BY position"
            saved.steps = [read_step(step) for (step,) in self.rows(query, game_id)]
            if saved.cursor > len(saved.steps):
                raise LibraryError("damaged", f"{saved.cursor} / {len(saved.steps)}")
            return saved

    def read_on(self, head: SavedGame, spare: Sequence[Step] = ()) -> SavedGame:
        """A game up to its first lost step. `spare` steps fill in while they tell the same game."""
        steps: list[Step] = []
        query = "SELECT step FROM steps WHERE game_id = ? AND position = ?"
        for at in count():
            step = self.peek(read_step, query, head.id, at)
            if not step and at < min(head.cursor, len(spare)) and steps == spare[:at]:
                step = spare[at]
            if not step:
                break
            steps.append(step)
        if len(steps) < head.cursor:
            self._damaged(LibraryError("damaged", f"{head.cursor} / {len(steps)}"))
        return head.with_steps(steps, min(head.cursor, len(steps)))

    def setup(self, game_id: str) -> str:
        if not (found := self.rows("SELECT setup FROM setups WHERE game_id = ?", game_id)):
            raise LibraryError("damaged", f"setups: {game_id}")
        return msgspec.convert(found[0][0], str)

    def picture(self, digest: str) -> str:
        """Empty if it is damaged, since a card can be played without it."""
        url = self.peek(str, "SELECT url FROM pictures WHERE digest = ?", digest)
        if url and digest_of(url) == digest:
            return url
        self._damaged(LibraryError("damaged", f"pictures: {digest}"))
        return ""

    @contextmanager
    def watched(self) -> Iterator[None]:
        try:
            with explained():
                yield
        except LibraryError as error:
            if error.cause == "damaged":
                self._damaged(error)
            raise
