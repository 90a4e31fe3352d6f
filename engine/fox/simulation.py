"""Plays a deck many times through the real game, with bots in the seats."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from ..hidden.day import Discussion
from ..hidden.opening import Deal, FillIn, Look
from ..hidden.poll import Poll
from ..hidden.roles import Deck
from ..hidden.setup import BY_HAND, OwnCard
from ..hidden.stage import Stage
from ..hidden.steps import PrivateDawn, Step
from ..hidden.table import ids
from ..questions import One, Question, Some
from .bots.crowds import PLAYS, RandomCrowd
from .cards import PRINTED, Cards
from .game import FoxGame
from .odds import Odds
from .own_cards import catalogue_with
from .setup import FoxSetup, HouseRules

# A stage goes by the kind of a question, so these need not be worded anew each time.
_NEXT, _CHOICE = Question("", "next"), Question("", "choice")
_SUSPECTS, _COUNTS = Question("", "suspects"), Question("", "counts")
_ANNOUNCE = Question("", "announce", reveals=True)
# Most of what is said, and nothing that a bot thinks about.
_UNHEEDED = frozenset(("wake", "sleep", "nightfall", "discussion"))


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


class BotsGame(FoxGame):
    """It leaves out the opening's stages that only give people time to look and listen."""

    def opening(self) -> list[Stage]:
        return [Deal(self.table), FillIn(self.table)]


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
        game = BotsGame(setup)
        dealt = tuple(rng.sample(game.table.deck, len(trial.deck)))
        crowd = PLAYS[trial.play](dealt, rng, game.table.cards, trial.rules.rounds)
        wins[Moderator(game, dealt, crowd).run()] += 1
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
            stage = game.stage
            if isinstance(stage, Step):
                self._step(stage)
            elif isinstance(stage, Discussion):
                self._discussion(stage)
            elif isinstance(stage, Poll):
                self._vote(stage)
            elif isinstance(stage, Deal):
                self._deal(stage.questions()[0])
            elif isinstance(stage, Look):
                game.answer(stage.questions()[0], True)
            else:
                game.answer(_ANNOUNCE if isinstance(stage, PrivateDawn) else _NEXT, True)
        return game.outcome.side

    def _catch_up(self) -> None:
        events, hear = self.game.events, self.crowd.hear
        for event in events[self._told :]:
            if event.audience == "table" and event.kind not in _UNHEEDED:
                hear(event)
        self._told = len(events)

    def _deal(self, question: Question) -> None:
        table = self.table
        self.game.answer(question, self.dealt)
        self.crowd.meet(ids(table.pack()))
        if pair := table.holding("paired"):
            self.crowd.meet(ids(pair))

    def _step(self, step: Step) -> None:
        game, crowd, shape = self.game, self.crowd, step.shape
        if isinstance(shape, Some):
            self._catch_up()
            pack = ids(self.table.pack())
            crowd.meet(pack)
            game.answer(_CHOICE, crowd.bite(pack, shape.options, shape.most))
        # The last option is the pass.
        elif isinstance(shape, One) and (options := shape.options[:-1]):
            self._catch_up()
            holder = self.table.holders[step.role].id
            game.answer(_CHOICE, crowd.choose(holder, options))
            if (signal := step.night.signal()) and signal.player:
                crowd.learn(holder, signal.player, signal.yes)
        game.answer(_NEXT, True)

    def _discussion(self, stage: Discussion) -> None:
        game, table = self.game, self.table
        if stage.day.has_vote and not stage.day.suspects:
            self._catch_up()
            if any(self.crowd.shows_card(cultist.id) for cultist in table.still_in("spoiler")):
                game.correct(Question("cultist", "cultist"), True)
                return
            game.answer(_SUSPECTS, self.crowd.suspects(ids(table.present())))
        game.answer(_NEXT, True)

    def _vote(self, poll: Poll) -> None:
        vote = poll.vote
        cast = list(self.crowd.ballots(vote.voters, vote.suspects).values())
        counts = tuple([(suspect, cast.count(suspect)) for suspect in vote.suspects])
        self.game.answer(_COUNTS, counts)
        self.game.answer(_ANNOUNCE, True)
