"""What a table of Werewolf keeps track of from one night or day to the next."""

from collections import Counter
from dataclasses import dataclass, field

from ..hidden.roles import Deck
from ..hidden.table import Player, Table
from .cards import GOD, GOOD, LOVERS, VILLAGER, WOLVES, Cards
from .deck import card_for_latecomer, one_smaller
from .setup import WerewolfSetup

# The causes of going out at dawn, in their order of precedence. The last three are also links.
POISONED, DREAMT, REFLECTED, HUNTED, KNIFED = "poisoned", "dreamt", "reflected", "hunted", "knifed"
CHARMED, HEARTBREAK = "charmed", "heartbreak"
# The causes by day, besides exile and the links.
SHOT, EXPLODED, TAKEN, DUELLED = "shot", "exploded", "taken", "duelled"
# What the table is told in place of a cause: of a dawn, and of a link by day.
BY_NIGHT, FOLLOWED = "night", "followed"


@dataclass(slots=True)
class Election:
    """`stood` are all who ever did, and `running` those of them who are still candidates."""

    stood: tuple[int, ...] = ()
    running: tuple[int, ...] = ()
    # Whether a self-destruct has stopped it once.
    put_off: bool = False


@dataclass(slots=True)
class LatestNight:
    """`pointed_at` is by card. The sleeper and the charmed player are those it landed on."""

    pointed_at: dict[str, int] = field(default_factory=dict)
    sleeper: int | None = None
    charmed: int | None = None
    frightened: frozenset[int] = frozenset()


