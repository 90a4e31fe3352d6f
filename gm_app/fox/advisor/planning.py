"""The search for a plan, in the background."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError

from engine.fox.odds import Odds
from engine.fox.simulation import Trial

from ...play.clock import Clock
from ...workers import WorkerFailed
from . import pool
from .plan import Plan, Wish, best_plan

_GLANCE_MS = 100


class Planning:
    """It is dropped once it is no longer `wanted`, and calls `done` in the window's thread."""

    def __init__(
        self, wish: Wish, clock: Clock, wanted: Callable[[], bool], done: Callable[[], object]
    ) -> None:
        self.wish, self._wanted, self._done = wish, wanted, done
        self.plan: Plan | None = None
        self.ended = self.failed = self.dropped = False
        self._pool = pool.shared()
        self.thread = threading.Thread(target=self._work, daemon=True)
        self.thread.start()
        self._alarm = clock.alarm(self._glance)
        self._alarm.start(_GLANCE_MS)

    def _glance(self) -> None:
        if not self._wanted():
            self.dropped = True
        elif self.thread.is_alive():
            self._alarm.start(_GLANCE_MS)
        else:
            self.ended = True
            self._done()

    def _work(self) -> None:
        try:
            self.plan = best_plan(self.wish, self._run)
        except CancelledError:
            pass
        except WorkerFailed:
            self.failed = True

    def _run(self, trials: Sequence[Trial], games: int) -> list[Odds]:
        return self._pool.play(trials, games, self._go_on)

    def _go_on(self, odds: Odds) -> None:
        if self.dropped:
            raise CancelledError
