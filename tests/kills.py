"""Kills the real app at random moments: `python -m tests.kills [TIMES] [SEED]`.

The app plays at random, and reports its record whenever a screen is told to show a change.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from gm_app.storage.library import Library

ROOT = Path(__file__).parents[1]


def kill_once(home, rng):
    """Start, kill and check. Returns how many changes had been shown."""
    environment = os.environ | {"NIGHTCALL_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-m", "tests.kills", "--app", str(rng.randrange(10**9))]
    with tempfile.TemporaryFile("w+") as log:
        with subprocess.Popen(command, stdout=log, env=environment, cwd=ROOT) as app:
            # Mostly in play, but sometimes while the library is being opened.
            deadline = time.monotonic() + (60 if rng.random() < 0.9 else 0)
            while not os.fstat(log.fileno()).st_size and time.monotonic() < deadline:
                assert app.poll() is None, "the app did not start"
                time.sleep(0.01)
            time.sleep(rng.uniform(0, 0.5))
            assert app.poll() is None, "the app ended by itself"
            app.kill()
        log.seek(0)
        reports = [json.loads(line) for line in log if line.endswith("\n")]
    shown = [report for report in reports if report != "undoing"]
    if shown:
        _check(home, *shown[-1], undoing=reports[-1] == "undoing")
    return len(shown)


def _check(home, game_id, shown, *, undoing):
    from gm_app.play.session import Session

    library = Library(home / "library.sqlite3")
    session = Session.resume(library, library.load(game_id))
    library.close()
    assert not session.diverged
    # The one change in flight may have been saved without being shown.
    kept = session.match.entries + (session.match.undone if undoing else [])
    assert _plain(kept)[: len(shown)] == shown


def _plain(entries):
    return json.loads(json.dumps([(entry.key, entry.value) for entry in entries]))


def _app(seed):
    from PySide6.QtCore import QTimer

    from gm_app import app
    from gm_app.play import host
    from gm_app.play.commands import Undo
    from gm_app.play.registry import GAMES
    from gm_app.shell import Shell

    from .desk import command_for
    from .random_play import random_answer
    from .setups import SETUPS

    rng, host.DOUBLE_CLICK = Random(seed), 0

    def report(what):
        print(json.dumps(what), flush=True)

    def play(shell):
        before = shell.host.playing
        if before is None or before.match.over:
            for listing in shell.library.games(over=False, limit=1):
                shell.open_game(listing.id)
            if shell.host.playing is before:
                game = rng.choice(GAMES)
                shell.start(game, SETUPS[game](rng))
        elif rng.random() < 0.1:
            report("undoing")
            shell.host.send(Undo())
        else:
            shell.host.send(command_for(random_answer(before.match, rng)))
        QTimer.singleShot(0, lambda: play(shell))

    def show(shell):
        def shown(_):
            report((shell.host.state.session.saved.id, _plain(shell.host.state.match.entries)))

        shell.host.voice.set_muted(True)
        shell.host.changed.connect(shown)
        QTimer.singleShot(0, lambda: play(shell))
        super(Shell, shell).show()

    Shell.show = show
    app.run()


def main(times=500, seed=1):
    rng = Random(int(seed))
    with tempfile.TemporaryDirectory() as home:
        shown = [kill_once(Path(home), rng) for _ in range(int(times))]
    in_play = sum(map(bool, shown))
    print(f"{times} kills, {in_play} of them in play; {sum(shown)} changes shown, none lost")


if __name__ == "__main__":
    _app(sys.argv[2]) if sys.argv[1:2] == ["--app"] else main(*sys.argv[1:])
