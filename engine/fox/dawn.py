"""The dawn: a plain function from the night's choices to a result that carries its reasons."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from ..game import Event
from ..hidden.night import possible
from ..hidden.roles import PACK
from ..hidden.setup import BY_HAND
from ..hidden.table import Player
from ..hidden.turn import Dawn, Meeting
from .cards import Cards
from .table import VANISHED, FoxTable

# By role: a target or None. The pack has a tuple; B names a side, and N′ a harm.
Choices: TypeAlias = Mapping[str, Any]

_FATE_OF = {
    "chase": "chased",
    "destroy": "destroyed",
    "bite": "eaten",
    "drag": "dragged",
    "unmask": "unmasked",
    "silence": "silenced",
    "vanish": "vanished",
}
# The fates that give a once-only power away. A bite does not, since the pack bites too.
_DEED_BEHIND = {
    "unmasked": "unmask",
    "destroyed": "destroy",
    "vanished": "vanish",
    "back": "revive",
}


class Harm(NamedTuple):
    deed: str
    role: str
    player: int


def harms(choices: Choices, catalogue: Cards) -> list[Harm]:
    aimed = [Harm("bite", PACK, player) for player in choices.get(PACK, ())]
    for role in catalogue.harmful:
        if role != PACK and choices.get(role) is not None:
            aimed.append(Harm(catalogue.deed_of(role), role, choices[role]))
    return aimed


def bearer(table: FoxTable, choices: Choices, player: int) -> int:
    """Who takes a harm that is aimed at this player."""
    companion = picked_by(table, choices, "companion", player)
    return companion.id if companion else player


def picked_by(table: FoxTable, choices: Choices, deed: str, player: int) -> Player | None:
    """The first of those with this deed who pointed at a player."""
    for role in table.cards.with_power(deed):
        if choices.get(role) == player:
            return table.holders[role]
    return None


def settle(table: FoxTable, choices: Choices) -> Dawn:
    """Work out the dawn, changing nothing."""
    dawn, cards = Dawn(), table.cards
    dawn.spent = [
        role
        for role, choice in choices.items()
        if role != PACK and choice is not None and cards[role].ability.uses
    ]
    fates: list[tuple[int, str]] = []
    for harm in harms(choices, cards):
        dawn.reasons.append(Event.private("aimed", **harm._asdict()))
        if (player := _land(table, choices, harm, dawn)) is None:
            continue
        fates.append((player, _FATE_OF[harm.deed]))
        if harm.deed == "chase" and not cards[table.players[player].card].fox:
            rooster = table.holders[harm.role]
            mistakes = table.mistakes[rooster.id]
            dawn.reasons.append(Event.private("mistake", player=rooster.id, count=mistakes + 1))
            if mistakes:
                fates.append((rooster.id, "sold"))
    for role in cards.with_power("revive"):
        if (revived := choices.get(role)) is not None:
            dawn.reasons.append(Event.private("revived", player=revived))
            fates.append((revived, "back"))
    for role in cards.with_power(BY_HAND):
        if (picked := choices.get(role)) is not None:
            dawn.reasons.append(Event.private("by_hand", role=role, player=picked))
    dawn.fates = possible(table, fates)
    return dawn


def meeting(table: FoxTable, choices: Choices, player: int) -> Meeting | None:
    dawn = settle(table, choices)
    roles = tuple(
        role
        for role, choice in choices.items()
        if player in (choice if role == PACK else (choice,))
        and table.cards.deed_of(role) != "inspect"
    )
    reasons = [
        each.kind for each in dawn.reasons if "by" in each.facts and each["player"] == player
    ]
    if len(roles) < 2 and not reasons:
        return None
    touched = (player, bearer(table, choices, player))
    fates = tuple(fate for fate in dawn.fates if fate[0] in touched)
    return Meeting(player, roles, tuple(dict.fromkeys(reasons)), fates)


def _land(table: FoxTable, choices: Choices, harm: Harm, dawn: Dawn) -> int | None:
    """Follow one harm past every protection, in the rules' order, to whoever bears it."""

    def because(reason: str, by: Player) -> None:
        dawn.reasons.append(Event.private(reason, player=harm.player, by=by.id, deed=harm.deed))

    target = table.players[harm.player]
    bite, trait = harm.deed == "bite", table.trait_of(target)
    # Only a card that cancels chooses a harm, and it cancels one, not all of that kind.
    cancelled = harm.role != PACK and choices.get(target.card) == harm.deed
    if cancelled and target not in _because(table, dawn, "cancelled"):
        because("cancelled", target)
    elif bite and (guard := picked_by(table, choices, "shield", target.id)):
        because("shielded", guard)
    elif bite and trait == "shell":
        because("shell", target)
    elif companion := picked_by(table, choices, "companion", target.id):
        because("stood_in", companion)
        return companion.id
    elif bite and trait == "trick" and not (target.used or target.card in dawn.spent):
        because("trick", target)
        dawn.spent.append(target.card)
    elif bite and trait == "young" and target.id not in table.grown:
        because("grew", target)
    else:
        return target.id
    return None


def _because(table: FoxTable, dawn: Dawn, reason: str) -> list[Player]:
    """Those of whom the dawn has this to say."""
    return [table.players[each["player"]] for each in dawn.reasons if each.kind == reason]


def _mark_seen_spent(table: FoxTable, dawn: Dawn) -> None:
    """The table knows that a power is spent when it hears what only one card can bring.

    If a ruling brought it and the power is not spent, the card is called on, as all can hear.
    """
    for _, fate in dawn.fates:
        if fate in _DEED_BEHIND:
            able = table.cards.among(table.deck, _DEED_BEHIND[fate])
            if len(able) == 1 and (holder := table.holders.get(able[0])) and holder.used:
                table.seen_spent.add(holder.id)


def announce(table: FoxTable, dawn: Dawn) -> None:
    """Make the dawn true, and tell the table."""
    for holder in map(table.holders.__getitem__, dawn.spent):
        holder.used += (table.cards.deed_of(holder.card) or table.trait_of(holder),)
        table.note("spent", player=holder.id)
    _mark_seen_spent(table, dawn)
    for rooster in _because(table, dawn, "mistake"):
        table.mistakes[rooster.id] += 1
    for player in table.ring:
        player.marks.discard(VANISHED)

    table.last_eaten = tuple([seat for seat, fate in dawn.fates if fate == "eaten"])
    for seat, cause in dawn.fates:
        if cause in table.causes:
            player = table.players[seat]
            table.put_out(player, cause)
            table.tell("out", player=seat, cause=cause, card=player.card if player.shown else None)
            if cause == "eaten" and table.trait_of(player) == "prized":
                table.prize_last_day = table.round + 2
    if not table.last_eaten:
        table.tell("nobody_eaten")
    for seat, fate in dawn.fates:
        if fate == "back":
            table.bring_back(table.players[seat])
        elif fate in table.marks:
            table.players[seat].marks.add(fate)
        if fate not in table.causes:
            table.tell(fate, player=seat)

    # It may have been bitten twice, and grows up once.
    for cub in _because(table, dawn, "grew")[:1]:
        table.grown.add(cub.id)
        if not cub.out:
            table.tell("new_fox")
    for counter, days in table.counters().items():
        table.tell(counter, days=days)
