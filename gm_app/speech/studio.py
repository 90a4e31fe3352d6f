"""Finds or renders the sound files for each part of a line. No Qt, so it works without a window."""

import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from ..folders import cache_folder
from ..text.lines import Line, Phrase, Seat
from ..text.words import LANGUAGES, stock, tr_in
from ..workers import Worker, WorkerFailed
from . import model
from .cache import Cache
from .clips import OWN_CARD, beside_role, clip, digest, stock_text
from .plain import plain, runs, spoken_name
from .preferences import VoiceSettings
from .surnames import with_its_surname
from .voices import SystemVoice, voices_for

# Seconds that a worker may take over one request.
PATIENCE = {"voices": 15.0, "system": 10.0, "neural": 90.0}
# Seconds that an engine is left alone after it failed, so that a hung one is not waited for again.
RESPITE = 60.0
# A file with a header and no sound is smaller than this.
_SMALLEST = 200


@dataclass(frozen=True)
class Sound:
    file: Path
    # What makes up for a pace that the file was not rendered at.
    speed: float = 1.0


@dataclass(frozen=True)
class Piece:
    """A stretch of text in a line that is said in `language`."""

    language: str
    text: str
    is_name: bool = False
    # Our own text, whose recording stands in when no voice can say a rewritten one.
    stock: str = ""
    # An own card's words. Like a name they may be in any script, but an unclear voice will do.
    typed: bool = False


def pieces(
    line: Line, language: str, *, names: bool, sayings: Mapping[str, str] = {}
) -> list[Piece]:
    """`sayings` are how the moderator wants names to be said."""
    found = []
    for part in line.parts:
        if isinstance(part, Seat):
            found.append(Piece(language, part.call(language)))
            name = spoken_name(sayings.get(part.name) or with_its_surname(part.name))
            if names and name:
                found.append(Piece(language, name, is_name=True))
        elif names and (name := spoken_name(sayings.get(part.name) or part.name)):
            found.append(Piece(language, name, is_name=True, stock=stock_text(part, language)))
        elif part.role == OWN_CARD or (part.role and part.typed):
            found += _about_own_card(part, language)
        elif part.typed:
            found.append(Piece(language, part.text(language), typed=True))
        else:
            text = replace(part, name="").text(language)
            found.append(Piece(language, text, stock=stock_text(part, language)))
    return found


def _about_own_card(phrase: Phrase, language: str) -> list[Piece]:
    """Only its name needs another voice than the narrator's."""
    name, found = spoken_name(dict(phrase.typed).get(language) or tr_in(language, OWN_CARD)), []
    codename = stock(language, phrase.codename or OWN_CARD)
    ours = beside_role(stock, language, phrase.key)
    for at, text in enumerate(beside_role(tr_in, language, phrase.key)):
        if at:
            found.append(Piece(language, name or codename, stock=codename, typed=True))
        if text:
            found.append(Piece(language, text, stock=ours[bool(at)]))
    return found


def recording(piece: Piece, settings: VoiceSettings) -> list[Sound]:
    """What the built-in narrator has for a piece, or else for the text that it replaced."""
    own = None if piece.is_name else clip(piece.language, piece.text)
    file = own or clip(piece.language, piece.stock)
    return [Sound(file, settings.rate(piece.language) / 100)] if file else []


