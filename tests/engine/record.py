"""`python -m tests.engine.record` records the playthroughs anew, or prints the recording named."""

import json
import lzma
import sys
from functools import cache
from pathlib import Path

from .games import PLAYTHROUGHS

RECORDINGS = Path(__file__).with_name("playthroughs.json.xz")


@cache
def recordings():
    """The lines of each, by name."""
    return json.loads(lzma.decompress(RECORDINGS.read_bytes()))


if __name__ == "__main__":
    if sys.argv[1:]:
        print(*recordings()[sys.argv[1]], sep="\n")
    else:
        played = {name: list(play()) for name, play in PLAYTHROUGHS.items()}
        RECORDINGS.write_bytes(lzma.compress(json.dumps(played).encode()))
