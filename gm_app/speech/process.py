"""The window's end of a speech worker."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path


class VoiceFailed(Exception):
    """A worker hung, died or wrote no sound."""


def command(task: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--speech-worker", task]
    return [sys.executable, "-m", "gm_app.speech.worker", task]


class Worker:
    def __init__(self, task: str) -> None:
        self.task = task
        try:
            self._process = subprocess.Popen(
                command(task),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # `-m` imports from the current folder first, so that must be ours.
                cwd=None if getattr(sys, "frozen", False) else Path(__file__).parents[2],
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise VoiceFailed(task) from error

    def ask(self, request: dict[str, object], patience: float) -> object:
        """Blocks until the answer comes, for `patience` seconds at most."""
        assert self._process.stdin and self._process.stdout
        watchdog = threading.Timer(patience, self.kill)
        watchdog.start()
        try:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
            return json.loads(self._process.stdout.readline())
        except (OSError, ValueError) as error:
            raise VoiceFailed(self.task) from error
        finally:
            watchdog.cancel()

    def kill(self) -> None:
        """Safe from any thread."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._process:
            pass
