"""How long eyes will be shut, worked out from the recordings."""

from collections.abc import Sequence

from engine.fox.setup import FoxSetup

from ..hidden.script import Section
from ..speech.clips import clip, seconds
from ..speech.narrator import BETWEEN_LANGUAGES
from ..speech.preferences import VoiceSettings
from ..speech.studio import pieces
from ..text.lines import Line
from . import script

# Seconds that an answer takes, a walk round the table, and a pause after a full question.
_ANSWER, _WALK, _THOUGHT = 3.0, 8.0, 2.0


def shut_eyes(setup: FoxSetup, voice: VoiceSettings) -> tuple[float, float]:
    """Seconds to the first dawn, and in the second night if nobody is out yet."""
    rules, cards = setup.rules, setup.catalogue

    def seconds_of(section: Section) -> float:
        steps = {step: said for step, said in section.steps.items() if step != script.ZOMBIES_STEP}
        walks = sum(cards.ability_of(cards.called_in.get(step, "")).taps for step in steps)
        return length([line for said in steps.values() for line in said]) + walks * _WALK

    def length(lines: Sequence[Line]) -> float:
        total = asking = 0.0
        for before, line in zip((None, *lines), lines, strict=False):
            said = spoken_seconds(line, voice) + line.rest
            if line.question:
                asking += said
                continue
            if line.shuts and before and (before.opens or before.question):
                total += max(_ANSWER, asking + (0 if rules.brisk else _THOUGHT))
                asking = 0
            total += said + asking
            asking = 0
        return total

    opening, first, second = map(seconds_of, script.sections(setup))
    return opening + first, second


def spoken_seconds(line: Line, voice: VoiceSettings) -> float:
    """Of its recorded phrases, without its rest."""
    languages = line.languages(voice.languages)
    total = BETWEEN_LANGUAGES * max(0, len(languages) - 1)
    for language in languages:
        for piece in pieces(line, language, names=False):
            if file := clip(language, piece.stock or piece.text):
                total += seconds(file) * 100 / voice.rate(language)
    return total
