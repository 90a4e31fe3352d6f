"""A worker process: reads a batch of games from each line, and answers with their odds.

It imports no Qt, and ends when its input does, which is also so when its parent is killed.
"""

import json
import sys
from dataclasses import astuple

from engine.fox.odds import Odds
from engine.fox.simulation import Trial, simulate
from engine.fox.table import HouseRules


def request(trial: Trial, numbers: range) -> bytes:
    return json.dumps([*astuple(trial), numbers.start, numbers.stop]).encode() + b"\n"


def reply(line: bytes) -> Odds:
    foxes, chickens, nobody, nights = json.loads(line)
    return Odds(foxes, chickens, nobody, tuple(nights))


def main() -> int:
    # A windowed build has no sys.stdin or sys.stdout, but it has the pipes.
    with open(0, "rb", closefd=False) as asked, open(1, "wb", 0, closefd=False) as answered:
        for line in asked:
            deck, rules, play, seed, start, stop = json.loads(line)
            odds = simulate(Trial(tuple(deck), HouseRules(*rules), play, seed), range(start, stop))
            answered.write(json.dumps(astuple(odds)).encode() + b"\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
