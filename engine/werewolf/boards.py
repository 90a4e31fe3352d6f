"""The ready-made boards, and the house rules that a deck can meet."""

from dataclasses import dataclass, fields
from functools import cache

from ..hidden.roles import Deck
from ..hidden.setup import BY_HAND, FEWEST, MOST
from ..questions import Refused
from .cards import GUN, PRINTED, Cards
from .setup import HouseRules

# The house rules that differ from one ready-made board to another.
BOARDS_OWN_RULES = ("victory", "sheriff", "reveal")
# Each board's special cards, by its name. Plain wolves and villagers fill the other seats.
_SPECIALS = {
    "seer_hunter": ("seer", "hunter"),
    "seer_witch": ("seer", "witch"),
    "seer_guard": ("seer", "guard"),
    "three_gods": ("seer", "witch", "hunter"),
    "idiot": ("seer", "witch", "hunter", "idiot"),
    "guard": ("seer", "witch", "hunter", "guard"),
    "half_blood": ("seer", "witch", "hunter", "idiot", "half_blood"),
    "machine_wolf": ("machine_wolf", "psychic", "witch", "hunter", "guard"),
    "king_guard": ("wolf_king", "seer", "witch", "hunter", "guard"),
    "white_king_guard": ("white_wolf_king", "seer", "witch", "hunter", "guard"),
    "nightmare_guard": ("nightmare", "seer", "witch", "hunter", "guard"),
    "ghost_rider": ("ghost_rider", "seer", "witch", "hunter", "guard"),
    "beauty_knight": ("wolf_beauty", "seer", "witch", "guard", "knight"),
    "white_king_knight": ("white_wolf_king", "seer", "witch", "guard", "knight"),
    "king_magician": ("wolf_king", "seer", "witch", "hunter", "magician"),
    "king_dreamer": ("wolf_king", "seer", "witch", "hunter", "dreamer"),
    "nightmare_dreamer": ("nightmare", "seer", "witch", "hunter", "dreamer"),
    "gargoyle": ("gargoyle", "seer", "witch", "hunter", "gravekeeper"),
    "blood_moon": ("blood_moon", "seer", "witch", "idiot", "demon_hunter"),
    "bear": ("hidden_wolf", "bear", "witch", "hunter", "idiot"),
    "cupid": ("seer", "witch", "hunter", "idiot", "cupid"),
}
# By the number of players. The first is the suggestion.
_NAMES = {
    6: ("seer_hunter", "seer_witch", "seer_guard"),
    7: ("three_gods",),
    8: ("three_gods",),
    9: ("three_gods", "machine_wolf", "king_magician"),
    10: ("three_gods", "idiot", "machine_wolf", "white_king_knight"),
    11: ("idiot",),
    12: (
        *("idiot", "guard", "half_blood", "machine_wolf", "king_guard", "white_king_guard"),
        *("nightmare_guard", "ghost_rider", "beauty_knight", "white_king_knight", "king_magician"),
        *("king_dreamer", "nightmare_dreamer", "gargoyle", "blood_moon", "bear", "cupid"),
    ),
    13: ("guard",),
    14: ("guard",),
}
BIG_TABLE = "big_table"
# In the order in which a big table takes them. Those who change the game most come last.
_GODS = (
    *("seer", "witch", "hunter", "guard", "idiot", "knight", "dreamer", "demon_hunter"),
    *("gravekeeper", "bear", "magician", "psychic", "cupid"),
)
# With one of these, a single blow can put out the last wolf and reach the wolves' goal.
_HIT_BOTH_SIDES = ("poison", "dream", "hunt", "love", "charm", BY_HAND)


@dataclass(frozen=True)
class Board:
    """A deck with its house rules. `name` is the same at each size that has the board."""

    name: str
    deck: Deck
    rules: HouseRules


@cache
def ready_made(players: int) -> tuple[Board, ...]:
    """The first is the suggestion."""
    if not FEWEST <= players <= MOST:
        raise Refused("hidden-table-size", players=players, fewest=FEWEST, most=MOST)
    return tuple(_board(name, players) for name in _NAMES.get(players, (BIG_TABLE,)))


def board_with(deck: Deck) -> Board | None:
    """The ready-made board that has these very cards, in whatever order."""
    boards = ready_made(len(deck)) if FEWEST <= len(deck) <= MOST else ()
    return next((board for board in boards if sorted(board.deck) == sorted(deck)), None)


def rules_for(players: int, name: str = "") -> HouseRules:
    """Those of a ready-made board, or with no `name` those that suit a table of this size."""
    return HouseRules(
        victory="all" if players < 9 or name == "cupid" else "side",
        sheriff="double" if players >= 12 else "single" if players >= 10 else "none",
        reveal=name == "seer_hunter",
    )


def filled(specials: Deck, wolves: int, players: int, cards: Cards) -> Deck:
    """These special cards, plain wolves up to so many wolves in all, and villagers for the rest."""
    deck = [*specials, *["werewolf"] * (wolves - sum(map(cards.is_wolf, specials)))]
    return cards.in_box_order([*deck, *["villager"] * (players - len(deck))])


def rules_met(deck: Deck, cards: Cards) -> tuple[str, ...]:
    """The house rules that can change a ruling in a game with this deck."""
    both_sides = any(cards.among(deck, deed) for deed in _HIT_BOTH_SIDES)
    met = {
        "witch_saves_self": "witch" in deck,
        "guard_and_antidote": "witch" in deck and "guard" in deck,
        "idiot": "idiot" in deck,
        "knife_first": both_sides or "white_wolf_king" in deck,
        "king_shoots_on_blast": "wolf_king" in deck,
        "taken_may_shoot": "white_wolf_king" in deck and bool(cards.among(deck, GUN)),
        "calls": False,
    }
    return tuple(rule.name for rule in fields(HouseRules) if met.get(rule.name, True))


def _board(name: str, players: int) -> Board:
    specials = _GODS[: players // 3] if name == BIG_TABLE else _SPECIALS[name]
    if name in ("machine_wolf", "king_magician") and players < 12:
        specials = tuple(card for card in specials if card != "hunter")
    wolves = 4 if players == 11 else 3 if name == "cupid" else players // 3
    return Board(name, filled(specials, wolves, players, PRINTED), rules_for(players, name))
