"""Whole games on a held clock, against their estimates: `python -m tests.whole_games`.

The timers are the default ones, and every speech and discussion runs to its end. The voice takes
as long as the recordings, in both languages. It exits with 1 if a table's games end on average
more than 25% from its estimate. The last line is JSON.
"""

import argparse
import json
import sys
from dataclasses import replace
from functools import cache
from statistics import mean

from PySide6.QtCore import QCoreApplication

from engine.fox.setup import FoxSetup
from engine.hidden.roles import PACK
from engine.questions import MODERATOR, Some
from engine.werewolf.boards import ready_made
from engine.werewolf.setup import WerewolfSetup
from gm_app.fox.decks import suggested
from gm_app.fox.usual_rules import DEFAULT_RULES
from gm_app.hidden.commands import NextSpeaker
from gm_app.hidden.length.own_pace import estimate_for
from gm_app.play.commands import Answer, OwnAnswer, TakeBack
from gm_app.speech.lengths import spoken_seconds
from gm_app.speech.preferences import VoiceSettings

from .evening import Evening

BAR = 0.25
APP_DEALS = {"app_deals": True}
ALONE = {**APP_DEALS, "moderated": False}
AT_ONCE = {**ALONE, "at_once": True}


def fox(players, level="standard", rounds=0, roll_call="brisk", **how):
    rules = replace(DEFAULT_RULES, roll_call=roll_call, rounds=rounds)
    return "fox", FoxSetup(("",) * players, suggested(players, level), rules, **how)


def werewolf(players, **how):
    board = ready_made(players)[0]
    return "werewolf", WerewolfSetup(("",) * players, board.deck, board.rules, **how)


TABLES = {
    "fox 8": lambda: fox(8),
    "fox 12, by the book": lambda: fox(12, roll_call="book"),
    "fox 16, expert, the app deals": lambda: fox(16, "expert", **APP_DEALS),
    "fox 30": lambda: fox(30),
    "fox 30, 6 rounds": lambda: fox(30, rounds=6),
    "fox 12, no moderator": lambda: fox(12, **ALONE),
    "fox 12, all at once": lambda: fox(12, **AT_ONCE),
    "werewolf 6": lambda: werewolf(6),
    "werewolf 9": lambda: werewolf(9),
    "werewolf 12": lambda: werewolf(12),
    "werewolf 18": lambda: werewolf(18),
    "werewolf 12, no judge": lambda: werewolf(12, **ALONE),
    "werewolf 12, all at once": lambda: werewolf(12, **AT_ONCE),
}


@cache
def as_recorded(line):
    return spoken_seconds(line, VoiceSettings()) + line.rest


