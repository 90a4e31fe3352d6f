"""The sound device. Importing this loads QtMultimedia, which is slow and can fail."""

import asyncio
import time
from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QObject, Qt, QTimer, QUrl, QVariantAnimation, Signal
from PySide6.QtMultimedia import QAudioDevice, QAudioOutput, QMediaDevices, QMediaPlayer

from .awake import Hiss
from .clips import VOICE

# Seconds without a line after which the speaker may sleep again: longer than a day's discussion.
AWAKE = 20 * 60
# Seconds that playback may stand still before the clip is given up.
STALL = 2.0
# Volumes, alone and under the voice. Music is recorded far louder than our night sounds.
_OURS, _MUSIC = (0.6, 0.18), (0.4, 0.07)

_STATUS, _QUEUED = QMediaPlayer.MediaStatus, Qt.ConnectionType.QueuedConnection

# FFmpeg would describe every clip on the terminal.
QLoggingCategory.setFilterRules("qt.multimedia.*.info=false")


def outputs() -> dict[str, QAudioDevice]:
    """The sound devices by id, the system's default first."""
    devices = sorted(QMediaDevices.audioOutputs(), key=lambda device: not device.isDefault())
    found = {bytes(device.id().data()).decode(errors="replace"): device for device in devices}
    # PulseAudio's stand-in for no device at all.
    found.pop("auto_null", None)
    return found


