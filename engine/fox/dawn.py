"""The dawn: a plain function from the night's choices to a result that carries its reasons."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from ..game import Event
from .cards import PACK, PRINTED, Catalogue
from .table import Player, Table

# By role: a target or None. The pack has a tuple; B names a side, and N′ a harm.
Choices: TypeAlias = Mapping[str, Any]

# A player with several of these goes out with the first.
CAUSES = ("chased", "destroyed", "sold", "eaten", "dragged", "unmasked", "ruled")
MARKS = ("silenced", "vanished")
FATES = (*CAUSES, "back", *MARKS)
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


@dataclass(slots=True)
class Dawn:
    """`fates` is what will be announced, as pairs of a player and one of FATES."""

    fates: tuple[tuple[int, str], ...] = ()
    reasons: list[Event] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)
    mistake: bool = False
    cub_grows: bool = False


class Meeting(NamedTuple):
    """Several powers on one player: who aimed there, what steps in, and the dawn as it stands.

    `fates` are those of the player and of whoever stands in for them.
    """

    player: int
    roles: tuple[str, ...]
    reasons: tuple[str, ...]
    fates: tuple[tuple[int, str], ...]


def harms(choices: Choices, catalogue: Catalogue = PRINTED) -> list[Harm]:
    aimed = [Harm("bite", PACK, player) for player in choices.get(PACK, ())]
    for role in catalogue.harmful:
        if role != PACK and choices.get(role) is not None:
            aimed.append(Harm(catalogue.deed_of(role), role, choices[role]))
    return aimed


def bearer(table: Table, choices: Choices, player: int) -> int:
    """Who takes a harm that is aimed at this player."""
    companion = picked_by(table, choices, "companion", player)
    return companion.id if companion else player


def picked_by(table: Table, choices: Choices, deed: str, player: int) -> Player | None:
    """The first of those with this deed who pointed at a player."""
    for role in table.cards.with_power(deed):
        if choices.get(role) == player:
            return table.holders[role]
    return None


def settle(table: Table, choices: Choices) -> Dawn:
    """Work out the dawn, changing nothing."""
    dawn, cards = Dawn(), table.cards
    dawn.spent = [
        role
        for role, choice in choices.items()
        if role != PACK and choice is not None and cards[role].once
    ]
    fates: list[tuple[int, str]] = []
    for harm in harms(choices, cards):
        dawn.reasons.append(Event.private("aimed", **harm._asdict()))
        if (player := _land(table, choices, harm, dawn)) is None:
            continue
        fates.append((player, _FATE_OF[harm.deed]))
        if harm.deed == "chase" and not cards[table.players[player].card].fox:
            rooster = table.holders[harm.role]
            dawn.mistake = True
            dawn.reasons.append(
                Event.private("mistake", player=rooster.id, count=rooster.mistakes + 1)
            )
            if rooster.mistakes:
                fates.append((rooster.id, "sold"))
    for role in cards.with_power("revive"):
        if (revived := choices.get(role)) is not None:
            dawn.reasons.append(Event.private("revived", player=revived))
            fates.append((revived, "back"))
    for role in cards.with_power("by_hand"):
        if (picked := choices.get(role)) is not None:
            dawn.reasons.append(Event.private("by_hand", role=role, player=picked))
    dawn.fates = possible(table, fates)
    return dawn


def meeting(table: Table, choices: Choices, player: int) -> Meeting | None:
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


def _land(table: Table, choices: Choices, harm: Harm, dawn: Dawn) -> int | None:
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
    elif bite and trait == "trick" and not (target.spent or target.card in dawn.spent):
        because("trick", target)
        dawn.spent.append(target.card)
    elif bite and trait == "young" and not target.grown:
        because("grew", target)
        dawn.cub_grows = True
    else:
        return target.id
    return None


def _because(table: Table, dawn: Dawn, reason: str) -> list[Player]:
    """Those of whom the dawn has this to say."""
    return [table.players[each["player"]] for each in dawn.reasons if each.kind == reason]


def possible(table: Table, fates: Iterable[tuple[int, str]]) -> tuple[tuple[int, str], ...]:
    """The fates that take hold, in the order of the announcement: one cause for each who is out."""
    wanted = set(fates)
    touched = table.seated(player for player, _ in wanted)
    out, back, staying = [], [], []
    for player in touched:
        if table.players[player].out:
            back += [(player, "back")] if (player, "back") in wanted else []
        elif cause := next((cause for cause in CAUSES if (player, cause) in wanted), None):
            out.append((player, cause))
        else:
            staying.append(player)
    marked = [(player, mark) for mark in MARKS for player in staying]
    return (*out, *back, *(fate for fate in marked if fate in wanted))


def _mark_seen_spent(table: Table, dawn: Dawn) -> None:
    """The table knows that a power is spent when it hears what only one card can bring.

    If a ruling brought it and the power is not spent, the card is called on, as all can hear.
    """
    for _, fate in dawn.fates:
        if fate in _DEED_BEHIND:
            able = table.cards.among(table.deck, _DEED_BEHIND[fate])
            if len(able) == 1 and (holder := table.holders.get(able[0])):
                holder.seen_spent = holder.spent


def announce(table: Table, dawn: Dawn) -> None:
    """Make the dawn true, and tell the table."""
    for card in dawn.spent:
        table.holders[card].spent = True
        table.note("spent", player=table.holders[card].id)
    _mark_seen_spent(table, dawn)
    for rooster in table.holding("chase") if dawn.mistake else ():
        rooster.mistakes += 1
    for player in table.ring:
        player.vanished = False

    table.last_eaten = tuple(player for player, fate in dawn.fates if fate == "eaten")
    for player_id, cause in dawn.fates:
        if cause in CAUSES:
            player = table.players[player_id]
            table.put_out(player, cause, show=table.rules.reveal != "none" or cause == "unmasked")
            shown = player.card if player.shown else None
            table.tell("out", player=player_id, cause=cause, card=shown)
            if cause == "eaten" and table.trait_of(player) == "prized":
                table.prize_last_day = table.round + 2
    if not table.last_eaten:
        table.tell("nobody_eaten")
    for player_id, fate in dawn.fates:
        player = table.players[player_id]
        if fate == "back":
            table.bring_back(player)
        player.silenced |= fate == "silenced"
        player.vanished |= fate == "vanished"
        if fate not in CAUSES:
            table.tell(fate, player=player_id)

    for cub in table.holding("young") if dawn.cub_grows else ():
        cub.grown = True
        if not cub.out:
            table.tell("new_fox")
    if table.prize_last_day is not None:
        table.tell("prize_days", days=table.prize_last_day - table.round + 1)
