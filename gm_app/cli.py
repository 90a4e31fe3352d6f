"""The `nightcall` command. It starts a worker, a sub-command or the window, and loads no other."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from . import garbage


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments[:1] == ["--speech-worker"]:
        from .speech import worker

        return worker.main(arguments[1:])
    if arguments == ["--advisor-worker"]:
        from .fox.advisor.worker import main as play_games

        return play_games()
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
        return _window()
    from .commands import run

    outcome = run(arguments)
    return _window(outcome) if isinstance(outcome, Path) else outcome


def _window(game_file: Path | None = None) -> int:
    from .text.words import tr

    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, displays)):
        print((game_file and _fault_in(game_file)) or tr("cli-no-display"), file=sys.stderr)
        return 1
    garbage.hold()
    try:
        from .app import run
    except ImportError as error:
        print(tr("cli-no-qt", detail=str(error)), file=sys.stderr)
        return 1
    return run(game_file)


def _fault_in(game_file: Path) -> str:
    from .play.exchange import GameFileError, read_game

    try:
        read_game(game_file)
    except GameFileError as error:
        return str(error)
    return ""
