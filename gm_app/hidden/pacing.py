"""How long a night step lasts, so that its length gives nothing away; and the hands-free night."""

from itertools import product
from random import Random
from typing import NamedTuple

from engine.hidden.game import HiddenGame
from engine.hidden.roles import A_CARD, PACK, Catalogue, Role
from engine.hidden.stage import NIGHT
from engine.hidden.turn import Turn
from engine.match import Match
from engine.questions import MODERATOR, When

from ..play.commands import Answer, Command
from ..play.moderator_state import Host
from .commands import EndStep

# Seconds after a click: to mend a mis-click, to give a signal, and to point at a second prey.
TO_CHANGE, TO_SIGNAL, TO_PICK_AGAIN = 1.5, 4.0, 6.0
# A dummy's length before there is any real step to go by.
_FIRST_GUESS = 4.0
# With no call to sit through, the moderator would not see that a shorter step had been.
_SHORTEST = 0.3
# A step longer than this was interrupted, and is no model for a dummy.
_LONGEST = 45.0
_REMEMBERED = 12
_INSTANT = 0.01
_SORTS = ("plain", "signal", "tap", "pack", "screen", "sign")
_ASKED, _WALKS = "asked/", "walks"


class Kind(NamedTuple):
    """Steps of a kind take about as long. In a brisk first night the holder is `learnt` too."""

    hands_free: bool
    learnt: bool
    sort: str

    @property
    def key(self) -> str:
        return "/".join(map(str, self))


class Length(NamedTuple):
    """Seconds until the sleep call: from the end of the wake call, or `after_question`."""

    seconds: float
    after_question: bool = False


class Rhythm:
    """The lengths of this game's real steps and walks, from which a dummy's is drawn.

    Questions differ in length, so a step that has one is also kept on a second list: as the silence
    after its question or, as a negative number, the time at which the question was cut short. Then
    a dummy's question is cut short only as often as this table cuts a real one.
    """

    def __init__(self, lengths: dict[str, list[float]], rng: Random) -> None:
        self._lengths, self._rng = lengths, rng

    def remember(self, kind: Kind, seconds: float) -> None:
        self._keep(kind.key, seconds)

    def remember_question(self, kind: Kind, length: Length) -> None:
        cut_at = -max(length.seconds, _INSTANT)
        self._keep(_ASKED + kind.key, length.seconds if length.after_question else cut_at)

    def remember_walk(self, seconds: float) -> None:
        self._keep(_WALKS, seconds)

    def dummy(self, kind: Kind, *, asks: bool) -> Length:
        """As long as a real step of this kind, or else of the nearest kind that there has been."""
        prefix = _ASKED if asks else ""
        single = [kind._replace(sort=sort) for sort in ("plain", "signal", "tap")]
        every = map(Kind._make, product((False, True), (False, True), _SORTS))
        for kinds in ([kind], single, every):
            known = [each for like in kinds for each in self._lengths.get(prefix + like.key, ())]
            if known:
                drawn = self._rng.choice(known)
                return Length(abs(drawn), after_question=asks and drawn >= 0)
        return Length(_FIRST_GUESS, after_question=asks)

    def rest_of_walk(self, walked: float) -> float:
        """Seconds to add to a walk that was far too short to have gone round the ring."""
        walks = self._lengths.get(_WALKS)
        return self._rng.choice(walks) - walked if walks and walked < min(walks) / 2 else 0

    def _keep(self, key: str, seconds: float) -> None:
        if seconds <= _LONGEST:
            self._lengths[key] = [*self._lengths.get(key, []), round(seconds, 2)][-_REMEMBERED:]


