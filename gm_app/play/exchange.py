"""A game as a file of its own, to take to another computer."""

import hashlib
import uuid
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from engine.match import Match
from engine.questions import Refused

from ..storage.library import Library, LibraryError
from ..storage.saved import LATEST, MOST_PROGRESS, SavedGame, best_among
from .kind import GameKind
from .labelled import GAME, FileRefused, Label, decoded, place_of, read
from .recap import name_the_best
from .registry import GAMES, game_kind
from .replay import replay

VERSION = 4


class _File(Label, kw_only=True):
    saved: SavedGame


def exported(saved: SavedGame) -> bytes:
    """The file's contents, with one step on each line."""
    head = msgspec.to_builtins(msgspec.structs.replace(saved, steps=[]))
    del head["steps"]
    start = msgspec.json.encode({"format": GAME, "version": VERSION, "saved": head})
    steps = b",\n".join(map(msgspec.json.encode, saved.steps))
    return start.removesuffix(b"}}") + b',"steps":[\n' + steps + b"\n]}}\n"


def read_game(path: Path) -> SavedGame:
    return game_in(read(path))


def game_in(data: bytes) -> SavedGame:
    """The game in a file's contents, checked so that it can be resumed and retold."""
    saved = decoded(data, GAME, VERSION, _File).saved
    if saved.game not in GAMES:
        raise FileRefused("unknown-game", game=saved.game[:40])
    kind = game_kind(saved.game)
    if saved.rules_version > kind.rules.rules_version:
        raise FileRefused("newer-rules")
    if not 0 <= saved.cursor <= len(saved.steps):
        raise FileRefused("cursor", cursor=str(saved.cursor), steps=len(saved.steps))
    if not (0 <= saved.started < LATEST and 0 <= saved.updated < LATEST):
        raise FileRefused("date")
    _check_record(kind, saved)
    return saved


def take_in(library: Library, saved: SavedGame) -> bool:
    """Store an imported game and say whether it is new. It never replaces another game.

    Where its id is taken by a different record it gets a new one, which depends on the record
    alone, so that a second import finds the first. A known game with no best player takes the
    file's.
    """
    record = _record(saved)
    try:
        # While memory stands in for the library, there is no telling which ids are taken.
        while not library.fault:
            if _record(known := library.load(saved.id)) == record:
                if known.best is None and saved.best is not None:
                    name_the_best(library, known, saved.best)
                saved.best, saved.updated = known.best, known.updated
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


def _check_record(kind: GameKind[Any], saved: SavedGame) -> None:
    """Under today's rules the record must replay exactly. Under older ones it need only retell."""
    try:
        match, agreed = replay(saved)
    except msgspec.ValidationError as error:
        raise FileRefused("damaged", place=place_of(error, "$.saved.setup")) from error
    except Refused:
        raise FileRefused("setup") from None
    setup = match.setup
    if saved.rules_version == kind.rules.rules_version:
        if Match(kind.rules, setup).game.events != saved.first_events:
            raise FileRefused("setup")
        if agreed < len(saved.steps):
            raise FileRefused("step", step=agreed + 1)
    claimed, saved.summary = saved.summary, match.game.summary()
    # Only an ending that today's rules do not reach is taken from the file, and within reason.
    if claimed.over and agreed < saved.cursor:
        sane = 0 <= claimed.progress <= MOST_PROGRESS and len(repr(claimed)) < 10_000
        sane = sane and set(claimed.winners) <= set(claimed.players)
        saved.summary = claimed if sane else replace(saved.summary, over=True)
    saved.best = best_among(saved.summary, saved.best)
    try:
        kind.retell(setup, saved.events())
    except Exception as error:
        # The recap trusts events as the rules wrote them, and may fail in any way on others.
        raise FileRefused("events") from error
