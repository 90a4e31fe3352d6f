"""Game 1: Red Light, Green Light. A member's place is its space, from 0."""

from collections.abc import Sequence
from typing import Any

from ..questions import CHANCE, One, Question, Some, Value
from .board import Board, Phase, PhaseName, Taker
from .box import DOLL_CARDS, NUMBERS, without
from .table import Table


class RedLight(Board):
    name = "red_light"
    timed = True
    opens_with = "enter"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.doll: tuple[int, ...] | None = None
        self.turned: list[Value] = []
        self.unranked: list[str] = []
        self.pushers: list[str] = []

    def phases(self) -> dict[PhaseName, Phase]:
        return super().phases() | {
            "enter": Phase(self.ask_enter, "cards"),
            "shown": Phase(self.ask_shown),
            "rank": Phase(self.ask_rank, self.after_rank),
            "push": Phase(self.ask_push, self.after_push),
        }

    def takers(self) -> dict[str, Taker]:
        return super().takers() | {
            "enter": self.on_enter,
            "doll": self.on_doll,
            "pusher": self.on_pusher,
            "no_pushes": self.on_no_pushes,
            "push": self.on_push,
        }

    def facts(self) -> dict[str, Value]:
        return {"doll": self.doll, "turned": tuple(self.turned)}

    def to_come(self) -> Sequence[Value]:
        return self._deck()

    def until_drop(self) -> int:
        return DOLL_CARDS - (self.round - 1) % DOLL_CARDS

    def free_places(self) -> Sequence[Value]:
        return range(self.box.red_light_finish)

    def movable(self) -> list[int]:
        return self.table.those("active")

    def put_back(self, member: int) -> None:
        if member in self.at:
            self.at[member] = min(self.at[member], self.box.red_light_finish - 1)

    def runners(self, team: str) -> list[int]:
        return [member for member in self.table.active[team] if member in self.at]

    def ask_enter(self) -> list[Question]:
        for team in self.table.seats:
            waiting = self.waiting(team)
            if waiting and all(self.at[member] for member in self.runners(team)):
                return self.pick(self.step, "enter", team, waiting)
        return []

    def on_enter(self, _: str, member: int) -> None:
        self.at[member] = 0
        self.table.tell("placed", member=member, place=0)

    def on_show(self, *_: object) -> None:
        super().on_show()
        self.doll = None

    def ask_shown(self) -> list[Question]:
        deck = One(tuple(self._deck()))
        shape = deck if self.table.setup.deals else Some(NUMBERS, 0, len(NUMBERS))
        return [Question(f"{self.name}/{self.step}/doll", "doll", shape, CHANCE)]

    def on_doll(self, _: str, red: tuple[int, ...]) -> None:
        self.doll = tuple(sorted(red))
        self.note_unlisted(self.doll, self._deck())
        self.turned.append(self.doll)
        self.table.tell("doll", red=self.doll)
        for team, card in self.cards.items():
            runners = self.runners(team)
            if card in red and runners:
                front = max(self.at[member] for member in runners)
                nearest = (member for member in runners if self.at[member] == front)
                self.put_out([self.table.any_of(nearest)], "caught")
            elif card and runners:
                self._run(team, runners, card)
        pushers = [team for team, card in self.cards.items() if card == 0 and card not in red]
        # Pushes only ever take reach away, so the order of those with none does not matter.
        self.pushers = [team for team in pushers if not self._in_reach(team)]
        self.unranked = [team for team in pushers if team not in self.pushers]
        self.phase = "rank"

    def ask_rank(self) -> list[Question]:
        step = f"{self.step}/pusher{len(self.pushers) + 1}"
        return self._or_no_pushes(self.tie(step, "pusher", self._unranked()))

    def on_pusher(self, _: None, team: Any) -> None:
        self.unranked.remove(team)
        self.pushers.append(team)

    def after_rank(self) -> None:
        if team := self.table.highest(self._unranked()):
            self.on_pusher(None, team)
        else:
            self.phase = "push"

    def ask_push(self) -> list[Question]:
        if not self.pushers:
            return []
        team = self.pushers[0]
        push = self.pick(self.step, "push", team, self._in_reach(team), may_pass=True)
        return self._or_no_pushes(push)

    def on_no_pushes(self, *_: object) -> None:
        self.pushers, self.unranked, self.phase = [], [], "push"

    def on_push(self, team: str, victim: int | None) -> None:
        self.pushers.remove(team)
        if victim is not None:
            self.put_out([victim], "pushed", team)

    def after_push(self) -> None:
        if self.round % DOLL_CARDS == 0:
            self.turned.clear()
            self.drop_timer()
        self.round += 1
        self.phase = "enter"

    def _or_no_pushes(self, asked: list[Question]) -> list[Question]:
        """At a real table, one answer will do for several teams that all let it go."""
        if asked and not self.table.setup.deals and len(self.pushers + self.unranked) > 1:
            asked.append(Question(f"{self.name}/{self.step}/no_pushes", "no_pushes"))
        return asked

    def _deck(self) -> list[Value]:
        return without((tuple(sorted(card)) for card in self.box.doll_cards), self.turned)

    def _run(self, team: str, runners: list[int], spaces: int) -> None:
        finish = self.box.red_light_finish
        for member in runners:
            self.at[member] = min(self.at[member] + spaces, finish)
        self.table.tell("ran", team=team, members=tuple(runners), spaces=spaces)
        self.save((member for member in runners if self.at[member] == finish), "finish")

    def _unranked(self) -> dict[str, list[int]]:
        return {team: runners for team in self.unranked if (runners := self.runners(team))}

    def _in_reach(self, team: str) -> list[int]:
        reach = {self.at[member] + ahead for member in self.runners(team) for ahead in (0, 1)}
        return [rival for rival in self.table.rivals(team) if self.at.get(rival) in reach]