class Speaker(QObject):
    """Plays one file at a time, over the ambience."""

    devices_changed = Signal()
    unplugged = Signal()
    music_failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._chosen = ""
        self._in_use = ""
        # The device that spoke first, which has the voice whenever it is there.
        self._kept = ""
        self._paused = False
        self._ended: asyncio.Future[bool] | None = None
        self._player = self._new_player()
        self._player.mediaStatusChanged.connect(self._on_status)
        self._player.errorOccurred.connect(lambda: self._end(False))
        self._night: QMediaPlayer | None = None
        # The host's own, if that is what was asked for; and whether it could not be played.
        self._music, self._music_fails = "", False
        self._fade = QVariantAnimation(self)
        self._fade.valueChanged.connect(self._set_night_volume)
        self._hiss: Hiss | None = None
        self._bedtime = QTimer(self, singleShot=True, interval=AWAKE * 1000)
        self._bedtime.timeout.connect(self.let_sleep)
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._on_devices)
        self._route()

    @property
    def present(self) -> bool:
        return bool(self._in_use)

    def choose(self, device: str) -> None:
        if device != self._chosen:
            self._chosen, self._kept = device, ""
            self._route()

    async def play(self, file: Path, speed: float = 1.0) -> bool:
        """Play a file to its end, and say whether that worked. Cancelling it silences it."""
        self._kept = self._kept or self._in_use
        if self._hiss and (waking := self._hiss.awake_at - time.monotonic()) > 0:
            await asyncio.sleep(waking)
        ended: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._ended = ended
        try:
            self._player.setSource(QUrl.fromLocalFile(file))
            self._player.setPlaybackRate(speed)
            if not self._paused:
                self._player.play()
            position = -1
            while not ended.done():
                await asyncio.wait([ended], timeout=STALL)
                if not ended.done() and not self._paused and self._player.position() == position:
                    return False
                position = -1 if self._paused else self._player.position()
            return ended.result()
        finally:
            if self._ended is ended:
                self.hush()

    def hush(self) -> None:
        self._end(True)
        self._ended = None
        self._player.stop()
        # Lets go of the file, which the cache may want to drop.
        self._player.setSource(QUrl())

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        if self._ended and paused:
            self._player.pause()
        elif self._ended:
            self._player.play()

    def keep_awake(self) -> None:
        self._bedtime.start()
        if self._hiss is None and (device := outputs().get(self._in_use)):
            self._hiss = Hiss(device, self)

    def let_sleep(self) -> None:
        if self._hiss:
            self._hiss.stop()
            self._hiss = None

    def set_ambience(self, on: bool, *, ducked: bool, music: str = "") -> None:
        """Music goes on each night from where it stopped. If it fails, our own sounds play."""
        if self._night is None:
            if not on:
                return
            self._night = self._new_player()
            self._night.audioOutput().setDevice(self._player.audioOutput().device())
            self._night.audioOutput().setVolume(0)
            self._night.setLoops(QMediaPlayer.Loops.Infinite)
            self._night.mediaStatusChanged.connect(self._check_the_music, _QUEUED)
        if music != self._music or self._night.source().isEmpty():
            self._music, self._music_fails = music, False
            self._load_the_night()
        alone, under_the_voice = _MUSIC if music and not self._music_fails else _OURS
        volume = (under_the_voice if ducked else alone) if on else 0.0
        if volume != self._fade.endValue():
            self._fade.stop()
            self._fade.setStartValue(self._night.audioOutput().volume())
            self._fade.setEndValue(volume)
            self._fade.setDuration(150 if on and ducked else 900)
            self._fade.start()

    def close(self) -> None:
        self._devices.audioOutputsChanged.disconnect(self._on_devices)
        self.hush()
        self.let_sleep()
        self._fade.stop()
        if self._night:
            self._night.stop()

    def _new_player(self) -> QMediaPlayer:
        player = QMediaPlayer(self)
        player.setAudioOutput(QAudioOutput(player))
        return player

    def _load_the_night(self) -> None:
        assert self._night
        ours = self._music_fails or not self._music
        self._night.setSource(QUrl.fromLocalFile(VOICE / "night.ogg" if ours else self._music))
        self._set_night_volume(self._night.audioOutput().volume())

    def _check_the_music(self) -> None:
        """A file may have been moved, be no sound file, or be a film with no sound."""
        assert self._night
        status = self._night.mediaStatus()
        loaded = status in (_STATUS.LoadedMedia, _STATUS.BufferedMedia)
        unplayable = status == _STATUS.InvalidMedia or (loaded and not self._night.hasAudio())
        if unplayable and self._music and not self._music_fails:
            self._music_fails = True
            self._load_the_night()
            self.music_failed.emit()

    def _set_night_volume(self, volume: float) -> None:
        assert self._night
        self._night.audioOutput().setVolume(volume)
        if not volume:
            self._night.pause()
        elif not self._night.isPlaying():
            self._night.play()

    def _on_status(self, status: QMediaPlayer.MediaStatus) -> None:
        if status == QMediaPlayer.MediaStatus.EndOfMedia:
            self._end(True)
        elif status == QMediaPlayer.MediaStatus.InvalidMedia:
            self._end(False)

    def _end(self, played: bool) -> None:
        if self._ended and not self._ended.done():
            self._ended.set_result(played)

    def _on_devices(self) -> None:
        lost = self.present and self._in_use not in outputs()
        self._route()
        self._reopen()
        if lost and self.present and self._kept:
            self.unplugged.emit()
            # The room missed some of the clip.
            if self._ended:
                self._player.setPosition(0)
        self.devices_changed.emit()

    def _reopen(self) -> None:
        """PulseAudio moves open streams to a new default device, so the long ones start anew."""
        if self._hiss:
            self.let_sleep()
            self.keep_awake()
        if self._night:
            playing = self._night.isPlaying()
            self._night.stop()
            if playing:
                self._night.play()

    def _route(self) -> None:
        """Once a device has spoken it is kept, even if a projector becomes the system's default."""
        devices = outputs()
        wishes = (self._chosen, self._kept, self._in_use if self._kept else "", *devices)
        device = next((wish for wish in wishes if wish in devices), "")
        if device == self._in_use:
            return
        self._in_use = device
        awake = self._hiss is not None
        self.let_sleep()
        if device:
            for player in filter(None, (self._player, self._night)):
                player.audioOutput().setDevice(devices[device])
            if awake:
                self.keep_awake()
