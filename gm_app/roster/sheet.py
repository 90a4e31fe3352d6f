"""Rosters from spreadsheets: a title, a header and columns, or columns alone."""

import re
from collections.abc import Sequence

from .cells import cells, is_ruled, tidy
from .entries import Entry, entry, seats
from .headings import UNSURE, Header, rows
from .people import CONTACT, DATUM, are_full_names, is_full_name, of_people
from .phrases import ASIDE, AWAY, HAN, WAITS
from .reading import ListLine, Reading, RosterError

_LONGEST_TITLE = 3
_TOTAL = re.compile(
    r"(grand |sub)?total\b[\W\d]*|([合總总小][計计]|總人數|共計?(?=\s*\d))[\W\d]*[人位名]?", re.I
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
        label = next((cell for cell in row if cell and not DATUM.fullmatch(cell)), "")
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
    """Read columns of which none is headed "Name". False if they are just a list that wraps."""
    tabbed = any("\t" in tidy(text) for _, text in lines)
    table = [(number, cells(text, whole="、")) for number, text in lines]
    wide = [at for at, (_, row) in enumerate(table) if len(_words(row)) > 1]
    if not wide or (column is None and len(table) < 2):
        return False
    headed = _is_headed(table[wide[0] :])
    top = wide[0] + 1 if headed else 0
    above, table = lines[:top], table[top:]
    width = max(len(row) for _, row in table)
    aligned = all(len(row) == width for _, row in table)
    columns = {at: each for at in range(min(width, 200)) if any(each := _column(table, at))}
    worded = {at: _words(each) for at, each in columns.items()}
    people = of_people(worded, headed=headed, commas=not tabbed)
    if column is None:
        contacts = any(CONTACT.fullmatch(cell) for _, row in table for cell in row)
        full = all(map(all, columns.values())) and len(table) > len(columns)
        has_data = any(not each or _is_data(each) for each in worded.values())
        if aligned:
            is_table = tabbed or has_data or (full and not any("、" in t for _, t in lines))
        else:
            is_table = contacts or (tabbed and len(wide) > 1)
        if not (headed or is_table):
            return False
        # Under a heading that is not known, capitalised words may as well be things to buy.
        sure = len(people) == 1 and aligned and (not headed or are_full_names(worded[people[0]]))
        if not sure:
            reading.doubts("no-header" if people else "no-people")
    for line in above:
        reading.leave_out(line, "header" if line is above[-1] else "title")
    headings = cells(above[-1].text, whole="、") if above else []
    reading.columns = {at: _cell(headings, at) or _sample(table, at) for at in columns}
    if column is None and not people:
        for line in lines[top:]:
            reading.leave_out(line, "no-name")
    else:
        _take(reading, table, people[0] if column is None else column)
    return True


def _is_headed(table: Table) -> bool:
    """Whether the first row is all words, and one of them stands over numbers or the like."""
    (_, first), *below = table
    if any(DATUM.fullmatch(cell) or is_full_name(cell) for cell in first):
        return False
    under = (_column(below, at) for at, cell in enumerate(first[:200]) if cell)
    return any(_is_data(each) and (len(below) > 1 or CONTACT.fullmatch(each[0])) for each in under)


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
            if any(cell and not DATUM.fullmatch(cell) for cell in row):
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
    return any(column) and all(DATUM.fullmatch(cell) for cell in column if cell)
