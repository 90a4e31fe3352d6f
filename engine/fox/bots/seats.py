"""One sensible player for each side. Each knows its own card, what it has seen, and the gossip."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from ..cards import HARMS
from ..deck import sides
from .gossip import CLEARED, SURE, Gossip, evidence

# How much a known card is worth biting, and so worth guarding, by its trait or else its deed.
_WORTH = {
    **dict.fromkeys(("inspect", "prized"), 5.0),
    **dict.fromkeys(("turncoat", "infiltrator", "shield", "chase"), 3.0),
    **dict.fromkeys(("revive", "companion", "unmask", "asks_special", "bite", "destroy"), 2.0),
    "drag": 0.1,
    "shell": 0.01,
    "voteless": 0.001,
}


class Bot(ABC):
    def __init__(self, seat: int, card: str, gossip: Gossip, rng: Random) -> None:
        self.seat = seat
        self.card = card
        self.gossip = gossip
        self.rng = rng
        self.pack: set[int] = set()
        self.findings: dict[int, bool] = {}
        self._rules, self._powers = gossip.cards[card], gossip.powers
        self._power = self._powers[card]

    def meet(self, awake: Iterable[int]) -> None:
        """See who else has their eyes open."""
        self.pack.update(awake)

    def learn(self, player: int, yes: bool) -> None:
        self.findings[player] = yes

    @abstractmethod
    def choose(self, options: Sequence[Any]) -> Any:
        """Use the card's power at night. None is a pass."""

    @abstractmethod
    def speak(self, *, cornered: bool) -> None:
        """Claim a card and report, or keep quiet. The accused and the departing are cornered."""

    @abstractmethod
    def opinion(self) -> dict[int, float]:
        """How much this player wants each one in the game out of it."""

    def accuse(self, players: Sequence[int]) -> int:
        return self.vote(players)

    def vote(self, players: Sequence[int]) -> int:
        return self._most_wanted(players, self.opinion())

    def _worth(self, card: str) -> float:
        return _WORTH.get(self._powers[card], 1)

    def _unchecked(self, players: Sequence[int]) -> list[int]:
        return [each for each in players if each not in self.findings and each != self.seat]

    def _most_wanted(self, players: Sequence[int], opinion: dict[int, float]) -> int:
        mood, random = self.gossip.mood, self.rng.random
        choice, most = players[0], 0.0
        for player in players:
            wish = opinion[player] * mood[player] * (0.5 + random())
            if wish > most and player != self.seat:
                choice, most = player, wish
        return choice

    def _draw(self, weights: dict[int, float]) -> int | None:
        """Usually the heaviest, but never predictably."""
        random = self.rng.random
        choice, most = None, -1.0
        for player, weight in weights.items():
            if (wish := weight * random()) > most:
                choice, most = player, wish
        return choice


class Chicken(Bot):
    """Anyone who wins with the chickens. It never lies."""

    def __init__(self, seat: int, card: str, gossip: Gossip, rng: Random) -> None:
        super().__init__(seat, card, gossip, rng)
        self.hunches: dict[int, float] = {}

    def meet(self, awake: Iterable[int]) -> None:
        for player in awake:
            if player != self.seat:
                self.hunches[player] = CLEARED if self._power == "paired" else SURE
                # It gives one name away at most: a whole list would leave no game to play.
                if self._power == "turncoat" and not self.findings:
                    self.findings[player] = True

    def learn(self, player: int, yes: bool) -> None:
        super().learn(player, yes)
        self.hunches[player] = evidence(self.gossip.deck, self.card, yes, self.gossip.cards)

    def choose(self, options: Sequence[Any]) -> Any:
        gossip, suspicion = self.gossip, self.gossip.suspicion()
        match deed := self._rules.ability.deed:
            case "by_hand":
                return None
            case "inspect":
                return self._draw({p: suspicion[p] for p in self._unchecked(options)})
            case "shield" | "companion":
                worth = {p: self._worth(card) for p, card in gossip.known_as().items()}
                return self._draw({p: worth.get(p, 1) / max(1, suspicion[p]) for p in options})
            case "revive":
                cards = {p: gossip.shown.get(p, "") for p in options}
                wanted = (p for p, card in cards.items() if self._powers[card] != "voteless")
                return self._draw({p: self._worth(cards[p]) for p in wanted})
            case "drag":
                return self._draw({p: suspicion[p] for p in options})
        suspect = self._draw({p: suspicion[p] for p in options if p != self.seat})
        # A wrong vanishing or silencing costs little; a wrong chase or unmasking costs a chicken.
        needed = 0.4 if deed in ("vanish", "silence") or self._desperate() else 0.6
        if gossip.last_night:
            # Shares decide, and a fox is a larger share of its side than a chicken is.
            needed = sides(gossip.deck, gossip.cards)[0] / len(gossip.deck)
        if suspect is None or gossip.chance(suspect, suspicion) < needed:
            return None
        return suspect

    def speak(self, *, cornered: bool) -> None:
        gossip = self.gossip
        if not self._rules.special:
            return
        # Whether this player has spoken up already, or an impostor has.
        claimed = self.card in gossip.claims.values()
        if cornered or claimed or self._has_news():
            gossip.claim(self.seat, self.card, self.findings)

    def opinion(self) -> dict[int, float]:
        opinion = self._public_opinion()
        if self.hunches:
            opinion = opinion.copy()
            for player, hunch in self.hunches.items():
                if player in opinion:
                    opinion[player] *= hunch
        return opinion

    def accuse(self, players: Sequence[int]) -> int:
        if self._power == "infiltrator":
            return self._most_wanted(players, self._public_opinion())
        return self.vote(players)

    def gives_up(self) -> bool:
        """The Cultist would rather that nobody won than that the foxes did."""
        return len(self.gossip.in_game) <= 2 * self.gossip.foxes_left

    def _public_opinion(self) -> dict[int, float]:
        gossip = self.gossip
        if gossip.has_an_egg and gossip.foxes_left < 2:
            # The egg must go before the last fox does.
            eggs = (p for p, card in gossip.claims.items() if self._powers[card] == "voteless")
            return gossip.suspicion() | dict.fromkeys(eggs, SURE**2)
        return gossip.suspicion()

    def _desperate(self) -> bool:
        gossip = self.gossip
        return gossip.prize_days is not None or len(gossip.in_game) <= 2 * gossip.foxes_left + 2

    def _has_news(self) -> bool:
        if self._power == "voteless":
            # Its first vote would give it away anyhow.
            return True
        if self._power == "turncoat":
            return self.rng.random() < 0.25
        news = [self.hunches[p] for p in self.findings if p in self.gossip.in_game]
        return len(news) >= 3 or any(hunch > 4 for hunch in news)


