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
import tempfile
from functools import cache
from pathlib import Path

import cn2an
import numpy as np
from faster_whisper import WhisperModel, decode_audio
from faster_whisper.audio import pad_or_trim
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens
from opencc import OpenCC
from pypinyin import lazy_pinyin
from rapidfuzz.distance import Levenshtein

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from gm_app.play.registry import GAMES, phrases_of
from gm_app.speech.clips import clip_path, every_text
from gm_app.speech.kokoro.english import spelled_out
from gm_app.speech.kokoro.synthesis import say_to_file
from gm_app.speech.studio import pieces
from gm_app.text.lines import Seat, line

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


def transcribe(folder: Path, language: str, sound: np.ndarray, seconds: int) -> str:
    """Greedy decoding of a window of this length. Whisper was trained on 30 s."""
    model = whisper(folder)
    # A trimmed clip gets back the silence that surrounds it in a room.
    features = pad_or_trim(model.feature_extractor(np.pad(sound, 4000))[:, :-1], seconds * 100)
    tokenizer = Tokenizer(model.hf_tokenizer, True, "transcribe", language[:2])
    (result,) = model.model.generate(
        model.encode(features),
        [[*tokenizer.sot_sequence, tokenizer.no_timestamps]],
        beam_size=1,
        max_length=224,
        suppress_tokens=get_suppressed_tokens(tokenizer, [-1]),
    )
    return tokenizer.decode(result.sequences_ids[0]).strip()


def heard(folder: Path, language: str, text: str, *, quick: bool) -> str:
    """A clip's transcript, kept beside the model under the checksum of the sound."""
    sound = decode_audio(str(clip_path(language, text)))
    full = folder / "transcripts" / f"{hashlib.sha256(sound).hexdigest()}.json"
    full.parent.mkdir(exist_ok=True)

    def kept(file: Path, seconds: int) -> str:
        if not file.exists():
            file.write_text(json.dumps(transcribe(folder, language, sound, seconds)))
        return json.loads(file.read_text())

    if quick and not full.exists():
        glance = kept(full.with_suffix(".quick"), len(sound) // 16_000 + 5)
        if units(language, glance) == units(language, text):
            return glance
    return kept(full, 30)


def names_misheard(folder: Path, kokoro: Path) -> None:
    """Each name is rendered as the app does it, and heard after its seat's recording."""
    wrong = total = 0
    names = Path(__file__).with_name("names.txt").read_text(encoding="utf-8").splitlines()[1:]
    with tempfile.TemporaryDirectory() as scratch:
        file = f"{scratch}/name.wav"
        for seat, (name, *sounds) in enumerate(map(str.split, names), 1):
            call, said = pieces(line(Seat(seat, name)), "zh-TW", names=True)
            say_to_file(model=str(kokoro), text=said.text, language="zh-TW", rate=100, file=file)
            parts = (decode_audio(str(each)) for each in (clip_path("zh-TW", call.text), file))
            transcript = transcribe(folder, "zh-TW", np.concatenate(list(parts)), 30)
            after_the_seat = re.sub(
                r"^\W*(\d+\s*[號号日]?|[一二三四五六七八九十]+[號号])", "", transcript
            )
            errors = Levenshtein.distance(sounds, units("zh-TW", after_the_seat))
            if errors:
                print(f"{errors}\t{name}\t{transcript}", flush=True)
            wrong, total = wrong + errors, total + len(sounds)
    print(f"{len(names)} names, {wrong} of {total} syllables wrong, {wrong / total:.1%}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("whisper", type=Path, help="the folder of the converted model")
    parser.add_argument("--lang", nargs="+", choices=BARS, default=list(BARS))
    parser.add_argument("--game", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument(
        "--quick", action="store_true", help="accept a clip that is word-perfect in a short window"
    )
    parser.add_argument("--names", type=Path, metavar="KOKORO_FOLDER", help="measure names instead")
    options = parser.parse_args()
    if options.names:
        names_misheard(options.whisper, options.names)
        return 0
    wanted = every_text([phrase for game in options.game for phrase in phrases_of(game)])
    if not all(clip_path(*text).exists() for text in wanted):
        parser.error("some clips are missing: run render_voice.py first")
    missed = False
    for language in options.lang:
        texts = [text for spoken_in, text in wanted if spoken_in == language]
        wrong = total = 0
        for text in texts:
            transcript = heard(options.whisper, language, text, quick=options.quick)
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
