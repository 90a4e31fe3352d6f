"""Opens the window and runs it until it is closed."""

import asyncio
import signal
import sys

import qasync
from PySide6.QtWidgets import QApplication

from .folders import data_folder
from .storage.library import Library
from .ui.shell import Shell


def run() -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Nightcall")
    app.setDesktopFileName("nightcall")
    app.setQuitOnLastWindowClosed(False)
    # Everything is saved as it happens, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(app)) as runner:
        runner.run(_until_closed())
    return 0


async def _until_closed() -> None:
    library = Library(data_folder() / "library.sqlite3")
    closed = asyncio.Event()
    shell = Shell(library)
    shell.closed.connect(closed.set)
    shell.go_home()
    shell.show()
    await closed.wait()
    library.close()
