"""Warm worker processes, shared by everything in this process that wants games played."""

import atexit
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import TypeAlias

from engine.fox.odds import Odds
from engine.fox.simulation import Trial

from ...workers import Worker, WorkerFailed
from .worker import play_in

MOST_WORKERS = 6
# A batch is some tens of milliseconds, which is all that a cancelled question can waste.
_SEATS_IN_A_BATCH = 300

_Job: TypeAlias = tuple[Trial, range, Future[Odds]]


class Pool:
    """Safe from any thread. Each worker has a thread here that feeds it."""

    def __init__(self, size: int) -> None:
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._threads = [threading.Thread(target=self._serve, daemon=True) for _ in range(size)]
        self.workers: set[Worker] = set()
        for thread in self._threads:
            thread.start()

    def play(
        self,
        trials: Sequence[Trial],
        games: int,
        watch: Callable[[Odds], object] = lambda odds: None,
    ) -> list[Odds]:
        """Play games 0 to `games` of each trial, and wait for them.

        `watch` is shown each trial's odds as they grow, and stops the work by raising.
        """
        totals = [Odds()] * len(trials)
        running: deque[tuple[int, Future[Odds]]] = deque()

        def collect() -> None:
            at, future = running.popleft()
            totals[at] += future.result()
            watch(totals[at])

        try:
            for at, trial in enumerate(trials):
                batch = _SEATS_IN_A_BATCH // len(trial.deck)
                for start in range(0, games, batch):
                    numbers = range(start, min(games, start + batch))
                    running.append((at, Future()))
                    self._jobs.put((trial, numbers, running[-1][1]))
                    if len(running) >= 2 * len(self._threads):
                        collect()
            while running:
                collect()
        finally:
            for _, future in running:
                future.cancel()
        return totals

    def close(self) -> None:
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join(2)

    def _serve(self) -> None:
        worker = None
        with suppress(WorkerFailed):
            worker = self._start()
        while job := self._jobs.get():
            trial, numbers, future = job
            if not future.set_running_or_notify_cancel():
                continue
            for last_try in (False, True):
                try:
                    worker = worker or self._start()
                    future.set_result(play_in(worker, trial, numbers))
                    break
                except (WorkerFailed, ValueError) as error:
                    self._end(worker)
                    worker = None
                    if last_try:
                        future.set_exception(WorkerFailed(str(error)))
        self._end(worker)

    def _start(self) -> Worker:
        worker = Worker("--advisor-worker")
        self.workers.add(worker)
        return worker

    def _end(self, worker: Worker | None) -> None:
        if worker:
            self.workers.discard(worker)
            worker.close()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@cache
def shared() -> Pool:
    """Starts the workers on the first call."""
    pool = Pool(min(cores(), MOST_WORKERS))
    atexit.register(pool.close)
    return pool
