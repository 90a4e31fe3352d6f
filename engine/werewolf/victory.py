"""Who has won, and why."""

from collections import Counter
from collections.abc import Collection

from ..hidden.game import NOBODY
from ..hidden.table import Player, ids
from ..hidden.turn import Outcome
from .cards import GOD, GOOD, LOVERS, VILLAGER, WOLVES
from .table import WolfTable

QUIET_ROUNDS = 3


def judge(table: WolfTable, *, day_over: bool = False) -> Outcome | None:
    """Nothing is judged between eyes opening and the news of the dawn."""
    if table.dawns_told < table.round:
        return None
    won = decided(table)
    wolves = {each.id for each in table.in_game() if table.is_wolf(each.id)}
    if not won and wolves and wolves <= table.giving_up:
        return outcome(table, GOOD, "conceded")
    if not won and day_over and table.round - table.last_loss >= QUIET_ROUNDS:
        return Outcome(NOBODY, "stalemate")
    return won


def decided(table: WolfTable, without: Collection[int] = ()) -> Outcome | None:
    """Who has won, or would have if these players were out."""
    left = Counter(table.counts_as(each) for each in table.in_game() if each.id not in without)
    if left[LOVERS]:
        alone = not (left[WOLVES] or left[GOD] or left[VILLAGER])
        return outcome(table, LOVERS, "lovers") if alone else None
    goal = _wolves_goal(table, left)
    knife_first = table.rules.knife_first or table.last_knife_night >= table.round
    if goal and (left[WOLVES] or knife_first):
        return outcome(table, WOLVES, goal)
    # The good side must live through the Blood Moon Disciple's last knife.
    if not left[WOLVES] and table.last_knife_night <= table.round:
        return outcome(table, GOOD, "no_wolves")
    return None


def outcome(table: WolfTable, side: str, reason: str) -> Outcome:
    winners = ids(player for player in table.ring if _wins_with(table, player) == side)
    return Outcome(side, reason, winners)


def _wolves_goal(table: WolfTable, left: Counter[str]) -> str:
    """The reason, if they have reached it."""
    good = left[GOD] + left[VILLAGER]
    match table.rules.victory:
        case "side":
            for kind, reason in ((GOD, "no_gods"), (VILLAGER, "no_villagers")):
                if not left[kind] and table.cards.among(table.deck, kind):
                    return reason
        case "all" if not good:
            return "no_good"
        case "parity" if left[WOLVES] >= good:
            return "parity"
        case "outnumber" if left[WOLVES] > good:
            return "outnumber"
    return ""


def _wins_with(table: WolfTable, player: Player) -> str:
    side = table.side_of(player)
    if player.card == "half_blood" and table.model and side != LOVERS:
        return table.side_of(table.players[table.model])
    return side
