"""Fetches the Kokoro model when the moderator asks. Nothing else in the app uses the internet."""

import atexit
import threading
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from ..folders import data_folder
from ..workers import Worker, WorkerFailed
from . import model

_PATIENCE = 6 * 3600


class Download(QObject):
    """It runs in a worker, so cancelling is immediate. The next one goes on from there."""

    progress = Signal(int)
    # "done", "cancelled", or the cause of the failure: "network", "disk", "missing", "damaged".
    ended = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = (data_folder() / "kokoro").resolve()
        self._worker: Worker | None = None
        self._answer: list[str] = []
        self._poll = QTimer(self, interval=100)
        self._poll.timeout.connect(self._look)

    @property
    def running(self) -> bool:
        return self._worker is not None

    def start(self) -> None:
        try:
            worker = self._worker = Worker("--speech-worker", "download")
        except WorkerFailed:
            self.ended.emit("network")
            return
        atexit.register(worker.kill)
        self._answer = []
        threading.Thread(
            target=_fetch, args=(worker, self.folder, self._answer), daemon=True
        ).start()
        self._poll.start()

    def cancel(self) -> None:
        if self._worker:
            self._worker.kill()
            self._end("cancelled")

    def _look(self) -> None:
        if self._answer:
            self._end(self._answer[0])
            return
        files = [self.folder / name for name in model.FILES]
        size = sum(map(model.size_of, [*files, *map(model.unfinished, files)]))
        self.progress.emit(min(99, 100 * size // model.SIZE))

    def _end(self, outcome: str) -> None:
        self._poll.stop()
        self._worker = None
        self.ended.emit(outcome)


def _fetch(worker: Worker, folder: Path, answer: list[str]) -> None:
    try:
        answer.append(str(worker.ask({"folder": str(folder)}, _PATIENCE)))
    except WorkerFailed:
        answer.append("network")
    finally:
        worker.close()
