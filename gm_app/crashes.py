"""An error that nobody expected is logged and told in plain words, and the game goes on."""

import asyncio
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from .error_log import log
from .shell import Shell
from .storage.library import LibraryError
from .text.words import tr

# An error in painting comes back with every frame, and with the screen that is built to cure it.
_QUIET_SECONDS = 5


@contextmanager
def caught(shell: Shell, loop: asyncio.AbstractEventLoop) -> Iterator[None]:
    """Catch what slots, tasks and threads raise."""
    net = _Net(shell)

    def from_task(_: object, context: dict[str, Any]) -> None:
        net.catch(context.get("exception") or RuntimeError(context["message"]), on_screen=False)

    before = sys.excepthook, threading.excepthook, loop.get_exception_handler()
    sys.excepthook = lambda _kind, error, _trace: net.catch(error, on_screen=True)
    threading.excepthook = lambda raised: from_task(
        None, {"exception": raised.exc_value, "message": "thread"}
    )
    loop.set_exception_handler(from_task)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook = before[:2]
        loop.set_exception_handler(before[2])


class _Net(QObject):
    _caught = Signal(str, bool)

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._seen: dict[str, float] = {}
        # Queued, so that the screen is never replaced from inside its own event.
        self._caught.connect(self._recover, Qt.ConnectionType.QueuedConnection)

    def catch(self, error: BaseException, *, on_screen: bool) -> None:
        place = repr((type(error), traceback.extract_tb(error.__traceback__)[-1:]))
        now, last = time.monotonic(), self._seen.get(place)
        self._seen[place] = now
        if last is None or now - last > _QUIET_SECONDS:
            self._caught.emit(str(log(error) or ""), on_screen)
        elif on_screen and self._shell.page.isHidden():
            self._caught.emit("", on_screen)

    def _recover(self, path: str, on_screen: bool) -> None:
        shell = self._shell
        try:
            if on_screen and not self._resume() and self._shell.page.isHidden():
                shell.go_home()
        except Exception as error:
            log(error)
        # The error's own words are not shown: they may name a player's card.
        told = tr("crash-playing" if shell.host.playing else "crash-idle")
        shell.notify(tr("crash-logged", told=told, path=path) if path else told)

    def _resume(self) -> bool:
        """Replay the record, since the error may have left the match half changed."""
        shell = self._shell
        if not shell.host.playing:
            return False
        saved = shell.host.state.session.saved
        in_view = shell.page.inherits("PlayScreen") and not shell.overlaid
        with suppress(LibraryError):
            shell.library.save(saved)
        try:
            shell.resume(saved)
            shell.host.state.session.save()
            if in_view:
                # Resuming covers the board, which would hide the message too.
                shell.cover().dismiss()
        except Exception as error:
            log(error)
            shell.go_home()
        return True
