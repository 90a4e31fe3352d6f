"""Turns a Werewolf scenario into answers to the engine's questions. It holds no rules."""

from contextlib import suppress
from dataclasses import fields

from engine.hidden.roles import PACK
from engine.hidden.table import EXILED
from engine.match import Match
from engine.questions import Refused, Some
from engine.werewolf.cards import PRINTED
from engine.werewolf.game import WerewolfGame
from engine.werewolf.setup import HouseRules, WerewolfSetup
from engine.werewolf.table import BY_NIGHT

from .checks import Ended, Mistake, compare, known_keys, refusable

FILE_KEYS = ("title", "game", "seats", "rules", "deal", "round", "refused")
# The tables of a round, each with the keys that it may have.
PARTS = {
    "night": (PACK, *PRINTED, "antidote", "poison", "learn"),
    "election": ("stand", "withdraw", "ballots", "runoff"),
    "blast": ("wolf", "takes", "during"),
    "expect": (
        *("signals", "dawn", "announced", "growl"),
        *("day", "idiot", "sheriff", "side", "winners"),
    ),
}
ANSWER_KEYS = ("night", "election", "duel", "blast", "ballots", "runoff", "shots", "badge")
ROUND_KEYS = (*ANSWER_KEYS, "expect", "stop", "refused", "title")
DURING = ("election", "election_pk", "day", "pk")
# The cards that have several deeds, and the keys that a night gives those under.
DEED_KEYS = {
    "witch": {"antidote": "antidote", "poison": "poison"},
    "machine_wolf": {
        "learn": "learn",
        **dict.fromkeys(("check", "read", "poison", "guard"), "machine_wolf"),
    },
}


def run(scenario, found):
    """Play the scenario, adding each mismatch to `found`, and return its match."""
    _check_keys(scenario)
    with suppress(Ended):
        with refusable(scenario, "the board"):
            play = Play(scenario["seats"], scenario.get("rules", {}), scenario.get("deal"))
        for number, round_ in enumerate(scenario.get("round", []), 1):
            where = f"round {number}"
            with refusable(round_, where):
                events = play.round(round_)
            compare(round_.get("expect", {}), play.results(events), where, found)
        return play.match
    return None


def _check_keys(scenario):
    known_keys(scenario, FILE_KEYS, "the file")
    known_keys([scenario.get("deal", "real")], ("real",), "deal")
    known_keys(scenario.get("rules", {}), (rule.name for rule in fields(HouseRules)), "rules")
    rounds = scenario.get("round", [])
    for number, round_ in enumerate(rounds, 1):
        where = f"round {number}"
        known_keys(round_, ROUND_KEYS, where)
        for part, keys in PARTS.items():
            known_keys(round_.get(part, {}), keys, f"{where}: {part}")
        if blast := round_.get("blast"):
            known_keys([blast.get("during", "day")], DURING, f"{where}: during")
            if "wolf" not in blast:
                raise Mistake(f"{where}: blast names no wolf")
        if round_.get("stop") and number < len(rounds):
            raise Mistake(f"{where}: only the last round can stop")


