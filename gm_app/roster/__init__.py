"""Players' names from a pasted list or a file, as people really have them."""

import re
from collections.abc import Iterable
from pathlib import Path

from ..text.words import system_reason
from .cells import cells, is_ruled, tidy
from .sheet import below_lone_header, header_of, is_heading, under_header, without_header
from .signup import signed_up
from .text import RosterError, decoded, is_binary

__all__ = ["RosterError", "as_text", "names_in", "read_roster"]

LARGEST = 1024 * 1024

# Excel's hint at the delimiter, a code fence, and a comment or Markdown heading.
_WRAPPING = re.compile(r"sep=.|```\w*|#+ [^\W\d][^\t,;|]*[,;]*")
_TWO_LINE_CELL = re.compile(r'^("[^"\r\n]+)\r?\n([^"\r\n]+")(?=\r?$)', re.MULTILINE)
_TITLE = re.compile(
    r"名單|接龍|報名|狼人殺|桌遊|狐狸與雞|\d[/月]\d|\b(list|roster|sign.?ups?|game night)\b", re.I
)
_BULLET = re.compile(r"^\s*(?:[•‧・●○▪◆■☐]\s*|[-*–]\s+)")


def read_roster(path: Path | str) -> list[str]:
    """The names in a .txt or .csv file. A file without any is a `RosterError`."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(LARGEST + 1)
    except FileNotFoundError:
        raise RosterError("missing", path=str(path)) from None
    except OSError as error:
        raise RosterError("unreadable", path=str(path), detail=system_reason(error)) from None
    if len(data) > LARGEST:
        raise RosterError("too-large")
    names = names_in(decoded(data))
    if not names:
        raise RosterError("empty")
    return names


def names_in(text: str) -> list[str]:
    """The names in order, repeats included. What could be read two ways is a `RosterError`.

    >>> names_in("Friday\\n1. Ann\\n2. 小美、Bo\\n3.")
    ['Ann', '小美', 'Bo']
    """
    if len(text) > LARGEST:
        raise RosterError("too-large")
    if is_binary(text):
        raise RosterError("binary")
    text = _TWO_LINE_CELL.sub(r"\1 \2", text.removeprefix("\ufeff").replace("\xa0", " "))
    lines = ["" if _WRAPPING.fullmatch(line) else line for line in text.splitlines()]
    if header := header_of(lines):
        if len(header.cells) > 1:
            return under_header(lines, header)
        lines = below_lone_header(lines, header)
    names = signed_up(lines)
    return _listed(lines) if names is None else names


def as_text(names: Iterable[str]) -> str:
    """One name a line, in quotation marks where `names_in` would otherwise part or trim it."""
    return "\n".join(
        name if _is_plain(name) else '"' + name.replace('"', '""') + '"' for name in names
    )


def _is_plain(name: str) -> bool:
    try:
        return not name or (names_in(name) == [name] and not re.match(r"\W?\d+\D", name))
    except RosterError:
        return False


def _listed(lines: list[str]) -> list[str]:
    lines = [_unlabelled(_BULLET.sub("", line)) for line in lines if not is_ruled(tidy(line))]
    rows = [row for row in map(cells, lines) if any(row)]
    if len(rows) > 1 and not any(rows[0][1:]) and _TITLE.search(rows[0][0]):
        del rows[0]
    tabbed = any("\t" in tidy(line) for line in lines)
    if not any("、" in line for line in lines) and (column := without_header(rows, tabbed=tabbed)):
        return column
    return [name for row in rows for name in row if name]


def _unlabelled(line: str) -> str:
    """Drop a heading, "Friday's table:", or the label of "Players: Ann, Bo"."""
    if tidy(line).endswith((":", "：")) and len(cells(line)) == 1:
        return ""
    label, *rest = re.split("[:：]", line, maxsplit=1)
    return rest[0] if rest and is_heading(label) else line
