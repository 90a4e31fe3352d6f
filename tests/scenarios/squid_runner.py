"""Turns a Squid Game scenario into answers to the engine's questions. It holds no rules.

An answer that is asked for but left out goes in as a pass, for the engine to take or refuse.
"""

from contextlib import suppress
from dataclasses import fields

from engine.match import Match
from engine.questions import Refused, frozen
from engine.squid.box import STOP, Box
from engine.squid.flick import FARTHEST
from engine.squid.game import SquidGame
from engine.squid.table import SquidSetup, Team
from gm_app.squid.box_file import changed_box

from .checks import Ended, Mistake, compare, known_keys, refusable

EVERYWHERE = ("title", "expect", "refused")
RESULTS = ("safe", "out", "first", "over")


def run(scenario, found):
    """Play the scenario, adding each mismatch to `found`, and return its match."""
    if scenario.get("game") not in PLAYS:
        raise Mistake(f"unknown game {scenario.get('game')!r}")
    play = PLAYS[scenario["game"]](scenario)
    with suppress(Ended):
        with refusable(scenario, "the file"):
            play.start()
            for number, part in enumerate(scenario.get(play.part, []), 1):
                where = f"{play.part} {number}"
                with refusable(part, where):
                    play.play(part)
                play.check(part, where, found)
        play.check(scenario, "the end", found)
    return play.match


class Play:
    """`keys` may stand in the file, `part_keys` in a round or turn, `more` in an `expect`."""

    part = "round"
    keys = part_keys = more = ()
    match = None

    def __init__(self, scenario):
        self.scenario = scenario
        parts = (self.part,) if self.part_keys else ()
        known_keys(scenario, (*EVERYWHERE, "game", "teams", "box", *parts, *self.keys), "the file")
        values = (field.name for field in fields(Box) if field.name != "numbers")
        known_keys(scenario.get("box", {}), values, "box")
        known_keys(scenario.get("expect", {}), RESULTS + self.more, "expect")
        for number, part in enumerate(scenario.get(self.part, []), 1):
            where = f"{self.part} {number}"
            known_keys(part, EVERYWHERE + self.part_keys, where)
            known_keys(part.get("expect", {}), RESULTS + self.more, f"{where}: expect")

    def start(self):
        teams = self.scenario["teams"]
        box = changed_box({**self.scenario.get("box", {}), "numbers": teams})
        seated = tuple(Team(colour, size=len(members)) for colour, members in teams.items())
        setup = SquidSetup(box, seated, (self.scenario["game"],), by_number=True)
        self.match = Match(SquidGame, setup)
        self.give("begin", True)
        self.set_up()

    def set_up(self):
        pass

    @property
    def view(self):
        return self.match.game.public_view()

    def give(self, kind, value):
        question = self.match.asking(kind)
        if question is None:
            raise Mistake(f"never asked for: {kind} {value!r}")
        self.match.answer(question.key, frozen(value))

    def give_by_team(self, answers, *kinds):
        """Answer the open question if it is of one of these kinds, and say whether it was."""
        question = self.match.asking(*kinds)
        if question:
            self.give(question.kind, answers.pop(question.actor, None))
        return question is not None

    def give_next(self, answers, *kinds):
        question = self.match.asking(*kinds)
        if question:
            self.give(question.kind, answers.pop(0) if answers else None)
        return question is not None

    def show_cards(self, cards):
        cards = dict(cards)
        while self.give_by_team(cards, "card"):
            pass
        used_up(cards=cards)
        self.give("show", True)

    def enter_lowest(self):
        while question := self.match.asking("enter"):
            self.give("enter", min(each for each in question.options if isinstance(each, int)))

    def placed(self, *fates):
        members = (member for fate in fates for member in self.view.those(fate))
        return {str(member.id): member.place for member in members if member.place is not None}

    def results(self):
        return {}

    def check(self, table, where, found):
        view = self.view
        actual = {
            "safe": [member.id for member in view.those("safe")],
            "out": [member.id for member in view.those("out")],
            "first": self.match.game.board.first,
            "over": view.stage == "result",
            "timer": view.timer,
            **self.results(),
        }
        expect = dict(table.get("expect", {}))
        if "queue" in expect:
            expect["queue"] = [sorted(cell) for cell in expect["queue"]]
        compare(expect, actual, where, found, ordered=("queue",))


def used_up(**answers):
    for name, left in answers.items():
        if left:
            raise Mistake(f"never asked for: {name} {left!r}")


class RedLight(Play):
    part_keys = ("cards", "doll", "push")
    more = ("timer", "at")

    def play(self, round_):
        self.enter_lowest()
        self.show_cards(round_.get("cards", {}))
        self.give("doll", round_.get("doll"))
        pushes = dict(round_.get("push", {}))
        while self.give_by_team(pushes, "push"):
            pass
        used_up(push=pushes)

    def results(self):
        return {"at": self.placed("active")}


