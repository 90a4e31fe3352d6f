"""The cards that a brisk roll call leaves unknown, and how the moderator comes to know them."""

from collections.abc import Collection

from ..questions import One, Question
from .table import Table, ids


def fill_in(table: Table, pack: Collection[int]) -> None:
    """After the roll call, whoever has no card yet counts as a plain one."""
    cards = table.cards
    table.unknown = tuple(c for c in table.deck if cards[c].special and c not in table.holders)
    table.unsure = ids(player for player in table.ring if not player.card)
    for player in table.ring:
        player.card = player.card or cards.plain(fox=player.id in pack)
    _conclude(table)


def who_holds(table: Table, key: str, card: str) -> Question:
    return Question(key, "holder", One(_might_hold(table, _plain(table, card))), card, secret=True)


def to_look_at(table: Table, *, ending: bool) -> Question | None:
    """A card that the game cannot go on without: a leaver's, or every one if it is `ending`."""
    for player in map(table.players.__getitem__, table.unsure):
        if player.out:
            cards = [card for card in table.unknown if _plain(table, card) == player.card]
            cards += [player.card] * (len(_might_hold(table, player.card)) > len(cards))
            key = f"opening/draw/{player.id}"
            return Question(key, "card", One(tuple(cards)), player.id, secret=True)
    if ending and table.unknown:
        return who_holds(table, f"opening/{table.unknown[0]}", table.unknown[0])
    return None


def learn(table: Table, player: int, card: str) -> None:
    table.give(table.players[player], card)
    table.unknown = tuple(each for each in table.unknown if each != card)
    table.unsure = tuple(each for each in table.unsure if each != player)
    _conclude(table)


def _conclude(table: Table) -> None:
    """Once a side has no unknown card, the rest of it is plain."""
    sides = {_plain(table, card) for card in table.unknown}
    table.unsure = tuple(player for player in table.unsure if table.players[player].card in sides)
    if not table.unknown:
        table.note("dealt", cards=tuple((player.id, player.card) for player in table.ring))


def _plain(table: Table, card: str) -> str:
    return table.cards.plain(fox=table.cards.starts_in_pack(card))


def _might_hold(table: Table, plain: str) -> tuple[int, ...]:
    return table.seated(player for player in table.unsure if table.players[player].card == plain)
