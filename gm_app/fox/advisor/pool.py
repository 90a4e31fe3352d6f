"""Warm worker processes, shared by everything in this process that wants games played."""

import atexit
import os
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from typing import TypeAlias

from engine.fox.odds import Odds
from engine.fox.simulation import Trial

from . import worker

MOST_WORKERS = 6
# A batch is some tens of milliseconds, which is all that a cancelled question can waste.
_SEATS_IN_A_BATCH = 300

_Job: TypeAlias = tuple[bytes, Future[Odds]]


class WorkerFailed(Exception):
    """A worker could not be started, or died twice on one batch."""


class Pool:
    """Safe from any thread. Each worker has a thread here that feeds it."""

    def __init__(self, size: int) -> None:
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._threads = [threading.Thread(target=self._serve, daemon=True) for _ in range(size)]
        self.processes: set[subprocess.Popen[bytes]] = set()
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
                    self._jobs.put((worker.request(trial, numbers), running[-1][1]))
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
        process = None
        with suppress(OSError):
            process = self._start()
        while job := self._jobs.get():
            request, future = job
            if not future.set_running_or_notify_cancel():
                continue
            for last_try in (False, True):
                try:
                    process = process or self._start()
                    future.set_result(_ask(process, request))
                    break
                except (OSError, ValueError) as error:
                    self._end(process)
                    process = None
                    if last_try:
                        future.set_exception(WorkerFailed(str(error)))
        self._end(process)

    def _start(self) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(
            command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # `-m` imports from the current folder first, so that must be ours.
            cwd=None if getattr(sys, "frozen", False) else Path(__file__).parents[3],
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.processes.add(process)
        return process

    def _end(self, process: "subprocess.Popen[bytes] | None") -> None:
        if process:
            self.processes.discard(process)
            with suppress(OSError), process:
                process.kill()


def command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--advisor-worker"]
    return [sys.executable, "-m", worker.__name__]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@cache
def shared() -> Pool:
    """Starts the workers on the first call."""
    pool = Pool(min(cores(), MOST_WORKERS))
    atexit.register(pool.close)
    return pool


def _ask(process: "subprocess.Popen[bytes]", request: bytes) -> Odds:
    assert process.stdin and process.stdout
    process.stdin.write(request)
    process.stdin.flush()
    if not (line := process.stdout.readline()):
        raise OSError(f"exit status {process.wait()}")
    return worker.reply(line)
