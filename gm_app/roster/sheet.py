"""Rosters from spreadsheets: a title, a header and columns, or columns alone."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .cells import cells, is_ruled, tidy
from .text import RosterError

_DELIMITERS = "\t,;，；|"
# The header is looked for this far down.
_TOP_ROWS = 20
_LONGEST_TITLE = 3
_LONGEST_HEADER = 10_000
# The best first: a sheet with both "Name" and "Nickname" is read by "Name".
_HEADINGS = (
    r"names?|姓名|name姓名|姓名name",
    r"(full|your|player|players|participant|guest|student|member)names?|名字"
    r"|(中文|玩家|學生|學員|參加者|真實|[你您]的)(姓名|名字|名稱)",
    r"nickname|displayname|暱稱|綽號|稱呼|名稱|firstname|givenname",
    r"(player|participant|attendee|guest|member)s?|玩家|參加者|參加人員|成員|名單",
)
_FAMILY_NAME = ("lastname", "surname", "familyname")
_CONTACT = re.compile(r"[+(]?\d[-\d ()]{7,}|[^@\s]+@[^@\s.]+\.[\w.]+")
_TOTAL = re.compile(
    r"(grand |sub)?total\b[\W\d]*|(合計|總計|小計|總人數|共計?(?=\s*\d))[\W\d]*[人位名]?", re.I
)
_DATUM = re.compile(
    r"(NT)?[-+$#(]*\d[-\d\s()/.:,%]*|[^@\s]+@[\w.-]+|yes|no|true|false|male|female|[男女是否✓✔]",
    re.I,
)


def is_heading(text: str) -> bool:
    return _rank(text) is not None


@dataclass(frozen=True)
class Header:
    """Line `at`, whose best heading has this `rank` among `_HEADINGS`."""

    at: int
    rank: int
    delimiter: str
    cells: list[str]


def header_of(lines: Sequence[str]) -> Header | None:
    found = []
    for at, line in enumerate(lines[:_TOP_ROWS]):
        above, below = (any(map(tidy, part)) for part in (lines[:at], lines[at + 1 :]))
        for delimiter in _DELIMITERS if len(line) < _LONGEST_HEADER else "":
            row = next(_rows([line], delimiter), [])
            ranks = [rank for cell in row if (rank := _rank(cell)) is not None]
            # "Player" alone below other lines, or in a list on one line, may be somebody's name.
            if ranks and (min(ranks) < 2 or (below if sum(map(bool, row)) > 1 else not above)):
                found.append(Header(at, min(ranks), delimiter, row))
    return min(
        found,
        key=lambda each: (each.rank, -sum(map(bool, each.cells)), each.at, -len(each.cells)),
        default=None,
    )


def below_lone_header(lines: Sequence[str], header: Header) -> list[str]:
    """The lines of a one-column sheet, with its title, header and total blanked out."""
    heading = header.cells[0]
    labels = heading.endswith((":", "：")) or header.rank > 1
    if not labels and sum(bool(tidy(line)) for line in lines[: header.at]) > _LONGEST_TITLE:
        raise RosterError("late-header", line=header.at + 1, heading=heading)
    body = [
        "" if at <= header.at or tidy(line) == heading or _TOTAL.fullmatch(tidy(line)) else line
        for at, line in enumerate(lines)
    ]
    if not labels and sum(bool(tidy(line)) for line in body) > 1:
        for number, line in enumerate(body, 1):
            if "," in line and sum(map(bool, cells(line))) > 1:
                raise RosterError("ragged", line=number)
    return body


def under_header(lines: Sequence[str], header: Header) -> list[str]:
    """The name column of a sheet."""
    columns = [at for at, cell in enumerate(header.cells) if _rank(cell) == header.rank]
    heading = header.cells[columns[0]]
    if len(columns) > 1:
        raise RosterError("two-columns", line=header.at + 1, heading=heading)
    if _plain(heading) in ("firstname", "givenname"):
        columns += [at for at, cell in enumerate(header.cells) if _plain(cell) in _FAMILY_NAME]

    # A quotation mark that is never closed swallows every line after it, this last one too.
    *rows, last = _rows([*lines[header.at + 1 :], "."], header.delimiter)
    if last != ["."]:
        raise RosterError("open-quote")
    names = []
    for number, row in enumerate(rows, header.at + 2):
        first = next(filter(None, row), "")
        if row == header.cells or _TOTAL.fullmatch(first) or is_ruled(first):
            continue
        if any(row[len(header.cells) :]):
            raise RosterError("ragged", line=number)
        if name := tidy(" ".join(row[column] for column in columns if column < len(row))):
            names.append(" ".join(map(tidy, re.split("[\n\t]+", name))))
    if not names:
        raise RosterError("empty-column", heading=heading)
    return names


def without_header(rows: Sequence[Sequence[str]], *, tabbed: bool) -> list[str] | None:
    """The names in rows that line up as columns, or None if they are just a list that wraps."""
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    if len(rows) < 2 or not wide:
        return None
    if len(set(map(len, rows))) > 1:
        if (tabbed and len(wide) > 1) or any(_CONTACT.fullmatch(c) for row in wide for c in row):
            raise RosterError("no-header")
        return None
    columns = [column for column in zip(*rows, strict=True) if any(column)]
    worded = [column for column in columns if not _is_data(column)]
    if len(worded) == 1:
        return list(filter(None, worded[0]))
    headed = any(_is_data(column[1:]) for column in columns) and len(rows) > 2
    full = all(map(all, columns))
    if tabbed or headed or len(worded) < len(columns) or (full and len(rows) > len(columns)):
        raise RosterError("no-header")
    return None


def _is_data(column: Sequence[str]) -> bool:
    return any(column) and all(_DATUM.fullmatch(cell) for cell in column if cell)


def _rows(lines: Sequence[str], delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from ([tidy(cell) for cell in row] for row in reader)
    except csv.Error:
        raise RosterError("open-quote") from None


def _plain(heading: str) -> str:
    """A heading without case, spaces or a note in brackets."""
    text = unicodedata.normalize("NFKC", heading).casefold()
    return re.sub(r"\(.*?\)|[\s_:*/'’-]", "", text)


def _rank(text: str) -> int | None:
    plain = _plain(text) if len(text) < 80 else ""
    return next((at for at, known in enumerate(_HEADINGS) if re.fullmatch(known, plain)), None)
