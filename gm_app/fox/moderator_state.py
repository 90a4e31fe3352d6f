"""What the moderator is in the middle of: not part of the record, but it outlives the screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from engine.fox.day import Day
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.fox.opening import Opening
from engine.game import Event

from ..play.session import Session
from ..shell import Shell
from ..text.lines import line
from ..ui.widgets.ahead import when_idle
from .narration import roster_lines
from .pacing import Pacer


@dataclass(frozen=True)
class Picking:
    """A correction that waits for a seat to be clicked."""

    title: str
    legal: tuple[int, ...]
    then: Callable[[int], object]


class Sitting(QObject):
    changed = Signal()

    def __init__(self, shell: Shell, session: Session[FoxGame]) -> None:
        super().__init__(session)
        self.shell = shell
        self.session = session
        self._is_day = False
        self.peeking = False
        self.picking: Picking | None = None
        self.by_voter = False
        self.voter: int | None = None
        session.changed.connect(self._on_change)
        self.pacer = Pacer(shell, session, lambda: shell.overlaid or self.picking is not None)
        shell.timer.ran_out.connect(self._call_time)
        shell.uncovered.connect(self._stop_peeking)
        names = roster_lines([player.name for player in session.game.table.ring])
        when_idle(self, [partial(shell.narrator.prepare, names)])
        self._on_change(None)

    @property
    def eyes_open(self) -> bool:
        """Nightfall counts: eyes are still closing while it is said."""
        game = self.session.game
        if isinstance(game.part, Opening):
            return game.part.now in ("draw", "deal", "look", "story")
        if isinstance(game.part, Night):
            return game.part.step == "A" and game.table.round > 1
        return True

    @property
    def shows_secrets(self) -> bool:
        always = self.shell.preferences.now.cards_by_day and self.session.game.table.round > 0
        return self.peeking or always or self.session.game.over or not self.eyes_open

    def toggle_peek(self) -> None:
        self.peeking = not self.peeking
        self.changed.emit()

    def pick(self, picking: Picking | None) -> None:
        self.picking = picking
        self.changed.emit()
        self.pacer.nudge()

    def count_by_voter(self, by_voter: bool, voter: int | None = None) -> None:
        self.by_voter, self.voter = by_voter, voter
        self.changed.emit()

    def _stop_peeking(self) -> None:
        if self.peeking:
            self.toggle_peek()

    def _call_time(self) -> None:
        if self.shell.session is self.session:
            self.shell.narrator.say([line("say-time-up")])
            self.changed.emit()

    def _on_change(self, news: Sequence[Event] | None) -> None:
        game, timer = self.session.game, self.shell.timer
        part = game.part
        self.peeking, self.picking, self.voter = False, None, None
        # An undo or an amend can lead back into the night while the room's eyes are open.
        was_day, self._is_day = self._is_day, isinstance(part, Day)
        if was_day and not self.eyes_open and not self.shell.preferences.now.cards_by_day:
            self.shell.cover()
        if isinstance(part, Day) and part.vote and any(part.vote.counts.values()):
            self.by_voter = bool(part.vote.ballots)
        if not (isinstance(part, Day) and part.phase == "discussion") or game.outcome:
            timer.set(None)
        elif not timer.is_set:
            timer.set(self.shell.preferences.now.discussion_seconds, run=news is not None)
