"""How long a night step lasts, so that its length gives nothing away; and the hands-free night."""

from random import Random

from engine.fox.cards import CARDS, PACK
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.match import Match
from engine.questions import Some

from ..play.moderator_state import Host
from ..play.prompt import answer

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


class Pacer:
    """It keeps the host's `pause` at the time that is left in this step."""

    def __init__(self, host: Host, match: Match[FoxGame]) -> None:
        self._host, self._match = host, match
        self._rhythm = Rhythm(Random())
        self._step: tuple[int, str, bool] | None = None
        self._real_role = ""
        self._asked_at: float | None = None
        self._armed = False

    @property
    def seconds(self) -> int:
        return self._host.pause.seconds

    @property
    def waiting(self) -> bool:
        """Whether the step has yet to last its time."""
        return self._step is not None and (self._asked_at is None or self._host.pause.running)

    @property
    def hands_free(self) -> bool:
        return self._host.preferences.now.hands_free

    @property
    def goes_on_by_itself(self) -> bool:
        night = self._night()
        if not (night and self._armed and self.hands_free):
            return False
        second_bite = isinstance(night.shape, Some) and night.shape.most > 1
        return not second_bite and self._match.asking("next") is not None

    def follow(self, *, jumped: bool) -> None:
        night, pause = self._night(), self._host.pause
        step = (night.table.round, night.step, night.walking) if night else None
        # After undo or a resume the script waits, or it would at once redo what was undone.
        self._armed = not jumped
        if step != self._step:
            if self._armed and self._real_role and self._asked_at is not None:
                self._rhythm.remember(self._real_role, self._host.clock.now() - self._asked_at)
            self._step, self._asked_at = step, None
            pause.set(None)
        elif night and self._armed:
            hold = TO_CHANGE if night.signal() is None else TO_SIGNAL
            if pause.seconds <= hold:
                pause.set(hold, run=True)
        self._real_role = night.role if night and not (night.dummy or night.walking) else ""
        self.nudge(held=True)

    def nudge(self, *, held: bool) -> None:
        """Start the step's time once its lines are said, and go on when all waiting is done."""
        night, host = self._night(), self._host
        if night is None or host.voice.busy:
            return
        if self._asked_at is None:
            self._asked_at = host.clock.now()
            host.pause.set(max(self.seconds, self._length(night)), run=True)
        elif self.goes_on_by_itself and not (self.waiting or host.voice.paused or held):
            host.send(answer(self._match.questions[0].key))

    def _length(self, night: Night) -> float:
        least = self._host.preferences.now.step_seconds
        if night.dummy and not night.walking:
            return self._rhythm.dummy(night.role, least)
        return self._rhythm.shortest(least)

    def _night(self) -> Night | None:
        """The night that the room is sitting through, not one that an amend asks about again."""
        game = self._match.game
        live = not (game.outcome or self._match.behind)
        return game.part if live and isinstance(game.part, Night) else None
