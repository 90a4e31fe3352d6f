"""Game 4: Marbles. A member's place is the number of its pair, in the order started."""

from collections.abc import Sequence
from typing import Any

from ..questions import One, Question, Value
from .board import Board, Phase, PhaseName, Round, Taker
from .flick import FARTHEST, OFF_THE_WALL
from .table import Table

_DISTANCES = One(tuple(range(OFF_THE_WALL, FARTHEST + 1)))


class Marbles(Board):
    name = "marbles"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        # The picking team's member, then its opponent.
        self.duel: tuple[int, ...] = ()
        self.contest = ""
        self.hidden = 0
        self.opened: tuple[int, str] | None = None
        self.rolls: list[int] = []
        # Whose turn it was when the duel began.
        self._due: str | None = None

    def phases(self) -> dict[PhaseName, Phase]:
        return super().phases() | {
            "place": Phase(self.ask_place, self.after_place, self.instead_place),
            "pair": Phase(self.ask_pair, self.after_pair),
            "keep": Phase(self.ask_keep),
            "contest": Phase(self.ask_contest),
            "hide": Phase(self.ask_hide),
            "guess": Phase(self.ask_guess),
            "roll": Phase(self.ask_roll),
        }

    def takers(self) -> dict[str, Taker]:
        return super().takers() | {
            "pair": self.on_pair,
            "keep": self.on_keep,
            "contest": self.on_contest,
            "hide": self.on_hide,
            "guess": self.on_guess,
            "roll": self.on_roll,
            "winner": self.on_winner,
            "won": self.on_won,
        }

    def facts(self) -> dict[str, Value]:
        return {
            "duel": self.duel,
            "contest": self.contest,
            "opened": self.opened,
            "rolls": tuple(self.rolls),
            "new_pair": self._new_pair() if self.phase in ("first", "place") else None,
        }

    def pairs(self) -> dict[int, list[int]]:
        pairs: dict[int, list[int]] = {}
        for member in self.movable():
            pairs.setdefault(self.at[member], []).append(member)
        return dict(sorted(pairs.items()))

    def legal_places(self) -> Sequence[Value]:
        alone = (pair for pair, members in self.pairs().items() if len(members) == 1)
        return (*alone, self._new_pair())

    def free_places(self) -> Sequence[Value]:
        return (*self.pairs(), self._new_pair()) if self.phase == "place" else tuple(self.pairs())

    def put(self, member: int, place: Any) -> None:
        """Moving into a full pair changes places with its second member."""
        for other in self.pairs().get(place, [])[1:]:
            self.at[other] = self.at[member]
        self.at[member] = place
        self._call_off()

    def put_back(self, member: int) -> None:
        if self.phase in ("first", "place"):
            self.at.pop(member, None)
        elif member not in self.at or len(self.pairs()[self.at[member]]) > 2:
            self.at[member] = self._new_pair()

    def lift(self, member: int) -> None:
        if member in self.duel:
            self._call_off()

    def instead(self) -> list[Question]:
        """The table may enter just the winner of any pair, with no pick and no contest."""
        if self.phase in ("first", "place"):
            return super().instead()
        paired = tuple(each for pair in self.pairs().values() if len(pair) > 1 for each in pair)
        won = Question(self._key("won"), "won", One(paired), reveals=True)
        return [won, *([self.ending_lap(self.step)] if self.phase == "pair" else [])]

    def on_won(self, _: str, winner: int) -> None:
        team_of, pair = self.table.team_of, self.pairs()[self.at[winner]]
        if self.phase == "pair" or winner not in self.duel:
            due = self.whose_turn(self.table.playing())
            seats = self.table.clockwise(due or self.next_up)
            picker = min(pair, key=lambda member: seats.index(team_of[member]))
            self.on_pair(team_of[picker], picker)
            self._due = due
        self._decide(winner, "kept" if self._team(0) == self._team(1) else "marbles")

    def after_place(self) -> None:
        self.on_end_lap()
        self.phase = "pair"

    @property
    def step(self) -> str:
        return f"turn{self.round}"

    def ask_pair(self) -> list[Question]:
        if self._alone():
            return []
        team = self.whose_turn(self.table.playing())
        assert team
        return self.pick(self.step, "pair", team, self.table.active[team])

    def after_pair(self) -> None:
        alone = self._alone()
        for one, other in zip(alone[::2], alone[1::2], strict=False):
            self.at[other] = self.at[one]
        if len(alone) % 2:
            self.save(alone[-1:], "odd_one")

    def on_pair(self, team: str, member: int) -> None:
        opponent = next(each for each in self.pairs()[self.at[member]] if each != member)
        self.duel, self.contest, self.opened, self.rolls = (member, opponent), "", None, []
        self._due = team
        self.table.tell("duel", member=member, opponent=opponent)
        self.phase = "keep" if self.table.team_of[opponent] == team else "contest"

    def ask_keep(self) -> list[Question]:
        return self.pick(self.step, "keep", self._team(0), self.duel)

    def on_keep(self, _: str, member: int) -> None:
        self._decide(member, "kept")

    def ask_contest(self) -> list[Question]:
        return self._or_winner(
            Question(self._key("contest"), "contest", One(("guess", "roll")), self._team(0))
        )

    def on_contest(self, team: str, contest: str) -> None:
        self.contest = contest
        self.table.tell("contest", team=team, contest=contest)
        self.phase = "hide" if contest == "guess" else "roll"

    def ask_hide(self) -> list[Question]:
        return self._or_winner(
            Question(self._key("hide"), "hide", One((1, 2)), self._team(0), secret=True)
        )

    def on_hide(self, _: str, marbles: int) -> None:
        self.hidden = marbles
        self.phase = "guess"

    def ask_guess(self) -> list[Question]:
        return self._or_winner(
            Question(self._key("guess"), "guess", One(("odd", "even")), self._team(1), reveals=True)
        )

    def on_guess(self, team: str, guess: str) -> None:
        right = (guess == "odd") == (self.hidden == 1)
        self.opened = (self.hidden, guess)
        self.past.append(Round({self._team(0): self.hidden, team: guess}, {}))
        self.table.tell("guessed", team=team, guess=guess, hidden=self.hidden, right=right)
        self._decide(self.duel[right], "marbles")

    def ask_roll(self) -> list[Question]:
        key = self._key(f"roll{len(self.rolls) + 1}")
        return self._or_winner(Question(key, "roll", _DISTANCES, self._team(self._roller())))

    def on_roll(self, team: str, distance: int) -> None:
        roller = self._roller()
        self.rolls.append(distance)
        self.table.tell("rolled", team=team, distance=distance)
        if distance == OFF_THE_WALL:
            self._decide(self.duel[1 - roller], "marbles")
        elif roller == 0 and distance == self.rolls[-2]:
            self.table.tell("level")
        elif roller == 0:
            self._decide(self.duel[self.rolls[-2] < distance], "marbles")

    def on_winner(self, _: str, member: int) -> None:
        self._decide(member, "marbles")

    def _or_winner(self, question: Question) -> list[Question]:
        """At a real table the moderator may simply say who won."""
        if self.table.setup.deals:
            return [question]
        return [question, Question(self._key("winner"), "winner", One(self.duel), reveals=True)]

    def _decide(self, winner: int, cause: str) -> None:
        self.save([winner], cause)
        self.put_out((member for member in self.duel if member != winner), cause)
        self.took_turn(self._team(0), self._due)
        self.pause(self.step, self.round)
        self.round += 1

    def _call_off(self) -> None:
        if self.phase != "place":
            self.phase = "pair"

    def _roller(self) -> int:
        """An index into `duel`: the opponent rolls first."""
        return 1 - len(self.rolls) % 2

    def _team(self, index: int) -> str:
        return self.table.team_of[self.duel[index]]

    def _key(self, what: str) -> str:
        return f"{self.name}/{self.step}/{what}"

    def _alone(self) -> list[int]:
        return [members[0] for members in self.pairs().values() if len(members) == 1]

    def _new_pair(self) -> int:
        return int(max(self.at.values(), default=0)) + 1
