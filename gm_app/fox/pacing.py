"""How long a night step lasts, so that its length gives nothing away; and the hands-free night."""

import time
from collections.abc import Callable
from random import Random

from PySide6.QtCore import QObject, Qt

from engine.fox.cards import CARDS, PACK
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.questions import Some

from ..play.countdown import Countdown
from ..play.session import Session
from ..shell import Shell

# Seconds after a click: to mend a mis-click, and to give a signal that is seen.
TO_CHANGE, TO_SIGNAL = 1.5, 4.0
# A step longer than this was interrupted, and is no model for a dummy.
_LONGEST = 45.0


class Rhythm:
    """The lengths of this game's real steps, counted from the end of the spoken question."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._lengths: dict[str, list[float]] = {}

    def remember(self, role: str, seconds: float) -> None:
        if seconds <= _LONGEST:
            self._lengths.setdefault(role, []).append(seconds)

    def shortest(self, least: float) -> float:
        return least * self._rng.uniform(1, 1.4)

    def dummy(self, role: str, least: float) -> float:
        """As long as this role's real steps took, or else as those of the other single roles."""
        others = [each for who, some in self._lengths.items() if who != PACK for each in some]
        if lengths := self._lengths.get(role) or others:
            like = self._rng.choice(lengths) * self._rng.uniform(0.9, 1.1)
        else:
            like = least + (TO_SIGNAL if role != PACK and CARDS[role].signals else 0)
        return max(like, self.shortest(least))


class Pacer(QObject):
    """`pause` is the time left in this step. `held` says when the moderator is busy elsewhere."""

    def __init__(self, shell: Shell, session: Session[FoxGame], held: Callable[[], bool]) -> None:
        super().__init__(session)
        self.pause = Countdown(self)
        self._shell, self._session, self._held = shell, session, held
        self._rhythm = Rhythm(Random())
        self._step: tuple[int, str, bool] | None = None
        self._real_role = ""
        self._asked_at: float | None = None
        self._armed = False
        session.changed.connect(self._on_change)
        # Queued, since these can come in the middle of a change that has yet to reach us.
        for signal in (shell.narrator.idle, shell.narrator.state_changed, shell.uncovered):
            signal.connect(self.nudge, Qt.ConnectionType.QueuedConnection)
        self.pause.ran_out.connect(self.nudge)
        self._on_change(None)

    @property
    def waiting(self) -> bool:
        """Whether the step has yet to last its time."""
        return self._step is not None and (self._asked_at is None or self.pause.running)

    @property
    def goes_on_by_itself(self) -> bool:
        night = self._night()
        if not (night and self._armed and self._shell.preferences.now.hands_free):
            return False
        second_bite = isinstance(night.shape, Some) and night.shape.most > 1
        return not second_bite and self._session.match.asking("next") is not None

    def nudge(self) -> None:
        """Start the step's time once its lines are said, and go on when all waiting is done."""
        night, narrator = self._night(), self._shell.narrator
        if night is None or narrator.busy or self._shell.session is not self._session:
            return
        if self._asked_at is None:
            self._asked_at = time.monotonic()
            self.pause.set(max(self.pause.seconds, self._length(night)), run=True)
        elif self.goes_on_by_itself and not (self.waiting or narrator.paused or self._held()):
            question = self._session.match.asking("next")
            assert question
            self._session.answer(question.key)

    def _length(self, night: Night) -> float:
        least = self._shell.preferences.now.step_seconds
        if night.dummy and not night.walking:
            return self._rhythm.dummy(night.role, least)
        return self._rhythm.shortest(least)

    def _night(self) -> Night | None:
        game = self._session.game
        return game.part if isinstance(game.part, Night) and not game.outcome else None

    def _on_change(self, news: object) -> None:
        night = self._night()
        step = (night.table.round, night.step, night.walking) if night else None
        # After undo or a resume the script waits, or it would at once redo what was undone.
        self._armed = news is not None
        if step != self._step:
            if self._armed and self._real_role and self._asked_at is not None:
                self._rhythm.remember(self._real_role, time.monotonic() - self._asked_at)
            self._step, self._asked_at = step, None
            self.pause.set(None)
        elif night and self._armed:
            hold = TO_CHANGE if night.signal() is None else TO_SIGNAL
            if self.pause.seconds <= hold:
                self.pause.set(hold, run=True)
        self._real_role = night.role if night and not (night.dummy or night.walking) else ""
        self._shell.narrator.set_ambience(night is not None)
        self.nudge()
