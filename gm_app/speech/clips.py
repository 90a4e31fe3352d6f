"""The built-in narrator's recordings, found by language and exact text."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from ..folders import RESOURCES
from ..text.lines import Phrase, Seat
from ..text.words import LANGUAGES, stock

VOICE = RESOURCES / "voice"
SEATS = range(1, 41)
SOUND_CHECK = Phrase("voice-check-line")
# What an own card is called when no voice can say its name, until a deck gives it a codename.
OWN_CARD = "say-own-card"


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
        for phrase in (SOUND_CHECK, *phrases):
            own = phrase.role == OWN_CARD
            said = (
                beside_role(stock, language, phrase.key) if own else [stock_text(phrase, language)]
            )
            texts += [(language, text) for text in said if text]
    return list(dict.fromkeys(texts))


def stock_text(phrase: Phrase, language: str) -> str:
    """A phrase as we wrote it, whatever the moderator has rewritten."""
    role = stock(language, phrase.role) if phrase.role else ""
    return stock(language, phrase.key, role=role, number=phrase.number)


def beside_role(words: Callable[..., str], language: str, key: str) -> list[str]:
    """The stretches of a line around its role, whose name has no recording."""
    stretches = words(language, key, role="{role}").split("{role}")
    return [text.lstrip(" ,.，。").rstrip() for text in stretches]


def digest(*facts: object) -> str:
    text = "\0".join(map(str, facts))
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
