"""Numbered lists, such as a sign-up that is passed around a chat group (接龍)."""

import re
from collections.abc import Sequence
from itertools import pairwise

from .cells import cells, tidy
from .columns import from_column, name_column
from .entries import Entry, entries_in, seats
from .numbering import numbered
from .people import likeness
from .phrases import AWAY_HEADING, HAN, LABELLED, NOTICE, TITLE, WAITS
from .reading import ListLine, Reading

# Somebody who has added their name, and no number.
_NAME = re.compile(
    rf"(?!.*([組组區隊]|[男女]生|以[上下]|[了喔哦唷啦嗎吧]))[{HAN}]{{2,3}}"
    r"|[A-Z][a-z]+( [A-Z][a-z]*)?"
)
_GROUP = re.compile("boys|girls|men|women|players|team.*|group.*|table.*|full|closed", re.I)


def signed_up(reading: Reading, lines: Sequence[ListLine]) -> bool:
    """Read a numbered list. False if the lines are not one."""
    items = numbered([line.text for line in lines])
    if not items or _is_a_sheet([lines[at].text for at in items], lines[: min(items)]):
        return False
    names = iter(name_column([item.text for each in items.values() for item in each]))
    lists: list[list[Entry]] = [[]]
    first, last, away = min(items), 0, ""
    for at, line in enumerate(lines):
        if at < first:
            reading.leave_out(line, "title")
        elif at in items:
            for item in items[at]:
                if item.number == 1 < last and not away:
                    lists.append([])
                last = item.number
                name = next(names) or item.text
                found = from_column(entries_in(line.number, name, numbered=True), item.text, name)
                lists[-1] += set_aside(found, away) if away else found
        elif heading := AWAY_HEADING.match(tidy(line.text)):
            away = away_under(reading, line, heading) or away
        else:
            lists[-1] += _unnumbered(reading, line, away)
    for earlier, later in pairwise(lists):
        again = {each.name for each in later}
        # A chat holds a copy of the list for each person who joined it.
        if 2 * sum(each.name in again for each in earlier) > len(earlier):
            set_aside(earlier, "older")
        elif earlier and later:
            reading.doubts("two-lists", line=later[0].line)
    kept = [each for one in lists for each in one]
    reading.rows += seats([each for each in kept if each.why != "older"])
    reading.rows += seats([each for each in kept if each.why == "older"])
    return True


def _is_a_sheet(texts: Sequence[str], above: Sequence[ListLine]) -> bool:
    """After each number come two more cells, or under a row of headings one that is no person."""
    if all(re.match(r"\w*\d[\t,][^\t,]*[\t,]", text) for text in texts):
        return True
    headed = bool(above) and len(cells(above[-1].text)) == 2
    rows = [re.fullmatch(r"\d+[\t,;](.+)", text) for text in texts]
    return headed and all(row and not likeness(tidy(row[1])) for row in rows)


def away_under(reading: Reading, line: ListLine, heading: re.Match[str]) -> str:
    """Why those under this heading do not play. Nothing if it names them itself."""
    why = "waiting" if WAITS.search(line.text) else "cancelled"
    names = tidy(heading["names"] or "")
    if names and not NOTICE.search(names):
        reading.rows += seats(set_aside(entries_in(line.number, names), why))
    else:
        reading.leave_out(line, "notice" if names else "header")
    return "" if names else why


def set_aside(entries: list[Entry], why: str) -> list[Entry]:
    for each in entries:
        each.why, each.taken, each.guests = why, False, 0
    return entries


def _unnumbered(reading: Reading, line: ListLine, away: str) -> list[Entry]:
    text = tidy(line.text)
    told = any(kind.search(text) for kind in (NOTICE, LABELLED, TITLE)) or _GROUP.fullmatch(text)
    found = [] if told else entries_in(line.number, text, numbered=True)
    if not (len(found) == 1 and _NAME.fullmatch(found[0].name)):
        reading.leave_out(line, "notice")
        return []
    found[0].why = found[0].why or "unnumbered"
    return set_aside(found, away) if away else found
