"""The built-in narrator's recordings, found by language and exact text."""

import hashlib
from pathlib import Path

from ..folders import RESOURCES

VOICE = RESOURCES / "voice"
SEATS = range(1, 41)


def clip_path(language: str, text: str) -> Path:
    """The name comes from the text, so a line that changed can never play its old recording."""
    return VOICE / language / f"{digest(text)}.ogg"


def clip(language: str, text: str) -> Path | None:
    path = clip_path(language, text)
    return path if path.is_file() else None


def digest(*facts: object) -> str:
    text = "\0".join(map(str, facts))
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
