"""`nightcall roster`: names on standard output, and what was guessed on standard error."""

from pathlib import Path

from ..text.terminal import warn
from . import Reading, RosterError, Source


def run(path: Path, encoding: str, sheet: str, column: str) -> int:
    try:
        source = Source(path)
        reading = source.read(encoding=encoding, sheet=sheet)
        if column:
            reading = source.read(encoding=encoding, sheet=sheet, column=_index(reading, column))
        for remark in reading.remarks():
            warn(remark)
        if reading.doubt or not reading.names:
            raise reading.doubt or RosterError("empty")
    except RosterError as error:
        warn(error)
        return 1
    print(*reading.names, sep="\n")
    return 0


def _index(reading: Reading, column: str) -> int:
    """A column is given by its heading, or its number from 1."""
    for at, heading in reading.columns.items():
        if heading.casefold() == column.casefold() and not column.isdecimal():
            return at
    if column.isdecimal() and 0 < len(column.lstrip("0")) < 6:
        return int(column) - 1
    raise RosterError("no-column", given=column)
