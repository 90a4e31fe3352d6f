"""Game 6: Squid Game. A member's place is "oval", "square", a triangle space or "head"."""

from collections.abc import Sequence
from typing import Any

from ..questions import Question, Value
from .board import Board, Phase, PhaseName, Taker
from .box import ACTIONS, LAST_SPACE
from .table import Table


class Final(Board):
    name = "final"
    opens_with = "enter"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.at = dict.fromkeys(table.those("active"), "oval")
        self.entered: set[str] = set()
        self.speed: str | None = None
        self.order: list[str] = []

    def phases(self) -> dict[PhaseName, Phase]:
        return super().phases() | {
            "enter": Phase(self.ask_enter, "speed"),
            "speed": Phase(self.ask_speed, self.after_speed),
            "shown": Phase(then=self.after_shown),
            "act": Phase(self.ask_act, self.after_act),
        }

    def takers(self) -> dict[str, Taker]:
        return super().takers() | {
            "enter": self.on_enter,
            "speed": self.on_speed,
            "stab": self.on_stab,
            "stab_own": self.on_stab,
            "topple": self.on_topple,
            "advance": self.on_advance,
        }

    def facts(self) -> dict[str, Value]:
        return {"speed": self.speed}

    def round_asked_about(self) -> int:
        return 0 if self.phase in ("enter", "speed") else self.round

    def has_ended(self) -> bool:
        teams = self.table.playing()
        if len(teams) == 1:
            self.winner = teams[0]
            self.save(self.table.those("active"), "last_team")
        return len(teams) <= 1

    def free_places(self) -> Sequence[Value]:
        return ("oval", "square", *range(self.box.triangle_first, LAST_SPACE + 1))

    def put_back(self, member: int) -> None:
        self.at.setdefault(member, "oval")

    def ask_enter(self) -> list[Question]:
        for team in self.table.playing():
            if team not in self.entered:
                return self.pick("opening", "enter", team, self.table.active[team])
        return []

    def on_enter(self, team: str, member: int) -> None:
        self.entered.add(team)
        self.at[member] = "square"
        self.table.tell("placed", member=member, place="square")

    def ask_speed(self) -> list[Question]:
        return self.tie("speed", "speed", self.with_size(most=False), whole=True)

    def after_speed(self) -> None:
        self.on_speed(None, self.table.highest(self.with_size(most=False), whole=True))

    def on_speed(self, _: None, team: str | None) -> None:
        self.speed = team
        self.table.tell("speed", team=team)
        self.phase = "cards"

    def hand(self, team: str) -> Sequence[Value]:
        return ACTIONS

    def playable(self, team: str) -> tuple[Value, ...]:
        return ACTIONS

    def acting(self) -> list[str]:
        """The teams whose cards on show do something, in the order in which they do."""
        seats = self.table.clockwise(self.speed or "")
        return [team for act in ACTIONS[1:] for team in seats if self.cards.get(team) == act]

    def after_shown(self) -> None:
        self.order, self.phase = self.acting(), "act"

    def ask_act(self) -> list[Question]:
        if not self.order or not (own := self.table.active[self.order[0]]):
            return []
        team = self.order[0]
        if self.cards[team] == "move":
            return self.pick(self.step, "advance", team, own)
        if self.cards[team] == "push":
            return self.pick(self.step, "topple", team, self._in_reach(team, blocked=True))
        if rivals := self._in_reach(team, blocked=False):
            return self.pick(self.step, "stab", team, rivals)
        exposed = [member for member in own if self.at[member] != "oval"]
        return self.pick(self.step, "stab_own", team, exposed or own)

    def on_stab(self, team: str, victim: int) -> None:
        del self.order[0]
        self.put_out([victim], "own_stab" if self.table.team_of[victim] == team else "stab", team)

    def on_topple(self, team: str, victim: int | None) -> None:
        del self.order[0]
        if victim is None:
            self.table.tell("missed", team=team)
        else:
            self.put_out([victim], "toppled", team)

    def on_advance(self, team: str, member: int) -> None:
        del self.order[0]
        self.at[member] = next_place(self.at[member], self.box.triangle_first)
        self.table.tell("advanced", member=member, place=self.at[member])
        if self.at[member] == "head":
            self.winner = team
            self.save([member], "head")
            self.put_out(self.table.those("active"), "head")

    def after_act(self) -> None:
        if self.order:
            del self.order[0]
            return
        climbers = [each for each in self.movable() if self.at[each] in range(LAST_SPACE)]
        for member in climbers:
            self.at[member] += 1
        if climbers:
            self.table.tell("climbed", members=tuple(climbers))
        seats = self.table.clockwise(self.speed or "")
        self.round += 1
        self.on_speed(None, next(team for team in seats[1:] if self.table.active[team]))

    def _in_reach(self, team: str, *, blocked: bool) -> list[int]:
        zones = {zone(self.at[member]) for member in self.table.active[team]} - {"oval"}
        return [
            rival
            for rival in self.table.rivals(team)
            if zone(self.at[rival]) in zones
            and (self.cards.get(self.table.team_of[rival]) == "block") == blocked
        ]


def zone(place: Value) -> str:
    return place if isinstance(place, str) else "triangle"


def next_place(place: Any, triangle_first: int) -> Value:
    """Where a Move takes a member."""
    special: dict[Value, Value] = {"oval": "square", "square": triangle_first, LAST_SPACE: "head"}
    return special.get(place) or place + 1
