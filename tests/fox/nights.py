"""A moderator who runs nights through the host alone, and what the table hears of them."""

from functools import cache
from random import Random
from typing import NamedTuple

from engine.fox.cards import PRINTED
from engine.fox.setup import FoxSetup, HouseRules
from engine.hidden.roles import PACK
from engine.questions import MODERATOR
from gm_app.fox.night_length import spoken_seconds
from gm_app.play.commands import Answer
from gm_app.speech.preferences import VoiceSettings

from ..evening import Evening
from .tables import NAMES

SCRIPTED = tuple(card.id for card in PRINTED.values() if card.ability.step not in ("", "J'", "N'"))
CHINESE = VoiceSettings(languages=("zh-TW",))


@cache
def as_recorded(line):
    return spoken_seconds(line, CHINESE) + line.rest


class Table(Evening):
    """These cards lie at the seats from 1 on. The voice takes as long as the Chinese recordings."""

    def __init__(self, cards, players=8, *, seed=0, **rules):
        super().__init__(seed=seed, length=as_recorded)
        self.cards = (*cards, *["chicken"] * (players - len(cards)))
        self.setup = FoxSetup(tuple(NAMES[:players]), self.cards, HouseRules(**rules))

    def unsaved(self):
        """For nights by the hundred, of which none is resumed."""
        self.host.library.save = lambda saved, since: None
        return self

    def deal(self):
        self.start("fox", self.setup)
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

    def wake(self):
        if self.match.asking("pack"):
            self.enter("pack", tuple(p for p, c in enumerate(self.cards, 1) if PRINTED[c].in_pack))
        elif question := self.match.asking("holder"):
            self.enter("holder", self.cards.index(question.actor) + 1)

    def until_called(self):
        voice = self.voice
        self.clock.run_until(
            lambda: not any(s and s.opens for s in (voice.current, *voice.waiting))
        )

    def said(self, since=0):
        return [line.text("en") for _, line in self.voice.heard[since:]]


def step_lengths(nights, style, thinking, *, hands_free):
    """By role, how long the table waited between its wake and sleep calls: real steps and dummies.

    `thinking` is the median wait for an answer. First nights are left out: they have no dummies.
    """
    roles = ("fox", "den_mother", "furlicia", "little_chick", "mother_hen", "mad_scientist")
    table, rng = Table(roles, 12, roll_call=style).unsaved(), Random(1)
    table.host.preferences.change(hands_free=hands_free)
    lengths = {role: ([], []) for role in (*roles[1:], PACK)}
    while nights > 0:
        table.to_nightfall()
        while not table.match.game.decided and table.match.game.table.round < 6:
            since, first = len(table.voice.heard), table.match.game.table.round == 1
            dummies = _night(table, rng, thinking, hands_free)
            nights -= not first
            woke = {}
            for when, line in [] if first else table.voice.heard[since:]:
                woke[line.opens] = when
                if line.shuts in lengths:
                    lengths[line.shuts][line.shuts in dummies].append(when - woke[line.shuts])
            _day(table, rng)
        table.voice.heard.clear()
    return lengths


def _turn(table):
    return table.match.game.turn_for(MODERATOR)


def _walking(table):
    return _turn(table).doing == "walk"


def _night(table, rng, thinking, hands_free):
    match, clock, dummies = table.match, table.clock, set()

    def wait(seconds):
        clock.advance(seconds * rng.lognormvariate(0, 0.35))

    while (night := match.game.night).step != "O":
        step = night.step, _walking(table)
        dummies |= {night.role} if _turn(table).dummy else set()
        if _walking(table) or not night.role:
            table.listen()
        elif not _turn(table).dummy:
            table.until_called()
            if table.match.asking("holder"):
                wait(thinking / 2)
                table.wake()
            wait(thinking)
            if seats := table.host.prompt.targets:
                # Only plain chickens are bitten, so that those who are out are out unseen.
                plain = [p for p in seats if table.cards[p - 1] == "chicken"]
                picks = plain and night.role not in ("den_mother", "mad_scientist")
                pick = seats[rng.choice(plain)] if picks and rng.random() < 0.6 else None
                table.host.carry_on(pick or table.host.prompt.passing.command)
            if not hands_free and (night.step, _walking(table)) == step:
                wait(0.5 if night.signal() is None else 1.5)
        if table.host.state.pacer.goes_on_by_itself:
            assert clock.run_until(lambda n=night, step=step: (n.step, _walking(table)) != step)
        elif (night.step, _walking(table)) == step:
            table.enter("walk" if _walking(table) else "next")
    table.listen()
    table.enter("announce")
    return dummies