class WolfTable(Table):
    causes = (POISONED, DREAMT, REFLECTED, HUNTED, KNIFED, CHARMED, HEARTBREAK, "ruled")

    setup: WerewolfSetup
    cards: Cards

    def __init__(self, setup: WerewolfSetup) -> None:
        super().__init__(setup)
        self.rules = setup.rules
        self.latest_night = LatestNight()
        self.lovers: tuple[int, ...] = ()
        self.model: int | None = None
        self.swapped_before: set[int] = set()
        # The card that the Machine Wolf has learnt.
        self.learnt = ""
        # The Idiot, once the vote has shown him and he has stayed.
        self.spared: int | None = None
        self.sheriff: int | None = None
        self.election: Election | None = None
        # By round: who went out by exile.
        self.exiles: dict[int, int] = {}
        # The Blood Moon Disciple's nights: when the gods are sealed, and when he has a last knife.
        self.sealed_night = self.last_knife_night = 0
        # The last round whose dawn has been announced, and all who went out at a dawn.
        self.dawns_told = 0
        self.out_at_dawn: set[int] = set()
        # Those who went out in a way that gives them last words, and a shot.
        self.granted_last_words: set[int] = set()
        self.armed: set[int] = set()
        # With no judge: who has tapped to concede today. Only the wolves' taps count.
        self.giving_up: set[int] = set()

    def holder(self, card: str) -> int | None:
        """Who is known to hold a card, whether in or out."""
        return self.holders[card].id if card in self.holders else None

    def is_wolf(self, player: int) -> bool:
        return self.cards.is_wolf(self.players[player].card)

    def looks_good(self, player: int) -> bool:
        """As the Seer and the Bear see it."""
        return not self.is_wolf(player) or player == self.holder("hidden_wolf")

    def is_last_wolf(self, wolf: Player) -> bool:
        return not any(self.is_wolf(each.id) for each in self.in_game() if each is not wolf)

    def has_gun(self, player: Player) -> bool:
        return self.cards.gives_a_gun(player.card, self.learnt) and SHOT not in player.used

    def can_vote(self) -> list[Player]:
        """They are also those who can be voted for."""
        return [player for player in self.in_game() if player.id != self.spared]

    def side_of(self, player: Player) -> str:
        """The side that a player is on, which love can make another than the card's."""
        if self.lovers and (player.id in self.lovers or player.card == "cupid"):
            wolves_in_love = sum(map(self.is_wolf, self.lovers))
            return (GOOD, LOVERS, WOLVES)[wolves_in_love]
        return self.cards[player.card].side

    def counts_as(self, player: Player) -> str:
        """For victory: `WOLVES`, `GOD`, `VILLAGER`, `LOVERS`, or nothing."""
        side = self.side_of(player)
        if player.id == self.spared and self.rules.idiot == "counts_as_out":
            return ""
        if side == GOOD:
            return GOD if self.cards.has(player.card, GOD) else VILLAGER
        # A Cupid who wins with the wolves is neither wolf nor good.
        return side if side == LOVERS or self.is_wolf(player.id) else ""

    def sides(self) -> dict[str, int]:
        """A card that is still unknown counts as itself, not as its holder's stand-in."""
        counts = Counter(self.counts_as(player) for player in self.in_game() if player.card)
        for card in self.unknown:
            if not self.cards.has(card, VILLAGER):
                counts.update({WOLVES if self.cards.is_wolf(card) else GOD: 1, VILLAGER: -1})
        shown = (WOLVES, GOD, VILLAGER, LOVERS) if counts[LOVERS] else (WOLVES, GOD, VILLAGER)
        return {each: counts[each] for each in shown}

    def card_for_latecomer(self) -> str:
        return card_for_latecomer(self.deck, self.cards)

    def one_smaller(self, deck: Deck) -> Deck | None:
        return one_smaller(deck, self.cards)

    def put_out(self, player: Player, cause: str, *, at_once: bool = False) -> None:
        """A sheriff who goes at once cannot pass the badge. The moderator may give it out again."""
        super().put_out(player, cause, at_once=at_once)
        if at_once and player.id == self.sheriff:
            self.sheriff = None

    def bring_back(self, player: Player) -> None:
        super().bring_back(player)
        for group in (self.out_at_dawn, self.granted_last_words, self.armed):
            group.discard(player.id)
        self.exiles = {day: exile for day, exile in self.exiles.items() if exile != player.id}
        if player.card == "blood_moon":
            self.sealed_night = self.last_knife_night = 0

    def has_last_words(self, player: Player) -> bool:
        return player.id in self.granted_last_words

    def weight(self, voter: Player) -> float:
        if voter.id == self.spared:
            return 0
        return 1.5 if voter.id == self.sheriff else 1

    def shows_card(self, cause: str) -> bool:
        return self.rules.reveal

    def public_cause(self, player: Player) -> str:
        if player.id in self.out_at_dawn:
            return BY_NIGHT
        return FOLLOWED if player.out in (CHARMED, HEARTBREAK) else player.out

    def public_marks(self, player: Player) -> tuple[str, ...]:
        marks = []
        if player.id == self.sheriff:
            marks.append("sheriff")
        if player.id == self.spared and not player.out:
            marks.append("no_vote")
        if self.election and player.id in self.election.stood and not player.out:
            marks.append("candidate" if player.id in self.election.running else "withdrawn")
        return tuple(marks)

    def secret_marks(self, player: Player) -> dict[str, int]:
        marks = []
        if player.out and player.out != self.public_cause(player):
            marks.append(player.out)
        if player.id in self.lovers:
            marks.append("lover")
        if player.id == self.model:
            marks.append("model")
        if not player.out:
            marks += self._powers_left(player)
        return dict.fromkeys(marks, 1)

    def own_marks(self, player: Player) -> dict[str, int]:
        marks = self._powers_left(player) if player.card == "witch" else []
        return dict.fromkeys([*marks, *(["gives_up"] if player.id in self.giving_up else [])], 1)

    def _powers_left(self, player: Player) -> list[str]:
        if player.card == "witch":
            left = [potion for potion in ("antidote", "poison") if potion not in player.used]
            return [f"has_{potion}" for potion in left] or ["spent"]
        if player.card == "machine_wolf":
            return ["has_learnt"] if self.learnt else []
        return ["spent"] if player.used else []
