"""Rosters from spreadsheets: a title, a header and columns, or columns alone."""

import re
from collections.abc import Sequence

from .cells import cells, is_ruled, tidy
from .entries import Entry, entry, seats
from .headings import UNSURE, Header, rows
from .phrases import ASIDE, AWAY, HAN, WAITS
from .reading import ListLine, Reading, RosterError

_LONGEST_TITLE = 3
_CONTACT = re.compile(r"[+(]?\d[-\d ()]{7,}|[^@\s]+@[^@\s.]+\.[\w.]+")
_TOTAL = re.compile(
    r"(grand |sub)?total\b[\W\d]*|([合總总小][計计]|總人數|共計?(?=\s*\d))[\W\d]*[人位名]?", re.I
)
_DATUM = re.compile(
    r"(NT|[A-Z]{1,2}(?=\d{4}))?[-+$#(]*\d[-\d\s()/.:,%]*|[^@\s]+@[\w.-]+"
    r"|yes|no|true|false|male|female|[男女是否✓✔]",
    re.I,
)

Table = Sequence[tuple[int, Sequence[str]]]


def below_lone_header(
    reading: Reading, lines: Sequence[ListLine], header: Header
) -> list[ListLine]:
    """The lines of a one-column sheet, without its title, header and total."""
    heading = header.cells[0]
    labels = heading.endswith((":", "：")) or header.rank >= UNSURE
    if not labels and header.at > _LONGEST_TITLE:
        reading.doubts("late-header", line=lines[header.at].number, heading=heading)
    body = []
    for at, line in enumerate(lines):
        if at <= header.at or tidy(line.text) == heading:
            reading.leave_out(line, "title" if at < header.at else "header")
        elif _TOTAL.fullmatch(tidy(line.text)):
            reading.leave_out(line, "total")
        else:
            body.append(line)
    for number, text in body if not labels and len(body) > 1 else ():
        if "," in text and len(_words(cells(text))) > 1:
            reading.doubts("ragged", line=number)
    return body


def under_header(
    reading: Reading, lines: Sequence[ListLine], header: Header, column: int | None
) -> None:
    for at, line in enumerate(lines[: header.at + 1]):
        reading.leave_out(line, "title" if at < header.at else "header")
    # A quotation mark that is never closed swallows every line after it, this last one too.
    *found, last = rows([*lines[header.at + 1 :], ListLine(0, ".")], header.delimiter)
    if last != (0, ["."]):
        raise RosterError("open-quote")
    table = []
    for number, row in found:
        first = next(filter(None, row), "")
        label = next((cell for cell in row if cell and not _DATUM.fullmatch(cell)), "")
        if row == header.cells or _TOTAL.fullmatch(label):
            reading.leave_out(_joined(number, row), "header" if row == header.cells else "total")
        elif first and not is_ruled(first):
            table.append((number, row))
            if column is None and any(row[len(header.cells) :]):
                reading.doubts("ragged", line=number)
    reading.columns = {
        at: " ".join(cell.split()) or _sample(table, at)
        for at, cell in enumerate(header.cells)
        if cell or any(_column(table, at))
    }
    if column is None:
        column = _best_column(reading, table, header, lines[header.at].number)
    _take(reading, table, column, header)
    if not any(_column(table, column)):
        reading.doubts("empty-column", heading=reading.columns[column])


def without_header(reading: Reading, lines: Sequence[ListLine], column: int | None) -> bool:
    """Read lines that line up as columns. False if they are just a list that wraps."""
    table = [(number, cells(text)) for number, text in lines]
    wide = [row for _, row in table if len(_words(row)) > 1]
    if not wide or (column is None and (len(table) < 2 or any("、" in t for _, t in lines))):
        return False
    tabbed = any("\t" in tidy(text) for _, text in lines)
    width = max(len(row) for _, row in table)
    aligned = all(len(row) == width for _, row in table)
    if not aligned and column is None:
        contacts = any(_CONTACT.fullmatch(cell) for row in wide for cell in row)
        if not (contacts or (tabbed and len(wide) > 1)):
            return False
    columns = {at: each for at in range(min(width, 200)) if any(each := _column(table, at))}
    worded = [at for at, each in columns.items() if _words(each) and not _is_data(each)]
    if column is None and not (aligned and len(worded) == 1):
        headed = any(_is_data(each[1:]) for each in columns.values()) and len(table) > 2
        full = all(map(all, columns.values())) and len(table) > len(columns)
        if aligned and not (tabbed or headed or full or len(worded) < len(columns)):
            return False
        reading.doubts("no-header")
    reading.columns = {at: _sample(table, at) for at in columns}
    _take(reading, table, (worded or [*columns, 0])[0] if column is None else column)
    return True


def _best_column(reading: Reading, table: Table, header: Header, line: int) -> int:
    def merit(at: int) -> tuple[bool, bool, int]:
        column = _column(table, at)
        return not any(column), header.ranks[at] > 0 and _is_data(column), header.ranks[at]

    best, *others = sorted(header.ranks, key=merit)
    if others and merit(others[0]) == merit(best) and header.ranks[best] < UNSURE:
        reading.doubts("two-columns", line=line, heading=header.cells[best])
    return best


def _take(reading: Reading, table: Table, column: int, header: Header | None = None) -> None:
    if column not in reading.columns:
        raise RosterError("no-column", given=str(column + 1))
    reading.column = column
    family = header.family_name_for(column) if header else None
    entries: list[Entry] = []
    for number, row in table:
        name, surname = _cell(row, column), "" if family is None else _cell(row, family)
        chinese = re.fullmatch(f"[{HAN}]+", surname + name)
        if not (name := surname + name if chinese else tidy(f"{name} {surname}")):
            if any(cell and not _DATUM.fullmatch(cell) for cell in row):
                reading.leave_out(_joined(number, row), "no-name")
            continue
        entries.append(made := entry(number, name, in_a_cell=True))
        if away := next((cell for cell in row if cell != name and AWAY.fullmatch(cell)), ""):
            made.text, made.taken, made.guests = f"{name}, {away}", False, 0
            made.why = "waiting" if WAITS.search(away) else "cancelled"
    reading.rows += seats(entries)


def _cell(row: Sequence[str], at: int) -> str:
    return " ".join(map(tidy, re.split("[\n\t]+", row[at]))) if at < len(row) else ""


def _column(table: Table, at: int) -> list[str]:
    return [row[at] if at < len(row) else "" for _, row in table]


def _sample(table: Table, at: int) -> str:
    return " ".join(next(filter(None, _column(table, at)), "").split())


def _joined(number: int, row: Sequence[str]) -> ListLine:
    return ListLine(number, ", ".join(filter(None, row)))


def _words(row: Sequence[str]) -> list[str]:
    """The cells that are neither empty nor a remark."""
    return [cell for cell in row if cell and not ASIDE.match(cell)]


def _is_data(column: Sequence[str]) -> bool:
    return any(column) and all(_DATUM.fullmatch(cell) for cell in column if cell)
