"""The real command, between showing its window and having loaded the rest."""

import subprocess
import sys

_PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from gm_app import app
from gm_app.shell import Shell

def loaded():
    print(*(name in sys.modules for name in ("asyncio", "fluent.runtime", "gm_app.play.host")))

show = Shell.show
Shell.show = lambda shell: (show(shell), QTimer.singleShot(0, lambda: appearing(shell)))
{}
sys.exit(app.run())
"""


def printed_by(code):
    command = [sys.executable, "-c", _PROGRAM.format(code)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    return done.stdout.splitlines()


def test_the_home_screen_comes_before_the_slow_imports_and_they_before_any_click():
    code = """
def appearing(shell):
    print(type(shell.page).__name__)
    loaded()
    ready = shell.get_ready
    shell.get_ready = lambda: (ready(), loaded(), QTimer.singleShot(0, shell.close))
"""
    assert printed_by(code) == ["Home", "False False False", "True True True"]


def test_quitting_as_the_window_appears_ends_the_app_and_closes_the_library(home):
    assert printed_by("def appearing(shell): shell.close()") == []
    assert [file.name for file in home.glob("*.sqlite3*")] == ["library.sqlite3"]
