"""Keeps the screen from sleeping during a game."""

import logging
import threading

# No screen sleeps this soon, and wakepy's import would slow the game's first clicks.
DELAY = 5


class StayAwake:
    """The request goes out on a thread of its own, since a desktop may take seconds to answer."""

    def __init__(self) -> None:
        self._released: threading.Event | None = None

    def hold(self) -> None:
        if self._released is None:
            self._released = threading.Event()
            threading.Thread(target=_hold_until, args=(self._released,), daemon=True).start()

    def release(self) -> None:
        if self._released:
            self._released.set()
            self._released = None


def _hold_until(released: threading.Event) -> None:
    if released.wait(DELAY):
        return
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            released.wait()
    except Exception:
        logging.getLogger(__name__).warning("cannot keep the screen awake", exc_info=True)
