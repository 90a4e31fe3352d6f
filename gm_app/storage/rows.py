"""How games and kept things are written as rows of the library, and read back."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

import msgspec

from engine.game import Summary

from .pictures import taken_out
from .saved import LATEST, MOST_PROGRESS, SavedGame, Step, best_among

Statement: TypeAlias = tuple[str, tuple[object, ...]]

# What is deleted leaves a mark on this shelf, so that a restore can tell it from what was lost.
DELETED = "deleted-games"
# The fields of a game that no move changes.
_START = ("setup", "first_events")
# Any such name is sound: a newer Nightcall may have games that this one lacks.
_GAME_NAME = re.compile(r"[a-z][a-z0-9_]{0,23}")

_SAVE_HEAD = (
    "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
    " over = excluded.over, updated = excluded.updated,"
    " summary = excluded.summary, head = excluded.head"
)
_SAVE_SETUP = (
    "INSERT INTO setups VALUES (?, ?) ON CONFLICT (game_id) DO UPDATE SET"
    " setup = excluded.setup WHERE setup != excluded.setup"
)
_SAVE_PICTURE = (
    "INSERT INTO pictures VALUES (?, ?) ON CONFLICT (digest) DO UPDATE SET"
    " url = excluded.url WHERE url != excluded.url"
)
# REPLACE would not set off the trigger that deletes the old value's picture.
_KEEP = (
    "INSERT INTO kept VALUES (?, ?, ?) ON CONFLICT (shelf, name) DO UPDATE SET"
    " value = excluded.value"
)

read_step = msgspec.json.Decoder(Step).decode
_fields = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


@dataclass(frozen=True)
class Listing:
    id: str
    game: str
    updated: float
    summary: Summary
    best: int | None = None


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def saving(saved: SavedGame, since: int, *, with_setup: bool) -> Iterator[Statement]:
    """The game's head, and its steps from `since` on."""
    head: dict[str, object] = msgspec.structs.asdict(saved) | {"steps": []}
    start = {field: head.pop(field) for field in _START}
    listed = saved.id, saved.game, saved.summary.over, saved.updated, as_json(saved.summary)
    yield _SAVE_HEAD, (*listed, as_json(head))
    if with_setup:
        yield from _with_pictures(_SAVE_SETUP, (saved.id,), as_json(start))
    yield "DELETE FROM steps WHERE game_id = ? AND position >= ?", (saved.id, since)
    for at, step in enumerate(saved.steps[since:], since):
        yield "INSERT INTO steps VALUES (?, ?, ?)", (saved.id, at, as_json(step))


def deleting(game_id: str) -> Iterator[Statement]:
    yield "DELETE FROM games WHERE id = ?", (game_id,)
    yield _KEEP, (DELETED, game_id, "true")


def keeping(shelf: str, texts: Mapping[str, str]) -> Iterator[Statement]:
    """`texts` are JSON, by name."""
    for name, text in texts.items():
        yield from _with_pictures(_KEEP, (shelf, name), text)


def moving_setup(game_id: str, text: str) -> Iterator[Statement]:
    """Take the set-up out of a head that formats 1 to 3 wrote."""
    head = _fields(text)
    start = {field: head.pop(field) for field in _START if field in head}
    yield "UPDATE games SET head = ? WHERE id = ?", (as_json(head), game_id)
    yield from _with_pictures(_SAVE_SETUP, (game_id,), as_json(start))


def holds_setup(head: str) -> bool:
    return "setup" in _fields(head)


def read_head(game_id: str, game: str, head: str, setup: str) -> SavedGame:
    """A game without its steps, from its rows in `games` and `setups`."""
    saved = msgspec.json.decode(as_json(_fields(setup) | _fields(head)), type=SavedGame)
    dated = 0 <= saved.started < LATEST and 0 <= saved.updated < LATEST
    if (saved.id, saved.game) != (game_id, game) or saved.cursor < 0 or not dated:
        raise ValueError(game_id)
    return saved


def read_listing(
    game_id: str, game: str, in_head: str, updated: float, text: str, best: object
) -> Listing:
    """Both copies of the game's name must agree, which tells an unknown game from damage."""
    summary = msgspec.json.decode(text, type=Summary)
    named = isinstance(game, str) and game == in_head and _GAME_NAME.fullmatch(game)
    if not (isinstance(game_id, str) and named and 0 <= updated < LATEST):
        raise ValueError(game_id)
    # Format 1 may hold whatever an imported file claimed.
    if not 0 <= summary.progress <= MOST_PROGRESS:
        summary = replace(summary, progress=0)
    return Listing(game_id, game, updated, summary, best_among(summary, best))


def _with_pictures(query: str, key: tuple[str, ...], text: str) -> Iterator[Statement]:
    text, pictures = taken_out(text)
    for picture in pictures.items():
        yield _SAVE_PICTURE, picture
    yield query, (*key, text)
