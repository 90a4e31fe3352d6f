"""A list with no numbers and no header."""

import re
from collections.abc import Sequence

from .cells import cells, tidy
from .columns import from_column, name_column
from .entries import Entry, by_spaces, entries_in, seats
from .headings import is_heading
from .people import Likeness, likeness
from .phrases import AWAY_HEADING, LABELLED, NOTICE, TITLE
from .reading import ListLine, Reading
from .sheet import without_header
from .signup import away_under, set_aside

_BULLET = re.compile(r"^\s*(?:[•‧・●○▪◆■☐]\s*|[-*–]\s+)")


def listed(reading: Reading, lines: Sequence[ListLine], column: int | None) -> None:
    body: list[ListLine] = []
    aside: list[Entry] = []
    away = ""
    for at, (number, written) in enumerate(lines):
        line = ListLine(number, _BULLET.sub("", written))
        label, *rest = re.split("[:：]", line.text, maxsplit=1)
        if heading := AWAY_HEADING.match(tidy(line.text)):
            away = away_under(reading, line, heading) or away
        elif rest and tidy(rest[0]) and is_heading(label):
            body.append(ListLine(number, rest[0]))
        elif why := _no_names(line.text, on_top=not body and at + 1 < len(lines)):
            reading.leave_out(line, why)
        elif away:
            aside += set_aside(entries_in(*line), away)
        else:
            body.append(line)
    reading.rows += seats(aside)
    if not without_header(reading, body, column):
        _seat(reading, body)


def _seat(reading: Reading, body: Sequence[ListLine]) -> None:
    names = name_column([line.text for line in body])
    spaced = len(body) == 1 or any(len(by_spaces(name)) > 2 for name in names if name)
    entries: list[Entry] = []
    for line, name in zip(body, names, strict=True):
        if name is None:
            reading.leave_out(line, "no-name" if entries else "title")
        else:
            entries += from_column(entries_in(line.number, name, spaced=spaced), line.text, name)
    reading.rows += seats(entries)
    headed = names and names[0] is None and len(body[0].text.split()) > 2
    if headed and all(likeness(each.name) < Likeness.NAME for each in entries):
        reading.doubts("no-people")


def _no_names(text: str, *, on_top: bool) -> str:
    """The reason, for a line that holds no names."""
    text = tidy(text)
    first, *others = list(filter(None, cells(text[:400]))) or [""]
    if text.startswith('"') and not (on_top and len(first) > 12):
        return ""
    if LABELLED.match(text):
        return "details"
    if not others and text.endswith((":", "：")):
        return "title"
    if on_top and TITLE.search(first) and len(others) < 2:
        return "title"
    # A person may be "Ben (請假)", or say thanks after their name.
    name = next((each.name for each in entries_in(0, first)), "")
    return "notice" if NOTICE.search(name) or NOTICE.match(first) else ""
