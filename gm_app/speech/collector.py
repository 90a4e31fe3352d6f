"""Keeps Python's garbage collection on the window's thread.

Left alone, it runs on whichever thread happens to allocate. A Qt object that it destroys on the
studio's thread leaves its timers running, and the next tick crashes the process.
"""

import gc

from PySide6.QtCore import QObject, QTimer


class Collector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=500)
        self._was_automatic = gc.isenabled()
        gc.disable()
        self.timeout.connect(_collect_what_is_due)
        self.start()

    def release(self) -> None:
        """Call once the other threads have ended."""
        self.stop()
        if self._was_automatic:
            gc.enable()


def _collect_what_is_due() -> None:
    due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(max(generation for generation in range(3) if due[generation]))
