"""Plays a deck many times through the real game, with bots in the seats."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from ..hidden.poll import Poll
from ..hidden.roles import Deck
from ..hidden.setup import BY_HAND, OwnCard
from ..hidden.table import ids
from ..questions import Question, Some, Value
from .bots.crowds import PLAYS, RandomCrowd
from .cards import PRINTED, Cards
from .game import FoxGame
from .odds import Odds
from .own_cards import catalogue_with
from .setup import FoxSetup, HouseRules


@dataclass(frozen=True)
class Trial:
    """An endless series of numbered games. `play` is one of PLAYS."""

    deck: Deck
    rules: HouseRules = field(default_factory=HouseRules)
    play: str = "sensible"
    seed: int = 0
    own_cards: tuple[OwnCard, ...] = ()

    @property
    def catalogue(self) -> Cards:
        return catalogue_with(self.own_cards, PRINTED)

    @property
    def unjudged(self) -> Deck:
        """The cards whose power only a moderator knows. The bots pass with them."""
        return self.catalogue.among(self.deck, BY_HAND)


def simulate(trial: Trial, numbers: Iterable[int]) -> Odds:
    """Each game is seeded by its number, so a series can be shared out in any way.

    >>> simulate(Trial(("fox", *["chicken"] * 5)), range(1000)).share("foxes")
    """
    names = ("",) * len(trial.deck)
    setup = FoxSetup(names, trial.deck, trial.rules, app_deals=True, own_cards=trial.own_cards)
    wins: Counter[str] = Counter()
    nights: Counter[int] = Counter()
    for number in numbers:
        rng = Random(f"{trial.seed}/{number}")
        game = FoxGame(setup)
        dealt = tuple(rng.sample(game.table.deck, len(trial.deck)))
        wins[Moderator(game, dealt, PLAYS[trial.play](dealt, rng, game.table.cards)).run()] += 1
        nights[game.table.round] += 1
    lengths = tuple(nights[count] for count in range(max(nights, default=-1) + 1))
    return Odds(wins["foxes"], wins["chickens"], wins["nobody"], lengths)


class Moderator:
    """Stands between the game and the bots, and tells each seat only what a moderator would."""

    def __init__(self, game: FoxGame, dealt: Deck, crowd: RandomCrowd) -> None:
        self.game = game
        self.table = game.table
        self.dealt = dealt
        self.crowd = crowd
        self._told = 0

    def run(self) -> str:
        """Play to the end, and name the winning side."""
        game = self.game
        while not game.outcome:
            question = game.questions()[0]
            match question.kind:
                case "choice":
                    self._choice(question)
                case "suspects":
                    self._discussion(question)
                case "counts":
                    self._vote(question)
                case "deal":
                    self._deal(question)
                case _:
                    game.answer(question, True)
        return game.outcome.side

    def _catch_up(self) -> None:
        events, hear = self.game.events, self.crowd.hear
        for event in events[self._told :]:
            if event.audience == "table":
                hear(event)
        self._told = len(events)

    def _deal(self, question: Question) -> None:
        table = self.table
        self.game.answer(question, self.dealt)
        self.crowd.meet(ids(table.pack()))
        if pair := table.holding("paired"):
            self.crowd.meet(ids(pair))

    def _choice(self, question: Question) -> None:
        night, crowd = self.game.night, self.crowd
        assert night
        self._catch_up()
        awake = ids(night.actors(night.role))
        if isinstance(question.shape, Some):
            crowd.meet(awake)
            self.game.answer(question, crowd.bite(awake, question.options, question.shape.most))
            return
        # The last option is the pass.
        choice = crowd.choose(awake[0], question.options[:-1])
        self.game.answer(question, choice)
        if signal := night.signal():
            crowd.learn(awake[0], choice, signal.yes)

    def _discussion(self, question: Question) -> None:
        game, table = self.game, self.table
        self._catch_up()
        if any(self.crowd.shows_card(cultist.id) for cultist in table.still_in("spoiler")):
            game.correct(next(each for each in game.corrections() if each.kind == "cultist"), True)
        else:
            game.answer(question, self.crowd.suspects(question.options))

    def _vote(self, question: Question) -> None:
        poll = self.game.stage
        assert isinstance(poll, Poll)
        cast = list(self.crowd.ballots(poll.vote.voters, poll.vote.suspects).values())
        counts: Value = tuple([(suspect, cast.count(suspect)) for suspect in poll.vote.suspects])
        self.game.answer(question, counts)
