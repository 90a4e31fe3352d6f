"""A timer that counts real seconds down. It wakes once a second, and only while it runs."""

import math
import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal


class Countdown(QObject):
    ticked = Signal()
    ran_out = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._left: float | None = None
        self._since = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def is_set(self) -> bool:
        return self._left is not None

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def seconds(self) -> int:
        return math.ceil(self._left or 0)

    @property
    def text(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02}" if self.is_set else ""

    def set(self, seconds: float | None, *, run: bool = False) -> None:
        """None puts the timer away."""
        self._left, self._since = seconds, time.monotonic()
        self._timer.stop()
        if run and seconds:
            self._timer.start(math.ceil((seconds % 1 or 1) * 1000))
        self.ticked.emit()

    def toggle(self) -> None:
        self.set(self._remaining(), run=not self.running)

    def add(self, seconds: float) -> None:
        self.set(self._remaining() + seconds, run=self.running or not self._left)

    def _remaining(self) -> float:
        passed = time.monotonic() - self._since if self.running else 0
        return max(0.0, (self._left or 0) - passed)

    def _tick(self) -> None:
        left = max(0.0, (self._left or 0) - (time.monotonic() - self._since))
        self.set(left, run=True)
        if not left:
            self.ran_out.emit()
