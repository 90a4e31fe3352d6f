"""All that the room sees and hears. It is made from the table's view alone."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from engine.game import Event, for_the_table
from engine.questions import TABLE

from ..speech.narrator import Narrator
from ..text.lines import Line, still_to_say
from ..text.names import use_names
from .poster import Poster
from .session import Session


class Extras(NamedTuple):
    """What the room is shown beside the rules' own view: who has the floor, or a poster."""

    speaker: int | None = None
    poster: Poster | None = None


class Room(QObject):
    """`view`, `extras` and `lines` are never ahead of the voice. `script` is the latest lines.

    `corrections` are those of them that take back something which the table had been told.
    """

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

    @property
    def heard(self) -> list[Event]:
        """All the public events so far, up to the first that the voice has yet to say."""
        assert self._session
        unheard = {id(line.tells) for line in self._unheard}
        events = for_the_table(self._session.match.seen.events)
        return list(takewhile(lambda event: id(event) not in unheard, events))

    def watch(self, session: Session[Any] | None) -> None:
        self._session = session
        self.game = session.saved.game if session else ""
        self.view: Any = session.match.view_for(TABLE) if session else None
        self.script: list[Line] = []
        self.corrections: list[Line] = []
        # What the table has been told, or soon will have been; and whether an amend is under way.
        self._told, self._behind = self.view, bool(session and session.match.behind)
        self.extras = self._extras = Extras()
        self.speaks, self._hushed = True, False

    def tell(
        self, news: Sequence[Event] | None, *, retraced: bool = False, correcting: bool = False
    ) -> None:
        """Say what is new; `show` must follow. An undo or a redo has `retraced` the game.

        What a ruling or an amend changes of what the table knew is said too.
        """
        assert self._session
        match, public = self._session.match, for_the_table(news or ())
        self._telling = True
        use_names(match.game.summary().players)
        if news is None or (public and self._session.kind.cuts_in):
            self._voice.stop()
        corrections = self._correct(public, due=(correcting or self._behind) and not retraced)
        if lines := self._narrate(public):
            self.call([*corrections, *lines])
        else:
            if news is None:
                self.script = next(filter(None, map(self._narrate, match.told())), [])
            if corrections:
                # The step's own call stays in the script, so that it can be said again.
                self.script = [*corrections, *self.script]
                self.say(corrections)
        if corrections or lines or retraced:
            self.corrections = corrections
        if retraced:
            # Open eyes could count the undos between two calls, and so find the dummies.
            self._hushed = not match.seen.eyes_open

    def call(self, lines: Sequence[Line]) -> None:
        """The game has moved on to these lines, and the voice must not stay behind."""
        voice = self._voice
        queue = still_to_say(voice.waiting, self.script, lines, paused=voice.paused)
        self.script, self._hushed = list(lines), False
        self._unheard += lines
        voice.start_over(queue, cut=voice.current is not None and voice.current.question)

    def add(self, lines: Sequence[Line]) -> None:
        """More lines of the same move."""
        self.script = [*self.script, *lines]
        self.say(lines)

    def put_up(self, extras: Extras) -> None:
        self._extras = extras
        self._catch_up()

    def say(self, lines: Sequence[Line]) -> None:
        self._unheard += lines
        self._voice.say(lines)

    def repeat(self) -> None:
        self._hushed = False
        self._voice.start_over(self.script)

    def show(self, news: Sequence[Event] | None) -> None:
        self._telling = False
        self.view, self.extras = self._as_heard()
        self.changed.emit(None if news is None else for_the_table(news))
        self.spoke.emit()

    def _narrate(self, events: Sequence[Event]) -> list[Line]:
        if not (self._session and self.speaks and events):
            return []
        return self._session.kind.narrate(events, self._session.match.view_for(TABLE))

    def _correct(self, news: Sequence[Event], *, due: bool) -> list[Line]:
        assert self._session
        match, before = self._session.match, self._told
        self._told, self._behind = match.view_for(TABLE), match.behind
        if not (due and self.speaks) or match.over:
            return []
        return self._session.kind.corrections(before, self._told, news)

    def _as_heard(self) -> tuple[Any, Extras]:
        if self._session is None:
            return None, Extras()
        match, unheard = self._session.match, [line.tells for line in self._unheard if line.tells]
        view = match.game.as_heard(self.view, match.view_for(TABLE), unheard)
        return view, Extras() if unheard else self._extras

    def _awaits(self, line: Line | None) -> bool:
        return any(line is each for each in self._unheard)

    def _on_voice(self) -> None:
        voice, before = self._voice, len(self._unheard)
        if not voice.busy:
            self._unheard.clear()
        while not voice.paused and self._awaits(voice.current):
            del self._unheard[0]
        if len(self._unheard) < before:
            self._catch_up()
        if not self._telling:
            self.spoke.emit()

    def _catch_up(self) -> None:
        if not self._telling and self._as_heard() != (self.view, self.extras):
            self.show(None)
