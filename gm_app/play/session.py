"""The one owner of a match: it saves each change before anything shows it."""

import time
import uuid
from dataclasses import replace
from typing import Any, Generic

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal

from engine.game import Event, for_the_table
from engine.match import Entry, G, Match, Move
from engine.questions import Refused, Value

from ..storage.library import Library, LibraryError
from ..storage.saved import SavedGame, Step
from ..text.lines import Line
from .kind import GameKind
from .registry import game_kind

_RETRY_MS = 5000


class Session(QObject, Generic[G]):
    """`changed` carries the new events, or None after a jump, which is drawn but not replayed."""

    changed = Signal(object)
    saving_changed = Signal()

    def __init__(
        self, library: Library, kind: GameKind[G], match: Match[G], saved: SavedGame
    ) -> None:
        super().__init__()
        self.kind = kind
        self.match = match
        self.saved = saved
        self.unsaved: LibraryError | None = None
        self.diverged = False
        self._library = library
        self._stored = len(saved.steps)
        self._retry = QTimer(self, interval=_RETRY_MS, singleShot=True)
        self._retry.timeout.connect(self.save)

    @staticmethod
    def start(library: Library, kind: GameKind[G], setup: Any) -> "Session[G]":
        match = Match(kind.rules, setup)
        saved = SavedGame(
            game=kind.rules.name,
            rules_version=kind.rules.rules_version,
            setup=setup,
            first_events=list(match.game.events),
            summary=match.game.summary(),
        )
        session = Session(library, kind, match, saved)
        session._answer_by_itself()
        session.save()
        return session

    @staticmethod
    def resume(library: Library, saved: SavedGame) -> "Session[Any]":
        """Replay a stored game. If today's rules differ, stop there and go on in a copy."""
        kind = game_kind(saved.game)
        match = Match(kind.rules, msgspec.convert(saved.setup, kind.setup_type))
        entries = [step.entry for step in saved.steps]
        agreed = 0
        for entry, step in zip(entries, saved.steps, strict=True):
            try:
                if match.enter(entry) != step.events:
                    break
            except Refused:
                break
            agreed += 1
        diverged = agreed < len(saved.steps)
        if diverged:
            saved = msgspec.structs.replace(
                saved,
                id=uuid.uuid4().hex,
                rules_version=kind.rules.rules_version,
                steps=saved.steps[:agreed],
                cursor=min(saved.cursor, agreed),
            )
        if len(match.entries) != saved.cursor:
            match = Match(kind.rules, match.setup, entries[: saved.cursor])
        match.undone = entries[saved.cursor : agreed]
        session = Session(library, kind, match, saved)
        if diverged:
            session.diverged, session._stored = True, 0
            session._answer_by_itself()
        return session

    @property
    def game(self) -> G:
        return self.match.game

    @property
    def can_undo(self) -> bool:
        return any(not entry.follows for entry in self.match.entries)

    def answer(self, key: str, value: Value = True, *, then: str = "") -> None:
        """Answer, and in the same undo step also the plain question of kind `then`, if it opens."""
        self.enter(Entry("answer", key, value), then=then)

    def correct(self, key: str, value: Value = True) -> None:
        self.enter(Entry("correction", key, value))

    def enter(self, entry: Entry, *, then: str = "") -> None:
        """Raises `Refused`, with nothing changed, if the rules do not take it."""
        moves = len(self.match.moves)
        news = self._record(entry)
        # An amend, or an answer that lets the ones after an amend through, retells old news.
        jumped = entry.amends or len(self.match.moves) != moves + 1
        if question := self.match.asking(then):
            news = news + self._record(Entry("answer", question.key, True, follows=True))
        news = news + self._answer_by_itself()
        self.save()
        self.changed.emit(None if jumped else news)

    def undo(self) -> None:
        if self.can_undo:
            self.match.undo()
            self.save()
            self.changed.emit(None)

    def redo(self) -> None:
        if self.match.undone:
            self.match.redo()
            self.save()
            self.changed.emit(None)

    def save(self) -> None:
        """A failure never stops the game: it is shown, and the save is tried again."""
        saved, failed = self.saved, self.unsaved is not None
        saved.cursor = len(self.match.entries)
        saved.summary = self.game.summary()
        saved.updated = time.time()
        try:
            self._library.save(saved, self._stored)
        except LibraryError as error:
            self.unsaved = error
            self._retry.start()
        else:
            self.unsaved, self._stored = None, len(saved.steps)
        if failed != (self.unsaved is not None):
            self.saving_changed.emit()

    def narrate(self, events: list[Event]) -> list[Line]:
        public = for_the_table(events)
        return self.kind.narrate(public, self.game.public_view()) if public else []

    def last_spoken(self) -> list[Line]:
        """What was last said aloud, from the record, so that it holds after undo or a restart."""
        view = self.game.public_view()
        batch: list[Event] = []
        for move in reversed(self.match.moves):
            batch[:0] = for_the_table(move.events)
            if batch and not move.entry.follows:
                if lines := self.kind.narrate(batch, view):
                    return lines
                batch = []
        return self.kind.narrate(for_the_table(self.game.events), view)

    def to_undo(self) -> Move | Entry | None:
        """The moderator's own last move; an amend, which is no single move, as its entry."""
        entry = next((each for each in reversed(self.match.entries) if not each.follows), None)
        return next((move for move in reversed(self.match.moves) if move.entry is entry), entry)

    def to_redo(self) -> Move | Entry | None:
        if not self.match.undone:
            return None
        entry = self.match.undone[0]
        offered = self.match.questions if entry.kind == "answer" else self.game.corrections()
        question = next((question for question in offered if question.key == entry.key), None)
        return (
            Move(entry, question, self.saved.steps[self.saved.cursor].events) if question else entry
        )

    def _record(self, entry: Entry) -> list[Event]:
        position = len(self.match.entries)
        events = self.match.enter(entry)
        self.saved.steps[position:] = [Step.of(entry, events)]
        self._stored = min(self._stored, position)
        return events

    def _answer_by_itself(self) -> list[Event]:
        news = []
        while entry := self.kind.automatic(self.match):
            news += self._record(replace(entry, follows=True))
        return news
