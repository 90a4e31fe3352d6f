"""All time in a game comes from one clock, so that a test can hold it."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer


class Clock:
    def now(self) -> float:
        return time.monotonic()

    def alarm(self, action: Callable[[], object]) -> QTimer:
        """It rings once after each `start`."""
        timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(action)
        return timer


class Countdown:
    """It wakes once a second, and only while it runs."""

    def __init__(
        self, clock: Clock, ticked: Callable[[], object], ran_out: Callable[[], object]
    ) -> None:
        self._clock, self._ticked, self._ran_out = clock, ticked, ran_out
        self._left: float | None = None
        self._since = 0.0
        self._alarm = clock.alarm(self._tick)

    @property
    def is_set(self) -> bool:
        return self._left is not None

    @property
    def running(self) -> bool:
        return self._alarm.isActive()

    @property
    def seconds(self) -> int:
        return math.ceil(self._left or 0)

    @property
    def left(self) -> float:
        return self._remaining(self.running)

    @property
    def text(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02}" if self.is_set else ""

    def set(self, seconds: float | None, *, run: bool = False) -> None:
        """None puts the timer away."""
        self._left, self._since = seconds, self._clock.now()
        self._alarm.stop()
        if run and seconds:
            self._alarm.start(math.ceil((seconds % 1 or 1) * 1000))
        self._ticked()

    def toggle(self) -> None:
        self.set(self.left, run=not self.running)

    def add(self, seconds: float) -> None:
        self.set(self.left + seconds, run=self.running or not self._left)

    def _remaining(self, ran: bool) -> float:
        return max(0.0, (self._left or 0) - (self._clock.now() - self._since if ran else 0))

    def _tick(self) -> None:
        self.set(self._remaining(True), run=True)
        if not self._left:
            self._ran_out()
