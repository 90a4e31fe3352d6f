"""What each card is shown in its step."""

from ..hidden.roles import PACK
from ..hidden.turn import Signal
from .aims import Aims
from .cards import THUMBS
from .dawn import settle
from .table import KNIFED, WolfTable

CROSSED_ARMS = Signal(None, "fear", yes=False, gesture="crossed_arms")


def signal_in(step: str, table: WolfTable, aims: Aims, *, holds_knife: bool) -> Signal | None:
    """For a step that can be played. `holds_knife` is about the lone wolf."""
    match step:
        case "hidden_wolf" | "machine_wolf" | "gargoyle_knife":
            return _thumb(None, "knife", yes=holds_knife)
        case "witch":
            victim = aims.pointed_at(PACK)
            if victim is None or "antidote" in table.holders["witch"].used:
                return None
            return Signal(victim, "victim", yes=True, gesture="point")
        case "seer":
            return _check(table, aims, aims.pointed_at("seer"))
        case "psychic" | "gargoyle":
            return _read(table, aims, aims.pointed_at(step))
        case "gravekeeper" if exile := table.exiles.get(table.round - 1):
            return _thumb(exile, "good", yes=not table.is_wolf(exile))
        case "hunter" | "wolf_king":
            cause = dict(settle(table, aims).fates).get(table.holders[step].id, KNIFED)
            return _thumb(None, "gun", yes=cause == KNIFED and table.has_gun(table.holders[step]))
        case "machine_wolf_again":
            if teacher := aims.pointed_at("machine_wolf", "learn"):
                return Signal(teacher, "learn", yes=True, gesture="card", card=aims.learnt)
            checked = _check(table, aims, aims.pointed_at("machine_wolf", "check"))
            return checked or _read(table, aims, aims.pointed_at("machine_wolf", "read"))
    return None


def _thumb(player: int | None, about: str, *, yes: bool) -> Signal:
    return Signal(player, about, yes, THUMBS[0 if yes else 1])


def _check(table: WolfTable, aims: Aims, pointed_at: int | None) -> Signal | None:
    if pointed_at is None:
        return None
    return _thumb(pointed_at, "good", yes=table.looks_good(aims.after_the_swap(pointed_at)))


def _read(table: WolfTable, aims: Aims, pointed_at: int | None) -> Signal | None:
    """A Machine Wolf passes for the card that he has learnt."""
    if pointed_at is None:
        return None
    card = table.players[aims.after_the_swap(pointed_at)].card
    if card == "machine_wolf":
        card = aims.learnt or card
    return Signal(pointed_at, "card", yes=True, gesture="card", card=card)
