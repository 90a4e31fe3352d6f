"""The dawn: a plain function from the night's choices to a result that carries its reasons."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from ..game import Event
from .cards import CARDS, HARMS, PACK, deed_of
from .table import Table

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
_HARMFUL = tuple(role for role in (PACK, *CARDS) if deed_of(role) in HARMS)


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


def harms(choices: Choices) -> list[Harm]:
    aimed = [Harm("bite", PACK, player) for player in choices.get(PACK, ())]
    for role in _HARMFUL:
        if role != PACK and choices.get(role) is not None:
            aimed.append(Harm(deed_of(role), role, choices[role]))
    return aimed


def bearer(table: Table, choices: Choices, player: int) -> int:
    """Who takes a harm that is aimed at this player."""
    return table.holders["doctor"].id if choices.get("doctor") == player else player


def settle(table: Table, choices: Choices) -> Dawn:
    """Work out the dawn, changing nothing."""
    dawn = Dawn()
    dawn.spent = [
        role
        for role, choice in choices.items()
        if role != PACK and choice is not None and CARDS[role].once
    ]
    fates: list[tuple[int, str]] = []
    for harm in harms(choices):
        dawn.reasons.append(Event.private("aimed", **harm._asdict()))
        if (player := _land(table, choices, harm, dawn)) is None:
            continue
        fates.append((player, _FATE_OF[harm.deed]))
        if harm.deed == "chase" and not CARDS[table.players[player].card].fox:
            rooster = table.holders["rooster"]
            dawn.mistake = True
            dawn.reasons.append(
                Event.private("mistake", player=rooster.id, count=rooster.mistakes + 1)
            )
            if rooster.mistakes:
                fates.append((rooster.id, "sold"))
    if (revived := choices.get("mad_scientist")) is not None:
        dawn.reasons.append(Event.private("revived", player=revived))
        fates.append((revived, "back"))
    dawn.fates = possible(table, fates)
    return dawn


def meeting(table: Table, choices: Choices, player: int) -> Meeting | None:
    dawn = settle(table, choices)
    roles = tuple(
        role
        for role, choice in choices.items()
        if player in (choice if role == PACK else (choice,)) and deed_of(role) != "inspect"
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

    def because(reason: str, card: str) -> None:
        by = table.holders[card].id
        dawn.reasons.append(Event.private(reason, player=harm.player, by=by, deed=harm.deed))

    target = table.players[harm.player]
    bite = harm.deed == "bite"
    cancelled = harm.role != PACK and choices.get("darth_vixen") == harm.deed
    if cancelled and target.card == "darth_vixen":
        because("cancelled", "darth_vixen")
    elif bite and choices.get("mother_hen") == target.id:
        because("shielded", "mother_hen")
    elif bite and target.card == "egg":
        because("shell", "egg")
    elif choices.get("doctor") == target.id:
        because("stood_in", "doctor")
        return table.holders["doctor"].id
    elif bite and target.card == "obi_hen" and not (target.spent or "obi_hen" in dawn.spent):
        because("trick", "obi_hen")
        dawn.spent.append("obi_hen")
    elif bite and target.card == "fox_cub" and not target.grown:
        because("grew", "fox_cub")
        dawn.cub_grows = True
    else:
        return target.id
    return None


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


def announce(table: Table, dawn: Dawn) -> None:
    """Make the dawn true, and tell the table."""
    for card in dawn.spent:
        table.holders[card].spent = True
        table.note("spent", player=table.holders[card].id)
    if dawn.mistake:
        table.holders["rooster"].mistakes += 1
    for player in table.ring:
        player.vanished = False

    table.last_eaten = tuple(player for player, fate in dawn.fates if fate == "eaten")
    for player_id, cause in dawn.fates:
        if cause in CAUSES:
            player = table.players[player_id]
            table.put_out(player, cause, show=table.rules.reveal != "none" or cause == "unmasked")
            shown = player.card if player.shown else None
            table.tell("out", player=player_id, cause=cause, card=shown)
            if cause == "eaten" and player.card == "prize_chicken":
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

    if dawn.cub_grows:
        table.holders["fox_cub"].grown = True
        if table.is_in("fox_cub"):
            table.tell("new_fox")
    if table.prize_last_day is not None:
        table.tell("prize_days", days=table.prize_last_day - table.round + 1)
