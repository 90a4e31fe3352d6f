"""The set-up of a game of Fox & Chicken, and its house rules."""

from dataclasses import dataclass
from typing import ClassVar

from ..hidden.setup import Setup, check_house_rules
from .cards import PRINTED, Cards
from .deck import check_deck
from .own_cards import OWN_CARDS, catalogue_with

REVEALS = ("night", "all", "none")
ROLL_CALLS = ("brisk", "book")
SPENT_CALLS: tuple[str | bool, ...] = ("unseen", False, True)
MOST_ROUNDS = 20


@dataclass(frozen=True)
class HouseRules:
    reveal: str = "night"
    call_spent: bool | str = False
    hen_repeats: bool = True
    vanished_is_gone: bool = False
    tied_players_vote: bool = False
    abstain: bool = False
    roll_call: str = "book"
    # The game ends after so many nights and days. 0 is no limit.
    rounds: int = 0

    @property
    def brisk(self) -> bool:
        return self.roll_call == "brisk"


def values_of(rule: str) -> tuple[str | int, ...]:
    """What a house rule can be set to."""
    if rule == "rounds":
        return tuple(range(MOST_ROUNDS + 1))
    named = {"reveal": REVEALS, "call_spent": SPENT_CALLS, "roll_call": ROLL_CALLS}
    return named.get(rule, (False, True))


@dataclass(frozen=True)
class FoxSetup(Setup):
    printed: ClassVar[Cards] = PRINTED

    rules: HouseRules = HouseRules()
    # The app's own printed cards have as many plain ones as the deck needs, so none stands in.
    printed_cards: bool = False

    @property
    def catalogue(self) -> Cards:
        return catalogue_with(self.own_cards, self.printed)

    @property
    def most_rounds(self) -> int:
        return self.rules.rounds

    def check(self) -> None:
        OWN_CARDS.check_for_a_game(self.own_cards, self.printed)
        check_deck(self.deck, self.catalogue)
        super().check()
        check_house_rules(self.rules, values_of)
