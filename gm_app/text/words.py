"""Every sentence that a user sees or hears, from `translations/`.

A key's first word names its file (`setup-title` is in `setup.ftl`), so that a screen loads only
the files that it uses. A message that speaks of the mouse or the keys has a `.touch` for phones.
"""

import errno
import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from engine.questions import Refused

from ..folders import TRANSLATIONS
from .keys import hint

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("zh-TW", "en")
# `key = text`, with no braces in it and no indented line below.
_PLAIN_MESSAGE = re.compile(r"^([\w-]+) = ([^{\n]+)\n(?!\n* )", re.MULTILINE)

_interface = "en"
# While a page is made for a phone, which has a language of its own.
_borrowed = ContextVar("language", default="")
_spoken: Sequence[str] = LANGUAGES
_rewritten: dict[str, dict[str, str]] = {}


def interface_language() -> str:
    return _borrowed.get() or _interface


@contextmanager
def reading(language: str) -> Iterator[None]:
    """Word things for a phone in this language. Nothing for the window may be made meanwhile."""
    before = _borrowed.set(language)
    try:
        yield
    finally:
        _borrowed.reset(before)


def interface_first() -> list[str]:
    """The languages of the evening: the screen's, and any other that is spoken."""
    return list(dict.fromkeys((interface_language(), *_spoken)))


def spoken_languages() -> Sequence[str]:
    """Those that the host chose for the evening, which are also the ones that are printed."""
    return _spoken or LANGUAGES


def use_spoken(languages: Sequence[str]) -> None:
    global _spoken
    _spoken = [language for language in LANGUAGES if language in languages]


def use_language(language: str) -> None:
    global _interface
    _interface = language


def system_language() -> str:
    """The language that the environment or Windows asks for; the window asks Qt instead."""
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    asked = next(filter(None, names), "")
    if not asked and sys.platform == "win32":
        import ctypes
        import locale

        asked = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return "zh-TW" if asked.startswith("zh") else "en"


def use_wording(wording: Mapping[str, Mapping[str, str]]) -> None:
    """Put the moderator's own text, by language and key, in place of ours."""
    _rewritten.clear()
    _rewritten.update({language: dict(texts) for language, texts in wording.items()})


def tr(key: str, /, **facts: object) -> str:
    """A message in the interface language."""
    language = interface_language()
    return _rewritten.get(language, {}).get(key) or _stock(language, key, facts)


def tr_in(language: str, key: str, /, **facts: object) -> str:
    return _rewritten.get(language, {}).get(key) or _stock(language, key, facts)


def in_both(key: str, between: str = "  ", **facts: object) -> str:
    """For a player, who may read either language of the evening."""
    texts = (tr_in(each, key, **facts) for each in LANGUAGES if each in interface_first())
    return between.join(dict.fromkeys(texts))


def stock(language: str, key: str, /, **facts: object) -> str:
    """A message as we wrote it, whatever the moderator has rewritten."""
    return _stock(language, key, facts)


def _stock(language: str, key: str, facts: Mapping[str, object]) -> str:
    on_a_phone = bool(_borrowed.get())
    if not facts:
        return _formatted(language, key, on_a_phone)
    given = [(name, _fact(fact)) for name, fact in facts.items()]
    return _formatted(language, key, on_a_phone, *given)


# A board is relabelled at every click, mostly with the same words, and Fluent is slow.
@lru_cache(maxsize=2000)
def _formatted(language: str, key: str, on_a_phone: bool, *facts: tuple[str, object]) -> str:
    file = key.partition("-")[0]
    if plain := _plain_messages(language, file).get(key):
        return plain
    bundle = load(language, file)
    message = bundle.get_message(key)
    pattern = (on_a_phone and message.attributes.get("touch")) or message.value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(facts))
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(text)


def keys_of(file: str) -> list[str]:
    """Every key of one catalogue file, in the order written."""
    return re.findall(r"^([\w-]+) =", _source("en", file), re.MULTILINE)


def headings_in(file: str) -> dict[str, str]:
    """By key, the `## heading` that it stands under."""
    _, *parts = re.split(r"^## (.*)$", _source("en", file), flags=re.MULTILINE)
    return {
        key: heading
        for heading, messages in zip(parts[::2], parts[1::2], strict=True)
        for key in re.findall(r"^([\w-]+) =", messages, re.MULTILINE)
    }


def listed(items: Sequence[str], language: str | None = None) -> str:
    """ "A, B and C", as the language writes it."""
    from babel.lists import format_list

    return format_list(items, locale=(language or interface_language()).replace("-", "_"))


def refusal(error: Refused) -> str:
    """Why the rules said no. The name of an own card comes paired with each of its languages."""
    facts: dict[str, Any] = dict(error.facts)
    if isinstance(pairs := facts.get("role"), tuple):
        names = dict(pairs)
        facts["role"] = names.get(interface_language()) or next(iter(names.values()))
    return tr(refusal_key(error), **facts)


def refusal_key(error: Refused) -> str:
    """A game's own reasons start with its name: `fox-too-few`."""
    game, _, reason = error.reason.partition("-")
    if game in ("hidden", "fox", "werewolf", "squid", "phone"):
        return f"{game}-refused-{reason}"
    return f"app-refused-{error.reason}"


def system_reason(error: OSError) -> str:
    """In the interface language, which `strerror` is not."""
    return tr("file-reason", code=errno.errorcode.get(error.errno or 0, "?"))


def _fact(fact: object) -> object:
    # Fluent selects on strings and numbers only.
    if fact is None or isinstance(fact, bool):
        return {None: "none", True: "yes", False: "no"}[fact]
    return fact


def _source(language: str, file: str) -> str:
    return (TRANSLATIONS / language / f"{file}.ftl").read_text(encoding="utf-8")


@cache
def _plain_messages(language: str, file: str) -> dict[str, str]:
    """Those that are said just as written. With them, the launch does not wait for Fluent."""
    return dict(_PLAIN_MESSAGE.findall(_source(language, file)))


@cache
def load(language: str, file: str) -> "FluentBundle":
    """One catalogue file. It is parsed when first asked for."""
    # Fluent loads pytz, which would otherwise open each of its 600 time zones to see it is there.
    os.environ.setdefault("PYTZ_SKIPEXISTSCHECK", "1")
    from fluent.runtime import FluentBundle, FluentResource

    functions: dict[str, Any] = {"KEY": hint}
    bundle = FluentBundle([language], functions=functions, use_isolating=False)
    bundle.add_resource(FluentResource(_source(language, file)))
    return bundle