class Fox(Bot):
    """Anyone who wins with the foxes. It takes all who wake with the pack for friends."""

    def __init__(self, seat: int, card: str, gossip: Gossip, rng: Random) -> None:
        super().__init__(seat, card, gossip, rng)
        self.pack.add(seat)
        self.bitten: list[int] = []
        self.tonight: tuple[int, ...] = ()

    def learn(self, player: int, yes: bool) -> None:
        super().learn(player, yes)
        if yes and self._power == "inspect":
            self.pack.add(player)

    def see_bites(self, players: tuple[int, ...]) -> None:
        self.tonight = players
        self.bitten += players

    def bite(self, options: Sequence[Any], most: int) -> tuple[int, ...]:
        prey, random = self._prey(options), self.rng.random
        # One who has survived a bite is guarded, or has a shell.
        for player in self.bitten:
            if player in prey:
                prey[player] *= 0.3
        return tuple(sorted(prey, key=lambda player: -prey[player] * random())[:most])

    def choose(self, options: Sequence[Any]) -> Any:
        deed = self._rules.ability.deed
        if deed == "forecast":
            return "foxes"
        if deed == "cancel":
            return min(options, key=HARMS.index)
        if deed == "by_hand":
            return None
        if deed == "inspect":
            return self._draw(self._prey(self._unchecked(options)))
        if deed == "shield":
            # A chicken may have a bite of its own. Anyone else would be kept from the pack.
            suspicion = self.gossip.suspicion()
            return self._draw({p: suspicion[p] for p in options if p in self._friends()})
        prey = self._prey([player for player in options if player not in self.tonight])
        target = self._draw(prey)
        # A power that works once is kept for a while, in the hope of a better target.
        can_wait = self._rules.ability.uses and not self.gossip.last_night
        if target is None or (can_wait and prey[target] * self.rng.random() < 0.6):
            return None
        return target

    def speak(self, *, cornered: bool) -> None:
        gossip = self.gossip
        if not cornered or self.seat in gossip.claims or self.seat not in gossip.in_game:
            return
        cards = list(gossip.claims.values())
        for player, card in gossip.claims.items():
            seer = self._powers[card] in ("inspect", "turncoat")
            exposed = seer and gossip.reports[player].get(self.seat)
            if exposed and cards.count(card) == 1 and player not in gossip.shown:
                if self.rng.random() < 0.6:
                    gossip.claim(self.seat, card, {player: True})
                return
        if self.rng.random() < 0.3 and (free := gossip.unaccounted(self._disguises())):
            gossip.claim(self.seat, self.rng.choice(free), {})

    def opinion(self) -> dict[int, float]:
        opinion = self.gossip.suspicion().copy()
        for friend in self._friends():
            if friend in opinion:
                # Only a lean: a pack that always voted as one would be spotted.
                opinion[friend] *= 0.6
        return opinion

    def _disguises(self) -> list[str]:
        return [
            card.id for card in self.gossip.cards.values() if card.ability.step and not card.fox
        ]

    def _friends(self) -> set[int]:
        # Of two who claim the Vegan Fox, the second is a friend's bluff.
        for spy in self.gossip.spies:
            if spy in self.pack:
                return self.pack - {spy}
        return self.pack

    def _prey(self, options: Sequence[int]) -> dict[int, float]:
        gossip, friends = self.gossip, self._friends()
        prey = {player: 1.0 for player in options if player not in friends}
        for player, card in (gossip.claims | gossip.shown).items():
            if player in prey:
                prey[player] = _WORTH.get(self._powers[card], 1)
        # The table may yet exile a chicken that it suspects, which saves a bite.
        for player, suspicion in gossip.suspicion().items():
            if suspicion > 2 and player in prey:
                prey[player] *= 0.5
        # Whoever it has found out and is no friend holds a special card.
        for player, yes in self.findings.items():
            if yes and player in prey:
                prey[player] *= 2
        return prey
