"""What the whole table knows: the announcements, the claims and the votes."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from random import Random

from ...game import Event
from ...hidden.roles import Deck
from ..cards import Cards
from ..deck import sides

# Suspicion is a factor on the odds that a player is a fox: 1 says nothing either way.
SURE = 30.0
CLEARED = 1 / SURE
_BELIEVED, _DISPUTED = 0.1, 3.5
_VOTED_FOR_FOX, _VOTED_FOR_CHICKEN = 0.7, 1.1
_SPIES = ("turncoat", "infiltrator")


def finds(role: str, card: str, catalogue: Cards) -> bool:
    """The yes or no that an honest holder of `role` reports about a card."""
    if catalogue[role].ability.signals:
        return catalogue.signal(role, card)
    return catalogue[card].fox or catalogue[card].in_pack


@lru_cache(maxsize=256)
def evidence(deck: Deck, role: str, yes: bool, catalogue: Cards) -> float:
    """How much likelier this finding is about a fox of this deck than about a chicken."""
    foxes, chickens = sides(deck, catalogue)
    fitting = tuple(card for card in deck if finds(role, card, catalogue) == yes)
    of_foxes, of_chickens = sides(fitting, catalogue)
    if not of_chickens:
        return SURE
    return max(CLEARED, min(SURE, (of_foxes / foxes) / (of_chickens / chickens)))


@lru_cache(maxsize=16)
def _powers(catalogue: Cards) -> dict[str, str]:
    """By card: its trait, or else its deed. A card that is not known has neither."""
    return {"": "", **{card.id: card.trait or card.ability.deed for card in catalogue.values()}}


class Gossip:
    def __init__(self, deck: Deck, rng: Random, catalogue: Cards, rounds: int = 0) -> None:
        self.deck, self.cards, self.powers = deck, catalogue, _powers(catalogue)
        self.has_an_egg = bool(catalogue.among(deck, "voteless"))
        self.in_game = list(range(1, len(deck) + 1))
        self.silenced: set[int] = set()
        self.shown: dict[int, str] = {}
        self.claims: dict[int, str] = {}
        self.reports: dict[int, dict[int, bool]] = {}
        # Those who say that they wake with the pack and are not of it, the earliest claim first.
        self.spies: list[int] = []
        self.prize_days: int | None = None
        self._rounds, self._dawns = rounds, 0
        # Whom the talk happens to turn against today. It is why a table votes in herds.
        self.mood: dict[int, float] = {}
        self._rng = rng
        self._foxes = float(sides(deck, catalogue)[0])
        # A guess, since some cards leave unseen.
        self.foxes_left = max(1.0, self._foxes)
        # By claimant: what their reports say of each player, if they are true.
        self._evidence: dict[int, list[tuple[int, float]]] = {}
        self._voters: dict[int, list[int]] = {}
        self._record = dict.fromkeys(self.in_game, 1.0)
        # Both are worked out when first wanted after something has been shown or claimed.
        self._suspicion: dict[int, float] | None = None
        self._trust: dict[int, float] | None = None

    def hear(self, event: Event) -> None:
        match event.kind:
            case "out" | "exiled":
                self._lose(event["player"], event["card"])
            case "back":
                self.in_game.append(event["player"])
                self._suspicion = None
            case "silenced":
                self.silenced.add(event["player"])
            case "prize_days":
                self.prize_days = event["days"]
            case "daybreak":
                self._dawns += 1
                self.silenced.clear()
                self.prize_days = None
                random = self._rng.random
                self.mood = {player: 0.5 + random() for player in self._record}

    @property
    def last_night(self) -> bool:
        """By night: whether the limit on rounds leaves no other."""
        return self._dawns + 1 == self._rounds

    def claim(self, player: int, card: str, findings: Mapping[int, bool]) -> None:
        if self.claims.get(player) != card or self.reports[player] != findings:
            self.claims[player] = card
            self.reports[player] = dict(findings)
            self._evidence[player] = [
                (about, evidence(self.deck, card, yes, self.cards))
                for about, yes in findings.items()
            ]
            self.spies = [p for p, its in self.claims.items() if self.powers[its] in _SPIES]
            self._suspicion = self._trust = None

    def see_votes(self, ballots: Mapping[int, int]) -> None:
        for voter, suspect in ballots.items():
            self._voters.setdefault(suspect, []).append(voter)

    def suspicion(self) -> dict[int, float]:
        """For each player in the game."""
        if self._suspicion is None:
            odds = self._record.copy()
            for player, trust in self.trust().items():
                odds[player] *= _BELIEVED if trust == 1 else _DISPUTED if trust else SURE
                for about, weight in self._evidence[player]:
                    odds[about] *= weight**trust
            for player in self.shown:
                # Only chickens come back with their card shown.
                odds[player] = CLEARED**2
            self._suspicion = {player: odds[player] for player in self.in_game}
        return self._suspicion

    def chance(self, player: int, suspicion: Mapping[int, float]) -> float:
        """Roughly how likely a player is to be a fox."""
        return min(1.0, self.foxes_left * suspicion[player] / sum(suspicion.values()))

    def trust(self) -> dict[int, float]:
        """For each claimant: none once caught lying, and shared among those who claim one card."""
        if self._trust is None:
            standing = {p: card for p, card in self.claims.items() if not self._caught(p, card)}
            cards = list(standing.values())
            self._trust = {
                p: 1 / cards.count(standing[p]) if p in standing else 0 for p in self.claims
            }
        return self._trust

    def known_as(self) -> dict[int, str]:
        """The card of each player in the game who has shown one, or is believed."""
        believed = {p: self.claims[p] for p, trust in self.trust().items() if trust == 1}
        return {p: card for p, card in (believed | self.shown).items() if p in self.in_game}

    def unaccounted(self, cards: Iterable[str]) -> list[str]:
        """Those of these cards that are in the deck, and that nobody has shown or claimed."""
        seen = {*self.shown.values(), *self.claims.values()}
        return [card for card in cards if card in self.deck and card not in seen]

    def _caught(self, player: int, card: str) -> bool:
        shown = self.shown
        if player in shown:
            return shown[player] != card
        return card in shown.values() or any(
            about in shown and finds(card, shown[about], self.cards) != yes
            for about, yes in self.reports[player].items()
        )

    def _lose(self, player: int, card: str | None) -> None:
        if card is None:
            self._foxes -= self.chance(player, self.suspicion())
        else:
            self.shown[player], self._trust = card, None
            fox = self.cards.counts_as_fox(card)
            self._foxes -= fox
            for voter in self._voters.pop(player, ()):
                self._record[voter] *= _VOTED_FOR_FOX if fox else _VOTED_FOR_CHICKEN
        self.foxes_left = max(1.0, self._foxes)
        self.in_game.remove(player)
        self._suspicion = None
