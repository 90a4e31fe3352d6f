"""Who has the floor by day, and their timer. It is made from the table's view alone."""

from engine.hidden.floor import called_to_speak, speaking_order
from engine.hidden.game import HiddenGame
from engine.hidden.views import View
from engine.questions import TABLE

from ..play.moderator_state import Host
from ..play.session import Session
from ..text.lines import question
from .aside import Aside
from .narration import as_played
from .wording import Wording, calls_of

# A running timer is stored this often, in seconds, and whenever it stops.
SAVED_EVERY = 5


class Floor:
    """`order` is of all who speak in this stage of the day, and `waiting` starts with the speaker.

    With nobody waiting, the discussion is free and has a timer of its own.
    """

    def __init__(self, host: Host, session: Session[HiddenGame], aside: Aside) -> None:
        self._host, self._session, self._aside = host, session, aside
        self.order: tuple[int, ...] = ()
        self.waiting: tuple[int, ...] = ()
        self._stage = self._turn = ""
        self._begun = self._to_start = False
        # For undo: the record's length at each move, and the order and who had spoken before it.
        self._moves: list[tuple[int, tuple[int, bool] | None, tuple[int, ...]]] = []

    @property
    def speaker(self) -> int | None:
        return next(iter(self.waiting), None)

    @property
    def can_undo(self) -> bool:
        return bool(self._moves) and self._moves[-1][0] == self._session.match.actions

    def follow(self, *, jumped: bool) -> None:
        entries = self._session.match.actions
        self._moves = [move for move in self._moves if move[0] <= entries]
        # A resumed game waits behind the cover, and so does its timer.
        changed, self._begun = self._take_turn(run=self._begun or not jumped), True
        if changed and not jumped and len(self.order) > 1:
            self._call(after=True)

    def start(self, first: int, *, clockwise: bool) -> None:
        # A second round gets its full time.
        for player in self.order:
            self._aside.left.pop(f"{self._stage}/{player}", None)
        self._move((first, clockwise), ())

    def pass_on(self, *, to_the_end: bool = False) -> None:
        spoken = (*self._spoken, *(self.waiting if to_the_end else self.waiting[:1]))
        self._move(self._aside.orders.get(self._stage), spoken)

    def undo(self) -> None:
        self._set(*self._moves.pop()[1:])

    def hold(self) -> None:
        self._to_start = False
        if self._host.timer.running:
            self._host.timer.toggle()

    def go_on(self) -> None:
        self._to_start = bool(self._turn)

    def nudge(self) -> None:
        """Nobody's time runs while the voice is still calling them."""
        if self._to_start and not self._host.voice.busy:
            self._to_start = False
            self._host.timer.set(self._host.timer.left, run=True)

    def tick(self, *, leaving: bool = False) -> None:
        timer, left = self._host.timer, self._aside.left
        if self._turn and left.get(self._turn, timer.seconds) != timer.seconds:
            left[self._turn] = timer.seconds
            if not (timer.running and timer.seconds % SAVED_EVERY):
                self._session.save_aside()
        if self._turn and leaving:
            self._session.save_aside()

    @property
    def _spoken(self) -> tuple[int, ...]:
        return self._aside.spoken.get(self._stage, ())

    def _move(self, order: tuple[int, bool] | None, spoken: tuple[int, ...]) -> None:
        entries = self._session.match.actions
        self._moves.append((entries, self._aside.orders.get(self._stage), self._spoken))
        self._set(order, spoken)

    def _set(self, order: tuple[int, bool] | None, spoken: tuple[int, ...]) -> None:
        self._aside.orders.pop(self._stage, None)
        if order:
            self._aside.orders[self._stage] = order
        self._aside.spoken[self._stage] = spoken
        if self._take_turn(run=True):
            self._call(after=False)
        self._session.save_aside()

    def _take_turn(self, *, run: bool) -> bool:
        """Find the speaker and set their timer. Says whether it is another's turn."""
        view, now = self._session.match.view_for(TABLE), self._host.preferences.now
        part = f"{view.part}/" if view.part not in ("", view.phase) else ""
        self._stage = f"{view.round}/{part}{'runoff' if view.runoff else view.phase}"
        self.order = self._order(view)
        self.waiting = tuple(player for player in self.order if player not in self._spoken)
        free = Wording.at(view).is_free_discussion(view.phase)
        turn = f"{self._stage}/{self.speaker or ''}" if self.waiting or free else ""
        if turn == self._turn:
            return False
        self._turn, self._to_start = turn, bool(turn) and run
        whole = now.speech_seconds if self.waiting else now.discussion_seconds
        self._host.timer.set(self._aside.left.setdefault(turn, whole) if turn else None)
        return True

    def _order(self, view: View) -> tuple[int, ...]:
        if view.phase == "discussion" and (chosen := self._aside.orders.get(self._stage)):
            return speaking_order(view, chosen[0], clockwise=chosen[1])
        return () if any(count for _, count in view.counts) else called_to_speak(view)

    def _call(self, *, after: bool) -> None:
        view, room = self._session.match.view_for(TABLE), self._host.room
        if self.speaker is not None:
            lines = [question(calls_of(view)[self.speaker], "say-your-turn")]
            room.add(lines) if after else room.call(lines)
        elif not after and view.vote:
            room.call([question("say-vote-now" if view.moderated else "say-vote-on-phone")])
        elif not after and (call := Wording.at(view).after_speeches.get(view.phase)):
            room.call([question(as_played(call, view.setup))])
