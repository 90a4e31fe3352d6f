"""The `nightcall` command. It starts a worker, a sub-command or the window, and loads no other."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from . import garbage
from .launch import Launch

_WORKERS = {
    "--speech-worker": "speech.worker",
    "--advisor-worker": "fox.advisor.worker",
    "--workbook-worker": "roster.workbook",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments and arguments[0] in _WORKERS:
        return _work(*arguments)
    if sys.platform == "win32" and sys.stdout is None:
        return _without_a_console(arguments)
    return _run(arguments)


def _work(flag: str, *arguments: str) -> int:
    try:
        return int(import_module(f".{_WORKERS[flag]}", __package__).main(*arguments))
    # The parent reports it. Left alone, a bundle would open a box with the traceback.
    except BaseException:
        if sys.stderr:
            sys.excepthook(*sys.exc_info())
        return 1


def _without_a_console(arguments: list[str]) -> int:
    """As under pythonw. What would have been printed is shown in a box."""
    from .alert import alert

    sys.stdout, sys.stderr = printed, warned = io.StringIO(), io.StringIO()
    status = 1
    try:
        status = _run(arguments)
    except Exception as error:
        from .error_log import log

        log(error)
    finally:
        if told := printed.getvalue() + (warned.getvalue() if status else ""):
            alert(told)
    return status


def _run(arguments: list[str]) -> int:
    # With stderr closed, print would fall back on stdout.
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe, or LANG=C, would otherwise choke on the Chinese.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Qt's player reports each optional library that it does not find.
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia.*=false")
    from .text.words import system_language, use_language

    use_language(system_language())
    if not arguments:
        return _window(Launch())
    from .commands import run

    outcome = run(arguments)
    return _window(outcome) if isinstance(outcome, Launch) else outcome


def _window(launch: Launch) -> int:
    from .text.words import tr

    game_file = launch.game_file
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, displays)):
        from .text.terminal import warn

        warn((game_file and _fault_in(game_file)) or tr("cli-no-display"))
        return 1
    garbage.hold()
    try:
        from .app import run
    except ImportError as error:
        print(told := tr("cli-no-qt", detail=str(error), system=sys.platform), file=sys.stderr)
        if sys.platform == "darwin" and not sys.stderr.isatty():
            from .alert import alert

            alert(told)
        return 1
    return run(launch)


def _fault_in(game_file: Path) -> str:
    from .play.exchange import read_game
    from .play.labelled import FileRefused

    try:
        read_game(game_file)
    except FileRefused as error:
        return "" if error.cause == "a-set" else str(error)
    return ""
