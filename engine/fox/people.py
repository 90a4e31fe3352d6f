"""Corrections that change who is at the table, and in what state."""

from typing import Any

from ..questions import Each, One, Question, Shuffle, Text
from .deck import MOST, card_for_latecomer, in_box_order, one_smaller
from .table import NAME_LIMIT, Player, Table, ids

_NAME = Text(NAME_LIMIT)
REDEAL = Question("redeal", "redeal")


def corrections(table: Table) -> list[Question]:
    ring, still_in = ids(table.ring), ids(table.in_game())
    whom = {"leave": still_in}
    if table.round:
        whom["put_out"] = still_in
        whom["put_back"] = ids(player for player in table.ring if player.out)
        whom["unsilence"] = ids(player for player in table.in_game() if player.silenced)
    offered = [Question(kind, kind, One(players)) for kind, players in whom.items() if players]
    offered += [Question(kind, kind, Each((One(ring), _NAME))) for kind in ("rename", "replace")]
    offered.append(Question("reseat", "reseat", Shuffle(ring)))
    if not table.round:
        offered.append(REDEAL)
        if len(ring) < MOST:
            offered.append(Question("join", "join", Each((One(ring), _NAME))))
    return offered


def relabel(table: Table, kind: str, value: Any) -> None:
    """Rename, replace or reseat: none of them changes the game."""
    if kind == "reseat":
        table.ring = [table.players[player] for player in value]
    else:
        player = table.players[value[0]]
        was, player.name = player.name, value[1]
        event = "renamed" if kind == "rename" else "replaced"
        table.tell(event, player=player.id, was=was, name=player.name)
    table.tell_seating()


def join(table: Table, after: int, name: str) -> None:
    latecomer = Player(max(table.players) + 1, name)
    table.players[latecomer.id] = latecomer
    table.ring.insert(ids(table.ring).index(after) + 1, latecomer)
    table.deck = in_box_order(
        (*table.deck, card_for_latecomer(table.deck, table.cards)), table.cards
    )
    table.tell("joined", player=latecomer.id)


def gather_cards(table: Table) -> None:
    """Take every card back for a new deal, without those who have gone home."""
    for player in list(table.ring):
        player.card, player.saw_pack = "", False
        player.out = "left" if player.out == "left" else ""
        if player.out and (smaller := one_smaller(table.deck, table.cards)):
            table.deck = smaller
            table.ring.remove(player)
    table.holders.clear()
    table.unknown = table.unsure = ()
    table.round = table.last_loss = 0
    table.tell_seating()
    table.tell("redeal", deck=table.deck)
