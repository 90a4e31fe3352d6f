"""The numbers before the names: of a sign-up, of a class's seats, or of its students."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .cells import cells, tidy
from .phrases import HAN

_NUMBER = re.compile(
    r"(?P<open>[(（\[【#＃]|No\.? ?)?"
    r"(?P<number>(?![0０]{2})\d{1,3}(?!\d)|[①-⒛❶-❿㉑-㉟㊱-㊿㈠-㈩㊀-㊉🔟]"
    r"|(?:[二三四]?十[一二三四五六七八九]?|[一二三四五六七八九壹貳參肆伍陸柒捌玖拾])"
    r"(?=[.．、)）\]】:：\s]|$))(?P<keycap>\ufe0f?\u20e3)?"
    r"(?P<mark> *(?:[.．。、)）\]】:：,，]+|[-–—](?= |$)|[號号]))?(?P<rest>.*)"
)
_NEXT_NUMBER = re.compile(r"(?<![^\s,，、;；])[(（]?(\d{1,3})[.．)）](?!\d)")
_ID = r"[A-Za-z]{0,3}\d{4,12}"
_STUDENT = re.compile(rf"(?P<id>{_ID})(?: +|\u3000|(?=[{HAN}]))(?P<name>[^\W\d][^\t]*)")
_ID_LAST = re.compile(rf"(?P<name>[^\W\d][^\t,]{{0,60}}?)[ \u3000]+(?P<id>{_ID})")
# What a class list has around a name, once the first number is gone.
_AROUND = re.compile(
    rf"^(?:(?:{_ID}|\d{{1,3}})\s+)+(?=[{HAN}])|^{_ID}\s+|(?:\s+(?:[男女]|\w?\d[-\d]{{4,}})){{1,3}}$"
)


@dataclass(frozen=True)
class Item:
    """One that is not `sure` may be a name that starts with digits, a date or a time."""

    number: int
    text: str
    sure: bool


def numbered(lines: Sequence[str]) -> dict[int, list[Item]]:
    """By the index of each line that is numbered."""
    lines = list(map(tidy, lines))
    found = _students(lines) or _counted(lines)
    return {
        at: [replace(item, text=_AROUND.sub("", item.text)) for item in items]
        for at, items in found.items()
    }


def _students(lines: Sequence[str]) -> dict[int, list[Item]]:
    """Their numbers are long, and of one length, unlike a year in the title."""
    for form in (_STUDENT, _ID_LAST):
        found = {at: each for at, line in enumerate(lines) if (each := form.fullmatch(line))}
        lengths = Counter(len(each["id"]) for each in found.values())
        if len(found) > 1 and 2 * len(found) >= len(lines):
            shortest = max(lengths, key=lengths.__getitem__) - 2
            return {
                at: [Item(0, each["name"], True)]
                for at, each in found.items()
                if len(each["id"]) >= shortest
            }
    return {}


def _counted(lines: Sequence[str]) -> dict[int, list[Item]]:
    items = {at: item for at, line in enumerate(lines) if (item := _item(line))}
    order = list(items)
    by_seat = _seat_numbers(items, lines)
    kept: dict[int, list[Item]] = {}
    last = None
    for at, following in zip(order, [*order[1:], None], strict=False):
        item = items[at]
        if last is None:
            counts = item.number == 1 and following is not None and items[following].number == 2
        else:
            counts = item.number in (last, last + 1)
        if counts or item.sure or at in by_seat:
            kept[at] = _run_on(item)
            last = kept[at][-1].number
    found = [item for each in kept.values() for item in each]
    if len(found) == 1 and found[0].number != 1:
        return {}
    # Players who go by 1, 2, 3 are names, not empty numbers.
    return kept if any(item.sure or item.text for item in found) else {}


def _seat_numbers(items: dict[int, Item], lines: Sequence[str]) -> set[int]:
    """They skip those who have left, so only their rising, on most lines, gives them away."""
    rising: list[int] = []
    for at, item in items.items():
        if rising and item.number <= items[rising[-1]].number:
            rising = []
        rising.append(at)
    enough = 2 if any(lines[at].startswith("0") for at in rising) else 3
    return set(rising) if len(rising) >= max(enough, len(lines) / 2) else set()


def _item(line: str) -> Item | None:
    if start := re.match(r".*?[\s:：](?=1[.．)）]\D.{0,100}?[\s,，、]2[.．)）])", line[:400]):
        line = line[start.end() :]
    found = _NUMBER.fullmatch(line)
    if not found:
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
