"""Who has won, and why."""

from dataclasses import dataclass

from .table import Player, Table, ids

ENDINGS = ("foxes", "chickens", "nobody")
QUIET_ROUNDS = 3


@dataclass(frozen=True)
class Outcome:
    """`forecast` is "right" or "wrong" if the Old Gypsy Woman's decides anything."""

    side: str
    reason: str
    winners: tuple[int, ...] = ()
    forecast: str = ""


def judge(table: Table, *, day_over: bool) -> Outcome | None:
    foxes, chickens = table.sides()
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
    if day_over and table.round - table.last_loss >= QUIET_ROUNDS:
        return outcome(table, "nobody", "stalemate")
    return None


def outcome(table: Table, side: str, reason: str) -> Outcome:
    if side == "nobody":
        return Outcome(side, reason)
    if table.forecast == side:
        return Outcome(side, reason, ids(table.holding("forecast")), "right")

    pair = table.cards.with_power("paired")

    def wins(player: Player) -> bool:
        if table.cards.deed_of(player.card) == "forecast" and table.forecast:
            return False
        if player.card in pair and not all(map(table.is_in, pair)):
            return False
        return table.cards.counts_as_fox(player.card) == (side == "foxes")

    return Outcome(side, reason, ids(filter(wins, table.ring)), "wrong" if table.forecast else "")
