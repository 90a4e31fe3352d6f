"""Opens the window and runs it until it is closed."""

import signal
import sys
from contextlib import closing

from PySide6.QtCore import QEvent, QEventLoop, QTimer, Signal
from PySide6.QtWidgets import QApplication

from .folders import data_folder
from .launch import Launch
from .shell import Shell
from .storage.library import Library

# Time for the system to put the window up. If it takes longer, the paint waits for the loading.
_APPEARING_MS = 100


class _Application(QApplication):
    """Qt's own way of quitting, as on ⌘Q, would stop the loop before the library is closed."""

    asked_to_quit = Signal()

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Quit:
            return super().event(event)
        self.asked_to_quit.emit()
        return True


def run(launch: Launch | None = None) -> int:
    app = _Application([*sys.argv[:1], "-style", "fusion"])
    app.setApplicationName("Nightcall")
    app.setDesktopFileName("nightcall")
    app.setQuitOnLastWindowClosed(False)
    # Everything is saved as it happens, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with closing(Library.for_the_app(data_folder() / "library.sqlite3")) as library:
        shell = Shell(library)
        app.asked_to_quit.connect(shell.close)
        shell.go_home()
        shell.fit_the_screen()
        shell.show()
        _let_it_appear()
        from .running import until_closed

        return until_closed(shell, launch or Launch())


def _let_it_appear() -> None:
    """Paint the home screen before the rest is loaded. Clicks and keys are kept for later."""
    loop = QEventLoop()
    QTimer.singleShot(_APPEARING_MS, loop.quit)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
