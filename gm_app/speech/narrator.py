"""Says lines one after another, in each chosen language, without ever holding up the window."""

import asyncio
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from .. import garbage
from ..storage.library import Library
from ..storage.settings import Settings
from ..text.lines import Line
from ..text.words import use_spoken, use_wording
from .preferences import VoiceSettings
from .studio import Piece, Sound, Studio, pieces, recording
from .voices import SystemVoice

if TYPE_CHECKING:
    from .speaker import Speaker

BETWEEN_LANGUAGES = 0.25
# Seconds that the room is kept waiting for a piece that is not rendered yet.
WAIT_FOR_NAME, WAIT_FOR_PHRASE = 2.0, 12.0
_ABOUT_NAMES = ("voice-notice-no-name-voice", "voice-notice-no-voice")
_SAMPLE_MS = 6000


class Narrator(QObject):
    # The Line being spoken, or None.
    line_changed = Signal(object)
    # Everything was said, or nothing can be heard. `stop` does not cause it.
    idle = Signal()
    state_changed = Signal()
    # A catalogue key without arguments, once for each cause.
    notice = Signal(str)
    _reported = Signal(str)

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.settings = Settings(library, "voice", VoiceSettings)
        self._release_garbage = garbage.hold()
        self._collector = QTimer(self)
        self._collector.timeout.connect(garbage.collect_what_is_due)
        self._collector.start(garbage.EVERY_MS)
        self._studio = Studio(self._reported.emit)
        self._reported.connect(self._notify, Qt.ConnectionType.QueuedConnection)
        self._noticed: set[str] = set()
        # Off in a sample game, whose players are nobody's friends.
        self.minds_names = True
        self._speaker: Speaker | None = None
        self._speaker_tried = False
        self._queue: deque[Line] = deque()
        self._prepared: tuple[Line, ...] = ()
        self._current: Line | None = None
        self._task: asyncio.Task[None] | None = None
        self._unpaused = asyncio.Event()
        self._unpaused.set()
        self._night = False
        self._sampling = QTimer(self, singleShot=True, interval=_SAMPLE_MS)
        self._sampling.timeout.connect(self._mix)
        self._closed = False
        use_wording(self.settings.now.wording)
        use_spoken(self.settings.now.languages)
        self.settings.watch(self._on_settings)

    @property
    def busy(self) -> bool:
        return self._task is not None

    @property
    def paused(self) -> bool:
        return not self._unpaused.is_set()

    @property
    def muted(self) -> bool:
        return self.settings.now.muted

    @property
    def audible(self) -> bool:
        speaker = self._open_speaker() if self._wanted() else None
        return speaker is not None and speaker.present

    @property
    def current(self) -> Line | None:
        return self._current

    @property
    def waiting(self) -> Sequence[Line]:
        return tuple(self._queue)

    def say(self, lines: Sequence[Line]) -> None:
        """Add lines to the queue. When nothing can be heard, it drains before this returns."""
        self._queue.extend(lines)
        if self.audible:
            self._wake()
            # Once the click that led to these lines has been painted.
            asyncio.get_running_loop().call_soon(self._order, lines)
        elif self._wanted():
            self._notify("voice-notice-no-device")
        if not self.busy:
            self._advance()

    def prepare(self, lines: Sequence[Line]) -> None:
        """Render what has no recording, and wake the speaker, so that `say` starts at once."""
        self._prepared = tuple(lines)
        if self.audible:
            self._wake()
            self._order(lines)

    def audition(self, line: Line, languages: Sequence[str]) -> None:
        """Say a line at once, names and all, even if the narrator was muted or paused."""
        self._noticed.difference_update(_ABOUT_NAMES)
        self.stop()
        self.set_paused(False)
        self.set_muted(False)
        if self.audible:
            self._wake()
            self._begin(line, languages, auditioning=True)
        elif self._wanted():
            self._notify("voice-notice-no-device")

    def stop(self) -> None:
        """Fall silent and forget what was to be said."""
        self._queue.clear()
        self._interrupt()
        self._show(None)
        self._on_state()

    def skip(self) -> None:
        if self.busy:
            self._interrupt()
            self._advance()

    def start_over(self, lines: Sequence[Line], *, cut: bool = True) -> None:
        """Say these in place of what waits and, with `cut`, of what is being said."""
        self._queue.clear()
        if cut:
            self._interrupt()
        self.say(lines)

    def set_paused(self, paused: bool) -> None:
        if paused:
            self._unpaused.clear()
        else:
            self._unpaused.set()
        if self._speaker:
            self._speaker.set_paused(paused)
        self.state_changed.emit()

    def set_muted(self, muted: bool) -> None:
        self.settings.change(muted=muted)

    def set_ambience(self, night: bool) -> None:
        self._night = night
        self._mix()

    def sample_the_ambience(self) -> None:
        """Play a few seconds of it, though it is not night."""
        self._sampling.start()
        self._mix()

    def system_voices(self) -> Future[list[SystemVoice]]:
        return self._studio.voices()

    def devices(self) -> dict[str, str]:
        """The sound devices' names by id. `state_changed` follows when they change."""
        if self._open_speaker() is None:
            return {}
        from .speaker import outputs

        return {key: device.description() for key, device in outputs().items()}

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self.stop()
        if self._speaker:
            self._speaker.close()
        self._studio.close()
        self._collector.stop()
        self._release_garbage()

    def _wanted(self) -> bool:
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            return False
        return bool(self.settings.now.languages) and not self.muted and not self._closed

    def _open_speaker(self) -> "Speaker | None":
        if not self._speaker_tried:
            self._speaker_tried = True
            with suppress(ImportError):
                from .speaker import Speaker

                self._speaker = Speaker(self)
                self._speaker.choose(self.settings.now.device)
                self._speaker.set_paused(self.paused)
                self._speaker.unplugged.connect(lambda: self._notify("voice-notice-unplugged"))
                self._speaker.music_failed.connect(self._on_music_failed)
                self._speaker.devices_changed.connect(self._on_devices)
        return self._speaker

    def _wake(self) -> None:
        if self._speaker and self.settings.now.keep_awake:
            self._speaker.keep_awake()

    def _order(self, lines: Sequence[Line]) -> None:
        if self._closed:
            return
        now = self.settings.now
        for line in lines:
            for language in line.languages(now.languages):
                for piece in pieces(line, language, names=now.names, sayings=now.sayings):
                    self._studio.order(piece, now)

    def _advance(self) -> None:
        if self._queue and self.audible:
            line = self._queue.popleft()
            self._begin(line, line.languages(self.settings.now.languages))
            return
        self._queue.clear()
        self._show(None)
        self._on_state()
        if not self.busy:
            self.idle.emit()

    def _begin(self, line: Line, languages: Sequence[str], *, auditioning: bool = False) -> None:
        self._task = asyncio.ensure_future(self._speak(line, languages, auditioning))
        self._task.add_done_callback(self._on_spoken)
        self._show(line)
        self._on_state()

    def _on_spoken(self, task: asyncio.Task[None]) -> None:
        if task is self._task:
            self._task = None
            self._advance()
        if not task.cancelled():
            # A fault is raised to the loop's handler only now that the queue has moved on.
            task.result()

    def _interrupt(self) -> None:
        task, self._task = self._task, None
        if task and not task.get_loop().is_closed():
            task.cancel()

    async def _speak(self, line: Line, languages: Sequence[str], auditioning: bool) -> None:
        speaker, now = self._speaker, self.settings.now
        assert speaker
        for at, language in enumerate(languages):
            if at:
                await asyncio.sleep(BETWEEN_LANGUAGES)
            for piece in pieces(
                line, language, names=now.names or auditioning, sayings=now.sayings
            ):
                hurry = piece.is_name and not auditioning
                for sound in await self._sounds(
                    piece, now, WAIT_FOR_NAME if hurry else WAIT_FOR_PHRASE
                ):
                    await self._unpaused.wait()
                    if not await speaker.play(sound.file, sound.speed):
                        self._notify("voice-notice-playback")
        await asyncio.sleep(line.rest)
        await self._unpaused.wait()

    async def _sounds(self, piece: Piece, now: VoiceSettings, patience: float) -> list[Sound]:
        order = self._studio.order(piece, now)
        if not order.done():
            await asyncio.wait([asyncio.wrap_future(order)], timeout=patience)
        return order.result() if order.done() else recording(piece, now)

    def _show(self, line: Line | None) -> None:
        if line or self._current:
            self._current = line
            self.line_changed.emit(line)

    def _notify(self, key: str) -> None:
        if key in _ABOUT_NAMES and not self.minds_names:
            return
        if key not in self._noticed and not self._closed:
            self._noticed.add(key)
            self.notice.emit(key)

    def _on_settings(self) -> None:
        now = self.settings.now
        use_wording(now.wording)
        use_spoken(now.languages)
        if self._speaker:
            self._speaker.choose(now.device)
            if now.muted or not now.keep_awake:
                self._speaker.let_sleep()
            if self._prepared:
                self.prepare(self._prepared)
        self._drain_if_inaudible()

    def _on_devices(self) -> None:
        if self.busy and not self.audible:
            self._notify("voice-notice-no-device")
        self._drain_if_inaudible()

    def _drain_if_inaudible(self) -> None:
        if self.busy and not self.audible:
            self.skip()
        else:
            self._on_state()

    def _on_state(self) -> None:
        self._mix()
        self.state_changed.emit()

    def _mix(self) -> None:
        now = self.settings.now
        on = (self._night or self._sampling.isActive()) and now.ambience and self.audible
        if self._speaker:
            self._speaker.set_ambience(on, ducked=self.busy, music=now.music)

    def _on_music_failed(self) -> None:
        self.notice.emit("voice-notice-music")
        self._mix()
