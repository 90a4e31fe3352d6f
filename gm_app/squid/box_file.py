"""Reads and writes the TOML file that says what is in a box."""

import re
import tomllib
import unicodedata
from dataclasses import asdict, fields
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from engine.questions import Refused
from engine.squid.box import Box

from ..folders import RESOURCES
from ..text.decoding import END_OF_FILE, encoding_of
from ..text.words import system_reason

FORMAT = 1
MOST_BYTES = 10_000_000
DEEPEST = 8
# A whole box takes about 1,000, and far more would keep the TOML parser busy for long.
MOST_CHARACTERS = 20_000
_TOO_LONG = re.compile(r"\w{40}")
_SHAPE_TABLES = ("dalgona_cards", "dalgona_steps")
_KEYS = tuple(field.name for field in fields(Box))
# What a word processor puts in place of TOML's own quotes.
_QUOTES = str.maketrans("“”‘’", "\"\"''")


@cache
def assumed_box() -> Box:
    values = tomllib.loads((RESOURCES / "squid/box.toml").read_text(encoding="utf-8"))
    return msgspec.convert(values, Box)


def changed_box(changes: dict[str, Any]) -> Box:
    """The assumed box with some values replaced; the dalgona tables go shape by shape."""
    values = asdict(assumed_box())
    for key, value in changes.items():
        if key not in _KEYS:
            raise Refused("squid-box-key", value=key[:40], known=", ".join(_KEYS))
        merges = key in _SHAPE_TABLES and isinstance(value, dict)
        values[key] = values[key] | value if merges else value
    try:
        return msgspec.convert(values, Box)
    except msgspec.ValidationError as error:
        named = re.search(r"\$\.(\w+)", str(error))
        raise Refused("squid-box-type", name=named[1] if named else "") from None


def read_box(path: Path) -> Box:
    """Raises `Refused`, naming the cause."""
    try:
        with path.open("rb") as file:
            return parse_box(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise Refused("squid-box-unreadable", detail=system_reason(error)) from None


def parse_box(data: bytes) -> Box:
    if len(data) > MOST_BYTES:
        raise Refused("squid-box-large")
    text = re.sub(r"[#＃].*", "", _decoded(data)).rstrip()
    if len(text) > MOST_CHARACTERS:
        raise Refused("squid-box-large")
    # A Chinese keyboard types full-width marks, letters and digits.
    text = unicodedata.normalize("NFKC", text).translate(_QUOTES).lower()
    if word := _TOO_LONG.search(text):
        raise Refused("squid-box-word", value=word[0][:12])
    if _depth(text) > DEEPEST:
        raise Refused("squid-box-deep", most=DEEPEST)
    try:
        values = tomllib.loads(text)
    except ValueError as error:
        raise Refused("squid-box-syntax", detail=str(error)[:200]) from None
    version = values.pop("format", None)
    if type(version) is not int or version < 1:
        raise Refused("squid-box-format")
    if version > FORMAT:
        raise Refused("squid-box-newer", version=str(version))
    box = changed_box(values)
    box.check_whole()
    return box


def box_text(box: Box) -> str:
    values = asdict(box)
    tables = {key: values.pop(key) for key in (*_SHAPE_TABLES, "numbers")}
    rows = _rows({"format": FORMAT, **values})
    for key, table in tables.items():
        if table:
            rows += ["", f"[{key}]", *_rows(table)]
    return "\n".join(rows) + "\n"


def _rows(values: dict[str, Any]) -> list[str]:
    # A box holds only numbers, plain words and lists, which JSON and TOML spell alike.
    spelt = {key: msgspec.json.encode(value).decode() for key, value in values.items()}
    return [f"{key} = {text.replace(',', ', ')}" for key, text in spelt.items()]


def _decoded(data: bytes) -> str:
    # Whatever is not ASCII belongs in a comment, so a wrong guess there does not matter.
    text = data.decode(encoding_of(data) or "utf-8", errors="replace").rstrip(f"\0{END_OF_FILE}")
    if "\0" in text:
        raise Refused("squid-box-binary")
    return re.sub(r"\r+\n?", "\n", text)


def _depth(text: str) -> int:
    depth = deepest = 0
    for bracket in re.findall(r"[][{}]", text):
        depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
        deepest = max(deepest, depth)
    dotted = (line.count(".") for line in text.split("\n"))
    return max(deepest, *dotted)
