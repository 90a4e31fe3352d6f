"""How a night's choices come to a dawn. Nothing here changes the table."""

from collections.abc import Iterator
from typing import TypeAlias

from ..game import Event
from ..hidden.night import possible
from ..hidden.setup import BY_HAND
from ..hidden.turn import Dawn
from .aims import Aims
from .links import Bonds, follow
from .table import DREAMT, HUNTED, KNIFED, POISONED, REFLECTED, WolfTable

# Players and what would put them out, before the sleeper and the Ghost Rider are let off.
Harms: TypeAlias = Iterator[tuple[int, str]]


def settle(table: WolfTable, aims: Aims) -> Dawn:
    dawn = Dawn()
    sleeper, rider = aims.landed_on("dreamer"), table.holder("ghost_rider")
    if swapped := aims.pair("magician"):
        dawn.reasons.append(Event.private("swapped", players=table.seated(swapped)))
    harms = [*_knives(table, aims, dawn), *_poisons(table, aims, dawn)]
    harms += [*_reflection(table, aims, dawn), *_hunt(table, aims, dawn)]
    if sleeper is not None and sleeper == table.latest_night.sleeper:
        dawn.reasons.append(Event.private("dreamt_twice", player=sleeper))
        harms.append((sleeper, DREAMT))

    landed = []
    for player, cause in harms:
        if player == rider:
            dawn.reasons.append(Event.private("rider_unhurt", player=player, cause=cause))
        elif player == sleeper and cause != DREAMT:
            dawn.reasons.append(Event.private("slept_through", player=player, cause=cause))
        else:
            landed.append((player, cause))
    struck = dict(possible(table, landed))

    bonds = Bonds(aims.lovers, aims.landed_on("wolf_beauty"), sleeper, at_dawn=True)
    links = follow(table, struck, bonds)
    dawn.reasons += [link.as_event() for link in links]
    dawn.fates = possible(table, [*struck.items(), *(link[:2] for link in links)])
    for role in table.cards.with_power(BY_HAND):
        if (picked := aims.landed_on(role)) is not None:
            dawn.reasons.append(Event.private("by_hand", role=role, player=picked))
    return dawn


def witch_may_save_herself(table: WolfTable) -> bool:
    rule = table.rules.witch_saves_self
    return rule == "always" or (rule == "first_night" and table.round == 1)


def _knives(table: WolfTable, aims: Aims, dawn: Dawn) -> Harms:
    guarded = (aims.landed_on("guard"), aims.landed_on("machine_wolf", "guard"))
    cured = aims.landed_on("witch", "antidote")
    if cured is not None and cured == table.holder("witch") and not witch_may_save_herself(table):
        dawn.reasons.append(Event.private("antidote_wasted", player=cured))
        cured = None
    for victim in aims.knifed:
        if victim in guarded and victim == cured:
            dies = table.rules.guard_and_antidote == "dies"
            dawn.reasons.append(Event.private("guard_and_antidote", player=victim, dies=dies))
            if dies:
                yield victim, KNIFED
        elif victim in guarded:
            dawn.reasons.append(Event.private("guarded", player=victim))
        elif victim == cured:
            dawn.reasons.append(Event.private("cured", player=victim))
        else:
            yield victim, KNIFED


def _poisons(table: WolfTable, aims: Aims, dawn: Dawn) -> Harms:
    for card in ("machine_wolf", "witch"):
        victim = aims.landed_on(card, "poison")
        if victim is None:
            continue
        if victim == table.holder("demon_hunter"):
            dawn.reasons.append(Event.private("immune_to_poison", player=victim))
        elif victim == aims.landed_on("machine_wolf", "guard"):
            dawn.reasons.append(Event.private("poison_stopped", player=victim))
        else:
            yield victim, POISONED


def _reflection(table: WolfTable, aims: Aims, dawn: Dawn) -> Harms:
    """Once in a game, the Ghost Rider turns the poison or a check on its good user."""
    rider = table.holders.get("ghost_rider")
    if rider is None or rider.used:
        return
    for card, deed in (("witch", "poison"), ("seer", ""), ("psychic", "")):
        if aims.landed_on(card, deed) == rider.id and not table.holders[card].out:
            user = table.holders[card].id
            dawn.spent.append(rider.card)
            dawn.reasons.append(Event.private("turned_back", player=user, by=rider.id))
            yield user, REFLECTED
            return


def _hunt(table: WolfTable, aims: Aims, dawn: Dawn) -> Harms:
    prey = aims.landed_on("demon_hunter")
    if prey is None:
        return
    if table.is_wolf(prey):
        yield prey, HUNTED
    else:
        hunter = table.holders["demon_hunter"].id
        dawn.reasons.append(Event.private("hunt_failed", player=hunter, prey=prey))
        yield hunter, HUNTED
