"""Players' names from a pasted list or a file, as people really have them."""

import re
import sys
from pathlib import Path

from ..text.decoding import ENCODINGS, END_OF_FILE, encoding_of
from ..text.words import system_reason
from .cells import is_blank, is_ruled, tidy
from .headings import UNSURE, Header, header_of
from .limits import LARGEST, LARGEST_WORKBOOK, MOST_LINES
from .listing import listed
from .people import CONTACT
from .reading import ListLine, Reading, RosterError, Row
from .settled import as_text, take_settled
from .sheet import below_lone_header, under_header
from .signup import signed_up
from .workbook import SIGNATURES, sheets_of

__all__ = ["Reading", "RosterError", "Source", "as_text", "names_in", "read_text"]

# Excel's hint at the delimiter, a code fence, and a comment or Markdown heading.
_WRAPPING = re.compile(r"sep=.|```\w*|#+ [^\W\d][^\t,;|]*[,;]*")
_TWO_LINE_CELL = re.compile(r'^("[^"\r\n]+)\r?\n([^"\r\n]+")(?=\r?$)', re.MULTILINE)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")
_LONGEST_SAMPLE = 12
_DOCUMENTS = (b"{\\rtf", b"%PDF-")


class Source:
    """A file or a pasted text, which can be read again in another way."""

    def __init__(self, given: Path | str) -> None:
        self.data, self.sheets = b"", {"": given} if isinstance(given, str) else {}
        if isinstance(given, str):
            return
        try:
            with given.open("rb") as file:
                data = file.read(LARGEST_WORKBOOK + 1)
        except FileNotFoundError:
            raise RosterError("missing", path=str(given)) from None
        except OSError as error:
            raise RosterError("unreadable", path=str(given), detail=system_reason(error)) from None
        is_workbook = data.startswith(SIGNATURES)
        if len(data) > (largest := LARGEST_WORKBOOK if is_workbook else LARGEST):
            raise RosterError("too-large", megabytes=largest // 2**20)
        if data.startswith(_DOCUMENTS):
            raise RosterError("document")
        self.data, self.sheets = (b"", sheets_of(given)) if is_workbook else (data, {})
        if not (self.data or self.sheets):
            raise RosterError("empty")

    def read(self, *, encoding: str = "", sheet: str = "", column: int | None = None) -> Reading:
        """What is left out is guessed."""
        if self.data:
            return self._decoded(encoding or encoding_of(self.data), column)
        if sheet and sheet not in self.sheets:
            raise RosterError("no-sheet", given=sheet, known=", ".join(self.sheets))
        sheet = sheet or min(self.sheets, key=lambda name: _promise(self.sheets[name]))
        reading = read_text(self.sheets[sheet], column)
        reading.sheets, reading.sheet = tuple(self.sheets), sheet
        return reading

    def samples(self) -> dict[str, str]:
        """By encoding, how one name reads in it. Empty where the file cannot be read so."""
        found = {}
        for encoding in ENCODINGS:
            try:
                rows = self._decoded(encoding, None).rows
            except RosterError:
                rows = []
            # Plain letters read alike in most encodings, so they would tell nothing.
            best = min(rows, key=lambda row: (not row.taken, row.name.isascii()), default=None)
            found[encoding] = best.name[:_LONGEST_SAMPLE] if best else ""
        return found

    def _decoded(self, encoding: str | None, column: int | None) -> Reading:
        if encoding is None:
            raise RosterError("binary")
        try:
            text = self.data.decode(encoding).removesuffix(END_OF_FILE)
        except UnicodeError:
            raise RosterError("encoding", name=ENCODINGS.get(encoding, encoding)) from None
        reading = read_text(text, column)
        reading.encoding = encoding
        return reading


def read_text(text: str, column: int | None = None) -> Reading:
    if len(text) > LARGEST:
        raise RosterError("too-large", megabytes=LARGEST // 2**20)
    if _CONTROLS.search(text):
        raise RosterError("binary")
    settled, text = take_settled(text.removeprefix("\ufeff"))
    reading = Reading(list(settled))
    lines = _lines(reading, text)
    header = header_of(lines)
    if header and settled and settled[0].line < lines[header.at].number and _may_be_a_name(header):
        header = None
    if header and len(header.cells) > 1:
        under_header(reading, lines, header, column)
    else:
        lines = below_lone_header(reading, lines, header) if header else lines
        if column or not signed_up(reading, lines):
            listed(reading, lines, column)
        if column is None and not header:
            _refuse_contacts(reading, reading.rows[len(settled) :])
    if column and not reading.columns:
        raise RosterError("no-column", given=str(column + 1))
    if len(reading.rows) > MOST_LINES:
        raise RosterError("too-long", lines=MOST_LINES)
    reading.rows.sort(key=lambda row: row.line)
    return reading


def names_in(text: str) -> list[str]:
    """The names in order, repeats included. What could be read two ways is a `RosterError`.

    >>> names_in("Friday\\n1. Ann\\n2. 小美、Bo\\n3.")
    ['Ann', '小美', 'Bo']
    """
    reading = read_text(text)
    if reading.doubt:
        raise reading.doubt
    return reading.names


def _refuse_contacts(reading: Reading, rows: list[Row]) -> None:
    """A list that is mostly phone numbers or e-mail addresses has no names, only a heading."""
    taken = [row for row in rows if row.taken]
    contacts = sum(bool(CONTACT.fullmatch(row.name)) for row in taken)
    if 2 * contacts > len(taken):
        reading.doubts("no-people")
        for row in taken:
            row.why, row.taken = "no-name", False


def _may_be_a_name(header: Header) -> bool:
    """Such as "Guest" or "Kid", which is a header only at the very top."""
    return len(header.cells) == 1 and header.rank >= UNSURE


def _lines(reading: Reading, text: str) -> list[ListLine]:
    text = _TWO_LINE_CELL.sub("\\1 \\2\n", text.replace("\xa0", " "))
    filled = [ListLine(*each) for each in enumerate(text.splitlines(), 1) if not is_blank(each[1])]
    crowded = any(
        len(re.findall(r"[^\s,，、;；]+", line.text)) > MOST_LINES for line in filled[:200]
    )
    if crowded or len(filled) > MOST_LINES:
        raise RosterError("too-long", lines=MOST_LINES)
    lines = []
    for line in filled:
        if _WRAPPING.fullmatch(line.text):
            reading.leave_out(line, "title")
        elif not is_ruled(tidy(line.text)):
            lines.append(line)
    return lines


def _promise(text: str) -> int:
    """Lowest for the sheet whose header most surely stands over names."""
    header = header_of(
        [ListLine(0, line) for line in text.splitlines()[:200] if not is_blank(line)]
    )
    return header.rank if header else sys.maxsize
