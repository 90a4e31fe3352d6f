"""The real cards that are unknown when the first night falls, and how each is learnt."""

from collections import Counter

from ..questions import One, Question, When
from .stage import OPENING
from .table import Table, ids


def fill_in(table: Table) -> None:
    """After the roll call, whoever has no card yet counts as a plain one."""
    cards = table.cards
    table.unsure = ids(player for player in table.ring if not player.card)
    for player in table.ring:
        player.card = player.card or cards.plain_card(in_pack=player.id in table.woke_as_pack)
    held = Counter([player.card for player in table.ring])
    table.unknown = tuple((Counter(table.deck) - held).elements())
    _conclude(table)


def name_for(table: Table, card: str) -> str:
    """What a question's key calls an unknown card. Those that are alike are counted down."""
    return card if table.cards[card].special else f"{card}{table.unknown.count(card)}"


def might_hold(table: Table, card: str) -> tuple[int, ...]:
    plain = _plain(table, card)
    return table.seated(player for player in table.unsure if table.players[player].card == plain)


def to_look_at(table: Table, *, ending: bool) -> Question | None:
    """A card that the game cannot go on without: a leaver's, or every one if it is `ending`."""
    for player in map(table.players.__getitem__, table.unsure):
        if player.out:
            cards = [card for card in table.unknown if _plain(table, card) == player.card]
            if len(might_hold(table, player.card)) > len(cards):
                cards.append(player.card)
            options = tuple(dict.fromkeys(cards))
            key, when = f"opening/draw/{player.id}", When(OPENING, 0, "draw")
            return Question(key, "card", One(options), player.id, secret=True, when=when)
    if ending and table.unknown:
        card = table.unknown[0]
        holders, when = One(might_hold(table, card)), When(OPENING, 0, card)
        key = f"opening/{name_for(table, card)}"
        return Question(key, "holder", holders, card, secret=True, when=when)
    return None


def learn(table: Table, player: int, card: str) -> None:
    table.give(table.players[player], card)
    table.unknown = tuple((Counter(table.unknown) - Counter([card])).elements())
    table.unsure = tuple(each for each in table.unsure if each != player)
    _conclude(table)


def _conclude(table: Table) -> None:
    """Once the pack has no unknown card, the rest of it is plain; and so for everyone else."""
    open_ = {_plain(table, card) for card in table.unknown}
    table.unsure = tuple(player for player in table.unsure if table.players[player].card in open_)
    if not table.unknown:
        table.note("dealt", cards=tuple([(player.id, player.card) for player in table.ring]))


def _plain(table: Table, card: str) -> str:
    """What its holder counts as meanwhile. With no roll call, not even the pack is known."""
    pack_is_known = bool(table.woke_as_pack)
    return table.cards.plain_card(in_pack=pack_is_known and table.cards[card].in_pack)
