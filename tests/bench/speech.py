"""From a click to the start of playback: `python -m tests.bench.speech`.

The clock starts before the click and stops when the first sample of the line has come out of a
PulseAudio null sink and back through `parec`.
"""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
import time

import msgspec
import qasync
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from gm_app.speech.clips import clip
from gm_app.speech.narrator import Narrator
from gm_app.storage.library import Library
from gm_app.text.lines import Seat, line

from ..speech.room import RATE, Room, decoded

CLICKS = 40
# Well above the hiss that keeps the speaker awake.
AUDIBLE = 300


def measure() -> dict[str, float]:
    """In a process of its own, since Qt keeps the first sound server that it finds."""
    report = subprocess.check_output([sys.executable, "-m", "tests.bench.speech"])
    return msgspec.json.decode(report, type=dict[str, float])


def _onset(samples):
    return next((at for at, sample in enumerate(samples) if abs(sample) > AUDIBLE), None)


async def _delay(narrator, room, number):
    spoken = line(Seat(number))
    lead_in = _onset(await decoded(clip("zh-TW", Seat(number).call("zh-TW")))) / RATE
    button = QPushButton()
    button.clicked.connect(lambda: narrator.say([spoken]))
    with room.listening(latency=10) as heard:
        start, seen = time.perf_counter(), 0
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        async with asyncio.timeout(5):
            while _onset((tape := heard())[seen:]) is None:
                seen = len(tape)
                await asyncio.sleep(0.002)
        delay = time.perf_counter() - start - lead_in
    narrator.stop()
    await asyncio.sleep(0.4)
    return delay * 1000


async def _figures(room):
    narrator = Narrator(Library(None))
    # As during set-up.
    narrator.prepare([])
    await asyncio.sleep(1)
    delays = [await _delay(narrator, room, number + 1) for number in range(CLICKS)]
    start = time.process_time()
    await asyncio.sleep(10)
    idle = (time.process_time() - start) / 10
    narrator.close()
    return {
        "click_to_playback_median_ms": round(statistics.median(delays), 1),
        "click_to_playback_worst_ms": round(max(delays), 1),
        "idle_with_speaker_awake_percent": round(idle * 100, 2),
    }


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    room = Room()
    try:
        with tempfile.TemporaryDirectory() as os.environ["NIGHTCALL_HOME"]:
            app = QApplication([])
            with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(app)) as runner:
                print(msgspec.json.encode(runner.run(_figures(room))).decode())
    finally:
        room.close()


if __name__ == "__main__":
    main()
