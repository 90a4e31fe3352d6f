"""Set-ups, positions and random answers for the tests of Werewolf."""

from dataclasses import fields, replace

from engine.game import for_the_table
from engine.hidden.setup import BY_HAND, OwnCard
from engine.match import Entry
from engine.werewolf.cards import EARLY, LATE, PRINTED
from engine.werewolf.deck import is_legal
from engine.werewolf.own_cards import OWN_CARDS
from engine.werewolf.setup import HouseRules, WerewolfSetup, values_of

from .. import random_play
from ..scenarios.werewolf_runner import Play

# Players are named after their cards, as in the scenarios: W1 is a Werewolf, and V1 a Villager.
SHORT_NAMES = {
    "W": "werewolf",
    "V": "villager",
    "King": "wolf_king",
    "White": "white_wolf_king",
    "Beauty": "wolf_beauty",
    "Mare": "nightmare",
    "Moon": "blood_moon",
    "Rider": "ghost_rider",
    "Hidden": "hidden_wolf",
    "Machine": "machine_wolf",
    "Demon": "demon_hunter",
    "Keeper": "gravekeeper",
    "Half": "half_blood",
}


def random_setup(rng, most=40, *, players=0):
    """Any legal board of the printed cards, with any house rules and either deal."""
    players = players or min(most, rng.choice([6, 7, 9, 12, 12, 15, rng.randint(6, most)]))
    while True:
        specials = rng.sample(PRINTED.specials, rng.randint(0, min(players, len(PRINTED.specials))))
        plain = ["werewolf"] * rng.randint(0, players // 4) + ["villager"] * players
        if is_legal(deck := (*specials, *plain)[:players], PRINTED):
            break
    rules = HouseRules(*(rng.choice(values_of(rule.name)) for rule in fields(HouseRules)))
    names = tuple(f"P{seat}" for seat in range(1, players + 1))
    return WerewolfSetup(names, deck, rules, app_deals=rng.random() < 0.5, seed=rng.randrange(999))


def with_own_cards(setup, rng):
    """Cards of any kind, in place of some plain ones."""
    deck, own = list(setup.deck), []
    for at, card in enumerate(deck):
        if card in ("werewolf", "villager") and len(own) < 4 and rng.random() < 0.7:
            side = OWN_CARDS.sides[0] if card == "werewolf" else rng.choice(OWN_CARDS.sides[1:])
            deed, step = rng.choice((("", ""), (BY_HAND, EARLY), (BY_HAND, LATE)))
            deck[at], (once, itself) = f"own{at}", rng.choices((True, False), k=2)
            own.append(OwnCard(deck[at], side, deed, step, once, itself, {"en": f"Beast {at}"}))
    return replace(setup, deck=tuple(deck), own_cards=tuple(own))


def random_answer(match, rng):
    """Now and then it is a self-destruct or a duel, which are never among the open questions."""
    for kind, chance in (("duel", 0.25), ("blast", 0.12)):
        if rng.random() < chance and (mask := match.game.mask_for(kind)):
            return random_play.random_answer(match, rng, [mask])
    ballots = [question for question in match.questions if question.kind == "ballot"]
    if ballots and rng.random() < 0.5:
        return random_play.random_answer(match, rng, [rng.choice(ballots)])
    return random_play.random_answer(match, rng)


def holder_named(match, cards):
    """If the game asks who holds a card, the answer by these cards in seat order."""
    if question := match.asking("holder"):
        seats = (seat for seat in question.options if cards[seat - 1] == question.actor)
        return Entry("answer", question.key, next(seats))
    return None


class Village(Play):
    """A game at its first nightfall. Rounds are given as in a scenario."""

    def __init__(self, names, *, deal=None, own_cards=(), **rules):
        cards = (SHORT_NAMES.get(name.rstrip("123456789"), name.lower()) for name in names.split())
        super().__init__(dict(zip(names.split(), cards, strict=True)), rules, deal, own_cards)

    def play(self, **round_):
        """A whole round, and what its scenario could expect."""
        return self.results(self.round(round_))

    def until(self, key, **round_):
        """Play on, and stop at the first question whose key starts like this."""
        if round_:
            self.take_in(round_)
        while not self.asked.startswith(key):
            self.step()
        return self

    @property
    def asked(self):
        return self.match.questions[0].key

    def correct(self, key, name):
        return self.match.correct(key, self.player(name))

    def amend(self, changes, *, keep=False):
        self.match.enter(self.match.amendment(changes, keep_announced=keep))

    def named(self, players):
        return " ".join(self.names[player] for player in players)

    def out(self):
        """Who is out and why, as the moderator knows it."""
        return {player.name: player.out for player in self.match.game.table.ring if player.out}

    def facts(self, kind):
        return [event.facts for event in self.match.game.events if event.kind == kind]

    def told(self, *kinds):
        """What the table has been told of these kinds, each with whom it was about."""
        events = (event for event in for_the_table(self.match.game.events) if event.kind in kinds)
        return [f"{e.kind} {self.names.get(e.facts.get('player'), '')}".strip() for e in events]
