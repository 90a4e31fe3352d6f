"""What the moderator asks for in the table's own terms, as the answers that bring it about."""

from collections.abc import Sequence

from ..match import Move
from ..questions import Refused, Value
from .game import HiddenGame
from .table import ids
from .turn import Fates


def card_swap(game: HiddenGame, moves: Sequence[Move], one: int, other: int) -> dict[str, Value]:
    """The answers to amend if two players' cards were recorded the wrong way round."""
    if not {one, other} <= set(ids(game.table.ring)):
        raise Refused("not-asked")
    swap: dict[Value, Value] = {one: other, other: one}
    changes: dict[str, Value] = {}
    seats = list(range(1, len(game.table.setup.names) + 1))
    # Earlier deals were gathered in, and had other players.
    redeals = (at for at, move in enumerate(moves) if move.question.kind in ("join", "redeal"))
    for move in moves[max(redeals, default=0) :]:
        key, value = move.entry.key, move.entry.value
        for event in move.events:
            if event.kind == "seated":
                seats = [player for player, _ in event["seats"]]
        match move.question.kind:
            case "pack":
                changes[key] = tuple(swap.get(player, player) for player in value)
            case "holder":
                changes[key] = swap.get(value, value)
            case "card" if isinstance(holder := swap.get(move.question.actor), int):
                changes[key] = game.table.players[holder].card
            case "deal":
                cards: dict[Value, Value] = dict(zip(seats, value, strict=True))
                changes[key] = tuple(cards[swap.get(player, player)] for player in seats)
    if not changes:
        raise Refused("not-asked")
    return changes


def fates_for(game: HiddenGame, player: int) -> tuple[str, ...]:
    """What the moderator may rule to happen to a player at this dawn."""
    table = game.table
    return ("back",) if table.players[player].out else (*table.causes, *table.marks)


def dawn_with(game: HiddenGame, player: int, fate: str) -> Fates:
    """The ruling that gives a player this fate, or none. Only marks go together."""
    assert game.night
    marks = game.table.marks
    stays = set(marks) - {fate} if fate in marks else set()
    kept = [
        (who, what) for who, what in game.night.result().fates if who != player or what in stays
    ]
    return (*kept, (player, fate)) if fate else tuple(kept)
