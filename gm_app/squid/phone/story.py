"""A series cut into chapters, each with its events and the board as they left it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from engine.game import Event, for_the_table
from engine.match import Match, Move
from engine.squid.game import SquidGame
from engine.squid.views import View, before_ropes


class Chapter(NamedTuple):
    """A round is a team's turn in Dalgona, and a duel in Marbles. Those and ropes have a `number`.

    The `mark` tells it from any chapter that takes its place after an undo.
    """

    kind: Literal["introduction", "placing", "round", "rope"]
    number: int
    events: Sequence[Event]
    view: View
    mark: int

    @property
    def is_news(self) -> bool:
        """Everybody has watched the placing, which is news only if it put somebody out or safe."""
        return self.kind != "placing" or any(each.kind in ("out", "safe") for each in self.events)


class _Position(NamedTuple):
    game: str
    stage: str
    round: int
    placing: bool


class Story:
    """It plays the record through in a match of its own, so it holds after an undo or a restart.

    `since` are the events after the last chapter. It has nothing that the table may not know.
    """

    def __init__(self, match: Match[SquidGame]) -> None:
        self.chapters: list[Chapter] = []
        self._copy = Match(match.rules, match.setup)
        self.since = for_the_table(self._copy.game.events)
        self._last: Move | None = None
        self._mark, self._introduced = 0, ""
        self._introduce()

    def leads_to(self, moves: Sequence[Move]) -> bool:
        taken = len(self._copy.moves)
        return not taken or (taken <= len(moves) and moves[taken - 1] is self._last)

    def catch_up(self, moves: Sequence[Move]) -> None:
        for move in moves[len(self._copy.moves) :]:
            before = self._position()
            self.since += for_the_table(self._copy.enter(move.entry))
            self._last, self._mark = move, hash((self._mark, move.entry.key, move.entry.value))
            after = self._position()
            if after != before and (before.stage == "play" or after.stage == "result"):
                self._close(before)
            self._introduce()

    def _position(self) -> _Position:
        placing = self._copy.asking("first", "place") is not None
        return _Position(*self._copy.game.how_far(), placing)

    def _introduce(self) -> None:
        view = self._copy.game.public_view() if self._copy.asking("begin") else None
        if view and view.game != self._introduced:
            self.chapters.append(Chapter("introduction", 0, self.since, view, self._mark))
            self.since, self._introduced = [], view.game

    def _close(self, played: _Position) -> None:
        events, view = self.since, self._copy.game.public_view()
        self.since = []
        if any(event.kind == "rope" for event in events):
            self.chapters += self._ropes(events, view)
        elif played.placing:
            self.chapters.append(Chapter("placing", 0, events, view, self._mark))
        else:
            # Dalgona counts the turns that are over, and the others the round that is being played.
            number = played.round + (played.game == "dalgona")
            self.chapters.append(Chapter("round", number, events, view, self._mark))

    def _ropes(self, events: list[Event], view: View) -> Iterator[Chapter]:
        starts = [at for at, event in enumerate(events) if event.kind == "rope"]
        ropes = [events[at]["rope"] for at in starts]
        cuts = [0, *starts[1:], len(events)]
        for at, rope in enumerate(ropes):
            told, shown = events[cuts[at] : cuts[at + 1]], before_ropes(view, ropes[at + 1 :])
            yield Chapter("rope", rope, told, shown, hash((self._mark, rope)))


_stories: WeakKeyDictionary[Match[SquidGame], Story] = WeakKeyDictionary()


def story_of(match: Match[SquidGame]) -> Story:
    story = _stories.get(match)
    if story is None or not story.leads_to(match.seen_moves):
        story = _stories[match] = Story(match)
    story.catch_up(match.seen_moves)
    return story
