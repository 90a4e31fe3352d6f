"""Text to sound, trimmed and brought to one loudness."""

import json
import re
import wave
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from ..model import NARRATORS, WEIGHTS
from ..plain import runs
from . import english, mandarin

Samples: TypeAlias = NDArray[np.float32]

RATE = 24_000
PACE = {"zh-TW": 0.9, "en": 0.95}
# The level of speech, pauses left out, in dB below full scale.
LEVEL = -19.0
_LONGEST = 500
_FRAME = RATE // 100
_AROUND = ("現在請大家注意。", "請聽我說。")


def phonemes(text: str, language: str) -> str:
    """Either narrator reads both scripts, so that a name is in the voice of its line."""
    said = " ".join(
        (english if script == "en" else mandarin).phonemes(words)
        for script, words in runs(text, language)
    )
    # Without a closing mark the last syllable is cut short.
    return said if said.endswith(tuple(",.!?:;")) else f"{said}."


def needs_frame(text: str, language: str) -> bool:
    """The Mandarin narrator puts a stray vowel before a few syllables said on their own."""
    return language == "zh-TW" and sum(map(str.isalpha, text)) <= 4


class Kokoro:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        options = onnxruntime.SessionOptions()
        # The other cores are the window's.
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(str(folder / WEIGHTS), options)
        self._symbols = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]

    def say(self, sounds: str, language: str, pace: float, *, framed: bool = False) -> Samples:
        """`framed` says Mandarin between two other sentences, and cuts it out at the pauses."""
        if framed:
            before, after = (phonemes(text, language) for text in _AROUND)
            sentences = f"{before} {re.sub(',$', '.', sounds)} {after}"
            whole = _trimmed(self._run(sentences, language, pace))
            if len(pauses := _pauses(whole)) >= 2:
                return _levelled(_trimmed(whole[pauses[0] : pauses[-1]]))
        return _levelled(_trimmed(self._run(sounds, language, pace)))

    def _run(self, sounds: str, language: str, pace: float) -> Samples:
        ids = [self._symbols[sound] for sound in sounds if sound in self._symbols]
        voice = self._folder / "voices" / f"{NARRATORS[language]}.bin"
        # A voice file holds one style for each length of input.
        styles = np.fromfile(voice, np.float32).reshape(-1, 1, 256)
        stretches = []
        for start in range(0, len(ids), _LONGEST):
            stretch = ids[start : start + _LONGEST]
            inputs = {
                "input_ids": np.array([[0, *stretch, 0]], np.int64),
                "style": styles[len(stretch) - 1],
                "speed": np.array([pace], np.float32),
            }
            stretches.append(self._session.run(None, inputs)[0].ravel())
        return np.concatenate(stretches)


def say_to_file(*, model: str, text: str, language: str, rate: int, file: str) -> None:
    sounds, pace = phonemes(text, language), PACE[language] * rate / 100
    samples = _loaded(model).say(sounds, language, pace, framed=needs_frame(text, language))
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes((samples * 32767).astype("<i2").tobytes())


@cache
def _loaded(folder: str) -> Kokoro:
    return Kokoro(Path(folder))


def _power(samples: Samples) -> Samples:
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    return np.asarray(np.mean(frames**2, axis=1), np.float32)


def _pauses(samples: Samples) -> list[int]:
    """The middle of each silence of 90 ms or more between two sounds."""
    power = _power(samples)
    marks = "".join("#" if loud else " " for loud in power > power.max() / 3000)
    return [sum(gap.span()) // 2 * _FRAME for gap in re.finditer("(?<=#) {9,}(?=#)", marks)]


def _trimmed(samples: Samples) -> Samples:
    """Keeps 30 ms before the voice, for a soft first consonant, and 100 ms after it."""
    power = _power(samples)
    sounding = np.flatnonzero(power >= power.max() * 10**-4.2)
    kept = samples[max(sounding[0] - 3, 0) * _FRAME : (sounding[-1] + 11) * _FRAME].copy()
    ramp = np.linspace(0, 1, _FRAME, dtype=np.float32)
    kept[:_FRAME] *= ramp
    kept[-_FRAME:] *= ramp[::-1]
    return kept


def _levelled(samples: Samples) -> Samples:
    power = _power(samples)
    speech = power[power >= power.max() / 300].mean()
    scaled = samples * 10 ** (LEVEL / 20) / np.sqrt(speech)
    # The rare peak is rounded off rather than clipped.
    over = np.maximum(np.abs(scaled) - 0.6, 0)
    return np.asarray(scaled - np.sign(scaled) * (over - 0.3 * np.tanh(over / 0.3)), np.float32)
