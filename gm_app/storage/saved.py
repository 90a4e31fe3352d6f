"""A game as it is stored: its set-up, its record, and the events that each line led to."""

import time
import uuid
from typing import Any, Self

import msgspec

from engine.game import Event, Summary
from engine.match import Entry, EntryKind
from engine.questions import frozen

# The start of the year 3000, beyond which Windows cannot show a date.
LATEST = 32_503_680_000
MOST_PROGRESS = 9999


class Step(msgspec.Struct, omit_defaults=True):
    kind: EntryKind
    key: str
    value: Any
    follows: bool
    events: list[Event]
    own: bool = False

    def __post_init__(self) -> None:
        self.value = frozen(self.value)
        _freeze(self.events)

    @classmethod
    def of(cls, entry: Entry, events: list[Event]) -> Self:
        return cls(entry.kind, entry.key, entry.value, entry.follows, events, entry.own)

    @property
    def entry(self) -> Entry:
        return Entry(self.kind, self.key, self.value, self.follows, self.own)


class SavedGame(msgspec.Struct, kw_only=True):
    """The steps from `cursor` on were undone, and can be redone.

    `aside` is what a game keeps that changes no result, such as notes and timers. `best` is
    the place of the best player (MVP) among the summary's players, once the table has named one.
    """

    id: str = msgspec.field(default_factory=lambda: uuid.uuid4().hex)
    game: str
    rules_version: int
    setup: Any
    first_events: list[Event]
    summary: Summary
    steps: list[Step] = msgspec.field(default_factory=list)
    cursor: int = 0
    aside: Any = None
    best: int | None = None
    started: float = msgspec.field(default_factory=time.time)
    updated: float = msgspec.field(default_factory=time.time)

    def __post_init__(self) -> None:
        _freeze(self.first_events)
        self.best = best_among(self.summary, self.best)

    def with_steps(self, steps: list[Step], cursor: int) -> Self:
        """A copy. Stopped at another step, it is no longer known to be over."""
        unfinished = Summary(self.summary.players, self.summary.progress)
        summary = self.summary if cursor == self.cursor else unfinished
        best = best_among(summary, self.best)
        return msgspec.structs.replace(self, steps=steps, cursor=cursor, summary=summary, best=best)

    def events(self) -> list[Event]:
        """What happened, as it was ruled at the time, whatever the rules say today."""
        events = list(self.first_events)
        for step in self.steps[: self.cursor]:
            if step.entry.amends:
                events.clear()
            events += step.events
        return events


def best_among(summary: Summary, best: object) -> int | None:
    """None unless it is the place of a player of a finished game."""
    if summary.over and isinstance(best, int) and 0 <= best < len(summary.players):
        return best
    return None


def _freeze(events: list[Event]) -> None:
    for event in events:
        for name, fact in event.facts.items():
            event.facts[name] = frozen(fact)
