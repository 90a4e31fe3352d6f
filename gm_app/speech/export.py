"""The script as sound files, for `nightcall script --audio`."""

import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from ..text.lines import Line
from ..text.words import tr
from ..writing import write_whole
from .clips import clip
from .preferences import VoiceSettings
from .studio import Studio, pieces


def write_audio(
    lines: Sequence[Line], languages: Sequence[str], voice: VoiceSettings, folder: Path
) -> None:
    """Write a file for each phrase, numbered as they are spoken, and list them in `lines.tsv`.

    Raises OSError if the folder cannot be written.
    """
    folder.mkdir(parents=True, exist_ok=True)
    notices: set[str] = set()
    rows: list[str] = []
    with closing(Studio(notices.add)) as studio:
        for line in lines:
            for language in languages:
                for piece in pieces(line, language, names=False):
                    # The recordings have one pace, so the rest keeps to it.
                    for sound in studio.order(piece, replace(voice, rates={})).result():
                        name = f"{len(rows) + 1:03}-{language}{sound.file.suffix}"
                        write_whole(folder / name, sound.file.read_bytes())
                        stood_in = sound.file == clip(language, piece.stock)
                        said = " ".join((piece.stock if stood_in else piece.text).split())
                        rows.append(f"{name}\t{language}\t{said}\n")
    write_whole(folder / "lines.tsv", "".join(rows).encode())
    for key in sorted(notices):
        print(tr(key), file=sys.stderr)
