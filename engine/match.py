"""A match: a game's set-up plus its record. Undo, redo, resuming and amending all replay it.

How an amend works. It is one more entry, which names earlier answers and gives their new values;
nothing before it in the record is rewritten. To take it, `_amended` lists the moves that count so
far, with the new values put in. The game then starts afresh, and that list becomes `waiting`.
`_catch_up` feeds the waiting moves back one by one. A move that the game no longer asks for is
dropped, and a Next that it newly asks for, in a time long past, is pressed. It stops where the game
asks for something that no waiting move answers: the moderator answers that, and catching up goes
on. Meanwhile the match is `behind`, and the room is still shown the game as it was (`seen`), until
the amended game has got as far again (`_rejoin`). An amend may also carry rulings, which are
corrections put in just before an announcement, so that it comes out as the table heard it. Undoing
the amend only removes its entry, and so brings back the game as it was.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from .game import Event, Game, for_the_table
from .questions import GO_ON, MODERATOR, One, Question, Refused, Some, Tally, Value, Viewer

G = TypeVar("G", bound=Game)
EntryKind: TypeAlias = Literal["answer", "correction", "amend", "revise"]


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of the record. One that `follows` is undone together with the line before it.

    An `own` entry is one that a player made on their own phone, such as a ballot. Undo passes
    over it, and an amend cannot change it.

    The value of an amend is `(changes, rulings)`: pairs of a question's key and its new answer,
    and triples of a question's key and the key and value of a correction to put in before it.
    Its kind is "revise". One of the kind "amend" replays as stored games need it to: it forgets
    the corrections that an earlier amend left without effect.
    """

    kind: EntryKind
    key: str
    value: Any
    follows: bool = False
    own: bool = False

    @property
    def amends(self) -> bool:
        return self.kind in ("amend", "revise")


@dataclass(slots=True)
class Move:
    """An answer or correction that counts now, with what was asked and what came of it."""

    entry: Entry
    question: Question
    events: list[Event]
    moment: tuple[int, ...] = ()


