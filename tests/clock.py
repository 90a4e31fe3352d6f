"""A clock that moves only when a test moves it, and a voice that speaks by it."""

from collections import deque

from PySide6.QtCore import QObject, Signal


class Alarm:
    def __init__(self, clock, action):
        self.action, self._clock = action, clock

    def start(self, milliseconds):
        self._clock.due[self] = self._clock.now() + milliseconds / 1000

    def stop(self):
        self._clock.due.pop(self, None)

    def isActive(self):
        return self in self._clock.due


class HeldClock:
    def __init__(self):
        self.due = {}
        self._now = 0.0

    def now(self):
        return self._now

    def alarm(self, action):
        return Alarm(self, action)

    def advance(self, seconds):
        until = self._now + seconds
        while self.due and min(self.due.values()) <= until:
            alarm = min(self.due, key=self.due.get)
            self._now = self.due.pop(alarm)
            alarm.action()
        self._now = until

    def run_until(self, done, most=600):
        """Go from alarm to alarm. Returns whether `done` came about in time."""
        end = self._now + most
        while not done() and self.due and min(self.due.values()) <= end:
            self.advance(min(self.due.values()) - self._now)
        return done()


class Voice(QObject):
    """Stands in for the narrator. `heard` has each line, with when it was begun."""

    line_changed, idle, state_changed, notice = Signal(object), Signal(), Signal(), Signal(str)
    paused = muted = ambience = False

    def __init__(self, clock, length=lambda line: 2.0):
        super().__init__()
        self.heard, self.current = [], None
        self._clock, self._length, self._queue = clock, length, deque()
        self._alarm = clock.alarm(self.skip)

    @property
    def audible(self):
        return not self.muted

    @property
    def busy(self):
        return self.current is not None

    def say(self, lines):
        self._queue += lines
        if not self.busy:
            self.skip()

    @property
    def waiting(self):
        return tuple(self._queue)

    def start_over(self, lines, *, cut=True):
        self._queue = deque(lines)
        if cut or not self.busy:
            self.skip()

    def stop(self):
        self._queue.clear()
        self._alarm.stop()
        self._begin(None)

    def skip(self):
        self._begin(self._queue.popleft() if self._queue else None)
        if not self.busy:
            self.idle.emit()

    def set_paused(self, paused):
        self.paused = paused
        self.state_changed.emit()

    def set_muted(self, muted):
        self.muted = muted
        self.state_changed.emit()

    def set_ambience(self, night):
        self.ambience = night

    def prepare(self, lines):
        pass

    def close(self):
        self.stop()

    def _begin(self, line):
        self.current = line
        if line:
            self.heard.append((self._clock.now(), line))
            self._alarm.start(self._length(line) * 1000)
        self.line_changed.emit(line)
        self.state_changed.emit()
