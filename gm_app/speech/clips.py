"""The built-in narrator's recordings, found by language and exact text."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ..folders import RESOURCES
from ..text.lines import Phrase, Seat
from ..text.words import LANGUAGES, stock

VOICE = RESOURCES / "voice"
SEATS = range(1, 41)
SOUND_CHECK = Phrase("voice-check-line")


def clip_path(language: str, text: str) -> Path:
    """The name comes from the text, so a line that changed can never play its old recording."""
    return VOICE / language / f"{digest(text)}.ogg"


def clip(language: str, text: str) -> Path | None:
    path = clip_path(language, text)
    return path if path.is_file() else None


@cache
def seconds(file: Path) -> float:
    """A recording's length, from the count of samples in its last Ogg page."""
    sound = file.read_bytes()
    page = sound.rindex(b"OggS\0\4")
    return int.from_bytes(sound[page + 6 : page + 14], "little") / 48_000


def every_text(phrases: Sequence[Phrase]) -> list[tuple[str, str]]:
    """The language and text of all that the built-in narrator should have."""
    texts = []
    for language in LANGUAGES:
        texts += [(language, Seat(number).call(language)) for number in SEATS]
        texts += [(language, stock_text(p, language)) for p in (SOUND_CHECK, *phrases)]
    return list(dict.fromkeys(texts))


def stock_text(phrase: Phrase, language: str) -> str:
    """A phrase as we wrote it, whatever the moderator has rewritten."""
    facts = {"role": stock(language, phrase.role)} if phrase.role else {}
    return stock(language, phrase.key, **facts)


def digest(*facts: object) -> str:
    text = "\0".join(map(str, facts))
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
