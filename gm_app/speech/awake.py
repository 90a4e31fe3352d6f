"""Keeps a Bluetooth speaker from dozing off, after which it would swallow the first syllable."""

import random
import time
from array import array

from PySide6.QtCore import QBuffer, QIODevice, QObject, QTimer
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink

# Seconds that a sleeping speaker needs before it sounds.
WAKING = 0.7
# A low rate and a long buffer cost a fifth of what a looping player does.
_RATE = 8000


class Hiss(QObject):
    """Noise too faint to hear, until it is stopped. Some speakers sleep through pure silence."""

    def __init__(self, device: QAudioDevice, parent: QObject) -> None:
        super().__init__(parent)
        self.awake_at = time.monotonic() + WAKING
        shape = QAudioFormat()
        shape.setSampleRate(_RATE)
        shape.setChannelCount(1)
        shape.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        noise = array("h", random.choices(range(-2, 3), k=_RATE // 10)) * 200
        self._noise = QBuffer(self)
        self._noise.setData(noise.tobytes())
        self._noise.open(QIODevice.OpenModeFlag.ReadOnly)
        self._sink = QAudioSink(device, shape, self)
        self._sink.setBufferSize(4 * _RATE)
        self._sink.start(self._noise)
        self._rewind = QTimer(self, interval=8000)
        self._rewind.timeout.connect(self._noise.reset)
        self._rewind.start()

    def stop(self) -> None:
        self._rewind.stop()
        self._sink.reset()
        self.deleteLater()
