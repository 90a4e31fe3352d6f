"""Names that are known already, written into a list that somebody may go on typing in.

Any plain line could be taken for a title once a heading or a number is typed below it. So a
settled name ends in a space that no keyboard types, and no guess is ever made about its line.
"""

import re
from collections.abc import Iterable

from .cells import cells, quoted
from .reading import Row

_MARK = "\N{PUNCTUATION SPACE}"
_QUOTED = re.compile(r'"((?:[^"]|"")+)"')


def as_text(names: Iterable[str]) -> str:
    """One name a line. Each reads back as it is, whatever lines are added around it."""
    return "\n".join((name if cells(name) == [name] else quoted(name)) + _MARK for name in names)


def take_settled(text: str) -> tuple[list[Row], str]:
    """The settled names, and the text with their lines left empty."""
    rows, rest = [], []
    for number, line in enumerate(text.splitlines(keepends=True), 1):
        written = line.rstrip("\r\n ")
        if written.endswith(_MARK):
            rows += [Row(number, name, name) for name in _names_on(written.removesuffix(_MARK))]
            rest.append("\r\n")
        else:
            rest.append(line.replace(_MARK, " "))
    return rows, "".join(rest)


def _names_on(line: str) -> list[str]:
    """There are several if somebody has typed a comma and another name into the line."""
    if found := _QUOTED.fullmatch(line):
        return [found[1].replace('""', '"')]
    return list(filter(None, cells(line.replace(_MARK, " "))))
