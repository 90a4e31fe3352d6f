"""All that the room sees and hears. It is made from the table's view alone."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.game import Event, for_the_table
from engine.questions import TABLE

from ..speech.narrator import Narrator
from ..text.lines import Line
from .session import Session


class Room(QObject):
    """`view` and `lines` are never ahead of the voice. `script` is all of the latest lines."""

    # The view is new. It carries the public events that led to it, if they may be animated.
    changed = Signal(object)
    spoke = Signal()

    def __init__(self, voice: Narrator) -> None:
        super().__init__()
        self._voice = voice
        self._unheard: list[Line] = []
        self._telling = False
        self.watch(None)
        voice.line_changed.connect(self._on_voice)
        voice.state_changed.connect(self._on_voice)

    @property
    def lines(self) -> list[Line]:
        return [] if self._hushed else [line for line in self.script if not self._awaits(line)]

    @property
    def speaking(self) -> Line | None:
        return None if self._awaits(self._voice.current) else self._voice.current

    def watch(self, session: Session[Any] | None) -> None:
        self._session = session
        self.game = session.saved.game if session else ""
        self.view: Any = session.match.view_for(TABLE) if session else None
        self.script: list[Line] = []
        self.speaks, self._hushed = True, False

    def tell(self, news: Sequence[Event] | None, *, retraced: bool = False) -> None:
        """Say what is new; `show` must follow. An undo or a redo has `retraced` the game."""
        assert self._session
        match, public = self._session.match, for_the_table(news or ())
        self._telling = True
        if news is None or (public and self._session.kind.cuts_in):
            self._voice.stop()
        if lines := self._narrate(public):
            self.script, self._hushed = lines, False
            self.say(lines)
        elif (told := next(filter(None, map(self._narrate, match.told())), [])) != self.script:
            self.script = told
        if retraced:
            # Open eyes could count the undos between two calls, and so find the dummies.
            self._hushed = not match.seen.eyes_open

    def say(self, lines: Sequence[Line]) -> None:
        self._unheard += lines
        self._voice.say(lines)

    def repeat(self) -> None:
        self._hushed = False
        self._voice.start_over(self.script)

    def show(self, news: Sequence[Event] | None) -> None:
        self._telling, self.view = False, self._as_heard()
        self.changed.emit(None if news is None else for_the_table(news))
        self.spoke.emit()

    def _narrate(self, events: Sequence[Event]) -> list[Line]:
        if not (self._session and self.speaks and events):
            return []
        return self._session.kind.narrate(events, self._session.match.seen.public_view())

    def _as_heard(self) -> Any:
        if self._session is None:
            return None
        match, unheard = self._session.match, [line.tells for line in self._unheard if line.tells]
        return match.game.as_heard(self.view, match.view_for(TABLE), unheard)

    def _awaits(self, line: Line | None) -> bool:
        return any(line is each for each in self._unheard)

    def _on_voice(self) -> None:
        voice, before = self._voice, len(self._unheard)
        if not voice.busy:
            self._unheard.clear()
        while not voice.paused and self._awaits(voice.current):
            del self._unheard[0]
        if self._telling:
            return
        if len(self._unheard) < before and self._as_heard() != self.view:
            self.show(None)
        else:
            self.spoke.emit()
