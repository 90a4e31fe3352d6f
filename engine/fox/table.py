"""The set-up of a game, and the state that lasts from one night or day to the next."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from typing import ClassVar, NamedTuple

from ..game import Event
from ..questions import Refused, Value
from .cards import PRINTED, STEPS, Catalogue
from .deck import Deck, check_deck, in_box_order
from .own_cards import MOST_IN_A_GAME, OwnCard, catalogue_with, check_own_cards

NAME_LIMIT = 100
PERSON_LIMIT = 64
REVEALS = ("night", "all", "none")
ROLL_CALLS = ("brisk", "book")
SPENT_CALLS: tuple[str | bool, ...] = ("unseen", False, True)


@dataclass(frozen=True)
class HouseRules:
    reveal: str = "night"
    call_spent: bool | str = False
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
    named = {"reveal": REVEALS, "call_spent": SPENT_CALLS, "roll_call": ROLL_CALLS}
    return named.get(rule, (False, True))


@dataclass(frozen=True)
class FoxSetup:
    """Names are in seat order, and may be empty or the same. `seed` is for the app's own draws.

    If it is not `moderated` everybody plays, so the app must deal, and a voter may abstain.
    `people` are the ids of those who sit down, in the order of the names. They mean nothing to
    the rules, and may be left out.
    """

    printed: ClassVar[Catalogue] = PRINTED

    names: tuple[str, ...]
    deck: Deck
    rules: HouseRules = HouseRules()
    app_deals: bool = False
    seed: int = 0
    moderated: bool = True
    own_cards: tuple[OwnCard, ...] = ()
    people: tuple[str, ...] = ()

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_with(self.own_cards, self.printed)

    def check(self) -> None:
        if len(self.own_cards) > MOST_IN_A_GAME:
            raise Refused("fox-own-too-many", most=MOST_IN_A_GAME)
        check_own_cards(self.own_cards, self.printed)
        check_deck(self.deck, self.catalogue)
        if len(self.deck) != len(self.names):
            raise Refused("fox-deck-size", cards=len(self.deck), players=len(self.names))
        if any(len(name) > NAME_LIMIT for name in self.names):
            raise Refused("fox-long-name", limit=NAME_LIMIT)
        if self.people and not len(self.people) == len(set(self.people)) == len(self.names):
            raise Refused("not-an-option")
        for rule in fields(HouseRules):
            if getattr(self.rules, rule.name) not in values_of(rule.name):
                raise Refused("fox-house-rule", rule=rule.name)
        if not (self.moderated or self.app_deals):
            raise Refused("fox-unmoderated")
        if not self.moderated and (by_hand := self.catalogue.among(self.deck, "by_hand")):
            raise Refused("fox-by-hand", role=by_hand[0])


@dataclass(slots=True)
class Player:
    """`card` is empty until the moderator has learnt it. `out` is the cause.

    `ward` is whom they shielded last night. `person` is who sits here, if that is known.
    """

    id: int
    name: str
    card: str = ""
    out: str = ""
    shown: bool = False
    silenced: bool = False
    vanished: bool = False
    spent: bool = False
    # A dawn has shown the table that the power is spent.
    seen_spent: bool = False
    mistakes: int = 0
    grown: bool = False
    saw_pack: bool = False
    ward: int | None = None
    person: str = ""


class Tallied(NamedTuple):
    """A vote as the room saw it. `ballots` pairs each voter with a suspect, if they were taken."""

    round: int
    runoff: bool
    counts: tuple[tuple[int, int], ...]
    ballots: tuple[tuple[int, int], ...]


@dataclass(slots=True)
class Table:
    """After a brisk roll call some cards are `unknown`. Those who are `unsure` may hold them, and
    count as plain cards of their side until the moderator knows.

    `replaced` are the people whose seats others took over. With no moderator, `said_gone` has
    each player who says that another has gone home, and who that is.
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
    # Of the first card that shields. The rules go by each player's own `ward`.
    last_ward: int | None = None
    last_eaten: tuple[int, ...] = ()
    forecast: str | None = None
    prize_last_day: int | None = None
    unknown: tuple[str, ...] = ()
    unsure: tuple[int, ...] = ()
    tallies: tuple[Tallied, ...] = ()
    cards: Catalogue = PRINTED
    replaced: tuple[str, ...] = ()
    said_gone: dict[int, int] = field(default_factory=dict)

    @classmethod
    def set(cls, setup: FoxSetup) -> "Table":
        setup.check()
        ring = [Player(seat, name) for seat, name in enumerate(setup.names, 1)]
        for player, person in zip(ring, setup.people, strict=False):
            player.person = person
        cards, players = setup.catalogue, {player.id: player for player in ring}
        deck = in_box_order(setup.deck, cards)
        return cls(setup, deck, players, ring, order=list(cards.steps), cards=cards)

    @property
    def rules(self) -> HouseRules:
        """With no moderator a ballot that is not in on time abstains, whatever the house rule."""
        rules = self.setup.rules
        return rules if self.setup.moderated else replace(rules, abstain=True)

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
            and (player.grown or (player.card and self.cards.starts_in_pack(player.card)))
        ]

    def is_in(self, card: str) -> bool:
        return card in self.holders and not self.holders[card].out

    def holding(self, power: str) -> list[Player]:
        """Who is known to hold a card with this deed or trait, whether in or out."""
        return [self.holders[card] for card in self.cards.with_power(power) if card in self.holders]

    def still_in(self, power: str) -> list[Player]:
        return [player for player in self.holding(power) if not player.out]

    def trait_of(self, player: Player) -> str:
        return self.cards.trait_of(player.card)

    def sides(self) -> tuple[int, int]:
        still_in = self.in_game()
        foxes = sum(self.cards.counts_as_fox(player.card) for player in still_in if player.card)
        return foxes, len(still_in) - foxes

    def seated(self, players: Iterable[int]) -> tuple[int, ...]:
        """These players in seat order, which says nothing about the order they were picked in."""
        wanted = set(players)
        return tuple(player.id for player in self.ring if player.id in wanted)

    def give(self, player: Player, card: str) -> None:
        player.card = card
        if self.cards[card].special:
            self.holders[card] = player

    def put_out(self, player: Player, cause: str, *, show: bool = False) -> None:
        player.out = cause
        player.shown |= show
        player.vanished = False
        self.last_loss = self.round

    def bring_back(self, player: Player) -> None:
        player.out = ""
        player.silenced = player.vanished = False
        if self.trait_of(player) == "prized":
            self.prize_last_day = None

    def tell(self, kind: str, /, **facts: Value) -> None:
        self.events.append(Event(kind, "table", facts))

    def note(self, kind: str, /, **facts: Value) -> None:
        self.events.append(Event(kind, "moderator", facts))

    def tell_seating(self) -> None:
        self.tell("seated", seats=tuple((player.id, player.name) for player in self.ring))


def ids(players: Iterable[Player]) -> tuple[int, ...]:
    return tuple([player.id for player in players])
