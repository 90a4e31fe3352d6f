"""What the roster readers share: tidying a name, and parting a line into several."""

import re

# Chat programs leave zero-width spaces and direction marks around what is copied from them.
_INVISIBLE = "\ufeff\u200b\u2060\u200e\u200f\u202a\u202c\u2066\u2068\u2069"
_SPACES = " \t\n\r\v\f\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_BREAKS = ",，、､;；﹐﹑﹔\t"
_QUOTED = rf'[ \u3000]*"((?:[^"]|"")*)"[ \u3000]*(?=[{_BREAKS}]|$)'
_CELL = re.compile(rf"{_QUOTED}|((?:&(?:amp|lt|gt|quot|nbsp|#\d+);|[^{_BREAKS}])*)")


def tidy(text: str) -> str:
    return text.strip(_SPACES + _INVISIBLE)


def cells(line: str) -> list[str]:
    """The parts of a line, empty ones too. Unlike in CSV, a typed list mixes its separators."""
    found, at = [], 0
    while at <= len(line) and (cell := _CELL.match(line, at)):
        found.append(tidy(cell[2] if cell[1] is None else cell[1].replace('""', '"')))
        at = cell.end() + 1
    return found


def is_ruled(line: str) -> bool:
    """A line drawn with dashes or the like."""
    return re.fullmatch(r"[-=_~*—–─━＝－～.…|:+ ]{3,}", line) is not None
