"""Measure how well the shipped clips are understood. Only new recordings are transcribed.

    python packaging/transcribe_voice.py WHISPER_FOLDER

The folder holds openai/whisper-small, converted for CTranslate2; docs/narration.md has the steps.
The recogniser is told the language and nothing else. Exits with 1 if a bar is missed.
"""

import argparse
import hashlib
import json
import re
import sys
from functools import cache
from pathlib import Path

import cn2an
import numpy as np
from faster_whisper import WhisperModel, decode_audio
from opencc import OpenCC
from pypinyin import lazy_pinyin
from rapidfuzz.distance import Levenshtein

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from gm_app.speech.clips import clip_path, every_text
from gm_app.speech.kokoro.english import spelled_out

BARS = {"zh-TW": 0.02, "en": 0.03}


def units(language: str, text: str) -> list[str]:
    """Toneless pinyin syllables, or lower-case words, with numbers written out."""
    if language == "en":
        return re.findall("[a-z]+", re.sub("['’]", "", spelled_out(text).lower()))
    text = OpenCC("tw2s").convert(cn2an.transform(text, "an2cn"))
    return lazy_pinyin(text, errors=lambda other: re.findall("[a-z]+", other.lower()))


@cache
def whisper(folder: Path) -> WhisperModel:
    return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=1)


def transcribe(folder: Path, language: str, clip: Path) -> str:
    # A trimmed clip gets back the silence that surrounds it in a room.
    sound = np.pad(decode_audio(str(clip)), 4000)
    segments, _ = whisper(folder).transcribe(
        sound,
        language=language[:2],
        beam_size=1,
        temperature=0,
        without_timestamps=True,
        max_new_tokens=96,
    )
    return "".join(segment.text for segment in segments).strip()


def heard(folder: Path, language: str, clip: Path) -> str:
    """A transcript, kept beside the model under the checksum of the sound."""
    kept = folder / "transcripts" / f"{hashlib.sha256(decode_audio(str(clip))).hexdigest()}.json"
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(json.dumps(transcribe(folder, language, clip)))
    return json.loads(kept.read_text())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("whisper", type=Path, help="the folder of the converted model")
    parser.add_argument("--lang", nargs="+", choices=BARS, default=list(BARS))
    options = parser.parse_args()
    missed = False
    for language in options.lang:
        texts = [text for spoken_in, text in every_text() if spoken_in == language]
        wrong = total = 0
        for text in texts:
            transcript = heard(options.whisper, language, clip_path(language, text))
            errors = Levenshtein.distance(units(language, text), units(language, transcript))
            if errors:
                print(f"{errors}\t{text}\t{transcript}", flush=True)
            wrong += errors
            total += len(units(language, text))
        print(f"{language}: {len(texts)} clips, {wrong} of {total} wrong, {wrong / total:.2%}")
        missed |= wrong / total > BARS[language]
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
