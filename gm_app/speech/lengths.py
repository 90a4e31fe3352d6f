"""How long a line takes to say, worked out from the recordings."""

from ..text.lines import Line
from .clips import clip, seconds
from .narrator import BETWEEN_LANGUAGES
from .preferences import VoiceSettings
from .studio import pieces


def spoken_seconds(line: Line, voice: VoiceSettings) -> float:
    """Of its recorded phrases, without its rest."""
    languages = line.languages(voice.languages)
    total = BETWEEN_LANGUAGES * max(0, len(languages) - 1)
    for language in languages:
        for piece in pieces(line, language, names=False):
            if file := clip(language, piece.stock or piece.text):
                total += seconds(file) * 100 / voice.rate(language)
    return total
