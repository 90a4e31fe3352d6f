"""Who follows whom out of the game."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..game import Event
from .table import CHARMED, DREAMT, DUELLED, HEARTBREAK, WolfTable


class Link(NamedTuple):
    """`player` goes out by this `cause` because `after` does."""

    player: int
    cause: str
    after: int

    def as_event(self) -> Event:
        return Event.private("linked", player=self.player, cause=self.cause, after=self.after)


class Bonds(NamedTuple):
    """The Dreamweaver's `sleeper` is given only at dawn."""

    lovers: tuple[int, ...]
    charmed: int | None
    sleeper: int | None = None
    at_dawn: bool = False


def follow(table: WolfTable, struck: Mapping[int, str], bonds: Bonds) -> list[Link]:
    """All whom those who are `struck` take with them, round by round until nobody more goes."""
    links: list[Link] = []
    going, latest = dict(struck), dict(struck)
    while latest:
        fired, latest = list(_fired_by(table, latest, bonds)), {}
        for link in fired:
            if link.player not in going and not table.players[link.player].out:
                going[link.player] = latest[link.player] = link.cause
                links.append(link)
    return links


def _fired_by(table: WolfTable, going: Mapping[int, str], bonds: Bonds) -> Iterator[Link]:
    """In the order that picks the cause of a player whom several of them take."""
    beyond_reach = table.holder("ghost_rider") if bonds.at_dawn else None
    for card, cause, taken in (
        ("dreamer", DREAMT, bonds.sleeper),
        ("wolf_beauty", CHARMED, bonds.charmed),
    ):
        holder = table.holder(card)
        if holder is None or taken is None or taken == beyond_reach:
            continue
        if holder in going and going[holder] != DUELLED:
            yield Link(taken, cause, holder)
    for lover, other in zip(bonds.lovers, reversed(bonds.lovers), strict=True):
        if lover in going:
            yield Link(other, HEARTBREAK, lover)
