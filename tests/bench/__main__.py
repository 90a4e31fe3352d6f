"""Measures what docs/performance.md reports. It needs a display, such as Xvfb, and PulseAudio."""

import argparse
from functools import partial

from . import advisor, launch, nights, resume, speech, standings, window

PARTS = {
    "launch": launch.measure,
    **{part: partial(window.measure, part) for part in window.PARTS},
    "resume": resume.measure,
    "standings": standings.measure,
    "speech": speech.measure,
    "nights": nights.measure,
    "advisor": advisor.measure,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    for part in parser.parse_args().parts:
        for name, figure in PARTS[part]().items():
            print(f"{name:62}{figure:9.2f}", flush=True)


main()
