"""The self-destruct (自爆), which can cut into any speeches."""

from collections.abc import Collection

from ..hidden.table import ids
from ..questions import One, Question, Value
from .blows import strike
from .cards import EXPLODES
from .day import WolfDay, WolfStage
from .table import EXPLODED, TAKEN

BLAST = "blast"


def may_happen(day: WolfDay) -> bool:
    """For all the table knows."""
    return bool(day.table.cards.among(day.table.deck, EXPLODES))


def question(stage: WolfStage, going_at_dawn: Collection[int] = ()) -> Question:
    """The answer is a wolf and whom he takes with him, if anybody. None lets an amend remove it."""
    table = stage.table
    options: list[Value] = []
    for wolf in table.in_game():
        if table.cards.has(wolf.card, EXPLODES):
            options.append((wolf.id, None))
        is_king = wolf.card == "white_wolf_king"
        if is_king and not table.is_last_wolf(wolf) and wolf.id not in going_at_dawn:
            options += [(wolf.id, other) for other in ids(table.in_game()) if other != wolf.id]
    return stage.ask(BLAST, BLAST, One((*options, None)), reveals=True)


def explode(day: WolfDay, wolf: int, taken: int | None) -> None:
    table = day.table
    day.cut_short, day.suspects = True, ()
    if wolf == table.holder("blood_moon"):
        table.sealed_night = table.round + 1
    struck = {wolf: EXPLODED} if taken is None else {wolf: EXPLODED, taken: TAKEN}
    strike(day, struck, last_words=True)
