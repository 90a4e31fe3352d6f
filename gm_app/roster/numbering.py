"""The numbers before the names: of a sign-up, or of anything else that counts its lines."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from .cells import cells, tidy
from .columns import has_a_name

_NUMBER = re.compile(
    r"(?P<open>[(（\[【#＃]|No\.? ?)?"
    r"(?P<number>(?![0０]{2})\d{1,3}(?!\d)|[①-⒛❶-❿㉑-㉟㊱-㊿㈠-㈩㊀-㊉🔟]"
    r"|(?:[二三四]?十[一二三四五六七八九]?|[一二三四五六七八九壹貳參肆伍陸柒捌玖拾])"
    r"(?=[.．、)）\]】:：\s]|$))(?P<keycap>\ufe0f?\u20e3)?"
    r"(?P<mark> *(?:[.．。、)）\]】:：,，]+|[-–—](?= |$)|[號号]))?(?P<rest>.*)"
)
_NEXT_NUMBER = re.compile(r"(?<![^\s,，、;；])[(（]?(\d{1,3})[.．)）](?!\d)")
# The start of "1A 林小禾" or "7-2 Ann", which is more than a number.
_CODED = re.compile(r"\d+(?:[A-Za-z]\d*|-\d+)(?![A-Za-z.'’])")


@dataclass(frozen=True)
class Item:
    """One that is not `sure` may be a name that starts with digits, a date or a time."""

    number: int
    text: str
    sure: bool


def numbered(lines: Sequence[str]) -> dict[int, list[Item]]:
    """By the index of each line that is numbered."""
    items = {at: item for at, line in enumerate(lines) if (item := _item(tidy(line)))}
    order = list(items)
    marked = any(item.sure for item in items.values())
    kept: dict[int, list[Item]] = {}
    last = None
    for at, following in zip(order, [*order[1:], None], strict=False):
        item = items[at]
        starts = item.number == 1 and following is not None and items[following].number == 2
        counts = starts or (last is not None and item.number in (last, last + 1))
        if counts or item.sure or (marked and kept and has_a_name(item.text)):
            kept[at] = _run_on(item)
            last = kept[at][-1].number
        elif not marked and has_a_name(item.text):
            # Numbers that skip, as a class's seats do, are a column like any other.
            return {}
    found = [item for each in kept.values() for item in each]
    if len(found) == 1 and found[0].number != 1:
        return {}
    # Players who go by 1, 2, 3 are names, not empty numbers.
    return kept if any(item.sure or item.text for item in found) else {}


def _item(line: str) -> Item | None:
    if start := re.match(r".*?[\s:：](?=1[.．)）]\D.{0,100}?[\s,，、]2[.．)）])", line[:400]):
        line = line[start.end() :]
    found = _NUMBER.fullmatch(line)
    if not found or _CODED.match(line):
        return None
    digits, mark, rest = found["number"], (found["mark"] or "").strip(), found["rest"]
    if digits.isalpha():
        return Item(_in_chinese(digits), tidy(rest), bool(mark))
    if not digits.isdecimal():
        return Item(int(unicodedata.numeric(digits, 10)), tidy(rest), True)
    dated = rest[:1].isdecimal() and mark in (".", ":", "：")
    if not mark and not found["keycap"] and re.match(r"[/／]\d| ?[月點樓年班]", rest):
        return None
    if mark in (",", "，", "、") and (found["open"] or cells(rest)[0].isdecimal()):
        return None
    sure = bool(found["keycap"]) or (mark not in ("", ",", "，", "號", "号") and not dated)
    return Item(int(digits), tidy(rest if mark else rest.removeprefix("-")), sure)


def _in_chinese(number: str) -> int:
    tens, ten, units = number.rpartition("十")
    value = unicodedata.numeric
    whole_tens = value(tens or "一") if ten else 0
    return int(10 * whole_tens + value(units or "零"))


def _run_on(item: Item) -> list[Item]:
    """A list may have lost its line ends: "1.Ann 2.Bo 3.Cy"."""
    items, number, start = [], item.number, 0
    for found in _NEXT_NUMBER.finditer(item.text):
        if int(found[1]) == number + 1:
            items.append(Item(number, tidy(item.text[start : found.start()]), item.sure))
            number, start = number + 1, found.end()
    return [*items, Item(number, tidy(item.text[start:]), item.sure)]
