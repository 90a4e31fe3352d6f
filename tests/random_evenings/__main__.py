"""`python -m tests.random_evenings --games N --seed S`. Its last line is `N passed, M failed`."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from .evening import GAMES_AN_EVENING, play_in_a_worker, start_worker


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.random_evenings")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="of the first evening")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    jobs = [
        (asked.seed + at, min(GAMES_AN_EVENING, asked.games - first))
        for at, first in enumerate(range(0, asked.games, GAMES_AN_EVENING))
    ]
    played, passed, done = 0, 0, Counter()
    with ProcessPoolExecutor(asked.jobs, get_context("spawn"), start_worker) as pool:
        for (seed, games), report in zip(jobs, pool.map(play_in_a_worker, jobs), strict=True):
            played += games
            passed += report.passed
            done += report.done
            if report.fault:
                print(f"--games {games} --seed {seed} fails:\n{report.fault}", flush=True)
            if played % 100 == 0:
                print(f"{played} of {asked.games}", file=sys.stderr)
    print(", ".join(f"{what}: {count}" for what, count in sorted(done.items())))
    print(f"{passed} passed, {asked.games - passed} failed")
    return passed < asked.games


if __name__ == "__main__":
    sys.exit(main())
