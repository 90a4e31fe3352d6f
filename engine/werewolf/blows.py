"""Putting players out: at dawn, or by a blow of the day and its links."""

from collections.abc import Mapping

from ..hidden.table import EXILED, Player
from ..hidden.turn import Fates
from .cards import GUN
from .day import WolfDay
from .links import Bonds, follow
from .table import EXPLODED, KNIFED, SHOT, TAKEN, WolfTable


def strike(day: WolfDay, struck: Mapping[int, str], *, last_words: bool = False) -> None:
    """A blow by day. `last_words` go to the first who is struck, if to anybody."""
    table = day.table
    links = follow(table, struck, Bonds(table.lovers, table.latest_night.charmed))
    linked = {link.player: link.cause for link in links}
    if last_words:
        table.granted_last_words.add(next(iter(struck)))
    for seat, cause in struck.items():
        _put_out(table, table.players[seat], cause)
    for seat in table.seated(linked):
        _put_out(table, table.players[seat], linked[seat])
    table.events += [link.as_event() for link in links]
    _ask_about_powers(day, table.seated((*struck, *linked)))


def break_the_news(day: WolfDay, fates: Fates) -> None:
    """The dawn. After a self-destruct in the election, the two are one blow."""
    table = day.table
    going = {seat: cause for seat, cause in fates if cause != "back"}
    table.dawns_told, day.out_at_dawn = table.round, tuple(going)
    table.out_at_dawn.update(going)
    if table.round == 1:
        table.granted_last_words.update(going)
    for seat, cause in going.items():
        _put_out(table, table.players[seat], cause)
    if not going:
        table.tell("peaceful")
    for seat in (seat for seat, cause in fates if cause == "back"):
        table.bring_back(table.players[seat])
        table.tell("put_back", player=seat)
    earlier, day.to_ask = day.to_ask, []
    _ask_about_powers(day, table.seated((*earlier, *going)))


def gun_works(table: WolfTable, player: Player, cause: str) -> bool:
    if not table.has_gun(player):
        return False
    if cause == KNIFED:
        return player.id not in table.latest_night.frightened
    if cause == EXPLODED:
        return table.rules.king_shoots_on_blast
    return table.rules.taken_may_shoot if cause == TAKEN else cause in (EXILED, SHOT)


def _put_out(table: WolfTable, player: Player, cause: str) -> None:
    if gun_works(table, player, cause):
        table.armed.add(player.id)
    if table.rules.last_words == "all":
        table.granted_last_words.add(player.id)
    table.put_out(player, cause)
    told, card = table.public_cause(player), player.card if player.shown else None
    if cause == EXILED:
        table.tell("exiled", player=player.id, card=card)
    else:
        table.tell("out", player=player.id, cause=told, card=card)
    if told != cause:
        table.note("cause", player=player.id, cause=cause)


def _ask_about_powers(day: WolfDay, gone: tuple[int, ...]) -> None:
    """If the board has a gun everyone is asked alike, so that the pause tells nothing."""
    if day.table.cards.among(day.table.deck, GUN):
        day.to_ask += gone
