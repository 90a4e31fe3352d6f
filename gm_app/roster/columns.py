"""Lines that share a shape are columns, whatever parts them: "1A 林小禾", "資管二/周大川"."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from .entries import BRACKET, GUESTS, LONGEST, Entry
from .people import CODE, SURNAME_ALONE, is_full_name, likeness, of_people
from .phrases import ASIDE, CANCELS, HAN, TITLE, WAITS

_PARTING = r"\s,，;；|｜:：/／"
_GAP = re.compile(
    rf"(?:[{_PARTING}]|(?<!\S)[-–—](?!\S))+"
    rf"|(?<=[{HAN}])[-_](?=\w)|(?<=\w)[-_](?=[{HAN}])"
    rf"|(?<=\d)(?![號号班年樓組級元點点人位])(?=[{HAN}]|[A-Z][a-z])|(?<=\d[號号A-Z])(?=[{HAN}])"
    rf"|(?<=[{HAN}])(?=\d{{5}})|$"
)
_REMARK = re.compile(
    rf" ?{BRACKET.pattern}|{GUESTS.pattern}|[{_PARTING}](?!\d+[:：])(?:{ASIDE.pattern}).*", re.I
)
# What is no part of a name even on one line alone: a long number, an e-mail address, a sex.
_DETAIL = re.compile(r"[A-Za-z]{0,3}\d[-\d]{4,}|[^@]+@[^@.]+\..+|[男女]")
_LATIN_WORDS = re.compile(rf"[^{HAN}\d@{_PARTING}]+(?: [^{HAN}\d@{_PARTING}]+)+")


class _Line(NamedTuple):
    """`text` has spaces in place of the `remarks`, and `spans` are where its cells are."""

    text: str
    spans: list[tuple[int, int]]
    remarks: str

    @property
    def cells(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]

    @property
    def shape(self) -> tuple[bool, ...]:
        """Which of its cells are codes."""
        return tuple(bool(CODE.fullmatch(cell)) for cell in self.cells)

    def between(self, first: int, last: int) -> str:
        """Those cells, and the remarks. Another cell is one if it says that they do not play."""
        others = self.cells[:first] + self.cells[last + 1 :]
        away = "".join(
            f" ({cell})" for cell in others if CANCELS.search(cell) or WAITS.search(cell)
        )
        return self.text[self.spans[first][0] : self.spans[last][1]] + self.remarks + away


def name_column(texts: Sequence[str]) -> list[str | None]:
    """Each line with only its name and its remarks. None for a line of a table that has nobody.

    >>> name_column(["秋季班", "1A 資管二 林小禾", "2B 企管三 周大川（取消）"])
    [None, '林小禾', '周大川（取消）']
    """
    whole = list(map(_parted, texts))
    lines = list(map(_without_details, whole))
    shapes = Counter(line.shape for line in lines if line.spans)
    shape = max(shapes, key=shapes.__getitem__, default=())
    rows = [line.cells for line in lines if line.spans and line.shape == shape]
    people: list[int] = []
    all_coded = all(each[0] for each in shapes)
    if len(rows) > 1 and (all_coded or 2 * len(rows) > shapes.total()):
        commas = any(re.search("[,，;；]", line.text) for line in lines)
        people = of_people(dict(enumerate(zip(*rows, strict=True))), commas=commas)
    narrows = bool(people) and people[-1] - people[0] + 1 < len(shape)
    # A name of more words than the others' still has their codes before it.
    codes = len(list(takewhile(bool, shape))) if narrows else 0
    # Where most lines begin with something other than a name, one that does not is a title.
    led = sum(a.spans[:1] != b.spans[:1] for a, b in zip(whole, lines, strict=True))
    is_led = (narrows and people[0] > 0) or 2 * led > len(lines)
    found: list[str | None] = []
    for text, as_written, line in zip(texts, whole, lines, strict=True):
        on_top, cells = not any(found), line.cells
        named = [at for at, cell in enumerate(cells) if is_full_name(cell)]
        if narrows and line.shape == shape:
            is_header = on_top and len(name := cells[people[0]]) > 1 and not likeness(name)
            found.append(None if is_header else line.between(people[0], people[-1]))
        elif narrows and len(named) == 1:
            found.append(line.between(named[0], named[0]))
        elif codes and line.shape[: codes + 1] == (*shape[:codes], False):
            found.append(line.between(codes, len(cells) - 1))
        elif line != as_written:
            found.append(line.between(0, len(cells) - 1))
        elif is_led and cells and not named and (on_top or not any(map(likeness, cells))):
            found.append(None)
        else:
            found.append(text)
    return found


def has_a_name(text: str) -> bool:
    return any(map(likeness, _parted(text).cells)) and not TITLE.search(text)


def from_column(entries: list[Entry], text: str, name: str) -> list[Entry]:
    """So that the preview shows the whole line, where the name is only a part of it."""
    for each in entries if name != text else ():
        each.text, each.why = text, each.why or "column"
    return entries


def _parted(text: str) -> _Line:
    if len(text) > LONGEST or re.search('["、~]|&#?\\w+;', text):
        return _Line(text, [], "")
    remarks = "".join(found[0] for found in _REMARK.finditer(text))
    text = _REMARK.sub(lambda found: " " * len(found[0]), text)
    spans: list[tuple[int, int]] = []
    start = 0
    for gap in _GAP.finditer(text):
        if start < gap.start():
            if spans and _go_together(text, spans[-1], start, gap.start()):
                start = spans.pop()[0]
            spans.append((start, gap.start()))
        start = gap.end()
    return _Line(text, spans, remarks)


def _go_together(text: str, last: tuple[int, int], start: int, end: int) -> bool:
    """As in "Ann Lee", "王　明" and "小美 🐱"."""
    before, gap, word = text[last[0] : last[1]], text[last[1] : start], text[start:end]
    if gap.strip() or "\t" in gap or _DETAIL.fullmatch(before):
        return False
    padded = SURNAME_ALONE.fullmatch(before) and re.fullmatch(f"[{HAN}]{{1,2}}", word)
    return bool(padded or not re.search(r"\w", word) or _LATIN_WORDS.fullmatch(before + gap + word))


def _without_details(line: _Line) -> _Line:
    cells = zip(line.spans, line.cells, strict=True)
    spans = [span for span, cell in cells if not _DETAIL.fullmatch(cell)]
    rest = line._replace(spans=spans)
    return line if all(rest.shape) else rest
