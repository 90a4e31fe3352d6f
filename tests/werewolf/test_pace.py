"""The length of a step tells nothing, whether its card is out, spent, frightened or has no sign."""

from random import Random
from statistics import median

import pytest

from engine.hidden.turn import targets
from engine.werewolf.setup import HouseRules, WerewolfSetup
from gm_app.play import host
from gm_app.play.commands import Answer, Correct

from ..nights import IDLE, NightTable, best_guess, by_step, impatient, patient, steps_as_heard
from .tables import holder_named

# One card for each sort of step: a pick, two picks, a sign before or after the pick, a card to
# show, and a sign alone, which there may be none of.
TIMED = ("guard", "magician", "witch", "seer", "psychic", "hunter", "gravekeeper", "machine_wolf")
CARDS = (*TIMED, "nightmare", "werewolf", *["villager"] * 4)


@pytest.fixture(autouse=True)
def double_click(monkeypatch):
    monkeypatch.setattr(host, "DOUBLE_CLICK", 0.5)


class Table(NightTable):
    """Nobody dies by night. Some of the cards go out on the first day, and villagers are exiled."""

    passing = 0.1

    def __init__(self, calls):
        rules = HouseRules(victory="all", calls=calls)
        super().__init__("werewolf", WerewolfSetup(("",) * len(CARDS), CARDS, rules))

    def wake(self):
        while entry := holder_named(self.match, self.cards):
            self.enter("holder", entry.value)

    def picks(self):
        turn, rng = self.turn, self.rng
        passes = (
            turn.role in ("pack", "witch") or turn.options == (None,) or rng.random() < self.passing
        )
        for _ in range(1 if passes else turn.ability.picks):
            prompt = self.host.prompt
            seats = [seat for seat in prompt.targets if seat not in targets(self.turn.choice)]
            if turn.role == "nightmare":
                seats = [seat for seat in seats if seat <= len(TIMED)]
            # The Machine Wolf learns a check, so that he goes on choosing.
            seats = [5] if turn.options[0] == ("learn", 1) and 5 in seats else seats
            yield (
                prompt.passing.command if passes or not seats else prompt.targets[rng.choice(seats)]
            )

    def through_the_day(self):
        match, rng = self.match, self.rng
        for seat in range(1, len(TIMED) + 1) if match.game.table.round == 1 else ():
            if rng.random() < 0.4:
                self.host.carry_on(Correct("put_out", seat))
        while not match.game.decided and match.game.public_view().phase != "night":
            if vote := match.offering("rule_vote"):
                exiles = match.game.table.round % 2
                self.host.carry_on(Correct("rule_vote", vote.options[-1:] if exiles else ()))
            question = match.questions[0]
            self.host.carry_on(Answer(question.key, question.options[-1]))


MODERATORS = {
    "quick": ("brisk", patient(1.5), False),
    "hands-free": ("brisk", patient(3), True),
    "impatient": ("book", impatient(0.5), False),
}


def heard_under(moderator, nights):
    calls, moderate, hands_free = MODERATORS[moderator]
    table = Table(calls).unsaved()
    table.host.preferences.change(hands_free=hands_free)
    return steps_as_heard(table, moderate, nights)


@pytest.mark.parametrize("moderator", MODERATORS)
def test_the_length_of_a_step_does_not_tell_real_from_dummy(moderator):
    steps = heard_under(moderator, 80)
    assert {step.unplayed for step in steps} >= {"", "out", "frightened", IDLE}
    for measure in (lambda s: s.question == "cut", lambda s: s.awake, lambda s: s.silence):
        right, count = best_guess(by_step(steps, measure), Random(1))
        print(f"{right:.1%} of {count} steps")
        assert (right <= 0.58, count > 450) == (True, True)


class SteadyTable(Table):
    """Each thing that the moderator waits for always takes the same time, and nobody passes."""

    passing = 0

    def wait(self, seconds, spread=0):
        self.clock.advance(seconds)


def test_each_sort_of_step_has_dummies_of_its_own_length():
    steps = steps_as_heard(SteadyTable("brisk").unsaved(), impatient(1), 24)
    lengths = by_step(steps, lambda step: step.awake)
    for step in (*TIMED, "machine_wolf_again"):
        played, unplayed = lengths[step]
        assert median(unplayed) == pytest.approx(median(played), abs=0.35), step
