"""The players and their cards: the state that lasts from one night or day to the next."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from ..game import Event
from ..questions import Value
from .roles import Ability, Deck
from .setup import Setup
from .turn import Finding

# Causes of going out that every game has.
LEFT, RULED, EXILED = "left", "ruled", "exiled"


@dataclass(slots=True, eq=False)
class Player:
    """`card` is empty until the moderator has learnt it, and `out` is the cause.

    The table knows their `marks`, but not which deeds they have `used`. `person` is who sits here.
    """

    id: int
    name: str
    person: str = ""
    card: str = ""
    out: str = ""
    shown: bool = False
    marks: set[str] = field(default_factory=set)
    used: tuple[str, ...] = ()

    def can_use(self, ability: Ability) -> bool:
        return ability.uses is None or self.used.count(ability.deed) < ability.uses


class Tallied(NamedTuple):
    """A vote as the room saw it. `ballots` pairs each voter with a suspect, if they were taken.

    `weights` has the voters who are known to count for more than one, and for how much.
    """

    round: int
    runoff: bool
    counts: tuple[tuple[int, int], ...]
    ballots: tuple[tuple[int, int], ...]
    abstained: tuple[int, ...] = ()
    weights: tuple[tuple[int, float], ...] = ()
    election: bool = False


class Lift(NamedTuple):
    """A mark that the moderator can take off a player, and the event that says so."""

    mark: str
    event: str


class Table(ABC):
    """A rule set overrides the methods at the end, wherever its rules differ."""

    # What a dawn can do to a player. One who has several causes goes out with the first.
    causes: ClassVar[tuple[str, ...]]
    marks: ClassVar[tuple[str, ...]] = ()
    # By the key of the correction.
    lifts: ClassVar[Mapping[str, Lift]] = {}

    def __init__(self, setup: Setup) -> None:
        setup.check()
        self.setup, self.cards = setup, setup.catalogue
        self.deck = self.cards.in_box_order(setup.deck)
        people = setup.people or ("",) * len(setup.names)
        self.ring = [
            Player(seat, name, person)
            for seat, (name, person) in enumerate(zip(setup.names, people, strict=True), 1)
        ]
        self.players = {player.id: player for player in self.ring}
        # With no moderator a ballot that is not in on time abstains, whatever the house rule.
        self.may_abstain = setup.rules.abstain or not setup.moderated
        self.events: list[Event] = []
        self.holders: dict[str, Player] = {}
        self.order = list(self.cards.steps)
        self.round = self.last_loss = 0
        self.tallies: tuple[Tallied, ...] = ()
        # Those who have just gone out, until the day has them down for last words.
        self.going_out: list[Player] = []
        # Who woke as the pack in the roll call. After a brisk one some cards are still `unknown`:
        # those who are `unsure` may hold them, and count as plain cards until the moderator knows.
        self.woke_as_pack: tuple[int, ...] = ()
        self.unknown: tuple[str, ...] = ()
        self.unsure: tuple[int, ...] = ()
        # By player: all that they have been told by night.
        self.findings: dict[int, tuple[Finding, ...]] = {}
        # The people whose seats others took over.
        self.replaced: tuple[str, ...] = ()
        # With no moderator: each player who says that another has gone home, and who that is.
        self.said_gone: dict[int, int] = {}

    def in_game(self) -> list[Player]:
        return [player for player in self.ring if not player.out]

    def holding(self, power: str) -> list[Player]:
        """Who is known to hold a card with this deed or tag, whether in or out."""
        return [self.holders[card] for card in self.cards.with_power(power) if card in self.holders]

    def still_in(self, power: str) -> list[Player]:
        return [player for player in self.holding(power) if not player.out]

    def seated(self, players: Iterable[int]) -> tuple[int, ...]:
        """These players in seat order, which says nothing about the order they were picked in."""
        wanted = set(players)
        return tuple([player.id for player in self.ring if player.id in wanted])

    def give(self, player: Player, card: str) -> None:
        player.card = card
        if self.cards[card].special:
            self.holders[card] = player

    def put_out(self, player: Player, cause: str, *, at_once: bool = False) -> None:
        """One who goes `at_once` shows no card, says no last words and sets off no power."""
        player.out, self.last_loss = cause, self.round
        if not at_once:
            player.shown |= self.shows_card(cause)
            self.going_out.append(player)

    def bring_back(self, player: Player) -> None:
        player.out = ""
        player.marks.clear()

    def tell(self, kind: str, /, **facts: Value) -> None:
        self.events.append(Event(kind, "table", facts))

    def note(self, kind: str, /, **facts: Value) -> None:
        self.events.append(Event(kind, "moderator", facts))

    def inform(self, player: Player, *found: Finding) -> None:
        self.findings[player.id] = (*self.findings.get(player.id, ()), *found)

    def tell_seating(self) -> None:
        self.tell("seated", seats=tuple([(player.id, player.name) for player in self.ring]))

    # What a rule set decides.

    @abstractmethod
    def sides(self) -> dict[str, int]:
        """How many of each side are in the game, as victory counts them."""

    @abstractmethod
    def card_for_latecomer(self) -> str: ...

    @abstractmethod
    def one_smaller(self, deck: Deck) -> Deck | None:
        """The deck for one player fewer, if a card can be spared."""

    def present(self) -> list[Player]:
        """Those who can be targeted and voted for."""
        return self.in_game()

    def pack(self) -> list[Player]:
        return [p for p in self.in_game() if p.card and self.cards[p.card].in_pack]

    def may_speak(self, player: Player) -> bool:
        return True

    def is_watching(self, player: Player) -> bool:
        """Whether their eyes are open by day."""
        return True

    def has_last_words(self, player: Player) -> bool:
        return self.may_speak(player)

    def weight(self, voter: Player) -> float:
        """What their vote counts for. One of no weight is no voter."""
        return 1

    def weights_are_secret(self) -> bool:
        """Whether a count of the votes could give a card away."""
        return False

    def shows_card(self, cause: str) -> bool:
        return False

    def public_cause(self, player: Player) -> str:
        """What the table knows of why they are out."""
        return player.out

    def public_marks(self, player: Player) -> tuple[str, ...]:
        if player.out or not player.marks:
            return ()
        return tuple([mark for mark in self.marks if mark in player.marks])

    def redeals_until_dawn(self) -> bool:
        """Whether a misdeal may show only in the first night, as holders are learnt then."""
        return True

    def secret_marks(self, player: Player) -> dict[str, int]:
        """What the moderator is reminded of beside a card, each with how often it is so."""
        return {"spent": 1} if player.used else {}

    def own_marks(self, player: Player) -> dict[str, int]:
        """What a player is reminded of beside their own card."""
        return {}

    def counters(self) -> dict[str, int]:
        """What the table is counting down today."""
        return {}

    def forget_the_deal(self) -> None:
        for player in self.ring:
            player.card = ""
        self.holders.clear()
        self.findings.clear()
        self.woke_as_pack = self.unsure = self.unknown = ()
        self.round = self.last_loss = 0


def ids(players: Iterable[Player]) -> tuple[int, ...]:
    return tuple([player.id for player in players])
