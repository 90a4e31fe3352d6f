"""The operating system's voices, and which of them reads a language best."""

import math
from collections.abc import Sequence

import msgspec

# espeak's other Mandarin voice reads tone numbers out in English.
_ESPEAK_MANDARIN = "sit/cmn-latn-pinyin"
# SAPI has only whole steps of pace. This is how pyttsx3 counts them.
_SAPI_WORDS, _SAPI_STEP = 156.63, 1.11


class SystemVoice(msgspec.Struct, frozen=True):
    id: str
    name: str
    # Lower case, with hyphens: "zh-tw".
    locale: str
    espeak: bool = False
    sapi: bool = False

    def speaks(self, language: str) -> bool:
        if language != "zh-TW":
            return self.locale.partition("-")[0] == language
        if self.espeak:
            return self.id == _ESPEAK_MANDARIN
        # The voices of Hong Kong and Macau speak Cantonese.
        return self.locale.startswith(("zh", "cmn")) and not self.locale.endswith(("hk", "mo"))

    @property
    def unclear(self) -> bool:
        """Half of what espeak says in Mandarin is misheard: too much for a name."""
        return self.id == _ESPEAK_MANDARIN

    def pace(self, rate: int) -> tuple[int, float]:
        """For a rate in percent: the words a minute to ask for, and the speed to play that at."""
        if not self.sapi:
            return (150 if self.unclear else 170) * rate // 100, 1.0
        step = round(math.log(rate / 100, _SAPI_STEP))
        # pyttsx3 rounds towards zero, so aim half a step further out.
        aim = step + math.copysign(0.5, step)
        return round(_SAPI_WORDS * _SAPI_STEP**aim), rate / 100 / _SAPI_STEP**step


def voices_for(language: str, voices: Sequence[SystemVoice]) -> list[SystemVoice]:
    """The voices that speak a language, the best first."""

    def rank(voice: SystemVoice) -> tuple[bool, ...]:
        # macOS lists its joke voices (Bells, Zarvox) under this prefix.
        novelty = voice.id.startswith(("com.apple.speech.synthesis", "com.apple.eloquence"))
        return novelty, voice.locale not in ("zh-tw", "en-us"), voice.id.startswith("mb/")

    return sorted((voice for voice in voices if voice.speaks(language)), key=rank)
