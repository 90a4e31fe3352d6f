"""A match and its stored copy, kept in step: each change is saved before anything shows it."""

import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any, Generic

import msgspec

from engine.game import Event
from engine.match import Entry, G, Match, Move
from engine.questions import Refused

from ..storage.library import Library, LibraryError
from ..storage.saved import SavedGame, Step, best_among
from .kind import GameKind
from .registry import game_kind
from .replay import replay


class Session(Generic[G]):
    def __init__(self, library: Library, match: Match[G], saved: SavedGame) -> None:
        self.kind: GameKind[G] = game_kind(saved.game)
        self.match = match
        self.saved = saved
        self.diverged = False
        self.library = library
        self._stored = len(saved.steps)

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
        session = Session(library, match, saved)
        session._answer_by_itself()
        session.save()
        return session

    @staticmethod
    def resume(library: Library, saved: SavedGame) -> "Session[Any]":
        """Replay a stored game. If today's rules differ, stop there and go on in a copy."""
        match, agreed = replay(saved)
        session = Session(library, match, saved)
        if agreed < len(saved.steps):
            session.diverged, session._stored = True, 0
            session.saved = msgspec.structs.replace(
                saved,
                id=uuid.uuid4().hex,
                rules_version=match.game.rules_version,
                steps=saved.steps[:agreed],
                cursor=len(match.entries),
            )
        # A record that was mended may end in the middle of an action.
        session._answer_by_itself()
        return session

    def enter(self, entry: Entry, *, then: str = "") -> list[Event] | None:
        """Returns the new events, or None after a jump, which retells old news.

        A plain question of the kind `then` is answered in the same undo step, if it opens.
        `Refused` leaves everything as it was.
        """
        moves, undone = len(self.match.moves), list(self.match.undone)
        news = self._record(entry)
        jumped = entry.amends or self.match.behind or len(self.match.moves) != moves + 1
        if question := self.match.asking(then):
            news = news + self._record(Entry("answer", question.key, True, follows=True))
        news = news + self._answer_by_itself()
        # Doing again what was just undone is as good as a redo: the players need not vote again.
        if undone[:1] == [entry]:
            self.take_in(each for each in undone if each.own)
        self.save()
        return None if jumped else news

    def take_in(self, entries: Iterable[Entry]) -> None:
        """Add those of the players' own entries that are asked for. The caller saves."""
        for entry in entries:
            with suppress(Refused):
                self._record(entry)

    def undo(self) -> None:
        self.match.undo()
        self._follow_the_new_order()
        self.save()

    def redo(self) -> None:
        self.match.redo()
        self.save()

    def save(self) -> None:
        """A failure never stops the game: the library holds on to it."""
        self.saved.cursor = len(self.match.entries)
        self.saved.summary = self.match.game.summary()
        self.saved.best = best_among(self.saved.summary, self.saved.best)
        self.save_aside()

    def save_aside(self) -> None:
        self.saved.updated = time.time()
        with suppress(LibraryError):
            self.library.save(self.saved, self._stored)
        self._stored = len(self.saved.steps)

    def to_undo(self) -> Move | Entry | None:
        """The moderator's own last move; an amend, which is no single move, as its entry."""
        if (at := self.match.last_action()) is None:
            return None
        entry = self.match.entries[at]
        return next((move for move in reversed(self.match.moves) if move.entry is entry), entry)

    def to_redo(self) -> Move | Entry | None:
        entry = next(iter(self.match.undone), None)
        if entry and (question := self.match.question_for(entry)):
            return Move(entry, question, self.saved.steps[self.saved.cursor].events)
        return entry

    def _record(self, entry: Entry) -> list[Event]:
        position = len(self.match.entries)
        events = self.match.enter(entry)
        self.saved.steps[position:] = [Step.of(entry, events)]
        self._stored = min(self._stored, position)
        return events

    def _follow_the_new_order(self) -> None:
        """The players' own entries that outlived an undo now come before what was undone."""
        match, steps = self.match, self.saved.steps
        record = [*match.entries, *match.undone]
        if not any(entry.own for entry in record) or record == [step.entry for step in steps]:
            return
        same = (step.entry == entry for step, entry in zip(steps, record, strict=False))
        first = sum(takewhile(bool, same))
        trial = Match(match.rules, match.setup, record[:first])
        del steps[first:]
        # What no longer follows from the new order cannot be redone.
        with suppress(Refused):
            for entry in record[first:]:
                steps.append(Step.of(entry, trial.enter(entry)))
        del match.undone[len(steps) - len(match.entries) :]
        self._stored = min(self._stored, first)

    def _answer_by_itself(self) -> list[Event]:
        news = []
        while entry := self.kind.automatic(self.match.game):
            news += self._record(replace(entry, follows=True))
        return news
