"""Keeps a name on one line, together with its seat number."""

import re
from collections.abc import Iterable

JOINER, HARD_SPACE = "\u2060", "\u00a0"
# A longer name may not fit on a line at all.
_LONGEST = 24
# A number, with the Chinese word that counts it.
_NUMBER = r"\d+(?: [\u4e00-\u9fff])?"

_names = re.compile(_NUMBER)


def use_names(names: Iterable[str]) -> None:
    global _names
    fitting = sorted({name for name in names if 0 < len(name) <= _LONGEST}, key=len, reverse=True)
    named = (f"(?:{_NUMBER},? )?(?:{'|'.join(map(re.escape, fitting))})|") * bool(fitting)
    _names = re.compile(named + _NUMBER)


def unbroken(text: str) -> str:
    """For showing only: the marks that it adds cannot be seen, but would be searched and copied."""
    return _names.sub(lambda found: _glued(found[0]), text)


def _glued(name: str) -> str:
    # A joiner inside an emoji, or in a script whose letters join, would change how it looks.
    name = re.sub(r"(?<=[-/\u2e80-\ud7a3])(?=.)|(?<=.)(?=[\u2e80-\ud7a3])", JOINER, name)
    return name.replace(" ", HARD_SPACE)