class Match(Generic[G]):
    """The one door through which a game changes. What it refuses leaves no trace.

    >>> match = Match(FoxGame, setup)
    >>> match.answer("opening/story/next")
    >>> match.undo()
    """

    def __init__(
        self, rules: Callable[[Any], G], setup: Any, entries: Iterable[Entry] = ()
    ) -> None:
        self.rules = rules
        self.setup = setup
        self.entries: list[Entry] = []
        self.undone: list[Entry] = []
        self._open: Sequence[Question] | None = None
        self._amend_kind = ""
        self._restart()
        for entry in entries:
            self.enter(entry)

    @property
    def questions(self) -> Sequence[Question]:
        if self._open is None:
            self._open = self.game.questions()
        return self._open

    @property
    def over(self) -> bool:
        return not self.questions

    @property
    def behind(self) -> bool:
        """Whether an amend has left the game short of what the room has seen and heard."""
        return self._seen is not None

    @property
    def seen(self) -> G:
        """The game as the room knows it, which stands still while the match is `behind`."""
        return self._seen[0] if self._seen else self.game

    @property
    def seen_moves(self) -> list[Move]:
        return self._seen[1] if self._seen else self.moves

    def view_for(self, viewer: Viewer) -> Any:
        return (self.game if viewer == MODERATOR else self.seen).view_for(viewer)

    def questions_for(self, viewer: Viewer) -> Sequence[Question]:
        return () if self.behind and viewer != MODERATOR else self.game.questions_for(viewer)

    def told(self, most: int = 200) -> Iterator[list[Event]]:
        """What the room was told in the last `most` moves, an action at a time, latest first."""
        moves = self.seen_moves
        batch: list[Event] = []
        for move in reversed(moves[-most:]):
            batch[:0] = for_the_table(move.events)
            if batch and not move.entry.follows:
                yield batch
                batch = []
        yield for_the_table(self._first_events if len(moves) <= most else ()) + batch

    def may_know(self, viewer: Viewer, move: Move) -> bool:
        """Whether a history may show this move to this viewer."""
        if viewer == MODERATOR or not self.game.is_secret(move.question):
            return True
        turned = False
        for later in reversed(self.moves if self.game.turns_secrets_up else ()):
            if later is move:
                return turned
            turned = turned or later.question.reveals
        return False

    def amendable(self) -> list[Move]:
        """The last answer to each question with a choice. The app's own draws and moves stand."""
        latest = {move.entry.key: move for move in self.moves if move.entry.kind == "answer"}
        chosen = (move for move in latest.values() if not (move.entry.follows or move.entry.own))
        return [move for move in chosen if move.question.shape != GO_ON]

    def question_for(self, entry: Entry) -> Question | None:
        """What an answer or a correction would be taken for just now."""
        if entry.kind != "answer":
            return self.offering(entry.key)
        return _find(self.questions, entry.key) or _find(self.game.masks(), entry.key)

    def asking(self, *kinds: str) -> Question | None:
        """The first open question of one of these kinds."""
        return next((question for question in self.questions if question.kind in kinds), None)

    def offering(self, key: str) -> Question | None:
        """The correction with this key, if it can be made now."""
        return _find(self.game.corrections(), key) or self.game.on_request(key)

    def answer(self, key: str, value: Value = True, *, follows: bool = False) -> list[Event]:
        return self.enter(Entry("answer", key, value, follows))

    def correct(self, key: str, value: Value = True) -> list[Event]:
        return self.enter(Entry("correction", key, value))

    def enter(self, entry: Entry) -> list[Event]:
        """Add a line to the record and return its events; for an amend, all the game's events."""
        events = self._take(entry)
        self.entries.append(entry)
        self.undone.clear()
        return events

    @property
    def actions(self) -> int:
        """How long the record is, without the players' own entries."""
        return sum(not entry.own for entry in self.entries)

    def last_action(self) -> int | None:
        """Where in the record the next undo starts.

        An entry that a player has since replaced with their own is no longer there to undo.
        """
        replaced = set()
        for at in reversed(range(len(self.entries))):
            entry = self.entries[at]
            if entry.own:
                replaced.add(entry.key)
            elif not entry.follows and entry.key not in replaced:
                return at
        return None

    def undo(self) -> None:
        """Take back the last action. The players' own entries stay if they are still asked for."""
        if not self.entries:
            raise Refused("nothing-to-undo")
        start = self.last_action() or 0
        action, *later = self.entries[start:]
        del self.entries[start:]
        self._replay()
        undone = [action]
        for entry in later:
            if entry.own and self._fits(entry):
                self._take(entry)
                self.entries.append(entry)
            elif entry.own or entry.follows:
                undone.append(entry)
        self.undone[:0] = undone

    def redo(self) -> None:
        if not self.undone:
            raise Refused("nothing-to-redo")
        while True:
            self._take(self.undone[0])
            self.entries.append(self.undone.pop(0))
            if not (self.undone and (self.undone[0].follows or self.undone[0].own)):
                return

    def fork(self, *more: Entry) -> "Match[G]":
        """A copy to try things on."""
        return Match(self.rules, self.setup, [*self.entries, *more])

    def amendment(self, changes: Mapping[str, Value], *, keep_announced: bool = False) -> Entry:
        """The entry that changes earlier answers, overruling later announcements if need be."""
        places = {move.entry.key: at for at, move in enumerate(self.moves)}
        rulings: dict[str, tuple[str, Value]] = {}
        while True:
            pins = tuple((key, *ruling) for key, ruling in rulings.items())
            entry = Entry("revise", "", (tuple(changes.items()), pins))
            if not keep_announced:
                return entry
            now = self.fork(entry).moves
            for at, move in enumerate(now):
                key = move.entry.key
                if not move.question.reveals or key in rulings or key not in places:
                    continue
                if heard := self._ruling_to_keep(self.moves[places[key] :], now[at:]):
                    rulings[key] = heard
                    break
            else:
                return entry

    def announced_before(self) -> tuple[str, Value] | None:
        """If the open announcement was once made differently, the correction that keeps that."""
        kept = self.waiting[0] if self.waiting else None
        if not (kept and kept.entry.kind == "answer" and kept.question.reveals):
            return None
        if not (any(self._rulings(self.waiting)) and self._fits(kept.entry)):
            return None
        trial = Match(self.rules, self.setup, [*(move.entry for move in self.moves), kept.entry])
        return self._ruling_to_keep(self.waiting, trial.moves[-1:])

    def _ruling_to_keep(
        self, before: Sequence[Move], now: Sequence[Move]
    ) -> tuple[str, Value] | None:
        """Both start with the same announcement. If its result has changed, what was heard before.

        In either of them the result may be told only by a later move, as a dawn after an election.
        """
        for correction, _ in self._rulings((before[0], now[0])):
            heard, coming = (
                next((ruling for ruling in self._rulings(moves) if ruling[0] == correction), None)
                for moves in (before, now)
            )
            if heard != coming:
                return heard
        return None

    def _rulings(self, moves: Iterable[Move]) -> Iterator[tuple[str, Value]]:
        """What these moves announced, each as the correction that would force it."""
        for move in moves:
            if move.question.reveals and (ruling := self.game.ruling_for(move.events)):
                yield ruling

    def _restart(self) -> None:
        self.game = self.rules(self.setup)
        self._first_events = list(self.game.events)
        self.moves: list[Move] = []
        # Corrections that an amend left without effect, each after so many moves.
        self._lapsed: list[tuple[int, Move]] = []
        # While the match is behind: the game and its moves as they were before the amend.
        self._seen: tuple[G, list[Move]] | None = None
        # Answers given before an amend, which are used as soon as they are asked for again.
        self.waiting: list[Move] = []
        self._open = None

    def _replay(self) -> None:
        self._restart()
        for entry in self.entries:
            self._take(entry)

    def _take(self, entry: Entry) -> list[Event]:
        if entry.amends:
            record, seen = self._amended(entry), self._seen or (self.game, self.moves)
            self._restart()
            self.waiting, self._seen, self._amend_kind = record, seen, entry.kind
            self._catch_up(previewed=True)
            self._rejoin()
            return list(self.game.events)
        known = len(self.game.events)
        question = self._question_for(entry)
        self._play(entry, question)
        if self.waiting:
            if entry.kind == "answer":
                self.waiting = [later for later in self.waiting if later.entry.key != entry.key]
            # An answer that takes several clicks is whole only when the moderator goes on.
            if entry.kind == "correction" or not isinstance(question.shape, Some | Tally):
                self._catch_up(previewed=False)
            self._rejoin()
        return self.game.events[known:]

    def _rejoin(self) -> None:
        """Let the room follow the game again, once that takes it no way back."""
        short = self.game.decided or self.game.position() < self.seen.position()
        if self.over or not (self.waiting and short):
            self._seen = None

    def _fits(self, entry: Entry) -> bool:
        question = self.question_for(entry)
        return question is not None and question.shape.fits(entry.value)

    def _question_for(self, entry: Entry) -> Question:
        question = self.question_for(entry)
        if question is None:
            raise Refused("not-asked")
        if not question.shape.fits(entry.value):
            raise Refused("not-an-option")
        return question

    def _play(self, entry: Entry, question: Question) -> None:
        known, moment = len(self.game.events), self.game.moment()
        if entry.kind == "answer":
            self.game.answer(question, entry.value)
        else:
            self.game.correct(question, entry.value)
        self._open = None
        self.moves.append(Move(entry, question, self.game.events[known:], moment))

    def _amended(self, amend: Entry) -> list[Move]:
        changes, rulings = _parts(amend.value)
        record = list(self.moves)
        if amend.kind == "revise":
            for at, correction in reversed(self._lapsed):
                record.insert(at, correction)
        latest = {
            move.entry.key: at for at, move in enumerate(record) if move.entry.kind == "answer"
        }
        if not changes or not {*changes, *rulings} <= latest.keys():
            raise Refused("not-asked")
        first = min(changes, key=latest.__getitem__)
        if not record[latest[first]].question.shape.fits(changes[first]):
            raise Refused("not-an-option")
        for key, value in changes.items():
            move = record[latest[key]]
            record[latest[key]] = replace(move, entry=replace(move.entry, value=value))
        for key in sorted(rulings, key=latest.__getitem__, reverse=True):
            record.insert(latest[key], replace(record[latest[key]], entry=rulings[key]))
        return record + self.waiting

    def _catch_up(self, *, previewed: bool) -> None:
        """Use waiting answers until the game asks something new, or one no longer fits.

        An announcement that has changed also waits, unless the moderator has seen that coming.
        """
        while self.waiting and self.questions and (previewed or not self.announced_before()):
            kept = self.waiting[0]
            try:
                self._play(kept.entry, self._question_for(kept.entry))
            except Refused:
                if kept.entry.kind != "answer":
                    self._lapsed.append((len(self.moves), kept))
                elif not self._is_outdated(kept):
                    if self.question_for(kept.entry) or not self._step_over():
                        return
                    continue
            del self.waiting[0]

    def _is_outdated(self, kept: Move) -> bool:
        if kept.moment < self.game.moment():
            return True
        later = {move.entry.key for move in self.waiting[1:] if move.entry.kind == "answer"}
        if self.question_for(kept.entry):
            # A player is not asked again by an amend: what they entered just lapses.
            return kept.entry.own or kept.entry.key in later
        return any(question.key in later for question in (*self.questions, *self.game.masks()))

    def _step_over(self) -> bool:
        """Press a Next that the amend has added to a time that the table has long left behind."""
        question = self.questions[0]
        # Stored amends took a choice of nobody but player 1 for a Next too.
        is_next = question.shape in (
            (GO_ON, One((1,))) if self._amend_kind == "amend" else (GO_ON,)
        )
        if is_next and not question.reveals and self.game.moment() < self.waiting[-1].moment:
            self._play(Entry("answer", question.key, True), question)
            return True
        return False


def _find(questions: Sequence[Question], key: str) -> Question | None:
    for question in questions:
        if question.key == key:
            return question
    return None


def _parts(amend: Any) -> tuple[dict[str, Value], dict[str, Entry]]:
    try:
        changes, rulings = amend
        return dict(changes), {at: Entry("correction", key, value) for at, key, value in rulings}
    except (TypeError, ValueError):
        raise Refused("not-an-option") from None