class Heard(NamedTuple):
    """Of one step: its question "whole", "cut" or "none", and the seconds of each part."""

    question: str
    awake: float
    silence: float
    until_next_call: float


def steps_as_heard(nights, style, *, hears_out):
    """By role, the real steps and the dummies under a moderator who hammers Next on every dummy,
    and walks the ring only to tap. `hears_out` is the share of players who wait for the question.

    Raises if a step was not called. First nights are left out: they have no dummies.
    """
    roles = ("fox", "den_mother", "furlicia", "little_chick", "mother_hen", "doctor")
    table, rng = Table(roles, 12, roll_call=style).unsaved(), Random(2)
    steps = {role: ([], []) for role in roles[1:]}
    while nights > 0:
        table.to_nightfall()
        while not table.match.game.decided and table.match.game.table.round < 6:
            night, since = table.match.game.night, len(table.voice.heard)
            dummies = _impatient_night(table, rng, hears_out)
            if night.table.round > 1:
                nights -= 1
                for role in map(night.table.cards.called_in.get, night.steps):
                    if role in steps:
                        steps[role][role in dummies].append(_heard(table.voice.heard[since:], role))
            _day(table, rng)
        table.voice.heard.clear()
    return steps


def _impatient_night(table, rng, hears_out):
    clock, dummies = table.clock, set()
    while (night := table.match.game.night).step != "O":
        if not night.role:
            table.listen()
        elif _walking(table):
            clock.advance(8 * rng.lognormvariate(0, 0.25) if _turn(table).shoulders else 0)
        elif _turn(table).dummy:
            dummies.add(night.role)
        else:
            table.listen() if rng.random() < hears_out else table.until_called()
            table.wake()
            clock.advance(1.5 * rng.lognormvariate(0, 0.35))
            seats = table.host.prompt.targets
            passes = night.role in ("den_mother", PACK)
            table.host.carry_on(table.host.prompt.passing.command if passes else seats[max(seats)])
            if _walking(table):
                continue
        step = night.step, _walking(table)
        while (night.step, _walking(table)) == step:
            table.host.send(table.host.prompt.main.command)
            clock.run_until(lambda n=night, step=step: (n.step, _walking(table)) != step, most=0.5)
            clock.advance(0.5 if (night.step, _walking(table)) == step else 0)
    table.listen()
    table.enter("announce")
    return dummies


def _heard(heard, role):
    (wake,) = (at for at, (_, line) in enumerate(heard) if line.opens == role)
    (sleep,) = (at for at, (_, line) in enumerate(heard) if line.shuts == role)
    (last_begun, last), slept = heard[sleep - 1], heard[sleep][0]
    silence = round(slept - last_begun - as_recorded(last), 2)
    question = "none" if not last.question else "cut" if silence < 0 else "whole"
    next_call = next(when for when, line in heard[sleep:] if line.opens)
    return Heard(question, slept - heard[wake][0], max(0, silence), next_call - slept)


def _day(table, rng):
    match = table.match
    while not match.game.decided and match.game.public_view().phase != "night":
        if counts := match.asking("counts"):
            table.enter("counts", ((counts.options[0], counts.shape.total),))
            table.enter("announce")
        elif not match.asking("next"):
            still_in = match.asking("suspects").options
            table.enter("suspects", (rng.choice([p for p in still_in if 1 < p < 7] or still_in),))
        else:
            table.enter("next")


def best_guess(lengths, rng):
    """How often the best threshold tells real from dummy, with as many of each for every role."""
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
