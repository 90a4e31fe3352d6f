"""Takes a name as it was typed, and keeps it on one line, together with its seat number."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from engine.questions import Refused

from .words import LANGUAGES, keys_of, stock

JOINER, HARD_SPACE = "\u2060", "\u00a0"
# A longer name may not fit on a line at all.
_LONGEST = 24
# A number, with the Chinese word that counts it.
_NUMBER = r"\d+(?: [\u4e00-\u9fff])?"
# Chinese may break between any two characters, but these are read at a glance from across a room.
_TERMS = (
    "放逐|遺言|出局|淘汰|投票|棄票|平票|發言|討論|辯護|指認|嫌疑|名單|睜眼|閉眼|眼睛|天亮|天黑|"
    "昨晚|今晚|今天|平安夜|玩家|大家|身分|獲勝|陣營|雞群|好人|警長|警徽|自爆|開槍|決鬥|查驗"
)
# What Unicode calls default-ignorable, and then the symbols that are drawn as a blank.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
    "\u2800\ufffc\U00013441\U00013442\U0001d159]"
)
# Unicode's categories of spaces, controls and combining marks.
_UNSEEN_ALONE = {"Zs", "Zl", "Zp", "Cc", "Cf", "Cs", "Mn", "Mc", "Me"}

_names = re.compile(f"{_NUMBER}|{_TERMS}")


def typed_line(text: str, limit: int) -> str:
    """Without control characters, or marks that would turn the text around it backwards."""
    kept = "".join(c for c in text if unicodedata.category(c) != "Cc" or c.isspace())
    line = " ".join(re.sub("[\u202a-\u202e\u2066-\u2069]", "", kept).split())
    if len(line := unicodedata.normalize("NFC", line)) > limit:
        raise Refused("phone-too-long", limit=limit)
    return line


def typed_name(text: str) -> str:
    name = typed_line(text, _LONGEST)
    if is_blank(name):
        raise Refused("phone-no-name")
    return name


def is_blank(text: str) -> bool:
    """Whether nothing in it can be seen. A character too new for Python to know is seen."""
    return all(unicodedata.category(c) in _UNSEEN_ALONE for c in _INVISIBLE.sub("", text))


def name_key(name: str) -> str:
    """What all the spellings of one name have in common, whatever their case, width or spacing."""
    visible = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name))
    return " ".join(unicodedata.normalize("NFKC", visible.casefold()).split())


def use_names(players: Iterable[str]) -> None:
    global _names
    _names = _pattern(frozenset(players))


@lru_cache(maxsize=1)
def _pattern(players: frozenset[str]) -> re.Pattern[str]:
    """The players' names and the roles'."""
    keys = (*keys_of("card"), *keys_of("wolfcard"))
    roles = (stock(language, key) for key in keys for language in LANGUAGES)
    fitting = (name for name in {*players, *roles} if 0 < len(name) <= _LONGEST)
    names = "|".join(map(re.escape, sorted(fitting, key=len, reverse=True)))
    return re.compile(f"(?:{_NUMBER},? )?(?:{names})|{_NUMBER}|{_TERMS}")


def unbroken(text: str) -> str:
    """For showing only: the marks that it adds cannot be seen, but would be searched and copied."""
    return _names.sub(lambda found: _glued(found[0]), text)


def _glued(name: str) -> str:
    # A joiner inside an emoji, or in a script whose letters join, would change how it looks.
    name = re.sub(r"(?<=[-/\u2e80-\ud7a3])(?=.)|(?<=.)(?=[\u2e80-\ud7a3])", JOINER, name)
    return name.replace(" ", HARD_SPACE)