class Table(Evening):
    """People who take a few seconds over everything, and `use` this share of each timer.

    They are twice as likely to suspect a fox or a wolf as anybody else.
    """

    def __init__(self, library=None, seed=0, use=1):
        super().__init__(library, seed, length=as_recorded)
        self.use = use

    def play(self, game, setup):
        """Returns the seconds from Start to the end of the last word."""
        began = self.clock.now()
        self.drawn = self.rng.sample(setup.deck, len(setup.deck))
        self.start(game, replace(setup, seed=self.rng.getrandbits(40)))
        for _ in range(5000):
            if self.match.over:
                self.listen()
                return self.clock.now() - began
            self.moderate() if setup.moderated else self.tap()
        raise AssertionError(f"stuck at {self.match.questions}")

    @property
    def table(self):
        return self.match.game.table

    def wait(self, seconds):
        self.clock.advance(seconds * self.rng.uniform(0.5, 1.5))

    def enter(self, kind, value=True):
        self.host.carry_on(Answer(self.match.asking(kind).key, value))
        self.clock.advance(0)

    def of_the_pack(self, seat):
        return self.table.cards[self.table.players[seat].card].in_pack

    def suspect(self, seats):
        seats = [seat for seat in seats if seat is not None]
        return self.rng.choices(seats, [1 + self.of_the_pack(seat) for seat in seats])[0]

    def two_suspects(self, seats):
        return tuple(dict.fromkeys((self.suspect(seats), self.suspect(seats))))

    def pick(self, role, shape):
        """A power that harms, or that works once, is used on one night in three."""
        options = [each for each in shape.options if each is not None]
        if role == PACK:
            options = [each for each in options if not self.of_the_pack(each)]
        else:
            ability = self.table.cards.ability_of(role)
            if (ability.uses or ability.deed == "chase") and self.rng.random() > 1 / 3:
                options = []
        if isinstance(shape, Some):
            return tuple(self.rng.sample(options, min(shape.most, len(options))))
        return self.rng.choice(options) if options else None

    def moderate(self):
        match, state, timer = self.match, self.host.state, self.host.timer
        turn, asked = match.game.turn_for(MODERATOR), match.questions[0]
        if turn.doing == "step" and not state.pacer.goes_on_by_itself and self.voice.busy:
            self.listen()
        elif state.pacer.goes_on_by_itself:
            # Darth Vixen is handed the screen, even for a dummy.
            self.host.carry_on(TakeBack())
            assert self.clock.run_until(lambda: match.questions[0].key != asked.key), asked
        elif timer.is_set and timer.seconds and not match.game.decided:
            self.listen()
            self.clock.advance(timer.left * self.use + 0.01)
            timer.set(0)
            self.wait(1)
            if state.floor.waiting:
                if match.asking("accuse") and self.rng.random() < 0.5:
                    self.enter("accuse", self.suspect(match.asking("accuse").options))
                self.host.carry_on(NextSpeaker())
        else:
            self.listen()
            self.answer(asked, turn)

    def answer(self, asked, turn):
        rng, options = self.rng, asked.options
        self.wait({"drawing": 15 + 2 * len(self.table.ring), "walk": 8}.get(turn.doing, 1.5))
        match asked.kind:
            case "look":
                self.wait(4)
                self.enter("look")
            case "pack":
                cards = self.table.cards
                self.enter("pack", tuple(p for p in options if cards[self.drawn[p - 1]].in_pack))
            case "holder":
                self.enter("holder", next(p for p in options if self.drawn[p - 1] == asked.actor))
            case "card":
                self.enter("card", self.drawn[asked.actor - 1])
            case "choice":
                self.enter("choice", self.pick(turn.role, asked.shape))
            case "suspects":
                self.enter("suspects", self.two_suspects(options))
            case "stand":
                self.enter("stand", tuple(seat for seat in options if rng.random() < 0.4))
            case "counts" | "ballot":
                self.take_the_vote()
            case "shot" | "heir":
                self.enter(asked.kind, self.suspect(options) if any(options) else None)
            case "direction":
                self.enter("direction", rng.random() < 0.5)
            case kind:
                self.enter(kind)

    def take_the_vote(self):
        ballots = [each for each in self.match.questions if each.kind == "ballot"]
        favourites = self.two_suspects(ballots[0].options)
        self.wait(5 + len(ballots))
        for ballot in ballots:
            self.host.carry_on(Answer(ballot.key, self.rng.choice(favourites)))
        self.enter("announce")

    def tap(self):
        """With no moderator: what the players do in one stage, and the wait for the next."""
        match, conductor, rng = self.match, self.host.state.conductor, self.rng
        stage, masks = (conductor.stage, self.host.state.floor.speaker), match.game.masks()

        def moved():
            now = conductor.stage, self.host.state.floor.speaker
            return match.over or now != stage

        def own(kind, choose):
            for mask in (each for each in masks if each.kind == kind):
                self.host.take(OwnAnswer(mask.key, choose(mask)))

        if match.asking("look"):
            self.wait(30)
            while match.asking("look"):
                self.enter("look")
            return
        if match.asking("accuse") and rng.random() < 0.5:
            self.enter("accuse", self.suspect(match.asking("accuse").options))
        if any(mask.kind == "pick" for mask in masks):
            own("pick", self.pick_on_the_phone)
        if any(mask.kind == "stands" for mask in masks):
            self.wait(10)
            own("stands", lambda _: rng.random() < 0.4)
        own("aim", lambda mask: self.suspect(mask.options))
        ballots = [mask for mask in masks if mask.kind == "envelope"]
        if ballots and not self.host.state.floor.waiting:
            favourites = self.two_suspects(ballots[0].options)
            self.listen()
            self.wait(18)
            own("envelope", lambda _: rng.choice(favourites))
        if not match.game.public_view().speakers and (asked := match.asking("heir", "direction")):
            self.listen()
            self.wait(8)
            self.enter(asked.kind, asked.options[0])
            return
        assert self.clock.run_until(moved), match.questions

    def pick_on_the_phone(self, mask):
        turn = self.match.game.turn_for(mask.actor)
        if not turn.pickable:
            return () if isinstance(mask.shape, Some) else None
        return self.pick(turn.role, replace(mask.shape, options=turn.pickable))


def measure(name, games):
    """The estimate, and the seconds that each game took."""
    game, setup = TABLES[name]()
    took = []
    for seed in range(games):
        table = Table(seed=seed)
        table.host.library.save = lambda saved, since: None
        likely = estimate_for(table.host, game, setup).likely
        took.append(table.play(game, setup))
    return likely, took


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20, help="for each table")
    parser.add_argument("tables", nargs="*", default=TABLES, help="such as 'fox 30'")
    options, report = parser.parse_args(), {}
    _app = QCoreApplication([])
    for name in options.tables:
        likely, took = measure(name, options.games)
        report[name] = round(mean(took) / likely - 1, 3)
        each = mean(abs(seconds / likely - 1) for seconds in took)
        print(
            f"{name:32}estimate {likely / 60:3.0f} min, mean {mean(took) / 60:3.0f} min"
            f" ({report[name]:+4.0%}); a game is {each:.0%} off on average",
            flush=True,
        )
    print(json.dumps(report))
    return int(any(abs(off) > BAR for off in report.values()))


if __name__ == "__main__":
    sys.exit(main())
