"""The day's round of speeches, and the Knight's duel."""

from typing import Any

from ..hidden.stage import OVER, Then
from ..hidden.table import ids
from ..questions import One, Question, Value
from . import blast
from .aftermath import Aftermath
from .blows import strike
from .day import DISCUSSION, WolfDay, WolfStage
from .table import DUELLED

DUEL = "duel"


class Discussion(WolfStage):
    """It is taken up again after a duel that the Knight loses."""

    phase = DISCUSSION

    def __init__(self, day: WolfDay) -> None:
        super().__init__(day)
        self._begun = False
        # The speeches start beside this player, and go this way round.
        self._beside: int | None = None
        self._clockwise = True

    def begin(self) -> Then:
        table, day = self.table, self.day
        if day.cut_short:
            return OVER
        day.part = DISCUSSION
        if not self._begun:
            self._begun = True
            table.tell("discussion", sheriff=table.sheriff)
        return None

    def speakers(self) -> tuple[int, ...]:
        """With a sheriff there is no order until he has given it, and he speaks last."""
        table, day = self.table, self.day
        if self._beside is not None:
            order = day.round_the_ring(self._beside, clockwise=self._clockwise)
        elif table.sheriff:
            return ()
        else:
            dice = day.dice(DISCUSSION)
            drawn, clockwise = dice.choice(ids(table.ring)), dice.choice((True, False))
            order = day.round_the_ring(next(iter(day.out_at_dawn), drawn), clockwise=clockwise)
        still_in = (seat for seat in order if not table.players[seat].out)
        return tuple(sorted(still_in, key=lambda seat: seat == table.sheriff))

    def interruptions(self) -> tuple[str, ...]:
        knight = self.table.holders.get("knight")
        may_duel = knight and DUEL not in knight.used and not (knight.out and knight.shown)
        possible = {blast.BLAST: blast.may_happen(self.day), DUEL: may_duel}
        return tuple(kind for kind, so in possible.items() if so)

    def questions(self) -> list[Question]:
        go_on, sheriff = self.ask("next", "next"), self.table.sheriff
        if sheriff is None:
            return [go_on]
        direction = self.ask("direction", "direction", One((True, False)), sheriff)
        return [direction, go_on] if self._beside is None else [go_on, direction]

    def masks(self) -> list[Question]:
        table, masks = self.table, [blast.question(self)]
        knight = table.holders.get("knight")
        if knight and not knight.out and DUEL not in knight.used:
            others = ids(player for player in table.in_game() if player is not knight)
            masks.append(self.ask(DUEL, DUEL, One((*others, None)), reveals=True))
        return masks

    def when_time_is_up(self) -> tuple[Question, Value] | None:
        """If the sheriff gives no direction, the speeches go clockwise."""
        first = self.questions()[0]
        return (first, True) if first.kind == "direction" else None

    def answer(self, question: Question, value: Any) -> Then:
        if question.kind == "direction":
            self._beside, self._clockwise = self.table.sheriff, value
            self.table.tell("direction", player=self._beside, clockwise=value)
            return None
        if value is None:
            return None
        if question.kind == DUEL:
            return self._duel(value)
        if question.kind == blast.BLAST:
            blast.explode(self.day, *value)
        return OVER

    def _duel(self, named: int) -> Then:
        table, day = self.table, self.day
        knight, wins = table.holders["knight"], table.is_wolf(named)
        knight.shown, knight.used = True, (DUEL,)
        table.tell(DUEL, by=knight.id, player=named, wolf=wins)
        if wins:
            day.cut_short = True
            strike(day, {named: DUELLED})
            return OVER
        strike(day, {knight.id: DUELLED}, last_words=True)
        return [Aftermath(day), self]
