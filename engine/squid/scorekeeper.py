"""One game that the table plays by itself: the timer, the calls, and who is out at its end."""

from typing import Any

from ..questions import One, Question
from .board import Board
from .box import DOLL_CARDS, TIMES
from .bridge import AFTER_JUMP

# What the moderator can have called out to the room.
CALLS = {
    "red_light": ("green", "red"),
    "dalgona": ("crack",),
    "tug_of_war": ("left", "right"),
    "marbles": ("level",),
    "bridge": ("held", "broke"),
}
# Those who are counted as out are taken in this order.
_LIKELIEST = ("out", "active", "safe")


class Scorekeeper:
    def __init__(self, board: Board) -> None:
        self.board, self.table = board, board.table
        # How many each team has lost, until all are in.
        self.counted: dict[str, int] = {}
        self._calls = 0
        # The doll's cards that were called since the timer last moved.
        self._dolls = 0

    def teams(self) -> dict[str, list[int]]:
        """Who has played in this game."""
        table = self.table
        teams = {
            team: [member for member in table.members[team] if member in table.entrants]
            for team in table.staying()
        }
        return {team: members for team, members in teams.items() if members}

    def questions(self) -> list[Question]:
        """There are none once the game has ended."""
        if self.board.has_ended():
            self.counted = {}
            return []
        if self.board.name == "final":
            return [Question("final/champion", "champion", One(tuple(self.table.playing())))]
        if counts := [self.count_for(team) for team in self.teams() if team not in self.counted]:
            return counts
        self._settle_counts()
        return []

    def count_for(self, team: str) -> Question:
        counts = tuple(range(len(self.teams()[team]) + 1))
        return Question(f"{self.board.name}/{team}/count", "count", One(counts), team)

    def others(self) -> list[Question]:
        """What can be entered meanwhile. A count may be given again."""
        name, timer = self.board.name, self.board.timer
        others = [self.count_for(team) for team in self.teams() if team in self.counted]
        if name in CALLS:
            others.append(Question(f"{name}/call{self._calls + 1}", "call", One(CALLS[name])))
        if timer:
            lower = TIMES[TIMES.index(timer) + 1]
            others.append(Question(f"{name}/timer{timer}/drop", "drop", One((lower,))))
        if name == "bridge" and timer and timer > AFTER_JUMP:
            others.append(Question(f"{name}/timer{timer}/jump", "jump", One((AFTER_JUMP,))))
        return others

    def until_drop(self) -> int:
        return DOLL_CARDS - self._dolls if self._dolls else 0

    def answer(self, question: Question, value: Any) -> None:
        match question.kind:
            case "count":
                self.counted[str(question.actor)] = value
            case "champion":
                self.board.keep_only(self.table.those("active", "safe", team=value), "counted")
                self.board.winner = value
            case "call":
                self._call(value)
            case cause:
                self._dolls = 0
                self.board.set_timer(value, cause)

    def _call(self, call: str) -> None:
        self._calls += 1
        self.table.tell("called", call=call)
        if self.board.name == "red_light" and self.board.timer:
            self._dolls = (self._dolls + 1) % DOLL_CARDS
            if not self._dolls:
                self.board.drop_timer()

    def _settle_counts(self) -> None:
        table, survivors = self.table, []
        for team, members in self.teams().items():
            members.sort(key=lambda member: _LIKELIEST.index(table.fate[member]))
            lost = self.counted[team]
            if 0 < lost < len(members):
                table.muddled.add(team)
            survivors += members[lost:]
        self.counted = {}
        self.board.keep_only(survivors, "counted")
