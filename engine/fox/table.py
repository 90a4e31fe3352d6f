"""The set-up of a game, and the state that lasts from one night or day to the next."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from ..game import Event
from ..questions import Refused, Value
from .cards import CARDS, STEPS, counts_as_fox, starts_in_pack
from .deck import Deck, check_deck, in_box_order

NAME_LIMIT = 100
REVEALS = ("night", "all", "none")
ROLL_CALLS = ("brisk", "book")


@dataclass(frozen=True)
class HouseRules:
    reveal: str = "night"
    call_spent: bool = False
    hen_repeats: bool = True
    vanished_is_gone: bool = False
    tied_players_vote: bool = False
    abstain: bool = False
    roll_call: str = "book"

    @property
    def brisk(self) -> bool:
        return self.roll_call == "brisk"


def values_of(rule: str) -> tuple[str | bool, ...]:
    """What a house rule can be set to."""
    return {"reveal": REVEALS, "roll_call": ROLL_CALLS}.get(rule, (False, True))


@dataclass(frozen=True)
class FoxSetup:
    """Names are in seat order, and may be empty or the same. `seed` is for the app's own draws.

    If it is not `moderated` everybody plays, so the app must deal, and a voter may abstain.
    """

    names: tuple[str, ...]
    deck: Deck
    rules: HouseRules = HouseRules()
    app_deals: bool = False
    seed: int = 0
    moderated: bool = True

    def check(self) -> None:
        check_deck(self.deck)
        if len(self.deck) != len(self.names):
            raise Refused("fox-deck-size", cards=len(self.deck), players=len(self.names))
        if any(len(name) > NAME_LIMIT for name in self.names):
            raise Refused("fox-long-name", limit=NAME_LIMIT)
        for rule in fields(HouseRules):
            if getattr(self.rules, rule.name) not in values_of(rule.name):
                raise Refused("fox-house-rule", rule=rule.name)
        if not (self.moderated or (self.app_deals and self.rules.abstain)):
            raise Refused("fox-unmoderated")


@dataclass(slots=True)
class Player:
    """`card` is empty until the moderator has learnt it. `out` is the cause."""

    id: int
    name: str
    card: str = ""
    out: str = ""
    shown: bool = False
    silenced: bool = False
    vanished: bool = False
    spent: bool = False
    mistakes: int = 0
    grown: bool = False
    saw_pack: bool = False


class Tallied(NamedTuple):
    """A vote as it was announced. `ballots` pairs each voter with a suspect, if they were taken."""

    round: int
    runoff: bool
    counts: tuple[tuple[int, int], ...]
    ballots: tuple[tuple[int, int], ...]


@dataclass(slots=True)
class Table:
    """After a brisk roll call some cards are `unknown`. Those who are `unsure` may hold them, and
    count as plain cards of their side until the moderator knows.
    """

    setup: FoxSetup
    deck: Deck
    players: dict[int, Player]
    ring: list[Player]
    events: list[Event] = field(default_factory=list)
    holders: dict[str, Player] = field(default_factory=dict)
    order: list[str] = field(default_factory=lambda: list(STEPS))
    round: int = 0
    last_loss: int = 0
    last_ward: int | None = None
    last_eaten: tuple[int, ...] = ()
    forecast: str | None = None
    prize_last_day: int | None = None
    unknown: tuple[str, ...] = ()
    unsure: tuple[int, ...] = ()
    tallies: tuple[Tallied, ...] = ()

    @classmethod
    def set(cls, setup: FoxSetup) -> "Table":
        setup.check()
        ring = [Player(seat, name) for seat, name in enumerate(setup.names, 1)]
        return cls(setup, in_box_order(setup.deck), {player.id: player for player in ring}, ring)

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    def in_game(self) -> list[Player]:
        return [player for player in self.ring if not player.out]

    def present(self) -> list[Player]:
        """Those who can be targeted and voted for."""
        gone = self.rules.vanished_is_gone
        return [player for player in self.ring if not (player.out or (gone and player.vanished))]

    def pack(self) -> list[Player]:
        return [
            player
            for player in self.ring
            if not (player.out or player.vanished)
            and (player.grown or (player.card and starts_in_pack(player.card)))
        ]

    def is_in(self, card: str) -> bool:
        return card in self.holders and not self.holders[card].out

    def sides(self) -> tuple[int, int]:
        still_in = self.in_game()
        foxes = sum(counts_as_fox(player.card) for player in still_in if player.card)
        return foxes, len(still_in) - foxes

    def seated(self, players: Iterable[int]) -> tuple[int, ...]:
        """These players in seat order, which says nothing about the order they were picked in."""
        wanted = set(players)
        return tuple(player.id for player in self.ring if player.id in wanted)

    def give(self, player: Player, card: str) -> None:
        player.card = card
        if CARDS[card].special:
            self.holders[card] = player

    def put_out(self, player: Player, cause: str, *, show: bool = False) -> None:
        player.out = cause
        player.shown |= show
        player.vanished = False
        self.last_loss = self.round

    def bring_back(self, player: Player) -> None:
        player.out = ""
        player.silenced = player.vanished = False
        if player.card == "prize_chicken":
            self.prize_last_day = None

    def tell(self, kind: str, /, **facts: Value) -> None:
        self.events.append(Event(kind, "table", facts))

    def note(self, kind: str, /, **facts: Value) -> None:
        self.events.append(Event(kind, "moderator", facts))

    def tell_seating(self) -> None:
        self.tell("seated", seats=tuple((player.id, player.name) for player in self.ring))


def ids(players: Iterable[Player]) -> tuple[int, ...]:
    return tuple([player.id for player in players])
