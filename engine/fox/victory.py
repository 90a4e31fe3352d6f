"""Who has won, and why."""

from ..hidden.game import NOBODY
from ..hidden.table import Player, ids
from ..hidden.turn import Outcome
from .cards import SIDES
from .deck import sides
from .table import FoxTable

ENDINGS = (*SIDES, NOBODY)
QUIET_ROUNDS = 3


def judge(table: FoxTable, *, day_over: bool) -> Outcome | None:
    foxes, chickens = table.sides().values()
    if not foxes + chickens:
        return outcome(table, "nobody", "nobody_left")
    if not foxes and table.still_in("voteless"):
        return outcome(table, "foxes", "companion_egg")
    if not foxes:
        return outcome(table, "chickens", "no_foxes")
    if foxes > chickens:
        return outcome(table, "foxes", "outnumbered")
    if day_over and table.prize_last_day is not None and table.round >= table.prize_last_day:
        return outcome(table, "foxes", "prize_chicken")
    if day_over and 0 < table.rules.rounds <= table.round:
        return outcome(table, _larger_share(table), "rounds")
    if day_over and table.round - table.last_loss >= QUIET_ROUNDS:
        return outcome(table, "nobody", "stalemate")
    return None


def _larger_share(table: FoxTable) -> str:
    """The side that has more of its players still in, for its size."""
    foxes, chickens = table.sides().values()
    all_foxes, all_chickens = sides(table.deck, table.cards)
    lead = foxes * all_chickens - chickens * all_foxes
    return "foxes" if lead > 0 else "chickens" if lead < 0 else "nobody"


def outcome(table: FoxTable, side: str, reason: str) -> Outcome:
    """Its twist is "right" or "wrong" if the Old Gypsy Woman's forecast decides anything."""
    if side == "nobody":
        return Outcome(side, reason)
    if table.forecast == side:
        return Outcome(side, reason, ids(table.holding("forecast")), "right")

    def wins(player: Player) -> bool:
        if table.cards.deed_of(player.card) == "forecast" and table.forecast:
            return False
        if table.trait_of(player) == "paired" and len(table.still_in("paired")) < 2:
            return False
        return table.cards.counts_as_fox(player.card) == (side == "foxes")

    return Outcome(side, reason, ids(filter(wins, table.ring)), "wrong" if table.forecast else "")
