"""The set-up of a game of Werewolf, and its house rules."""

from dataclasses import dataclass

from ..hidden.setup import Setup, check_house_rules
from .cards import PRINTED, Cards
from .deck import check_deck
from .own_cards import OWN_CARDS, catalogue_with

_NAMED_VALUES = {
    "victory": ("side", "all", "parity", "outnumber"),
    "sheriff": ("none", "single", "double"),
    "witch_saves_self": ("never", "first_night", "always"),
    "guard_and_antidote": ("dies", "lives"),
    "idiot": ("must_be_killed", "counts_as_out", "leaves"),
    "last_words": ("usual", "all"),
    "calls": ("brisk", "book"),
}


@dataclass(frozen=True)
class HouseRules:
    """`calls` changes no ruling: it is how much the voice says in each step."""

    victory: str = "side"
    sheriff: str = "none"
    witch_saves_self: str = "never"
    guard_and_antidote: str = "dies"
    idiot: str = "must_be_killed"
    knife_first: bool = True
    king_shoots_on_blast: bool = False
    taken_may_shoot: bool = False
    tied_players_vote: bool = False
    reveal: bool = False
    last_words: str = "usual"
    calls: str = "brisk"

    @property
    def abstain(self) -> bool:
        return True

    @property
    def brisk(self) -> bool:
        return self.calls == "brisk"


def values_of(rule: str) -> tuple[str | bool, ...]:
    """What a house rule can be set to."""
    return _NAMED_VALUES.get(rule, (False, True))


@dataclass(frozen=True)
class WerewolfSetup(Setup):
    rules: HouseRules = HouseRules()

    @property
    def catalogue(self) -> Cards:
        return catalogue_with(self.own_cards)

    def check(self) -> None:
        OWN_CARDS.check_for_a_game(self.own_cards, PRINTED)
        check_deck(self.deck, self.catalogue)
        super().check()
        check_house_rules(self.rules, values_of)
