"""`python -m tests.engine.record` records the playthroughs anew, or prints the one named."""

import sys
from pathlib import Path
from zlib import crc32

from .games import PLAYTHROUGHS
from .transcript import OFFER

FOLDER = Path(__file__).with_name("playthroughs")
CHECKSUMS = FOLDER / "checksums.txt"
IN_FULL = ("fox-27", "fox-bots-0", "bridge-11")


def readable(lines):
    return [line for line in lines if not line.startswith(OFFER)]


def checksum(name, lines):
    whole = "\n".join(lines)
    return f"{name}: {len(lines)} lines, {crc32(whole.encode()):08x}"


def read(path):
    return path.read_text(encoding="utf-8").splitlines()


def _write(path, lines):
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(*PLAYTHROUGHS[sys.argv[1]](), sep="\n")
    else:
        _write(CHECKSUMS, [checksum(name, list(play())) for name, play in PLAYTHROUGHS.items()])
        for name in IN_FULL:
            _write(FOLDER / f"{name}.txt", readable(PLAYTHROUGHS[name]()))
