"""With no moderator: what the picks on the players' phones come to in one step of the night."""

from collections import Counter
from random import Random

from ..questions import Shape, Some, Value
from .night import Night
from .roles import PACK
from .table import ids
from .turn import Turn, targets


def standing(night: Night, shape: Shape | None) -> dict[int, Value]:
    """The picks that were made by somebody who is awake, and are allowed."""
    picks, allowed = night.picks[night.step], night.asked_to(shape).options

    def is_allowed(pick: Value) -> bool:
        return set(pick) <= allowed.keys() if isinstance(pick, tuple) else pick in allowed

    awake = ids(night.actors(night.role))
    return {each: picks[each] for each in awake if each in picks and is_allowed(picks[each])}


def choice(night: Night, shape: Shape) -> Value:
    """No pick is a pass. The pack takes those whom most have picked, and a draw breaks a tie."""
    picks, table = standing(night, shape), night.table
    if not isinstance(shape, Some):
        return night.asked_to(shape).options.get(next(iter(picks.values()), None))
    if night.role != PACK:
        pair = targets(next(iter(picks.values()), None))
        return pair if len(set(pair)) == shape.most else ()
    meant = [pick for by, pick in picks.items() if night.pick_counts(table.players[by])]
    counts = Counter(meant or picks.values())
    drawn = list(targets(shape.options))
    Random(f"{table.setup.seed}/{night.ability.deed}/{table.round}").shuffle(drawn)
    ranked = sorted(filter(counts.__contains__, drawn), key=counts.__getitem__, reverse=True)
    return night.prey(tuple(ranked))


def tell_the_actor(turn: Turn, night: Night, shape: Shape | None, player: int) -> None:
    """Fill in what one of this step's actors is asked, and is shown to answer it."""
    asked = night.asked_to(shape)
    turn.deed, turn.pickable = asked.deed, tuple(asked.options)
    turn.findings = tuple(night.findings(night.table.players[player]))
