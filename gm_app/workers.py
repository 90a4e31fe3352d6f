"""Both ends of a worker process, which reads one JSON request a line and answers each with one.

A worker imports no Qt. It ends when its input does, which is also so when its parent is killed.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any


class WorkerFailed(Exception):
    """A worker could not be started, hung, died, or gave an answer that is of no use."""


def is_bundled() -> bool:
    return getattr(sys, "frozen", False)


def command(*arguments: str) -> list[str]:
    """The app is its own worker, since a bundle has no other Python."""
    return [sys.executable, *(() if is_bundled() else ("-m", "gm_app")), *arguments]


class Worker:
    def __init__(self, *arguments: str) -> None:
        self.arguments = arguments
        try:
            self._process = subprocess.Popen(
                command(*arguments),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # `-m` imports from the current folder first, so that must be ours.
                cwd=None if is_bundled() else Path(__file__).parents[1],
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise WorkerFailed(str(error)) from error

    def ask(self, request: object, patience: float | None = None) -> Any:
        """Blocks until the answer comes, for `patience` seconds at most."""
        assert self._process.stdin and self._process.stdout
        watchdog = threading.Timer(patience or 0, self.kill)
        if patience:
            watchdog.start()
        try:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
            if not (line := self._process.stdout.readline()):
                raise WorkerFailed(f"exit status {self._process.wait()}")
            return json.loads(line)
        except (OSError, ValueError) as error:
            raise WorkerFailed(str(error)) from error
        finally:
            watchdog.cancel()

    def kill(self) -> None:
        """Safe from any thread."""
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self.kill()


def serve(answer: Callable[[Any], object]) -> int:
    # Drivers print, so the answers get a descriptor of their own. Descriptors also work in a
    # windowed build, which has no sys.stdin.
    with os.fdopen(0, "rb", closefd=False) as requests, os.fdopen(os.dup(1), "wb", 0) as answers:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        for request in requests:
            answers.write(json.dumps(answer(json.loads(request))).encode() + b"\n")
    return 0
