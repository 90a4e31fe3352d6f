"""Numbered sign-up lists, as they are passed around a chat group (接龍)."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from .cells import cells, is_ruled, tidy
from .text import RosterError

_NUMBER = re.compile(
    r"(?P<open>[(（\[【#＃]|No\.? ?)?"
    r"(?P<number>(?![0０]{2})\d{1,3}(?!\d)|[①-⒛❶-❿㉑-㉟㊱-㊿🔟])(?P<keycap>\ufe0f?\u20e3)?"
    r"(?P<mark> *(?:[.．。、)）\]】:：,，]+|[-–—](?= |$)|號))?(?P<rest>.*)"
)
_NOT_PLAYING = re.compile(
    r"\W*(以下)?(候補|後補|備取|請假|不克|不參加|缺席|取消|wait(ing)?[ -]?list|reserves?\b|standby"
    r"|can.?t (come|make)|not coming|absent)",
    re.I,
)
# What a name would not hold: the punctuation of a sentence, a link, or the words of a notice.
_REMARK = re.compile(
    r"[:：!！?？。]|^[(（※*＊#＃]|\.$|\d ?[人位名元]"
    r"|請|謝謝|歡迎|記得|截止|額滿|報名|接龍|以上|以下"
    r"|\b(please|thanks?|see you|bring)\b|(\S+ +){4}",
    re.I,
)
_GUESTS = re.compile(
    r"\w ?[(（]?([+＋] ?[1-9１-９]|[*＊×] ?[2-9]|\bx[2-9]|[2-9兩三] ?[人位])[)）]?$"
)


@dataclass(frozen=True)
class _Item:
    """One that is not `sure` may be a name that starts with digits, a date or a time."""

    number: int
    text: str
    sure: bool


def signed_up(lines: Sequence[str]) -> list[str] | None:
    """The names of a numbered list, or None if the lines are not one."""
    numbered = _numbered(lines)
    if not numbered:
        return None
    # A number and two more cells on each line is a sheet.
    if all(re.match(r"\d+[\t,][^\t,]*[\t,]", lines[at]) for at in numbered):
        return None
    names: list[str] = []
    last = 0
    for at in range(min(numbered), len(lines)):
        line = tidy(lines[at])
        if at not in numbered:
            if _NOT_PLAYING.match(line):
                break
            if re.search(r"\w", line) and not is_ruled(line) and not _REMARK.search(line[:200]):
                raise RosterError("unnumbered", line=at + 1, text=line[:40])
            continue
        for item in numbered[at]:
            if item.number == 1 < last:
                raise RosterError("two-lists", line=at + 1)
            last = item.number
            for name in cells(item.text):
                if _GUESTS.search(name):
                    raise RosterError("guests", line=at + 1, text=name[:40])
                if name.strip("_＿.…-—"):
                    names.append(name)
    return names


def _numbered(lines: Sequence[str]) -> dict[int, list[_Item]]:
    items = {at: item for at, line in enumerate(lines) if (item := _item(tidy(line)))}
    order = list(items)
    kept: dict[int, list[_Item]] = {}
    last = None
    for at, following in zip(order, [*order[1:], None], strict=False):
        item = items[at]
        if last is None:
            starts = item.number == 1 and following is not None and items[following].number == 2
            counts = item.sure or starts
        else:
            counts = item.sure or item.number in (last, last + 1)
        if counts:
            kept[at] = _run_on(item)
            last = kept[at][-1].number
    found = [item for each in kept.values() for item in each]
    if len(found) == 1 and found[0].number != 1:
        return {}
    # Players who go by 1, 2, 3 are names, not empty numbers.
    return kept if any(item.sure or item.text for item in found) else {}


def _item(line: str) -> _Item | None:
    if start := re.match(r".*?[\s:：](?=1[.．)）]\D.{0,100}?[\s,，、]2[.．)）])", line[:400]):
        line = line[start.end() :]
    found = _NUMBER.fullmatch(line)
    if not found:
        return None
    digits, mark, rest = found["number"], (found["mark"] or "").strip(), found["rest"]
    if not digits.isdecimal():
        return _Item(int(unicodedata.numeric(digits, 10)), tidy(rest), True)
    dated = rest[:1].isdecimal() and mark in (".", ":", "：")
    if not mark and not found["keycap"] and re.match(r"[/／]\d|[月點樓]", rest):
        return None
    if mark in (",", "，", "、") and (found["open"] or cells(rest)[0].isdecimal()):
        return None
    sure = bool(found["keycap"]) or (mark not in ("", ",", "，", "號") and not dated)
    return _Item(int(digits), tidy(rest if mark else rest.removeprefix("-")), sure)


def _run_on(item: _Item) -> list[_Item]:
    """A list may have lost its line ends: "1.Ann 2.Bo 3.Cy"."""
    items, number, text = [], item.number, item.text
    while number < 999 and (
        found := re.search(rf"(?:^|[\s,，、;；])[(（]?{number + 1}[.．)）](?!\d)", text)
    ):
        items.append(_Item(number, tidy(text[: found.start()]), item.sure))
        number, text = number + 1, tidy(text[found.end() :])
    return [*items, _Item(number, text, item.sure)]