class Play:
    def __init__(self, seats, rules, deal=None, own_cards=()):
        self.ids = {name: seat for seat, name in enumerate(seats, 1)}
        self.names = dict(enumerate(seats, 1))
        self.cards = cards = tuple(seats.values())
        setup = WerewolfSetup(
            tuple(seats), cards, HouseRules(**rules), app_deals=not deal, own_cards=own_cards
        )
        self.match = Match(WerewolfGame, setup)
        # What the round says that the table does, and has not been asked for yet.
        self.unasked = {}
        if not deal:
            self.match.answer("opening/deal", cards)
        while not self.view.round:
            self.give("look", "next")

    @property
    def view(self):
        return self.match.game.public_view()

    def player(self, name):
        if not isinstance(name, str) or name not in self.ids:
            raise Refused("not-an-option", player=name)
        return self.ids[name]

    def players(self, names):
        if not isinstance(names, list | tuple):
            raise Mistake(f"{names!r} is not a list of names")
        return tuple(map(self.player, names))

    def give(self, *kinds, value=True, actor=None):
        """Answer the first question of these kinds, whether it is open or may cut in."""
        for asked in (lambda: self.match.questions, self.match.game.masks):
            for question in asked():
                if question.kind in kinds and actor in (None, question.actor):
                    return self.match.answer(question.key, value)
        raise Refused("not-asked", wanted=kinds, of=self.names.get(actor, ""))

    def round(self, round_):
        """Play a night and its day, and return their events."""
        if self.view.phase == "dusk":
            self.give("next")
        if self.view.phase != "night":
            raise Refused("not-asked", wanted="another night, but the game is over")
        events = self.match.game.events
        start = max(at for at, event in enumerate(events) if event.kind == "nightfall")
        self.take_in(round_)
        last_phases = ("dusk", "discussion") if round_.get("stop") else ("dusk",)
        while self.match.asking("victory") or self.view.phase not in (*last_phases, "over"):
            self.step()
        if self.unasked:
            raise Refused("not-asked", answers=tuple(map(" ".join, self.unasked)))
        return events[start:]

    def take_in(self, round_):
        """An empty answer is the same as one that is left out."""
        self.unasked = {}
        for key in ANSWER_KEYS:
            written = round_.get(key)
            if not written:
                continue
            if key in ("night", "election", "shots", "badge"):
                self.unasked |= {(key, inner): each for inner, each in written.items() if each}
            elif key == "blast":
                self.unasked[key, written.get("during", "day")] = written
            else:
                self.unasked[key,] = written

    def take(self, *key):
        return self.unasked.pop(key, None)

    def step(self):
        """Answer what the game asks now."""
        question = self.match.questions[0]
        if question.kind == "holder":
            holders = (seat for seat in question.options if self.cards[seat - 1] == question.actor)
            self.give("holder", value=next(holders))
        elif choice := self.match.asking("choice"):
            self.give("choice", value=self.choice(choice))
            self.give("next")
        elif question.kind in ("shot", "heir"):
            key = "shots" if question.kind == "shot" else "badge"
            named = self.take(key, self.names[question.actor])
            self.give(question.kind, value=named and self.player(named))
        elif question.kind == "stand":
            self.give("stand", value=self.players(self.take("election", "stand") or ()))
            self.give("next")
        elif self.match.asking("withdraw"):
            self.campaign()
        elif question.kind != "victory" and self.view.phase == "discussion":
            self.discussion()
        elif question.kind != "victory" and self.view.phase == "vote":
            self.vote()
        else:
            self.give(question.kind)

    def choice(self, question):
        role = question.actor
        if role in DEED_KEYS:
            return self.deed(question, DEED_KEYS[role])
        written = self.take("night", role)
        if isinstance(question.shape, Some):
            return self.players(written or ())
        return written and self.player(written)

    def deed(self, question, keys):
        """The first of the deeds on offer that the night has. Any other stays unasked."""
        for deed, victim in filter(None, question.options):
            if written := self.take("night", keys[deed]):
                is_antidote = deed == "antidote" and written is True
                return deed, victim if is_antidote else self.player(written)
        return None

    def blast(self, during):
        """Whether a wolf self-destructs at this time."""
        if written := self.take("blast", during):
            taken = self.player(written["takes"]) if written.get("takes") else None
            self.give("blast", value=(self.player(written["wolf"]), taken))
        return bool(written)

    def campaign(self):
        if withdrawn := self.take("election", "withdraw"):
            self.give("withdraw", value=self.players(withdrawn))
        if not self.blast("election"):
            self.give("next")

    def discussion(self):
        if named := self.take("duel"):
            self.give("duel", value=self.player(named))
        elif not self.blast("day"):
            self.give("next")

    def vote(self):
        view = self.view
        in_election = view.part == "election"
        if view.runoff and self.blast("election_pk" if in_election else "pk"):
            return
        held = "runoff" if view.runoff else "ballots"
        ballots = self.take("election", held) if in_election else self.take(held)
        for voter, target in (ballots or {}).items():
            self.give("ballot", value=self.player(target), actor=self.player(voter))
        self.give("announce")

    def results(self, events):
        def of(*kinds):
            return [event for event in events if event.kind in kinds]

        causes = {event["player"]: event["cause"] for event in of("cause")}
        dawn, day = {}, {}
        for event in of("out", "exiled"):
            seat, told = event["player"], event.facts.get("cause", EXILED)
            (dawn if told == BY_NIGHT else day)[self.names[seat]] = causes.get(seat, told)
        idiots = [*of("idiot"), *(event for event in of("exiled") if event["card"] == "idiot")]
        sheriffs = (seat for seat in self.view.seats if "sheriff" in seat.marks and not seat.out)
        victory = next(iter(of("victory")), {"side": "", "winners": ()})
        return {
            "signals": dict(map(self.signal, of("signal"))),
            "dawn": dawn,
            "announced": list(dawn),
            "growl": next((event["yes"] for event in of("growl")), None),
            "day": day,
            "idiot": "".join(self.names[event["player"]] for event in idiots),
            "sheriff": "".join(self.names[seat.id] for seat in sheriffs),
            "side": victory["side"],
            "winners": [self.names[player] for player in victory["winners"]],
        }

    def signal(self, event):
        """Its key and value in `signals`."""
        match event["about"]:
            case "good":
                return event["role"], "good" if event["yes"] else "wolf"
            case "card":
                return event["role"], event["card"]
            case "learn":
                return "learn", event["card"]
            case "victim":
                return event["role"], self.names[event["player"]]
            case "knife":
                return "knife", event["yes"]
        return event["role"], event["yes"]
