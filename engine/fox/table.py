"""What a table of Fox & Chicken keeps track of, and who may speak, vote and be targeted."""

from collections import Counter
from typing import ClassVar

from ..hidden.roles import Deck
from ..hidden.table import EXILED, Lift, Player, Table
from .cards import CHICKENS, FOXES, Cards
from .deck import card_for_latecomer, one_smaller
from .setup import FoxSetup

SILENCED, VANISHED = "silenced", "vanished"


class FoxTable(Table):
    causes = ("chased", "destroyed", "sold", "eaten", "dragged", "unmasked", "ruled")
    marks = (SILENCED, VANISHED)
    lifts: ClassVar = {"unsilence": Lift(SILENCED, "unsilenced")}

    setup: FoxSetup
    cards: Cards

    def __init__(self, setup: FoxSetup) -> None:
        super().__init__(setup)
        self.rules, self.printed_cards = setup.rules, setup.printed_cards
        self.last_eaten: tuple[int, ...] = ()
        self.forecast: str | None = None
        self.prize_last_day: int | None = None
        # By player: whom they shielded last night, and how many chickens they have chased off.
        self.wards: dict[int, int | None] = {}
        self.mistakes: Counter[int] = Counter()
        # Cubs that have grown up, those who woke among the pack without being of it, and those
        # whose power a dawn has shown to be spent.
        self.grown: set[int] = set()
        self.saw_pack: set[int] = set()
        self.seen_spent: set[int] = set()

    def trait_of(self, player: Player) -> str:
        return self.cards.trait_of(player.card)

    def sides(self) -> dict[str, int]:
        still_in = self.in_game()
        foxes = len([player for player in still_in if player.card in self.cards.of_the_foxes])
        return {FOXES: foxes, CHICKENS: len(still_in) - foxes}

    def card_for_latecomer(self) -> str:
        return card_for_latecomer(self.deck, self.cards)

    def one_smaller(self, deck: Deck) -> Deck | None:
        return one_smaller(deck, self.cards)

    def present(self) -> list[Player]:
        still_in = self.in_game()
        return list(filter(self.is_watching, still_in)) if self.rules.vanished_is_gone else still_in

    def pack(self) -> list[Player]:
        return [
            player
            for player in self.ring
            if not player.out
            and (player.id in self.grown or player.card in self.cards.of_the_pack)
            and VANISHED not in player.marks
        ]

    def may_speak(self, player: Player) -> bool:
        return SILENCED not in player.marks

    def is_watching(self, player: Player) -> bool:
        return VANISHED not in player.marks

    def has_last_words(self, player: Player) -> bool:
        return self.may_speak(player) and player.id not in self.saw_pack

    def weight(self, voter: Player) -> float:
        return 0 if self.trait_of(voter) == "voteless" else 1

    def weights_are_secret(self) -> bool:
        return any(not egg.shown for egg in self.holding("voteless"))

    def shows_card(self, cause: str) -> bool:
        if cause == EXILED:
            return self.rules.reveal == "all"
        return self.rules.reveal != "none" or cause == "unmasked"

    def redeals_until_dawn(self) -> bool:
        return self.rules.brisk

    def secret_marks(self, player: Player) -> dict[str, int]:
        marks = super().secret_marks(player)
        if player.id in self.grown:
            marks["grown"] = 1
        if player.id in self.mistakes:
            marks["mistakes"] = self.mistakes[player.id]
        return marks

    def counters(self) -> dict[str, int]:
        last_day = self.prize_last_day
        return {} if last_day is None else {"prize_days": last_day - self.round + 1}

    def put_out(self, player: Player, cause: str, *, at_once: bool = False) -> None:
        super().put_out(player, cause, at_once=at_once)
        player.marks.discard(VANISHED)

    def bring_back(self, player: Player) -> None:
        super().bring_back(player)
        if self.trait_of(player) == "prized":
            self.prize_last_day = None

    def forget_the_deal(self) -> None:
        super().forget_the_deal()
        self.saw_pack.clear()