class Studio:
    """Renders on one thread, in the order asked. `report` is given notices' keys from there."""

    def __init__(self, report: Callable[[str], object], cache: Cache | None = None) -> None:
        self._report = report
        self._cache = cache or Cache(cache_folder() / "speech")
        self._thread = ThreadPoolExecutor(1, "studio")
        self._orders: dict[tuple[object, ...], Future[list[Sound]]] = {}
        self._voices: list[SystemVoice] | None = None
        self._failed: dict[str, float] = {}
        self._worker: Worker | None = None
        self._closing = threading.Lock()
        self._closed = False

    def order(self, piece: Piece, settings: VoiceSettings) -> Future[list[Sound]]:
        """The sounds of a piece: none if nothing can say it. The future never fails."""
        language = piece.language
        recorded = not settings.voices.get(language) and clip(language, piece.text)
        if recorded and not piece.is_name:
            ready: Future[list[Sound]] = Future()
            ready.set_result(recording(piece, settings))
            return ready
        key = (piece, *sorted(settings.voices.items()), settings.rate(language), settings.model)
        order = self._orders.get(key)
        if order is None or (order.done() and not self._still_good(order.result())):
            if len(self._orders) > 2000:
                self._orders = {k: other for k, other in self._orders.items() if not other.done()}
            order = self._orders[key] = self._thread.submit(self._make, piece, settings)
            order.add_done_callback(self._rest_if_idle)
        return order

    def voices(self) -> Future[list[SystemVoice]]:
        return self._thread.submit(self._system_voices)

    def close(self) -> None:
        with self._closing:
            self._closed = True
            if worker := self._worker:
                worker.kill()
        self._thread.shutdown(cancel_futures=True)
        self._dismiss()

    def _still_good(self, sounds: list[Sound]) -> bool:
        # A stand-in is not kept, since the voice may be back.
        return bool(sounds) and all(self._cache.find(sound.file.stem) for sound in sounds)

    def _make(self, piece: Piece, settings: VoiceSettings) -> list[Sound]:
        text = plain(piece.text)
        if not any(letter.isalnum() for letter in text):
            return []
        for engine in (self._by_kokoro, self._by_system):
            try:
                if sounds := engine(piece, text, settings):
                    return sounds
            except WorkerFailed:
                self._report("voice-notice-failed")
            except OSError:
                self._report("voice-notice-cache")
        return recording(piece, settings)

    def _by_kokoro(self, piece: Piece, text: str, settings: VoiceSettings) -> list[Sound]:
        if (
            settings.voices.get(piece.language)
            or not model.usable(settings.model)
            or any(script not in LANGUAGES for script, _ in runs(text, piece.language))
        ):
            return []
        rate = settings.rate(piece.language)
        facts = {"model": settings.model, "language": piece.language, "rate": rate}
        return [Sound(self._render("neural", text=text, **facts))]

    def _by_system(self, piece: Piece, text: str, settings: VoiceSettings) -> list[Sound]:
        any_script = piece.is_name or piece.typed
        stretches = runs(text, piece.language) if any_script else [(piece.language, text)]
        cast = []
        for language, words in stretches:
            able = voices_for(language, self._system_voices())
            chosen = [voice for voice in able if voice.id == settings.voices.get(language)]
            voice = next(iter(chosen or able), None)
            if voice is None or (piece.is_name and voice.unclear):
                self._report(self._lack(piece))
                return []
            cast.append((words, voice.id, *voice.pace(settings.rate(piece.language))))
        return [
            Sound(self._render("system", text=words, voice=voice_id, rate=rate), speed)
            for words, voice_id, rate, speed in cast
        ]

    def _lack(self, piece: Piece) -> str:
        if not self._voices:
            return "voice-notice-no-voice"
        return "voice-notice-no-name-voice" if piece.is_name else "voice-notice-no-line-voice"

    def _system_voices(self) -> list[SystemVoice]:
        if self._voices is None:
            try:
                self._voices = msgspec.convert(self._ask("voices", {}), list[SystemVoice])
            except (WorkerFailed, msgspec.ValidationError):
                return []
        return self._voices

    def _render(self, task: str, **request: object) -> Path:
        key = digest(task, *sorted(request.items()))
        if found := self._cache.find(key):
            return found
        draft = self._cache.draft()
        try:
            said = self._ask(task, {**request, "file": str(draft)})
            if not said or draft.stat().st_size < _SMALLEST:
                raise WorkerFailed(task)
            return self._cache.keep(key, draft)
        finally:
            draft.unlink(missing_ok=True)

    def _ask(self, task: str, request: dict[str, object]) -> object:
        if time.monotonic() < self._failed.get(task, 0):
            raise WorkerFailed(task)
        if self._worker and task not in self._worker.arguments:
            self._dismiss()
        try:
            with self._closing:
                if self._closed:
                    raise WorkerFailed(task)
                worker = self._worker = self._worker or Worker("--speech-worker", task)
            answer = worker.ask(request, PATIENCE[task])
        except WorkerFailed:
            self._failed[task] = time.monotonic() + RESPITE
            self._dismiss()
            raise
        # Only Kokoro is slow to start, and only it can be trusted with a second line.
        if task != "neural":
            self._dismiss()
        return answer

    def _rest_if_idle(self, _: object) -> None:
        """Kokoro holds half a gigabyte, so its process lasts only while there is work."""
        if all(order.done() for order in list(self._orders.values())):
            self._dismiss()

    def _dismiss(self) -> None:
        with self._closing:
            worker, self._worker = self._worker, None
        if worker:
            worker.close()
