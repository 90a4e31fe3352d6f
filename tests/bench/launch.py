"""From starting the process to a painted window, beside a bare PySide6 window in the same run."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from engine.fox.game import FoxGame
from engine.match import Match
from gm_app.storage.library import Library
from gm_app.storage.saved import SavedGame, Step

from ..fox.tables import random_setup
from ..random_play import play_on

RUNS = 11
_WHEN_PAINTED = """
import os
from PySide6.QtCore import QTimer
def when_painted(window):
    if not window.windowHandle().isExposed():
        return QTimer.singleShot(1, lambda: when_painted(window))
    window.repaint()
    print(flush=True)
    os._exit(0)
"""
BARE = f"""{_WHEN_PAINTED}
from PySide6.QtWidgets import QApplication, QMainWindow
app, window = QApplication([]), QMainWindow()
window.resize(1280, 720)
window.show()
QTimer.singleShot(0, lambda: when_painted(window))
app.exec()
"""
NIGHTCALL = f"""{_WHEN_PAINTED}
from gm_app.cli import main
from gm_app.shell import Shell
show = Shell.show
Shell.show = lambda shell: (show(shell), QTimer.singleShot(0, lambda: when_painted(shell)))
main([])
"""


def fill(home, games):
    """Whole games of up to 15 players; one in twenty counts as unfinished."""
    library, rng = Library(home / "library.sqlite3"), Random(1)
    for number in range(games):
        if number % 20 < 2:
            match = Match(FoxGame, random_setup(rng, most=15))
            first = list(match.game.events)
            play_on(match, rng, until=lambda match, n=number: n % 20 == 0 and len(match.moves) > 30)
        steps = [Step.of(move.entry, move.events) for move in match.moves]
        summary = match.game.summary()
        head = {"game": "fox", "rules_version": 1, "setup": match.setup, "first_events": first}
        library.save(SavedGame(**head, summary=summary, steps=steps, cursor=len(steps)))
    library.close()


def _start(program, home):
    start = time.perf_counter()
    environment = os.environ | {"NIGHTCALL_HOME": str(home)}
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as app:
        assert app.stdout.readline()
        return 1000 * (time.perf_counter() - start)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        fill(full, 2000)
        starts = ((BARE, empty), (NIGHTCALL, empty), (NIGHTCALL, full))
        # In turn, so that all three meet the same weather; the first round warms the disk cache.
        rounds = [[_start(*start) for start in starts] for _ in range(RUNS + 1)][1:]
    bare, ours, with_games = map(median, zip(*rounds, strict=True))
    return {
        "bare window (ms)": bare,
        "launch (ms)": ours,
        "launch / bare window": ours / bare,
        "launch with 2,000 games / with none": with_games / ours,
    }
