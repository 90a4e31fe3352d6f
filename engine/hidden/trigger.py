"""The stage of a power that is set off when its holder goes out."""

from typing import Any

from ..questions import One, Question, Viewer
from .day import Day, DayStage
from .roles import Ability
from .stage import OVER, Then
from .table import Player, ids
from .turn import Turn


class Trigger(DayStage):
    """The holder points at a player, or passes. As it stands, that player goes out by the deed."""

    doing = "trigger"

    def __init__(self, day: Day, phase: str, holder: Player, ability: Ability) -> None:
        self.phase, self.holder, self.ability = phase, holder, ability
        super().__init__(day, ability.deed)

    def questions(self) -> list[Question]:
        seat, shape = self.holder.id, One((*ids(self.table.present()), None))
        return [self.ask(str(seat), "trigger", shape, seat, reveals=True)]

    def answer(self, question: Question, value: Any) -> Then:
        if value is not None:
            self.holder.used += (self.ability.deed,)
            self.use_on(self.table.players[value])
        return OVER

    def use_on(self, target: Player) -> None:
        table, cause = self.table, self.ability.deed
        table.put_out(target, cause)
        shown = target.card if target.shown else None
        table.tell("out", player=target.id, cause=table.public_cause(cause), card=shown)

    def turn(self, viewer: Viewer) -> Turn:
        return Turn(self.doing, self.when, ability=self.ability, awake=(self.holder.id,))