class Pacer:
    """It keeps the host's `pause` at the time that is left in this step.

    While the narrator makes the calls, Next cannot shorten a dummy, which ends by itself.
    """

    def __init__(
        self, host: Host, match: Match[HiddenGame], lengths: dict[str, list[float]]
    ) -> None:
        self._host, self._match, self.rng = host, match, Random()
        self._rhythm = Rhythm(lengths, self.rng)
        self._step: tuple[When, str, bool] | None = None
        # While a real step runs undisturbed: its kind, which is timed.
        self._timed: Kind | None = None
        self._called_at: float | None = None
        self._learnt_at: float | None = None
        # Whether the narrator asks a question in this step, and when it was heard to the end.
        self._asks = False
        self._asked_at: float | None = None
        # The seconds of a step that start to run only when its question ends.
        self._after_question: float | None = None
        # The moderator pressed Next before the time was up, so it goes on as soon as it is.
        self._ended_early = False
        self._armed = self._chosen = False

    @property
    def seconds(self) -> int:
        return self._host.pause.seconds

    @property
    def nearly_over(self) -> bool:
        return self._counting and self.seconds <= 1

    @property
    def hands_free(self) -> bool:
        return self._host.preferences.now.hands_free

    @property
    def goes_on_by_itself(self) -> bool:
        night = self._night()
        if not (night and self._armed):
            return False
        if not self._match.asking("next"):
            return self._ended_early and self._match.asking("walk") is not None
        return self.hands_free or _unplayed(night) or self._shut_already(night)

    def next_command(self, key: str) -> Command:
        """What Next sends: the answer, or in a step that is only for show, a wish to end it."""
        night = self._night()
        return EndStep(key) if night and _for_show(night) else Answer(key)

    def end_step(self, key: str) -> Command | None:
        """The answer that ends the step, unless the room would hear that it was too short."""
        night, host = self._night(), self._host
        narrated = self._armed and host.voice.audible and not host.voice.paused
        if not (night and narrated and _for_show(night) and self._match.questions[0].key == key):
            return Answer(key)
        if night.doing == "walk" and not self._ended_early:
            walked = 0 if self._called_at is None else host.clock.now() - self._called_at
            rest = self._rhythm.rest_of_walk(walked)
            if not rest:
                return Answer(key)
            host.pause.set(rest, run=True)
        if self._counting and not host.pause.running:
            return Answer(key)
        self._ended_early = True
        host.remark("hidden-dummy-takes-its-time")
        return None

    def follow(self, *, jumped: bool) -> None:
        night, pause = self._night(), self._host.pause
        step = (night.when, night.doing, _unplayed(night)) if night else None
        # After undo or a resume the script waits, or it would at once redo what was undone.
        self._armed = not jumped
        if jumped:
            self.disturb()
        if step != self._step:
            self._remember()
            self._step, self._called_at, self._learnt_at, self._chosen = step, None, None, False
            self._asks = self._question_to_come()
            self._asked_at, self._after_question, self._ended_early = None, None, False
            real = night and night.role and not (_for_show(night) or jumped)
            self._timed = self._kind(night) if night and real else None
            pause.set(None)
        elif night and self._armed and not night.chosen:
            self._learnt_at = self._host.clock.now()
            if self.hands_free and self._match.asking("next"):
                # The holder is known and has nothing to choose, so the rest is as on later nights.
                self._after_question = self._length(night).seconds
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
        if self._called_at is None and (not speaking or self._shut_already(night)):
            self._called_at = host.clock.now()
            length = self._length(night)
            if length.after_question:
                self._after_question = length.seconds
            else:
                host.pause.set(max(host.pause.left, length.seconds) or None, run=True)
        if self._asked_at is None and not self._question_to_come():
            self._asked_at = host.clock.now()
        if self._after_question is not None and self._asked_at is not None:
            seconds, self._after_question = self._after_question, None
            host.pause.set(seconds or None, run=True)
        time_is_up = self._counting and not host.pause.running
        waits = speaking or (held and not self._ended_early)
        if self.goes_on_by_itself and time_is_up and not waits:
            host.carry_on(Answer(self._match.questions[0].key))

    @property
    def _counting(self) -> bool:
        """Whether the step's time has begun to run."""
        return self._called_at is not None and self._after_question is None

    def _question_to_come(self) -> bool:
        """One that may not be cut short is `owed`, as a wake call is."""
        voice = self._host.voice
        lines = filter(None, (voice.current, *voice.waiting))
        return any(line.question or (line.owed and not line.opens) for line in lines)

    def _remember(self) -> None:
        kind, now = self._timed, self._host.clock.now()
        if kind is None:
            return
        called = now if self._called_at is None else self._called_at
        if kind.sort == "walk":
            self._rhythm.remember_walk(now - called)
            return
        starts = {kind: called}
        if kind.learnt:
            # What is left once the holder is known is the best guess at a later night.
            starts[kind._replace(learnt=False)] = max(called, self._learnt_at or called)
        for like, start in starts.items():
            self._rhythm.remember(like, now - start)
            if self._asks:
                self._rhythm.remember_question(like, self._as_asked(called, start, now))

    def _as_asked(self, called: float, start: float, end: float) -> Length:
        """The time from `start` to `end`, as if it had begun with the question or after it."""
        asked = self._asked_at
        if asked is None:
            return Length(end - start)
        silence = end - start - (asked - called if start < asked else 0)
        return Length(silence, after_question=True) if silence >= 0 else Length(end - start)

    def _hold(self, night: Turn) -> float:
        # The same whether or not the second victim can still be taken, which is a secret.
        if night.most > 1 and not self._chosen:
            return TO_PICK_AGAIN
        return TO_SIGNAL if night.signal else TO_CHANGE

    def _length(self, night: Turn) -> Length:
        if self._shut_already(night):
            return Length(TO_CHANGE)
        # Hands-free, a step that only gives a sign goes by the clock, whether or not it is played.
        by_the_clock = self.hands_free and night.doing == "step" and not night.ability.picks
        if _unplayed(night) and not by_the_clock:
            length = self._rhythm.dummy(self._kind(night), asks=self._asks)
            return length if self._host.voice.audible else Length(max(_SHORTEST, length.seconds))
        if not self.hands_free:
            return Length(0)
        least: float = self._host.preferences.now.step_seconds
        if by_the_clock:
            least = max(least, TO_SIGNAL if night.ability.about == A_CARD else TO_CHANGE)
        return Length(least * self.rng.uniform(1, 1.4), after_question=by_the_clock)

    def _kind(self, night: Turn) -> Kind:
        return Kind(self.hands_free, night.learnt, _sort_of(night, self._match.setup.catalogue))

    def _night(self) -> Turn | None:
        """The night that the room is sitting through, not one that an amend asks about again."""
        turn = self._match.game.turn_for(MODERATOR)
        held_up = turn.doing in ("card", "decided") or self._match.behind
        return turn if turn.when.time == NIGHT and not held_up else None

    def _shut_already(self, night: Turn) -> bool:
        """The first nightfall follows a brisk roll call at once."""
        first = night.doing == "nightfall" and night.when.round == 1
        return first and self._match.setup.rules.brisk and not self._match.game.eyes_open


def _sort_of(night: Turn, cards: Catalogue[Role]) -> str:
    """Steps with one pick, one yes or no, or both, are alike. Any other is a sort of its own."""
    ability, step = night.ability, night.when.step
    if night.doing == "walk":
        return "walk"
    if night.role == PACK:
        return "pack"
    if ability.on_screen:
        return "screen"
    if ability.picks > 1 or len(cards.abilities_in(step)) > 1:
        return step
    if ability.signals:
        return "signal" if ability.picks else "sign"
    if ability.about or not ability.picks:
        return step
    return "tap" if ability.taps else "plain"


def _unplayed(night: Turn) -> bool:
    """A dummy; or a step that has a choice, or else a sign, on other nights but not tonight."""
    if night.doing != "step" or night.to_learn:
        return False
    if night.ability.picks:
        return not (night.options or night.chosen)
    return bool(night.dummy or (night.ability.about and not night.signal))


def _for_show(night: Turn) -> bool:
    """A step that is not played, or a walk round the ring with no shoulder to tap."""
    return not night.shoulders if night.doing == "walk" else _unplayed(night)
