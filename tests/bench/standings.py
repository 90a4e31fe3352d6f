"""How long the standings take with 2,000 games in the library."""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from gm_app.play.league import Narrowing, Results
from gm_app.storage.library import Library

from .launch import fill

RUNS = 5


def _timed(work):
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), 2000)
        with closing(Library(Path(folder, "library.sqlite3"))) as library:
            results = Results(library, "fox")
            assert results.league(Narrowing()).cards
            first = [
                _timed(lambda: Results(library, "fox").league(Narrowing())) for _ in range(RUNS)
            ]
            again = [_timed(lambda: results.league(Narrowing(period="year"))) for _ in range(RUNS)]
    return {
        "standings of 2,000 games (ms of processor time)": median(first),
        "the same, narrowed anew": median(again),
    }
