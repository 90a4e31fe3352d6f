"""A game as a file of its own, to take to another computer."""

import hashlib
import json
import uuid
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any

import msgspec

from engine.match import Match
from engine.questions import Refused

from ..storage.library import Library, LibraryError
from ..storage.saved import LATEST, MOST_PROGRESS, SavedGame
from ..text.words import system_reason, tr
from .kind import GameKind
from .registry import GAMES, game_kind
from .replay import replay

FORMAT = "nightcall-game"
VERSION = 2
LARGEST = 10 * 1024 * 1024
DEEPEST = 32

_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class GameFileError(Exception):
    """Its `str()` says, in the interface language, what is wrong with the file."""

    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__(tr(f"file-{cause}", **facts))
        self.cause = cause


class _Label(msgspec.Struct):
    """What every version of the format starts with."""

    format: Any = None
    version: Any = None


class _File(_Label, kw_only=True):
    saved: SavedGame


def exported(saved: SavedGame) -> bytes:
    """The file's contents, with one step on each line."""
    head = msgspec.to_builtins(msgspec.structs.replace(saved, steps=[]))
    del head["steps"]
    start = msgspec.json.encode({"format": FORMAT, "version": VERSION, "saved": head})
    steps = b",\n".join(map(msgspec.json.encode, saved.steps))
    return start.removesuffix(b"}}") + b',"steps":[\n' + steps + b"\n]}}\n"


def read_game(path: Path) -> SavedGame:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except FileNotFoundError:
        raise GameFileError("missing", path=str(path)) from None
    except OSError as error:
        raise GameFileError("unreadable", path=str(path), reason=system_reason(error)) from None
    return game_in(data)


def game_in(data: bytes) -> SavedGame:
    """The game in a file's contents, checked so that it can be resumed and retold."""
    if len(data) > LARGEST:
        raise GameFileError("too-large")
    saved = _decoded(data)
    if saved.game not in GAMES:
        raise GameFileError("unknown-game", game=saved.game[:40])
    kind = game_kind(saved.game)
    if saved.rules_version > kind.rules.rules_version:
        raise GameFileError("newer-rules")
    if not 0 <= saved.cursor <= len(saved.steps):
        raise GameFileError("cursor", cursor=str(saved.cursor), steps=len(saved.steps))
    if not (0 <= saved.started < LATEST and 0 <= saved.updated < LATEST):
        raise GameFileError("date")
    _check_record(kind, saved)
    return saved


def take_in(library: Library, saved: SavedGame) -> bool:
    """Store an imported game and say whether it is new. It never replaces another game.

    Where its id is taken by a different record it gets a new one, which depends on the record
    alone, so that a second import finds the first.
    """
    record = _record(saved)
    try:
        # While memory stands in for the library, there is no telling which ids are taken.
        while not library.fault:
            if _record(library.load(saved.id)) == record:
                return False
            saved.id = hashlib.sha256(saved.id.encode() + record).hexdigest()[:32]
        saved.id = uuid.uuid4().hex
    except LibraryError as error:
        if error.cause != "missing":
            saved.id = uuid.uuid4().hex
    library.save(saved)
    return True


def _record(saved: SavedGame) -> bytes:
    parts = (saved.game, saved.setup, saved.steps, saved.cursor)
    return msgspec.json.encode(msgspec.to_builtins(parts), order="deterministic")


def _decoded(data: bytes) -> SavedGame:
    try:
        # An editor may have saved it again with a BOM, or as UTF-16.
        text = data.decode(json.detect_encoding(data)).strip().removesuffix("\x1a").encode()
    except UnicodeError:
        raise GameFileError("encoding" if FORMAT.encode() in data else "not-a-game") from None
    if _is_too_deep(text):
        raise GameFileError("too-deep", limit=DEEPEST)
    if FORMAT.encode() not in text:
        raise GameFileError("not-a-game")
    try:
        label = msgspec.json.decode(text, type=_Label)
        if label.format != FORMAT:
            raise GameFileError("not-a-game")
        if type(label.version) is not int or label.version < 1:
            raise GameFileError("damaged", place="$.version")
        if label.version > VERSION:
            raise GameFileError("newer", version=str(label.version)[:10])
        return msgspec.json.decode(text, type=_File).saved
    except msgspec.DecodeError as error:
        raise GameFileError("damaged", place=_place(error, "$")) from error
    except Refused:
        raise GameFileError("odd-value") from None


def _place(error: Exception, root: str) -> str:
    """Where msgspec found a fault, without its English."""
    place = root + str(error).partition(" - at `$")[2].rstrip("`")[:200]
    return "root" if place == "$" else place


def _is_too_deep(text: bytes) -> bool:
    unescaped = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(unescaped.split(b'"')[::2]).translate(None, _NOT_BRACKETS)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return any(depth > DEEPEST for depth in depths)


def _check_record(kind: GameKind[Any], saved: SavedGame) -> None:
    """Under today's rules the record must replay exactly. Under older ones it need only retell."""
    try:
        match, agreed = replay(saved)
    except msgspec.ValidationError as error:
        raise GameFileError("damaged", place=_place(error, "$.saved.setup")) from error
    except Refused:
        raise GameFileError("setup") from None
    setup = match.setup
    if saved.rules_version == kind.rules.rules_version:
        if Match(kind.rules, setup).game.events != saved.first_events:
            raise GameFileError("setup")
        if agreed < len(saved.steps):
            raise GameFileError("step", step=agreed + 1)
    claimed, saved.summary = saved.summary, match.game.summary()
    # Only an ending that today's rules do not reach is taken from the file, and within reason.
    if claimed.over and agreed < saved.cursor:
        sane = 0 <= claimed.progress <= MOST_PROGRESS and len(repr(claimed)) < 10_000
        sane = sane and set(claimed.winners) <= set(claimed.players)
        saved.summary = claimed if sane else replace(saved.summary, over=True)
    try:
        kind.retell(setup, saved.events())
    except Exception as error:
        # The recap trusts events as the rules wrote them, and may fail in any way on others.
        raise GameFileError("events") from error