class Dalgona(Play):
    part = "turn"
    keys = ("shapes",)
    part_keys = ("team", "cards", "picks")
    more = ("timer", "at")

    def set_up(self):
        shapes = self.scenario.get("shapes", {})
        spread = [(member, (shape, 0)) for shape, members in shapes.items() for member in members]
        # A file that has nothing more to give, and waits for no refusal, stops during set-up.
        goes_on = shapes and (self.scenario.get("turn") or self.scenario.get("refused"))
        while (question := self.match.asking("place")) and (spread or goes_on):
            own = self.scenario["teams"][question.actor]
            pair = next((pair for pair in spread if pair[0] in own), None)
            self.give("place", pair)
            spread.remove(pair)
        if spread:
            raise Refused("not-an-option", members=tuple(member for member, _ in spread))

    def play(self, turn):
        question = self.match.asking("sweet")
        if question is None:
            raise Mistake(f"never asked for: a turn of {turn.get('team')}")
        cards, picks = list(turn.get("cards", [])), list(turn.get("picks", []))
        if (team := turn.get("team", question.actor)) != question.actor:
            # Playing out of turn is for the engine to refuse, as placing out of turn is.
            self.match.answer(question.key.replace(question.actor, team), (*cards, STOP)[0])
        while True:
            self.give("sweet", cards.pop(0) if cards else STOP)
            self.give_next(picks, "carve", "help", "crack", "crack_rival")
            question = self.match.asking("sweet")
            if question is None or STOP not in question.options:
                break
        used_up(cards=cards, picks=picks)

    def results(self):
        return {"at": {member: step for member, (_, step) in self.placed("active").items()}}


class TugOfWar(Play):
    keys = ("places", "cards")

    def set_up(self):
        for member, *place in self.scenario.get("places", []):
            self.give("place", (member, place))
        if "cards" in self.scenario:
            cards = {int(member): card for member, card in self.scenario["cards"].items()}
            while self.give_by_team(cards, "lay"):
                pass
            if self.match.asking("show"):
                for member, card in cards.items():
                    self.match.answer(self.match.game.board.card_key(member), card)
            self.give("show", True)


class Marbles(Play):
    part = "turn"
    keys = ("places",)
    part_keys = ("member", "hidden", "guess", "rolls", "keep")

    def set_up(self):
        for member, *partner in self.scenario.get("places", []):
            view = self.view
            beside = self.placed("active").get(str(partner[0])) if partner else None
            self.give("place", (member, beside if partner else view.facts["new_pair"]))

    def play(self, turn):
        self.give("pair", turn.get("member"))
        if "keep" in turn:
            self.give("keep", turn["keep"])
        if "hidden" in turn or "guess" in turn:
            self.give("contest", "guess")
            self.give("hide", turn.get("hidden"))
            self.give("guess", turn.get("guess"))
        if "rolls" in turn:
            self.give("contest", "roll")
            for distance in in_whole_units(turn["rolls"]):
                self.give("roll", distance)
        self.give_next([], "keep", "contest", "roll")


def in_whole_units(rolls):
    """The engine measures in small whole numbers, so other distances go in by their rank."""
    if all(isinstance(roll, int) and roll <= FARTHEST for roll in rolls):
        return rolls
    ranked = sorted(set(rolls))
    return [ranked.index(roll) if roll >= 0 else -1 if roll == -1 else None for roll in rolls]


class Bridge(Play):
    keys = ("places", "opening", "breaks")
    part_keys = ("cards", "moves", "displaced", "panes")
    more = ("timer", "queue", "tiles", "leader")

    def set_up(self):
        for member, place in self.scenario.get("places", []):
            self.give("place", (member, ("row", place)))
        if "opening" in self.scenario:
            self.show_cards(self.scenario["opening"])

    def play(self, round_):
        if self.view.facts["row"]:
            raise Mistake("never asked for: a round before the queue has formed")
        self.show_cards(round_.get("cards", {}))
        moves = dict(round_.get("moves", {}))
        displaced, panes = list(round_.get("displaced", [])), list(round_.get("panes", []))
        while (
            self.give_by_team(moves, "walk", "shove")
            or self.give_next(displaced, "displace")
            or self.give_next(panes, "pane")
        ):
            if self.match.asking("breaks"):
                _, tile = self.view.members[self.view.facts["mover"]].place
                self.give_next(self.scenario.get("breaks", [])[tile - 1 :], "breaks")
        used_up(moves=moves, displaced=displaced, panes=panes)

    def results(self):
        placed = self.placed("active").items()
        return {
            "queue": [sorted(cell) for cell in self.match.game.board.queue],
            "tiles": {member: number for member, (kind, number) in placed if kind == "tile"},
            "leader": self.view.facts["leader"] or "",
        }


class Final(Play):
    part_keys = ("cards", "targets")
    more = ("at", "speed", "winner")

    def set_up(self):
        self.enter_lowest()

    def play(self, round_):
        self.show_cards(round_.get("cards", {}))
        targets = dict(round_.get("targets", {}))
        while self.give_by_team(targets, "stab", "stab_own", "topple", "advance"):
            pass
        used_up(targets=targets)

    def results(self):
        view = self.view
        at = self.placed("active", "safe")
        return {"at": at, "speed": view.facts["speed"], "winner": view.winner or ""}


PLAYS = {
    "red_light": RedLight,
    "dalgona": Dalgona,
    "tug_of_war": TugOfWar,
    "marbles": Marbles,
    "bridge": Bridge,
    "final": Final,
}
