"""Users' text, made safe to hand to a voice."""

import re
import unicodedata

# What SAPI, macOS and espeak would take for markup, commands or phonemes.
_MARKUP = re.compile(r"[<>\[\]{}\\/$@*_#^~|`=\x00-\x1f\x7f\ud800-\udfff]")
# The first word of a letter's Unicode name, and the language whose voices can read it.
_SCRIPTS = {
    "LATIN": "en",
    "CJK": "zh-TW",
    "BOPOMOFO": "zh-TW",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "KATAKANA-HIRAGANA": "ja",
    "HANGUL": "ko",
    "CYRILLIC": "ru",
    "GREEK": "el",
    "ARABIC": "ar",
    "HEBREW": "he",
    "THAI": "th",
    "DEVANAGARI": "hi",
}


def plain(text: str) -> str:
    return " ".join(_MARKUP.sub(" ", text).split()).lstrip("- ")


def spoken_name(name: str) -> str:
    """A name without its decoration. One that is only pictures is called by the first of them."""
    name = unicodedata.normalize("NFKC", name)
    if any(letter.isalnum() for letter in name):
        return plain("".join(" " if unicodedata.category(c) == "So" else c for c in name))
    pictures = (unicodedata.name(c, "") for c in name if unicodedata.category(c) == "So")
    return next(pictures, "").lower()


def runs(text: str, language: str) -> list[tuple[str, str]]:
    """Split text where its script changes. Text without letters is read in `language`.

    >>> runs("小明 Wang 2", "en")
    [('zh-TW', '小明'), ('en', 'Wang 2')]
    """
    found: list[tuple[str, str]] = []
    script, start = None, 0
    for at, letter in enumerate(text):
        if not letter.isalpha() or unicodedata.category(letter) == "Lm":
            continue
        here = _SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0], "und")
        if script and here != script:
            found.append((script, text[start:at].strip()))
            start = at
        script = here
    return [*found, (script or language, text[start:].strip())] if text else []
