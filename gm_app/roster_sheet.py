"""Rosters from spreadsheets: a title, a header and columns, or columns alone."""

import csv
import re
import unicodedata
from collections.abc import Sequence

from .roster_cells import is_ruled, tidy
from .roster_text import RosterError

_DELIMITERS = "\t,;，；|"
# The header is looked for this far down.
_TOP_ROWS = 20
_LONGEST_TITLE = 3
# The best first: a sheet with both "Name" and "Nickname" is read by "Name".
_HEADINGS = (
    r"names?|姓名|name姓名|姓名name",
    r"(full|your|player|players|participant|guest|student|member)names?|名字"
    r"|(中文|玩家|學生|學員|參加者|真實|[你您]的)(姓名|名字|名稱)",
    r"nickname|displayname|暱稱|綽號|稱呼|名稱|firstname|givenname",
    r"(player|participant|attendee|guest|member)s?|玩家|參加者|參加人員|成員|名單",
)
_FAMILY_NAME = r"lastname|surname|familyname"
_TOTAL = re.compile(
    r"(grand |sub)?total\b[\W\d]*|(合計|總計|小計|總人數|共計?(?=\s*\d))[\W\d]*[人位名]?", re.I
)
_DATUM = re.compile(
    r"(NT)?[-+$#(]*\d[-\d\s()/.:,%]*|[^@\s]+@[^@\s]+\.\w+|yes|no|true|false|male|female|[男女是否✓✔]",
    re.I,
)


def is_heading(text: str) -> bool:
    return _rank(text) is not None


def under_header(lines: Sequence[str]) -> list[str] | None:
    """The name column of a sheet, or None if no row is a header."""
    headers = []
    for at, line in enumerate(lines[:_TOP_ROWS]):
        for delimiter in _DELIMITERS:
            row = next(iter(_rows([line], delimiter)), [])
            ranks = [rank for cell in row if (rank := _rank(cell)) is not None]
            filled = sum(map(bool, row))
            # A lone "Player" below other lines is as likely to be somebody's name.
            if ranks and (min(ranks) < 2 or filled > 1 or not any(map(tidy, lines[:at]))):
                headers.append((min(ranks), -filled, at, -len(row), delimiter, row))
    if not headers:
        return None
    rank, filled, at, _, delimiter, header = min(headers)
    columns = [column for column, cell in enumerate(header) if _rank(cell) == rank]
    if len(columns) > 1:
        raise RosterError("two-columns", line=at + 1, heading=header[columns[0]])
    if len(header) == 1 and sum(bool(tidy(line)) for line in lines[:at]) > _LONGEST_TITLE:
        raise RosterError("late-header", line=at + 1, heading=header[0])
    if _plain(header[columns[0]]) in ("firstname", "givenname"):
        columns += [n for n, cell in enumerate(header) if re.fullmatch(_FAMILY_NAME, _plain(cell))]

    names = []
    for number, row in enumerate(_rows(lines[at + 1 :], delimiter), at + 2):
        first = next(filter(None, row), "")
        if row == header or _TOTAL.fullmatch(first) or is_ruled(first):
            continue
        if len(header) == 1:
            row = [tidy(lines[number - 1])] if sum(map(bool, row)) > 1 else row
        elif any(row[len(header) :]):
            raise RosterError("ragged", line=number)
        name = tidy(" ".join(row[column] for column in columns if column < len(row)))
        if name:
            names.append(re.sub(r"\s*[\n\t]\s*", " ", name))
    if not names and filled < -1:
        raise RosterError("empty-column", heading=header[columns[0]])
    return names


def without_header(rows: Sequence[Sequence[str]], *, tabbed: bool) -> list[str] | None:
    """The names in rows that line up as columns, or None if they are just a list that wraps."""
    if len(rows) < 2 or len(set(map(len, rows))) > 1:
        return None
    columns = [column for column in zip(*rows, strict=True) if any(column)]
    if len(columns) < 2:
        return None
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


def _rows(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    try:
        return [[tidy(cell) for cell in row] for row in reader]
    except csv.Error:
        raise RosterError("too-long") from None


def _plain(heading: str) -> str:
    """ "Name (required):" is "name"."""
    text = unicodedata.normalize("NFKC", heading).casefold()
    return re.sub(r"\(.*?\)|[\s_:*/'’-]", "", text)


def _rank(text: str) -> int | None:
    plain = _plain(text) if len(text) < 80 else ""
    return next((at for at, known in enumerate(_HEADINGS) if re.fullmatch(known, plain)), None)
