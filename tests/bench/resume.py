"""Resuming as after a crash: the real command is started, and Resume is clicked on its home."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from gm_app.storage.library import Library

from .games import FULLEST, SIZES, long_game

RUNS = 11
_PROGRAM = """
import json, os, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication
from gm_app.cli import main
from gm_app.shell import Shell
from tests.bench.watch import Watch

def resume(shell):
    watch, lay_over = Watch(shell), shell.lay_over
    shell.lay_over = lambda cover: (watch.follow(cover), lay_over(cover))
    start = time.perf_counter()
    shell.findChild(QAbstractButton, "resume").click()
    for _ in range(4):
        QApplication.sendPostedEvents()
    assert shell.covered and shell.host.playing
    ends = watch.flushes[0], time.perf_counter()
    print(json.dumps([1000 * (end - start) for end in ends]), flush=True)
    os._exit(0)

show = Shell.show
Shell.show = lambda shell: (show(shell), QTimer.singleShot(2000, lambda: resume(shell)))
main([])
"""


def _resume(home):
    environment = os.environ | {"NIGHTCALL_HOME": home}
    command = [sys.executable, "-c", _PROGRAM]
    return json.loads(subprocess.check_output(command, env=environment, timeout=60))


def measure():
    figures = {}
    for game in FULLEST:
        for answers in SIZES:
            with tempfile.TemporaryDirectory() as home:
                with closing(Library(Path(home, "library.sqlite3"))) as library:
                    library.save(long_game(game, answers))
                cover, board = map(median, zip(*(_resume(home) for _ in range(RUNS)), strict=True))
            figures[f"{game}: resume at {answers:,} answers, to its cover (ms)"] = cover
            figures[f"{game}: resume at {answers:,} answers, board behind it (ms)"] = board
    return figures
