"""How long a night step lasts, so that its length gives nothing away; and the hands-free night."""

from random import Random
from typing import NamedTuple

from engine.fox.cards import PACK
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.fox.opening import roll_call
from engine.match import Match

from ..play.moderator_state import Host
from ..play.prompt import answer

# Seconds after a click: to mend a mis-click, to give a signal, and to point at a second prey.
TO_CHANGE, TO_SIGNAL, TO_BITE_AGAIN = 1.5, 4.0, 6.0
# A dummy's length before there is any real step to go by.
_FIRST_GUESS = 4.0
# Any shorter, and the moderator would not see that the step had been.
_SHORTEST = 0.3
# A step longer than this was interrupted, and is no model for a dummy.
_LONGEST = 45.0
_REMEMBERED = 12


class Kind(NamedTuple):
    """Steps of a kind take about as long. In a brisk first night the holder is `learnt` too."""

    hands_free: bool
    learnt: bool
    sort: str

    @property
    def key(self) -> str:
        return "/".join(map(str, self))


class Rhythm:
    """The lengths of this game's real steps, from the end of the wake call to the sleep call."""

    def __init__(self, lengths: dict[str, list[float]], rng: Random) -> None:
        self._lengths, self._rng = lengths, rng

    def remember(self, kind: Kind, seconds: float) -> None:
        if seconds <= _LONGEST:
            earlier = self._lengths.get(kind.key, [])
            self._lengths[kind.key] = [*earlier, round(seconds, 2)][-_REMEMBERED:]

    def dummy(self, kind: Kind) -> float:
        """As long as a real step of this kind, or else of the nearest kind that there has been."""
        single = [kind._replace(sort=sort) for sort in ("plain", "signal", "tap")]
        for keys in ([kind.key], [each.key for each in single], list(self._lengths)):
            if lengths := [length for key in keys for length in self._lengths.get(key, ())]:
                return max(_SHORTEST, self._rng.choice(lengths))
        return _FIRST_GUESS


class Pacer:
    """It keeps the host's `pause` at the time that is left in this step."""

    def __init__(self, host: Host, match: Match[FoxGame], lengths: dict[str, list[float]]) -> None:
        self._host, self._match, self.rng = host, match, Random()
        self._rhythm = Rhythm(lengths, self.rng)
        self._step: tuple[int, str, bool, bool] | None = None
        # While a real step runs undisturbed: its kind, which is timed.
        self._timed: Kind | None = None
        self._called_at: float | None = None
        self._learnt_at: float | None = None
        self._armed = self._chosen = False

    @property
    def seconds(self) -> int:
        return self._host.pause.seconds

    @property
    def nearly_over(self) -> bool:
        return self._called_at is not None and self.seconds <= 1

    @property
    def hands_free(self) -> bool:
        return self._host.preferences.now.hands_free

    @property
    def goes_on_by_itself(self) -> bool:
        night = self._night()
        if not (night and self._armed and self._match.asking("next")):
            return False
        return self.hands_free or night.dummy or _shut_already(night)

    def follow(self, *, jumped: bool) -> None:
        night, pause = self._night(), self._host.pause
        step = (night.table.round, night.step, night.walking, night.dummy) if night else None
        # After undo or a resume the script waits, or it would at once redo what was undone.
        self._armed = not jumped
        if jumped:
            self.disturb()
        if step != self._step:
            self._remember()
            self._step, self._called_at, self._learnt_at, self._chosen = step, None, None, False
            real = night and night.role and not (night.dummy or night.walking or jumped)
            self._timed = self._kind(night) if night and real else None
            pause.set(None)
        elif night and self._armed and night.role not in night.choices:
            self._learnt_at = self._host.clock.now()
        elif night and self._armed and self.hands_free:
            pause.set(max(pause.left, self._hold(night)), run=True)
            self._chosen = True
        self.nudge(held=True)

    def disturb(self) -> None:
        """This step will take longer than its like, so it is no model for them."""
        self._timed = None

    def nudge(self, *, held: bool) -> None:
        """Start the step's time once its wake call is over, and go on when that has run out."""
        night, host, voice = self._night(), self._host, self._host.voice
        if voice.paused:
            self.disturb()
        if night is None or any(line and line.opens for line in (voice.current, *voice.waiting)):
            return
        # Eyes get their time to close after the whole of nightfall has been said.
        speaking = voice.paused or (voice.busy and not night.role)
        if self._called_at is None and (not speaking or _shut_already(night)):
            self._called_at = host.clock.now()
            host.pause.set(max(host.pause.left, self._length(night)) or None, run=True)
        if self.goes_on_by_itself and not (host.pause.running or speaking or held):
            host.carry_on(answer(self._match.questions[0].key))

    def _remember(self) -> None:
        if kind := self._timed:
            now = self._host.clock.now()
            called = now if self._called_at is None else self._called_at
            self._rhythm.remember(kind, now - called)
            if kind.learnt:
                # What is left once the holder is known is the best guess at a later night.
                since = max(called, self._learnt_at or called)
                self._rhythm.remember(kind._replace(learnt=False), now - since)

    def _hold(self, night: Night) -> float:
        # The same whether or not the second bite is left, which is a secret.
        two_bites = night.table.cards.among(night.table.deck, "second_bite")
        if night.role == PACK and two_bites and not self._chosen:
            return TO_BITE_AGAIN
        return TO_CHANGE if night.signal() is None else TO_SIGNAL

    def _length(self, night: Night) -> float:
        if night.dummy and not night.walking:
            return self._rhythm.dummy(self._kind(night))
        if _shut_already(night):
            return TO_CHANGE
        least = self._host.preferences.now.step_seconds
        return least * self.rng.uniform(1, 1.4) if self.hands_free else 0

    def _kind(self, night: Night) -> Kind:
        table, card = night.table, night.table.cards.get(night.role)
        sort = "pack" if not card else "signal" if card.signals else "tap" if card.taps else "plain"
        # Darth Vixen is walked up to with the laptop.
        sort = "screen" if night.deed == "cancel" else sort
        learnt = table.round == 1 and not table.setup.app_deals
        called = roll_call(table.deck, table.rules.roll_call, table.cards)
        learnt = learnt and night.role not in called
        return Kind(self.hands_free, learnt, sort)

    def _night(self) -> Night | None:
        """The night that the room is sitting through, not one that an amend asks about again."""
        game = self._match.game
        live = not (game.outcome or self._match.behind)
        return game.part if live and isinstance(game.part, Night) else None


def _shut_already(night: Night) -> bool:
    """The first nightfall follows a brisk roll call at once."""
    return night.step == "A" and night.table.round == 1 and night.table.rules.brisk
