"""A table full of simulated players, in each style of play."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ...game import Event
from ...hidden.roles import Deck
from ..cards import Cards
from .gossip import Gossip
from .seats import Bot, Chicken, Fox


class RandomCrowd:
    """The pack bites a random chicken, the day exiles a random player, and every power passes."""

    def __init__(self, dealt: Deck, rng: Random, catalogue: Cards, rounds: int = 0) -> None:
        self.rng = rng

    def hear(self, event: Event) -> None:
        """Take in something that the moderator says to everyone."""

    def meet(self, awake: tuple[int, ...]) -> None:
        """These players open their eyes together."""

    def learn(self, seat: int, player: int, yes: bool) -> None:
        """One seat gets the moderator's signal about a player."""

    def bite(self, pack: tuple[int, ...], options: Sequence[Any], most: int) -> tuple[int, ...]:
        chickens = [player for player in options if player not in pack]
        return (self.rng.choice(chickens),) if chickens else ()

    def choose(self, seat: int, options: Sequence[Any]) -> Any:
        return None

    def shows_card(self, cultist: int) -> bool:
        return False

    def suspects(self, present: Sequence[Any]) -> tuple[int, ...]:
        return (self.rng.choice(present),)

    def ballots(self, voters: tuple[int, ...], suspects: tuple[int, ...]) -> dict[int, int]:
        return dict.fromkeys(voters, suspects[0])


class SensibleCrowd(RandomCrowd):
    """Hands each thing to the seats that would see it, and gives everyone a turn to speak."""

    def __init__(self, dealt: Deck, rng: Random, catalogue: Cards, rounds: int = 0) -> None:
        super().__init__(dealt, rng, catalogue)
        self.gossip = Gossip(catalogue.in_box_order(dealt), rng, catalogue, rounds)
        self.bots: dict[int, Bot] = {
            seat: (Fox if catalogue.counts_as_fox(card) else Chicken)(seat, card, self.gossip, rng)
            for seat, card in enumerate(dealt, 1)
        }
        # Nobody else ever speaks up unasked.
        self._talkers = [
            bot
            for bot in self.bots.values()
            if isinstance(bot, Chicken) and catalogue[bot.card].special
        ]

    def hear(self, event: Event) -> None:
        if event.kind == "last_words":
            self.bots[event["player"]].speak(cornered=True)
        else:
            self.gossip.hear(event)

    def meet(self, awake: tuple[int, ...]) -> None:
        for seat in awake:
            self.bots[seat].meet(awake)

    def learn(self, seat: int, player: int, yes: bool) -> None:
        self.bots[seat].learn(player, yes)

    def bite(self, pack: tuple[int, ...], options: Sequence[Any], most: int) -> tuple[int, ...]:
        # Those who only wake with the pack go along with it, and bite nobody on their own.
        foxes = [bot for seat in pack if isinstance(bot := self.bots[seat], Fox)]
        bitten = foxes[0].bite(options, most) if foxes else ()
        for fox in foxes:
            fox.see_bites(bitten)
        return bitten

    def choose(self, seat: int, options: Sequence[Any]) -> Any:
        return self.bots[seat].choose(options)

    def shows_card(self, cultist: int) -> bool:
        bot = self.bots[cultist]
        return isinstance(bot, Chicken) and bot.gives_up()

    def suspects(self, present: Sequence[Any]) -> tuple[int, ...]:
        """Two players accuse, and the first of the accused answers with a name of their own."""
        speaking = [seat for seat in present if seat not in self.gossip.silenced]
        self._talk(speaking)
        accusers = self.rng.sample(speaking, min(2, len(speaking)))
        accused = [self.bots[seat].accuse(present) for seat in accusers]
        if accused[0] in speaking:
            accused.append(self.bots[accused[0]].accuse(present))
        suspects = tuple(dict.fromkeys(accused))
        for seat in suspects:
            if seat in speaking:
                self.bots[seat].speak(cornered=True)
        self._talk(speaking)
        return suspects

    def ballots(self, voters: tuple[int, ...], suspects: tuple[int, ...]) -> dict[int, int]:
        if len(suspects) == 1:
            return super().ballots(voters, suspects)
        ballots = {seat: self.bots[seat].vote(suspects) for seat in voters}
        self.gossip.see_votes(ballots)
        return ballots

    def _talk(self, speaking: list[int]) -> None:
        for bot in self._talkers:
            if bot.seat in speaking:
                bot.speak(cornered=False)


PLAYS = {"sensible": SensibleCrowd, "random": RandomCrowd}
