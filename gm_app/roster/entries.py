"""From what somebody wrote on their line to seats: without remarks, and with their guests."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from .cells import parts, tidy
from .people import SURNAME_ALONE
from .phrases import ASIDE, CANCELS, HAN, WAITS
from .reading import Row

BRACKET = re.compile(r"[(（\[【][^()（）\[\]【】]*[)）\]】]")
_NEXT_BRACKET = re.compile(f" ?{BRACKET.pattern}")
GUESTS = re.compile(
    r"(?<=\S)[ ,，]?[(（]?(?:[+＋] ?(?P<more>[1-9１-９])[人位]?|(?P<one>plus one)"
    r"|(?:[*＊×] ?|(?<![a-z])x)(?P<times>[2-9])|(?P<people>[2-9兩三]) ?[人位])[)）]?(?!\w)",
    re.I,
)
_STRUCK = re.compile(r"~~?(.+?)~~?")
_GAP = " \u3000,，、;；:：/／-–—~～"
_CHINESE_NAME = re.compile(rf"[{HAN}]{{2,4}}(?![{HAN}])")
# Nothing longer is a name with a remark, and the patterns would be slow on it.
LONGEST = 400


@dataclass
class Entry:
    """`bracket` is the first remark in brackets, which stays if it tells namesakes apart."""

    line: int
    text: str
    name: str
    why: str = ""
    bracket: str = ""
    guests: int = 0
    taken: bool = True


def entries_in(
    line: int, text: str, *, numbered: bool = False, spaced: bool = False
) -> list[Entry]:
    """One for each person on a line. With `spaced`, any two Chinese words are two people."""
    written: list[tuple[str, bool]] = []
    for part in parts(text):
        if not part.text.strip("_＿.…-—" if numbered else ""):
            continue
        after_a_name = written and not written[-1][1] and not part.quoted
        is_prose = numbered and part.after in ",，;；"
        if after_a_name and _is_remark(part.text, written[-1][0], is_prose):
            space = " " if part.after.isascii() else ""
            written[-1] = (f"{written[-1][0]}{part.after}{space}{part.text}", False)
        elif part.quoted:
            written.append((part.text, True))
        else:
            written += [(each, False) for each in by_spaces(part.text, spaced=spaced)]
    return [Entry(line, each, each) if quoted else entry(line, each) for each, quoted in written]


def entry(line: int, text: str, *, in_a_cell: bool = False) -> Entry:
    """A sheet's cell loses only what is known to be a remark."""
    if len(text) > LONGEST:
        return Entry(line, text, text)
    if struck := _STRUCK.fullmatch(text):
        return Entry(line, text, struck[1], "cancelled", taken=False)
    name, guests = text, 0
    if found := GUESTS.search(name):
        name, guests = name[: found.start()] + name[found.end() :], _count(found)
    brackets = [each for each in BRACKET.findall(name) if not in_a_cell or ASIDE.search(each)]
    before = name
    for bracket in brackets:
        name = name.replace(bracket, " ")
    name = _without_remark(tidy(name), in_a_cell) or tidy(before)
    if brackets:
        name = " ".join(name.split())
    said = text.replace(name, " ", 1)
    if CANCELS.search(said) or WAITS.search(said):
        return Entry(
            line, text, name, "cancelled" if CANCELS.search(said) else "waiting", taken=False
        )
    kept = _NEXT_BRACKET.match(before, len(name)) if brackets and before.startswith(name) else None
    why = "remark" if name != tidy(before) else ""
    return Entry(line, text, name, why, kept[0] if kept else "", guests)


def seats(entries: list[Entry]) -> Iterator[Row]:
    namesakes = Counter(each.name for each in entries if not each.guests or each.bracket)
    playing = [each for each in entries if each.taken]
    # In a chat, "+1" also means "count me in".
    me_too = len(playing) > 2 and all(each.guests == 1 for each in playing)
    seated: set[str] = set()
    for each in entries:
        name, why = each.name, each.why
        if each.bracket and namesakes[name] > 1:
            name = name + each.bracket
            why = "" if name == each.text else why
        if not (each.guests and name in seated):
            yield Row(
                each.line, each.text, name, "me-too" if me_too and each.taken else why, each.taken
            )
        seated.add(name)
        for count in range(1, 0 if me_too else each.guests + 1):
            if (guest := f"{name} +{count}") not in seated or count == each.guests:
                seated.add(guest)
                yield Row(each.line, each.text, guest, "guest")


def by_spaces(text: str, *, spaced: bool = False) -> list[str]:
    """Chinese names have no spaces, except after a surname or to pad a short one."""
    people: list[str] = []
    for word in re.findall(rf"(?:{BRACKET.pattern}|\S)+", text):
        last = people[-1] if people else ""
        is_surname = SURNAME_ALONE.fullmatch(last)
        if last and (is_surname or not word[0].isalpha() or ASIDE.match(word) or word == "x2"):
            people[-1] += f" {word}"
        else:
            people.append(word)
    unpadded = (each[0] + each[1:].lstrip() for each in people)
    chinese = [found[0] for each in unpadded if (found := _CHINESE_NAME.match(each))]
    plainly_two = all(len(each) == 3 or each[0] in "小阿" for each in chinese)
    return people if len(chinese) > 1 and (spaced or len(people) > 2 or plainly_two) else [text]


def _is_remark(text: str, name: str, is_prose: bool) -> bool:
    if ASIDE.match(text) or BRACKET.fullmatch(text) or re.fullmatch(r"[+＋] ?\d", text):
        return True
    text = tidy(BRACKET.sub("", text[:LONGEST]))
    uncapitalised = (
        text[:1].islower() and not name[:1].islower() and (name.isascii() or " " in text)
    )
    sentence = re.search(rf"[{HAN}]{{5}}|[了喔哦唷啦嗎吧!！?？。]$|^(我|I )|(\S+ +){{3}}", text)
    return is_prose and bool(uncapitalised or sentence)


def _without_remark(text: str, in_a_cell: bool) -> str:
    """A remark follows a comma or a gap. One that cancels may also touch the name, or lead."""
    if leading := WAITS.match(text) or CANCELS.match(text):
        return tidy(text[leading.end() :].lstrip(_GAP))
    ends = [] if in_a_cell else [found.start() for found in re.finditer("[,，；]|; | [-–—] ", text)]
    for found in ASIDE.finditer(text):
        if found.start() and (
            text[found.start() - 1] in _GAP or (found.start() > 1 and _touches(found[0]))
        ):
            ends.append(found.start())
    return tidy(text[: min(ends)].rstrip(_GAP)) if ends else text


def _touches(remark: str) -> bool:
    return bool(CANCELS.search(remark) or WAITS.search(remark) or re.search("[晚遲迟]", remark))


def _count(found: re.Match[str]) -> int:
    if found["more"] or found["one"]:
        return int(found["more"] or 1)
    everyone = found["times"] or found["people"]
    return int({"兩": "2", "三": "3"}.get(everyone, everyone)) - 1
