"""What the roster readers share: tidying a name, and parting a line into several."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..text import names

# Chat programs leave zero-width spaces and direction marks around what is copied from them, and
# people pad their lines with the last three.
_INVISIBLE = "\ufeff\u200b\u2060\u200e\u200f\u202a\u202c\u2066\u2068\u2069\u2800\u3164\uffa0"
_SPACES = " \t\n\r\v\f\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_BREAKS = ",，、､;；﹐﹑﹔\t"
_QUOTED = rf'[ \u3000]*"((?:[^"]|"")*)"[ \u3000]*(?=[{_BREAKS}]|$)'
_IN_BRACKETS = r"[(（][^()（）\t]{1,60}[)）]"
_ENTITY = r"&(?:amp|lt|gt|quot|nbsp|#\d+);"
_CELL = re.compile(rf"{_QUOTED}|((?:{_ENTITY}|{_IN_BRACKETS}|[^{_BREAKS}])*)")


class Part(NamedTuple):
    text: str
    quoted: bool
    # The separator that it follows.
    after: str


def tidy(text: str) -> str:
    return "" if names.is_blank(text) else text.strip(_SPACES + _INVISIBLE)


def parts(line: str) -> Iterator[Part]:
    """Empty ones too. Unlike in CSV, a typed list mixes its separators."""
    at = 0
    while at <= len(line) and (cell := _CELL.match(line, at)):
        text = cell[2] if cell[1] is None else cell[1].replace('""', '"')
        yield Part(tidy(text), cell[1] is not None, line[at - 1] if at else "")
        at = cell.end() + 1


def cells(line: str, *, whole: str = "") -> list[str]:
    """A cell is not parted at the separator `whole`."""
    found: list[str] = []
    for part in parts(line):
        if found and part.after == whole:
            found[-1] += whole + part.text
        else:
            found.append(part.text)
    return found


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def is_blank(line: str) -> bool:
    return names.is_blank(re.sub(f"[{_BREAKS}]", "", line))


def is_ruled(line: str) -> bool:
    """A line drawn with dashes or the like."""
    return re.fullmatch(r"[-=_~*—–─━＝－～.…|:+ ]{3,}", line) is not None
