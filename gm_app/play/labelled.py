"""The JSON files that go from one computer to another, each labelled with its kind and version."""

import json
import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from engine.questions import Refused

from ..text.words import system_reason, tr

GAME, CARDS = "nightcall-game", "nightcall-cards"
LARGEST = 10 * 1024 * 1024
DEEPEST = 32


class FileRefused(Exception):
    """Its `str()` says, in the interface language, what is wrong with the file."""

    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__(tr(f"file-{cause}", **facts))
        self.cause = cause


class Label(msgspec.Struct):
    """What every version of either kind starts with."""

    format: Any = None
    version: Any = None


L = TypeVar("L", bound=Label)


def read(path: Path, largest: int = LARGEST) -> bytes:
    """No more than it takes to see that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except FileNotFoundError:
        raise FileRefused("missing", path=str(path)) from None
    except OSError as error:
        raise FileRefused("unreadable", path=str(path), reason=system_reason(error)) from None


def decoded(data: bytes, kind: str, newest: int, shape: type[L]) -> L:
    of = "" if kind == GAME else "set-"
    foreign = "not-a-set" if of else "a-set" if CARDS.encode() in data else "not-a-game"
    if len(data) > LARGEST:
        raise FileRefused("too-large")
    try:
        # An editor may have saved it again with a BOM, or as UTF-16.
        text = data.decode(json.detect_encoding(data)).rstrip().removesuffix("\x1a").encode()
    except UnicodeError:
        raise FileRefused(f"{of}encoding" if kind.encode() in data else foreign) from None
    if kind.encode() not in text:
        raise FileRefused("a-set" if CARDS.encode() in text else foreign)
    try:
        label = msgspec.json.decode(text, type=Label)
        if label.format != kind:
            raise FileRefused("a-set" if label.format == CARDS else foreign)
        if type(label.version) is not int or label.version < 1:
            raise FileRefused(f"{of}damaged", place="$.version")
        if label.version > newest:
            raise FileRefused("newer", version=str(label.version)[:10])
        contents = msgspec.json.decode(text, type=shape)
        _descend(msgspec.to_builtins(contents), DEEPEST)
        return contents
    except RecursionError:
        raise FileRefused("too-deep", limit=DEEPEST) from None
    except msgspec.DecodeError as error:
        if of and (line := _line_of(error, text)):
            raise FileRefused("set-mistyped", line=line) from error
        raise FileRefused(f"{of}damaged", place=place_of(error, "$")) from error
    except Refused:
        raise FileRefused("odd-value") from None


def place_of(error: Exception, root: str) -> str:
    """Where msgspec found a fault, without its English."""
    place = root + str(error).partition(" - at `$")[2].rstrip("`")[:200]
    return "root" if place == "$" else place


def _line_of(error: Exception, text: bytes) -> int | None:
    """Where it stops being JSON. A comma too many is noticed only at what follows it."""
    found = re.search(r"^JSON is malformed.*\(byte (\d+)\)$", str(error))
    if found is None:
        return None
    before = text[: int(found[1])]
    if "trailing comma" in str(error):
        before = before[: before.rfind(b",")]
    return before.count(b"\n") + 1


def _descend(value: object, levels: int) -> None:
    """msgspec takes whatever fits on the stack now, which might not fit when it is saved later."""
    if isinstance(value, (dict, list, tuple)):
        if not levels:
            raise RecursionError
        for inner in value.values() if isinstance(value, dict) else value:
            _descend(inner, levels - 1)
