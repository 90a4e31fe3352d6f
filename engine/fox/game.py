"""Fox & Chicken, as a rule set for the hidden-role game."""

from ..hidden.day import Day, Defence, Discussion, Dusk, LastWords, Morning
from ..hidden.game import NOBODY, HiddenGame
from ..hidden.poll import Poll
from ..hidden.stage import OVER, Stage, Then
from ..hidden.steps import Daybreak, PrivateDawn
from ..hidden.table import Player
from ..hidden.turn import Outcome
from ..hidden.waves import in_the_dark
from ..questions import Value
from . import victory
from .cards import SIDES
from .night import FoxNight
from .opening import opening
from .table import FoxTable


class News(Daybreak):
    """The table hears what the night has come to."""

    night: FoxNight

    def __init__(self, night: FoxNight, dawn: PrivateDawn) -> None:
        super().__init__(night)
        self._dawn = dawn

    def begin(self) -> Then:
        self.night.announce(self._dawn.settled)
        return OVER


class FoxGame(HiddenGame):
    name = "fox"
    rules_version = 1
    table_type = FoxTable

    table: FoxTable

    def opening(self) -> list[Stage]:
        return opening(self.table)

    def round(self) -> list[Stage]:
        night, day = self.night, self.day = FoxNight(self.table), Day(self.table)
        dawn = PrivateDawn(night)
        by_day = (Morning, LastWords, Defence, Discussion, Poll, Dusk)
        return [
            *in_the_dark(night),
            dawn,
            Daybreak(night),
            News(night, dawn),
            *(each(day) for each in by_day),
        ]

    def sides(self) -> tuple[str, ...]:
        return SIDES

    def judge(self, *, day_over: bool) -> Outcome | None:
        return victory.judge(self.table, day_over=day_over)

    def victory_for(self, side: str, reason: str) -> Outcome:
        return victory.outcome(self.table, side, reason)

    def victory_facts(self, outcome: Outcome) -> dict[str, Value]:
        return {"forecast": outcome.twist}

    def declare(self, deed: str, player: Player) -> None:
        """The Cultist shows the card."""
        player.shown = True
        self.table.tell("cultist", player=player.id)
        self.outcome = self.victory_for(NOBODY, "cultist")
