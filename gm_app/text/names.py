"""Keeps a name on one line, together with its seat number."""

import re
from collections.abc import Iterable
from functools import lru_cache

from .words import LANGUAGES, keys_of, stock

JOINER, HARD_SPACE = "\u2060", "\u00a0"
# A longer name may not fit on a line at all.
_LONGEST = 24
# A number, with the Chinese word that counts it.
_NUMBER = r"\d+(?: [\u4e00-\u9fff])?"

_names = re.compile(_NUMBER)


def use_names(players: Iterable[str]) -> None:
    global _names
    _names = _pattern(frozenset(players))


@lru_cache(maxsize=1)
def _pattern(players: frozenset[str]) -> re.Pattern[str]:
    """The players' names and the roles'."""
    roles = (stock(language, key) for key in keys_of("card") for language in LANGUAGES)
    fitting = (name for name in {*players, *roles} if 0 < len(name) <= _LONGEST)
    names = "|".join(map(re.escape, sorted(fitting, key=len, reverse=True)))
    return re.compile(f"(?:{_NUMBER},? )?(?:{names})|{_NUMBER}")


def unbroken(text: str) -> str:
    """For showing only: the marks that it adds cannot be seen, but would be searched and copied."""
    return _names.sub(lambda found: _glued(found[0]), text)


def _glued(name: str) -> str:
    # A joiner inside an emoji, or in a script whose letters join, would change how it looks.
    name = re.sub(r"(?<=[-/\u2e80-\ud7a3])(?=.)|(?<=.)(?=[\u2e80-\ud7a3])", JOINER, name)
    return name.replace(" ", HARD_SPACE)
