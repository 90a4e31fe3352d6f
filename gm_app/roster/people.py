"""How much a cell looks like a person, and so which columns hold the names."""

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum
from statistics import median_high

from .headings import is_heading
from .phrases import HAN

_DOUBLE_SURNAME = "歐陽|欧阳|司馬|司徒|上官|諸葛|張簡|范姜|夏侯|皇甫|東方|端木|慕容"
SURNAME_ALONE = re.compile(f"[{HAN}]|{_DOUBLE_SURNAME}")
_SURNAME = (
    f"{_DOUBLE_SURNAME}|["
    "陳林黃張李王吳劉蔡楊許鄭謝洪郭邱曾廖賴徐周葉蘇莊呂江何蕭羅高潘簡朱鍾游彭詹胡施沈余盧梁趙顏"
    "柯翁魏孫戴范方宋鄧杜傅侯曹薛丁卓阮馬董温溫唐藍石蔣古紀姚連馮歐程湯田康姜白汪鄒尤巫鐘黎涂龔"
    "嚴韓袁金童陸夏柳邵錢伍倪于譚駱熊任甘秦顧毛章史官萬俞雷粘饒"
    "陈黄张吴刘杨许郑谢赖叶苏庄吕萧罗简钟卢赵颜孙邓马蓝蒋纪连冯汤邹龚严韩陆钱谭顾万]"
)
_FULL_NAME = re.compile(rf"(?:{_SURNAME})\s?[{HAN}]{{2}}|[{HAN}]+(?:[·‧・•．][{HAN}]+)+")
_NAME = re.compile(rf"(?:{_SURNAME}|[小阿])\s?[{HAN}]{{1,2}}|([{HAN}])\1|[A-Z][a-zà-ž'’.]\D*")
# A seat, a room, a class, a date or an amount: 07, 1A, B11203051, 5號, NT$100.
CODE = re.compile(r"(?:[A-Z]{1,3}|[a-z])?[#$]?\d+(?:[-.]\d+)*(?:[A-Za-z]\d*|[號号班年樓組級元])?")
CONTACT = re.compile(r"[+(]?\d[-\d ()]{7,}|[^@\s]+@[^@\s.]+\.[\w.]+")
DATUM = re.compile(
    r"(NT|[A-Z]{1,2}(?=\d{4}))?[-+$#(]*\d[-\d\s()/.:,%]*|[^@\s]+@[\w.-]+"
    r"|yes|no|true|false|male|female|[男女是否✓✔]",
    re.I,
)
_NOT_ONE_PERSON = re.compile(r"、|.[班組组隊系室樓級]$|^[男女]生$|^小時$|^[A-Za-z]$")


class Likeness(IntEnum):
    THING = 0
    # It may be a nickname, or anything else.
    WORD = 1
    # Any capitalised word is one: Taipei cannot be told from Ann.
    NAME = 2


def likeness(cell: str) -> Likeness:
    if not cell or DATUM.fullmatch(cell) or _NOT_ONE_PERSON.search(cell) or is_heading(cell):
        return Likeness.THING
    if CODE.match(cell) and not re.match(r"\w*[a-z]{2}", cell):
        return Likeness.THING
    return Likeness.NAME if is_full_name(cell) or _NAME.fullmatch(cell) else Likeness.WORD


def is_full_name(cell: str) -> bool:
    """A Chinese one, which is hardly ever anything else."""
    return bool(_FULL_NAME.fullmatch(cell)) and not _NOT_ONE_PERSON.search(cell)


def are_full_names(column: Sequence[str]) -> bool:
    return 2 * sum(map(is_full_name, column)) > len(column)


def of_people(
    columns: Mapping[int, Sequence[str]], *, headed: bool = False, commas: bool
) -> list[int]:
    """Those that look most like people. In what may be a plain list, every word may be somebody.

    It is no plain list if it has a header, a column of things, or just one column of full names.
    That last proves nothing between `commas`, with which people part names of every kind.
    """
    likenesses = {at: _of_column(column) for at, column in columns.items()}
    stands_out = not commas and sum(map(are_full_names, columns.values())) == 1
    least = Likeness.WORD
    if headed or stands_out or Likeness.THING in likenesses.values():
        least = max([least, *likenesses.values()])
    return [at for at, each in likenesses.items() if each >= least]


def _of_column(column: Sequence[str]) -> Likeness:
    """What is said again and again is a label, or a group that people are in."""
    filled = list(filter(None, column))
    if 2 * len(set(filled)) <= len(filled):
        return Likeness.THING
    return median_high(map(likeness, filled))
