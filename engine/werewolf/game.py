"""A whole game of Werewolf: its stages, and the corrections that only it has."""

from collections.abc import Sequence
from typing import Any

from ..game import Event
from ..hidden.day import Dusk
from ..hidden.game import HiddenGame
from ..hidden.opening import Deal, Draw, FillIn, Look
from ..hidden.stage import Stage
from ..hidden.steps import Daybreak, PrivateDawn
from ..hidden.table import ids
from ..hidden.turn import Outcome
from ..hidden.waves import in_the_dark
from ..questions import One, Question, Value, When
from . import victory
from .aftermath import Aftermath, News
from .cards import GOOD, SIDES, WOLVES
from .day import WolfDay
from .discussion import Discussion
from .election import Standing
from .night import WolfNight
from .polls import Exile
from .table import BY_NIGHT, WolfTable


class WerewolfGame(HiddenGame):
    name = "werewolf"
    rules_version = 1
    table_type = WolfTable
    reads_ballots = True

    table: WolfTable

    def opening(self) -> list[Stage]:
        """There is no roll call: holders are learnt as they wake in the first night."""
        table = self.table
        if table.setup.app_deals:
            return [Deal(table), Look(table), FillIn(table)]
        return [Draw(table, "draw", Event.public("draw")), FillIn(table)]

    def round(self) -> list[Stage]:
        self.table.giving_up.clear()
        night = self.night = WolfNight(self.table)
        day = self.day = WolfDay(night)
        return [
            *in_the_dark(night),
            PrivateDawn(night),
            Daybreak(night),
            Standing(day),
            News(day),
            Aftermath(day),
            Discussion(day),
            Exile(day),
            Aftermath(day, ends_the_day=True),
            Dusk(day),
        ]

    def sides(self) -> tuple[str, ...]:
        return SIDES if "cupid" in self.table.deck else (GOOD, WOLVES)

    def judge(self, *, day_over: bool) -> Outcome | None:
        return victory.judge(self.table, day_over=day_over)

    def victory_for(self, side: str, reason: str) -> Outcome:
        """A game may be ended before its first dawn."""
        if isinstance(self.night, WolfNight):
            self.night.make_bonds()
        return victory.outcome(self.table, side, reason)

    def masks(self) -> Sequence[Question]:
        """With no judge, once the dawn is told, anybody in the game may tap to concede."""
        table, masks = self.table, list(super().masks())
        if not (table.setup.moderated or self.outcome) and table.dawns_told == table.round > 0:
            shape, when = One((True, False)), When("day", table.round, "give_up")
            for seat in ids(table.in_game()):
                key = f"day{table.round}/give_up/{seat}"
                masks.append(Question(key, "give_up", shape, seat, secret=True, when=when))
        return masks

    def answer(self, question: Question, value: Any) -> None:
        if question.kind != "give_up" or not isinstance(question.actor, int):
            super().answer(question, value)
            return
        self._forget_views()
        giving_up = self.table.giving_up
        (giving_up.add if value else giving_up.discard)(question.actor)
        self._judge()

    def corrections(self) -> Sequence[Question]:
        """A side may concede (交牌), and by day the moderator may give the badge or take it."""
        table, offered = self.table, list(super().corrections())
        if self.outcome or not table.round:
            return offered
        offered.append(Question("concede", "concede", One((GOOD, WOLVES))))
        if table.rules.sheriff != "none" and table.dawns_told == table.round and not table.election:
            heirs = (each for each in (*ids(table.can_vote()), None) if each != table.sheriff)
            offered.append(Question("badge", "badge", One(tuple(heirs))))
        return offered

    def correct(self, correction: Question, value: Any) -> None:
        self._forget_views()
        if correction.kind == "concede":
            self.rule_an_end(WOLVES if value == GOOD else GOOD, "conceded")
        elif correction.kind == "badge":
            self.table.sheriff = value
            if value is None:
                self.table.tell("badge_lost", reason="ruled")
            else:
                self.table.tell("elected", player=value)
            self.ask_afresh()
        else:
            if correction.kind == "put_back" and isinstance(self.day, WolfDay):
                self.day.forget_going_out(value)
            super().correct(correction, value)

    def is_secret(self, question: Question) -> bool:
        """The table saw what was answered to these two, but their options tell who could."""
        return super().is_secret(question) or question.kind in ("shot", "blast")

    @classmethod
    def ruling_for(cls, announced: Sequence[Event]) -> tuple[str, Value] | None:
        kinds = {event.kind: event for event in announced}
        if "tally" in kinds:
            if "tie" in kinds:
                return "rule_vote", kinds["tie"]["players"]
            named = (kinds[kind]["player"] for kind in _VERDICTS if kind in kinds)
            return "rule_vote", tuple(named)
        outs = [each for each in announced if each.kind == "out" and each["cause"] == BY_NIGHT]
        if not outs and "peaceful" not in kinds:
            return None
        back = ((each["player"], "back") for each in announced if each.kind == "put_back")
        return "rule_dawn", (*((each["player"], BY_NIGHT) for each in outs), *back)


# The events that name the one player whom a vote has fallen on.
_VERDICTS = ("elected", "exiled", "idiot")
