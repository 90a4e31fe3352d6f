"""Turns a Fox & Chicken scenario into answers to the engine's questions. It holds no rules."""

from contextlib import suppress
from dataclasses import fields

from engine.fox.cards import PRINTED
from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup, HouseRules
from engine.hidden.roles import PACK, letter_of
from engine.hidden.setup import OwnCard
from engine.match import Match
from engine.questions import Refused

from .checks import Ended, compare, known_keys, refusable

FILE_KEYS = ("title", "game", "seats", "rules", "deal", "cards", "round", "refused")
CARD_KEYS = ("side", "deed", "step", "once", "picks_self")
ROUND_KEYS = ("night", "ruled", "left", "cultist", "vote", "runoff", "expect", "refused", "title")
EXPECT_KEYS = ("steps", "dummies", "signals", "out", "back", "silenced", "vanished", "cub_grew")
EXPECT_KEYS += ("exiled", "side", "winners", "roll_call")


def run(scenario, found):
    """Play the scenario, adding each mismatch to `found`, and return its match."""
    _check_keys(scenario)
    rounds = scenario.get("round", [])
    with suppress(Ended), refusable(scenario, "the file"):
        own = scenario.get("cards", {})
        play = Play(scenario["seats"], scenario.get("rules", {}), scenario.get("deal"), own)
        for number, round_ in enumerate(rounds, 1):
            where = f"round {number}"
            with refusable(round_, where):
                # A missing vote may be marked as refused on its own round, or on the next.
                last = number == len(rounds) or not round_.get("refused")
                events = play.round(round_, last=last)
            actual = play.results(events)
            compare(round_.get("expect", {}), actual, where, found, ordered=("steps", "dummies"))
        return play.match
    return None


def _check_keys(scenario):
    known_keys(scenario, FILE_KEYS, "the file")
    known_keys([scenario.get("deal", "real")], ("real",), "deal")
    known_keys(scenario.get("rules", {}), (rule.name for rule in fields(HouseRules)), "rules")
    own = scenario.get("cards", {})
    for card, rules in own.items():
        known_keys(rules, CARD_KEYS, f"cards: {card}")
    for number, round_ in enumerate(scenario.get("round", []), 1):
        known_keys(round_, ROUND_KEYS, f"round {number}")
        known_keys(round_.get("night", {}), (PACK, *PRINTED, *own), f"round {number}: night")
        known_keys(round_.get("expect", {}), EXPECT_KEYS, f"round {number}: expect")


class Play:
    def __init__(self, seats, rules, deal=None, own=None):
        self.ids = {name: seat for seat, name in enumerate(seats, 1)}
        self.names = dict(enumerate(seats, 1))
        self.cards = cards = tuple(seats.values())
        made = tuple(OwnCard(card, **{"side": "", **its}) for card, its in (own or {}).items())
        setup = FoxSetup(tuple(seats), cards, HouseRules(**rules), not deal, own_cards=made)
        self.match, self.catalogue = Match(FoxGame, setup), setup.catalogue
        if not deal:
            self.match.answer("opening/deal", cards)
        while not self.match.offering("end"):
            self.wake()
            self.go_on("look", "next")

    def wake(self):
        """Whoever is called opens their eyes, if the moderator has yet to learn who that is."""
        if self.match.asking("pack"):
            pack = (seat for seat, card in enumerate(self.cards, 1) if self.catalogue[card].in_pack)
            self.go_on("pack", value=tuple(pack))
        elif question := self.match.asking("holder"):
            self.go_on("holder", value=self.cards.index(question.actor) + 1)

    @property
    def phase(self):
        return self.match.game.public_view().phase

    def go_on(self, *kinds, value=True):
        question = self.match.asking(*kinds)
        if question is None:
            raise Refused(
                "not-asked", wanted=kinds, open=tuple(q.key for q in self.match.questions)
            )
        self.match.answer(question.key, value)

    def round(self, round_, *, last):
        if self.phase == "dusk":
            self.go_on("next")
        if self.phase != "night":
            self.refuse_another_night()
        events = self.match.game.events
        start = max(at for at, event in enumerate(events) if event.kind == "nightfall")
        self.night(dict(round_.get("night", {})), round_.get("ruled"))
        self.day(round_)
        if not last and self.phase not in ("dusk", "over"):
            self.refuse_another_night()
        return events[start:]

    def refuse_another_night(self):
        why = "the game is over" if self.phase == "over" else "the vote is still open"
        raise Refused("not-asked", wanted=f"another night, but {why}")

    def player(self, name):
        if not isinstance(name, str) or name not in self.ids:
            raise Refused("not-an-option", player=name)
        return self.ids[name]

    def night(self, choices, ruled=None):
        while self.phase == "night":
            self.wake()
            if question := self.match.asking("choice"):
                role = question.actor
                self.match.answer(question.key, self.choice(role, choices.pop(role, None)))
            if ruled is not None and self.match.offering("rule_dawn"):
                fates = tuple((self.player(name), fate) for name, fate in ruled.items())
                self.match.correct("rule_dawn", fates)
            self.go_on("next", "walk", "announce")
        if choices:
            raise Refused("not-asked", roles=tuple(choices))

    def choice(self, role, written):
        if role == PACK:
            return tuple(map(self.player, written or ()))
        if written is None:
            return None
        if (deed := self.catalogue.deed_of(role)) != "cancel":
            return written if deed == "forecast" else self.player(written)
        # Another card with that deed may have aimed at her, so the harm must be this one's.
        night = self.match.game.night
        if not isinstance(written, str) or night.choices.get(written) != night.actors(role)[0].id:
            raise Refused("not-an-option", card=written)
        return self.catalogue.deed_of(written)

    def day(self, round_):
        self.announce_victory()
        if "left" in round_:
            self.match.correct("leave", self.player(round_["left"]))
            self.announce_victory()
        if round_.get("cultist"):
            self.match.correct("cultist")
            self.announce_victory()
        while self.phase not in ("dusk", "over") and self.match.asking("next"):
            self.go_on("next")
        for held in ("vote", "runoff"):
            if held not in round_:
                continue
            counts = tuple((self.player(name), votes) for name, votes in round_[held].items())
            if held == "vote":
                self.go_on("suspects", value=tuple(suspect for suspect, _ in counts))
                self.go_on("next")
            self.go_on("counts", value=counts)
            self.go_on("announce")
        self.announce_victory()

    def announce_victory(self):
        if self.match.asking("victory"):
            self.go_on("victory")

    def results(self, events):
        def of(kind):
            return [event for event in events if event.kind == kind]

        def named(kind):
            return [self.names[event["player"]] for event in of(kind)]

        letters = {"nightfall": "A", "daybreak": "O", "wake": None}
        victory = next(iter(of("victory")), {"side": "", "winners": ()})
        called = (event for event in self.match.game.events if event.kind == "roll_wake")
        return {
            "roll_call": [role for event in called for role in event["roles"]],
            "steps": [letters[e.kind] or letter_of(e["step"]) for e in events if e.kind in letters],
            "dummies": [letter_of(event["step"]) for event in of("dummy")],
            "signals": {event["role"]: event["yes"] for event in of("signal")},
            "out": {self.names[event["player"]]: event["cause"] for event in of("out")},
            "back": named("back"),
            "silenced": named("silenced"),
            "vanished": named("vanished"),
            "cub_grew": bool(of("new_fox")),
            "exiled": "".join(named("exiled")),
            "side": victory["side"],
            "winners": [self.names[player] for player in victory["winners"]],
        }
