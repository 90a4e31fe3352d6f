"""A private PulseAudio server whose speakers are null sinks, and ears to listen to them."""

import asyncio
import math
import os
import shutil
import subprocess
import tempfile
import time
from array import array
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QUrl

RATE = 48_000
# An outline has the loudness of every 5 ms.
HOP = RATE // 200


class Room:
    """Open it before anything loads QtMultimedia, which connects once for the whole process."""

    @staticmethod
    def possible():
        return all(map(shutil.which, ("pulseaudio", "pactl", "parec")))

    def __init__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="room"))
        socket = self._folder / "socket"
        os.environ.update(PULSE_SERVER=f"unix:{socket}", QT_AUDIO_BACKEND="pulseaudio")
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(self._folder))
        options = ("-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no")
        protocol = f"module-native-protocol-unix auth-anonymous=1 socket={socket}"
        self._server = subprocess.Popen(
            ["pulseaudio", *options, "-L", protocol, "-L", "module-always-sink"],
            env={"PATH": os.environ["PATH"], **private},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + 20
        while not socket.exists():
            assert self._server.poll() is None and time.monotonic() < deadline, "no PulseAudio"
            time.sleep(0.02)
        self.speakers = {}
        self.plug("speaker")

    def plug(self, name):
        """Connect a speaker, which becomes the default as a projector does."""
        facts = (f"sink_name={name}", f"rate={RATE}", "channels=1", "norewinds=1")
        self.speakers[name] = _pactl("load-module", "module-null-sink", *facts)
        _pactl("set-default-sink", name)

    def unplug(self, name):
        _pactl("unload-module", self.speakers.pop(name))

    @contextmanager
    def listening(self, name="speaker", latency=40):
        """Yields a function that returns all that the speaker has played so far."""
        shape = ("--format=s16le", f"--rate={RATE}", "--channels=1", f"--latency-msec={latency}")
        with tempfile.NamedTemporaryFile(dir=self._folder) as tape:
            ear = subprocess.Popen(["parec", "-d", f"{name}.monitor", *shape], stdout=tape)

            def heard():
                played = Path(tape.name).read_bytes()
                return array("h", played[: len(played) // 2 * 2])

            try:
                while not heard():
                    assert ear.poll() is None, "parec ended"
                    time.sleep(0.01)
                yield heard
            finally:
                ear.terminate()
                ear.wait()

    def close(self):
        self._server.terminate()
        self._server.wait()
        shutil.rmtree(self._folder, ignore_errors=True)


def _pactl(*arguments):
    return subprocess.check_output(["pactl", *arguments], text=True).strip()


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.005)


async def decoded(file):
    """A sound file's samples, as the room would record them."""
    from PySide6.QtMultimedia import QAudioDecoder, QAudioFormat

    shape = QAudioFormat()
    shape.setSampleRate(RATE)
    shape.setChannelCount(1)
    shape.setSampleFormat(QAudioFormat.SampleFormat.Int16)
    samples, finished, decoder = array("h"), asyncio.Event(), QAudioDecoder()
    decoder.setAudioFormat(shape)
    decoder.setSource(QUrl.fromLocalFile(file))

    def take():
        # The buffer must outlive its data, which is not a copy.
        buffer = decoder.read()
        samples.frombytes(bytes(buffer.constData()))

    decoder.bufferReady.connect(take)
    decoder.finished.connect(finished.set)
    decoder.start()
    await asyncio.wait_for(finished.wait(), 10)
    decoder.bufferReady.disconnect()
    return samples


def loudness(samples):
    return math.hypot(*samples) / math.sqrt(len(samples))


def outline(samples):
    """Silence is left out, so that a drop-out on a busy machine shifts nothing."""
    blocks = (samples[at : at + 24] for at in range(0, len(samples), 24))
    samples = [sample for block in blocks if loudness(block) > 150 for sample in block]
    return [loudness(samples[at : at + 4 * HOP]) for at in range(0, len(samples) - 4 * HOP, HOP)]


def occurrences(clip, tape):
    """Where one outline is in another, whole and with nothing over it, as (start, end)."""
    tolerance = 0.15 * math.hypot(*clip)
    found, tape = [], [*tape, *[0] * 8]
    for at in range(len(tape) - len(clip)):
        close = math.dist(clip, tape[at : at + len(clip)]) < tolerance
        if close and not (found and at < found[-1][0] + 10):
            found.append((at, at + len(clip)))
    return found
