"""A moderator who runs nights through the host alone, and what the table hears of them."""

from functools import cache
from typing import NamedTuple

from engine.questions import MODERATOR
from gm_app.play.commands import Answer
from gm_app.speech.lengths import spoken_seconds
from gm_app.speech.preferences import VoiceSettings

from .evening import Evening

CHINESE = VoiceSettings(languages=("zh-TW",))
# In place of the reason for a dummy: somebody is awake, but lacks tonight what the step is for.
IDLE = "idle"


@cache
def as_recorded(line):
    return spoken_seconds(line, CHINESE) + line.rest


class NightTable(Evening):
    """The `cards` lie at the seats from 1 on. The voice takes as long as the Chinese recordings.

    A game's own table adds `wake`, the `picks` of whoever is awake, and `through_the_day`.
    """

    def __init__(self, game, setup, seed=0):
        super().__init__(seed=seed, length=as_recorded)
        self.game, self.setup, self.cards = game, setup, setup.deck
        # The sign that was given in this step before anything was chosen.
        self._signed = None

    def unsaved(self):
        """For nights by the hundred, of which none is resumed."""
        self.host.library.save = lambda saved, since: None
        return self

    def deal(self):
        self.start(self.game, self.setup)
        self.host.state.pacer.rng.seed(self.rng.random())
        return self

    def to_nightfall(self):
        self.deal()
        while not self.match.game.table.round:
            self.wake()
            self.enter("next")
        self.listen()
        return self

    def enter(self, kind, value=True):
        """With no wait before it, and no gate."""
        self.host.carry_on(Answer(self.match.asking(kind).key, value))
        self.clock.advance(0)

    def until_called(self):
        voice = self.voice
        self.clock.run_until(
            lambda: not any(s and s.opens for s in (voice.current, *voice.waiting))
        )

    def said(self, since=0):
        return [line.text("en") for _, line in self.voice.heard[since:]]

    @property
    def turn(self):
        return self.match.game.turn_for(MODERATOR)

    @property
    def place(self):
        return self.turn.when, self.turn.doing

    @property
    def unplayed(self):
        """Why nothing happens in this step; empty if something does."""
        turn = self.turn
        played = turn.options if turn.ability.picks else turn.signal or not turn.ability.about
        return turn.dummy or ("" if played or turn.to_learn else IDLE)

    def wait(self, seconds, spread=0.35):
        self.clock.advance(seconds * self.rng.lognormvariate(0, spread))

    def play_the_step(self, thinking):
        """`thinking` is the median wait for each player who is pointed at."""
        if self.match.asking("holder"):
            self.wait(thinking / 2)
            self.wake()
        self._signed = self.turn.signal if self.turn.options else None
        if self._signed:
            self.wait(1.5)
        for command in self.picks() if self.turn.options else ():
            self.wait(thinking)
            self.host.carry_on(command)

    def give_the_sign(self):
        signal = self.turn.signal
        self.wait(0.5 if signal in (None, self._signed) else 3 if signal.card else 1.5)

    def hammer_next(self, place):
        while self.place == place:
            self.host.send(self.host.prompt.main.command)
            self.clock.run_until(lambda: self.place != place, most=0.5)
            self.clock.advance(0.5 if self.place == place else 0)


def patient(thinking):
    """A moderator who lets a dummy take its time."""

    def moderate(table):
        place, doing = table.place, table.turn.doing
        if doing != "step":
            table.listen()
        elif not table.unplayed:
            table.until_called()
            table.play_the_step(thinking)
            if not table.host.state.pacer.hands_free and table.place == place:
                table.give_the_sign()
        if table.place != place:
            return
        if table.host.state.pacer.goes_on_by_itself:
            assert table.clock.run_until(lambda: table.place != place)
        else:
            table.enter("walk" if doing == "walk" else "next")

    return moderate


def impatient(hears_out):
    """One who hammers Next on every dummy, and walks the ring only to tap.

    `hears_out` is the share of players who wait for the end of the question.
    """

    def moderate(table):
        place, turn = table.place, table.turn
        if turn.doing == "nightfall":
            table.listen()
        elif turn.doing == "walk":
            table.wait(8 if turn.shoulders else 0, 0.25)
        elif not table.unplayed:
            table.listen() if table.rng.random() < hears_out else table.until_called()
            table.play_the_step(1.5)
            if table.place == place and table.turn.signal:
                table.give_the_sign()
        table.hammer_next(place)

    return moderate


class Heard(NamedTuple):
    """One step: why it was `unplayed`, its question "whole", "cut" or "none", and its seconds."""

    step: str
    unplayed: str
    question: str
    awake: float
    silence: float
    until_next_call: float


def steps_as_heard(table, moderate, nights):
    """The steps of so many nights, in games of five. It raises if a step was not called.

    First nights are left out: they have no dummies.
    """
    steps = []
    while nights > 0:
        table.to_nightfall()
        game = table.match.game
        while not game.decided and game.table.round < 6:
            table.voice.heard.clear()
            first, called = game.table.round == 1, []
            while table.turn.doing != "dawn":
                if table.turn.doing == "step":
                    called.append((table.turn.when.step, table.unplayed))
                moderate(table)
            table.listen()
            table.enter("announce")
            if not first:
                nights -= 1
                heard = zip(called, _calls(table.voice.heard), strict=True)
                steps += [Heard(*step, *call) for step, call in heard]
            table.through_the_day()
    return steps


def _calls(heard):
    woke = None
    for at, (when, line) in enumerate(heard):
        if line.shuts and woke is not None:
            last_begun, last = heard[at - 1]
            silence = round(when - last_begun - as_recorded(last), 2)
            question = "none" if not last.question else "cut" if silence < 0 else "whole"
            next_call = next(later for later, said in heard[at:] if said.opens)
            yield question, when - woke, max(0, silence), next_call - when
        woke = when if line.opens else None if line.shuts else woke


def by_step(steps, measure):
    """For each step, this measure of the times that it was played, and of those that it was not."""
    measured = {}
    for each in steps:
        measured.setdefault(each.step, ([], []))[bool(each.unplayed)].append(measure(each))
    return measured


def best_guess(lengths, rng):
    """How often the best threshold tells real from dummy, with as many of each for every step."""
    steps = []
    for real, dummies in lengths.values():
        count = min(len(real), len(dummies))
        steps += [(round(length, 2), 1) for length in rng.sample(real, count)]
        steps += [(round(length, 2), -1) for length in rng.sample(dummies, count)]
    steps.sort(key=lambda step: step[0])
    lead = most = 0
    for (length, side), (following, _) in zip(steps, steps[1:], strict=False):  # noqa: RUF007
        lead += side
        most = max(most, abs(lead)) if following > length else most
    return 0.5 + most / len(steps), len(steps)
