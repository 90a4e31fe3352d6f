"""Corrections that change who is at the table, and in what state."""

from typing import Any

from ..questions import Each, One, Question, Shuffle, Text
from .setup import MOST, NAME_LIMIT, PERSON_LIMIT
from .table import LEFT, Player, Table, ids

_NAME = Text(NAME_LIMIT)
# With no moderator, so many others can say that a player has gone home.
WITNESSES = 2
REDEAL = Question("redeal", "redeal")


def corrections(table: Table) -> list[Question]:
    ring, still_in = ids(table.ring), ids(table.in_game())
    whom = {"leave": still_in}
    if table.round:
        whom["put_out"] = still_in
        whom["put_back"] = ids(player for player in table.ring if player.out)
        for key, lift in table.lifts.items():
            whom[key] = ids(player for player in table.in_game() if lift.mark in player.marks)
    offered = [Question(kind, kind, One(players)) for kind, players in whom.items() if players]
    # A seat, and the name and id of the person who takes it over, or sits down after it.
    newcomer = Each((One(ring), _NAME, Text(PERSON_LIMIT)))
    offered.append(Question("rename", "rename", Each((One(ring), _NAME))))
    offered.append(Question("substitute", "replace", newcomer))
    offered.append(Question("reseat", "reseat", Shuffle(ring)))
    if not table.round:
        offered.append(REDEAL)
        if len(ring) < MOST:
            offered.append(Question("latecomer", "join", newcomer))
    if still_in and not table.setup.moderated:
        here = ids(player for player in table.ring if player.out != LEFT)
        offered.append(Question("gone", "gone", Each((One(here), One((*still_in, None))))))
    return offered


def hear_of_leaver(table: Table, by: int, leaver: int | None) -> bool:
    """Note that `by` says `leaver` has gone home, and return whether that settles it.

    With no leaver, `by` takes that back, and shows that they are still here themselves.
    """
    said = table.said_gone
    if leaver is None:
        table.said_gone = {each: who for each, who in said.items() if by not in (each, who)}
        return False
    said[by] = leaver
    return by == leaver or list(said.values()).count(leaver) >= WITNESSES


def relabel(table: Table, kind: str, value: Any) -> None:
    """Rename, replace or reseat: none of them changes the game."""
    if kind == "reseat":
        table.ring = [table.players[player] for player in value]
    else:
        player = table.players[value[0]]
        was, player.name = player.name, value[1]
        if kind == "replace":
            table.replaced += (player.person,)
            player.person = "".join(value[2:])
        event = "renamed" if kind == "rename" else "replaced"
        table.tell(event, player=player.id, was=was, name=player.name)
    table.tell_seating()


def join(table: Table, after: int, name: str, person: str = "") -> None:
    latecomer = Player(max(table.players) + 1, name, person)
    table.players[latecomer.id] = latecomer
    table.ring.insert(ids(table.ring).index(after) + 1, latecomer)
    table.deck = table.cards.in_box_order((*table.deck, table.card_for_latecomer()))
    table.tell("joined", player=latecomer.id)


def gather_cards(table: Table) -> None:
    """Take every card back for a new deal, without those who have gone home."""
    table.forget_the_deal()
    for player in list(table.ring):
        player.out = LEFT if player.out == LEFT else ""
        if player.out and (smaller := table.one_smaller(table.deck)):
            table.deck = smaller
            table.ring.remove(player)
    table.tell_seating()
    table.tell("redeal", deck=table.deck)
