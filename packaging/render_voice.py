"""Render the built-in narrator's clips into resources/voice. Only what changed is rendered.

    python packaging/render_voice.py MODEL_FOLDER

Run it in an environment made from requirements-voice.txt; docs/narration.md has the steps.
"""

import argparse
import csv
import io
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

import av
import soundfile

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from gm_app.play.registry import every_phrase
from gm_app.speech.clips import VOICE, clip_path, digest, every_text
from gm_app.speech.kokoro import english, mandarin
from gm_app.speech.kokoro.synthesis import LEVEL, PACE, RATE, Kokoro, needs_frame, phonemes
from gm_app.speech.model import NARRATORS

INDEX = VOICE / "clips.tsv"
RETAKES = Path(__file__).with_name("retakes.toml")


def recipe(language: str, text: str, retake: dict) -> tuple[str, float, bool]:
    """The phonemes, the pace, and whether to render between two other sentences."""
    return (
        phonemes(retake.get("say", text), language),
        retake.get("pace", PACE[language]),
        retake.get("framed", needs_frame(text, language)),
    )


def write_clip(path: Path, samples: object) -> None:
    encoded = io.BytesIO()
    soundfile.write(encoded, samples, RATE, format="OGG", subtype="OPUS", compression_level=0.86)
    repack(encoded.getvalue(), path)


def repack(encoded: bytes, path: Path) -> None:
    """Drop the padding of libsndfile's header, which FFmpeg complains of at each playing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    exact = {"fflags": "+bitexact"}
    with av.open(io.BytesIO(encoded)) as source, av.open(path, "w", "ogg", exact) as target:
        stream = target.add_stream_from_template(source.streams.audio[0])
        for packet in source.demux():
            if packet.size:
                packet.stream = stream
                target.mux(packet)


def read_index() -> dict[str, str]:
    """What each clip was made from, by file."""
    if not INDEX.exists():
        return {}
    with INDEX.open(encoding="utf-8", newline="") as rows:
        return {row[0]: row[1] for row in csv.reader(rows, "excel-tab")}


def write_index(rows: Iterable[tuple[str, str, str]], mode: str) -> None:
    with INDEX.open(mode, encoding="utf-8", newline="") as index:
        csv.writer(index, "excel-tab", lineterminator="\n").writerows(rows)


def doubts(language: str, text: str) -> str:
    """What deserves a second look: Mandarin's readings, and English that had to be guessed."""
    if language == "en":
        words = (word.strip(",.!?;:") for word in text.replace("-", " ").split())
        guessed = [word for word in words if word.isalpha() and not english.known(word)]
        return f"guessed: {guessed}" if guessed else ""
    return " ".join("".join(word) for word in mandarin.words(text))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", type=Path, help="the folder of the Kokoro model")
    kokoro = Kokoro(parser.parse_args().model)
    retakes = tomllib.loads(RETAKES.read_text(encoding="utf-8"))
    made, rows, rendered = read_index(), [], 0
    for language, text in every_text(every_phrase()):
        sounds, pace, framed = recipe(language, text, retakes.get(language, {}).get(text, {}))
        path = clip_path(language, text)
        file = path.relative_to(VOICE).as_posix()
        making = digest(NARRATORS[language], sounds, pace, LEVEL, *(["framed"] if framed else []))
        if made.get(file) != making or not path.exists():
            write_clip(path, kokoro.say(sounds, language, pace, framed=framed))
            # At once, so that a run which is stopped loses nothing.
            write_index([(file, making, text)], "a")
            rendered += 1
            print(text, doubts(language, text), flush=True)
        rows.append((file, making, text))
    for stale in set(VOICE.glob("*/*.ogg")) - {VOICE / row[0] for row in rows}:
        stale.unlink()
    write_index(rows, "w")
    print(f"Rendered {rendered} of {len(rows)} clips.")


if __name__ == "__main__":
    main()
