"""A whole series of Squid Game, or one of its games played on its own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..game import Game, Summary
from ..questions import MODERATOR, TABLE, Each, One, Question, Some, Text, Value, Viewer
from .board import TIMES, Board
from .bridge import Bridge
from .dalgona import Dalgona
from .final import Final
from .marbles import Marbles
from .red_light import RedLight
from .table import ANY, GAMES, NAME_LIMIT, SquidSetup, Table
from .tug_of_war import TugOfWar
from .views import FACE_DOWN, Score, View, as_heard, members_of

BOARDS = {board.name: board for board in (RedLight, Dalgona, TugOfWar, Marbles, Bridge, Final)}
_STAGES = ("ready", "play", "result", "over")


class SquidGame(Game):
    """Each game is "ready" while it is set up, in "play", and then shows its "result"."""

    name = "squid"
    rules_version = 1
    turns_secrets_up = True
    as_heard = staticmethod(as_heard)

    def __init__(self, setup: SquidSetup) -> None:
        self.table = Table(setup)
        self.events = self.table.events
        self.scores: list[Score] = []
        self.winner: str | None = None
        self._open: list[Question] = []
        self._view: View | None = None
        self._recruiting: list[str] = []
        self._lay_out(setup.games[0])
        self._settle()

    def questions(self) -> Sequence[Question]:
        return self._open

    def answer(self, question: Question, value: Any) -> None:
        table = self.table
        match question.kind:
            case "recruit":
                member = table.any_of(question.options) if value == ANY else value
                self._recruiting.remove(table.team_of[member])
                table.set_fate(member, "active")
                table.tell("recruited", member=member)
            case "begin":
                self.stage = "play"
                table.tell("began", game=self.board.name)
                self._picture()
            case "next":
                self._go_on()
            case _:
                self.board.answer(question, value)
        self._settle()

    def corrections(self) -> Sequence[Question]:
        if self.stage == "over":
            return []
        table, board = self.table, self.board
        teams = tuple(table.staying())
        offered = [
            Question("rename", "rename", Each((One(table.seats), Text(NAME_LIMIT)))),
            Question("end", "end", One((*teams, None))),
        ]
        final = isinstance(board, Final)
        if final and self.stage == "result":
            return offered
        members: dict[str, tuple[Value, ...]] = {"withdraw": teams}
        members["remove"] = tuple(table.those("active", "safe"))
        members["restore"] = self._of_staying(table.those("out", "safe"))
        if not final:
            entrants = self._of_staying(sorted(table.entrants))
            offered.append(Question("survivors", "survivors", Some(entrants, 0, len(entrants))))
            if self.stage != "ready":
                members["save"] = self._of_staying(table.those("active", "out"))
        offered += [Question(kind, kind, One(some)) for kind, some in members.items() if some]
        if self.stage == "play":
            movable, places = tuple(board.movable()), tuple(board.free_places())
            if movable and places:
                offered.append(Question("move", "move", Each((One(movable), One(places)))))
            if board.timed:
                offered.append(Question("timer", "timer", One(TIMES)))
        return offered

    def correct(self, correction: Question, value: Any) -> None:
        table, board = self.table, self.board
        match correction.kind:
            case "rename":
                table.names[value[0]] = value[1]
                table.tell("renamed", team=value[0], name=value[1])
            case "end":
                self._call_it(value)
            case "withdraw":
                table.withdrawn.add(value)
                table.tell("withdrew", team=value)
                board.put_out(table.those("active", "safe", team=value), "withdrew")
                if len(table.staying()) == 1:
                    self._call_it(table.staying()[0])
            case "survivors":
                self._keep_only(value)
                self.stage = "play"
            case "remove":
                board.put_out([value], "ruled")
            case "save":
                board.save([value], "ruled")
            case "restore":
                self._restore(value)
            case "move":
                board.put(*value)
                table.tell("moved", member=value[0], place=value[1])
            case "timer":
                board.set_timer(value, "ruled")
        if self.stage == "result":
            self._picture()
        self._settle()

    def public_view(self) -> View:
        self._view = self._view or self._look()
        return self._view

    def view_for(self, viewer: Viewer) -> View:
        view, team_of = self.public_view(), self.table.team_of
        laid = {
            actor: card if viewer in (MODERATOR, team_of.get(actor, actor)) else FACE_DOWN
            for actor, card in self.board.face_down.items()
        }
        return replace(view, face_down=laid) if laid else view

    def questions_for(self, viewer: Viewer) -> Sequence[Question]:
        """What a team holds narrows its secret questions down, so the table gets none of them."""
        if viewer == MODERATOR:
            return self._open
        if viewer == TABLE:
            return [question for question in self._open if not question.secret]
        return [question for question in self._open if self.acting_team(question) == viewer]

    def acting_team(self, question: Question) -> str:
        """The team that answers, or "" for the moderator and for chance."""
        actor = question.actor
        if isinstance(actor, int):
            return self.table.team_of[actor]
        return actor if isinstance(actor, str) and actor in self.table.seats else ""

    def moment(self) -> tuple[int, ...]:
        return GAMES.index(self.board.name), _STAGES.index(self.stage), self.board.round

    def summary(self) -> Summary:
        names, winner = self.table.names, self.winner
        return Summary(
            players=tuple(names.values()),
            progress=GAMES.index(self.board.name) + 1,
            over=self.stage == "over",
            winners=(names[winner],) if winner else (),
            side=winner or "",
        )

    def _lay_out(self, game: str) -> None:
        self.stage = "ready"
        self.board: Board = BOARDS[game](self.table)
        self.table.tell("ready", game=game)

    def _settle(self) -> None:
        name, self._view = self.board.name, None
        if self.stage == "ready":
            # Until the game begins, the board follows who is there to play it.
            self.board = BOARDS[name](self.table)
            self._open = self._ask_recruit() or [Question(f"{name}/begin", "begin")]
        elif self.stage == "play":
            self._open = self.board.settle()
            if not self._open:
                self.stage = "result"
                self.table.tell("ended", game=name, survivors=len(self.table.those("safe")))
                self._picture()
        if self.stage == "result":
            self._open = [Question(f"{name}/next", "next")]
        elif self.stage == "over":
            self._open = []

    def _ask_recruit(self) -> list[Question]:
        for team in self._recruiting:
            reserve = self.table.those("reserve", team=team)
            if reserve and team not in self.table.withdrawn:
                return self.board.pick("opening", "recruit", team, reserve)
        return []

    def _go_on(self) -> None:
        table = self.table
        later = table.setup.games[table.setup.games.index(self.board.name) + 1 :]
        if not later:
            self._finish(self.board.winner)
            return
        self._score()
        table.entrants.clear()
        for member in table.those("safe"):
            table.set_fate(member, "active")
        self._recruiting = table.staying()
        self._lay_out(later[0])

    def _call_it(self, winner: str | None) -> None:
        """End the series here. The winner keeps the members that it has left."""
        if winner:
            self._keep_only(self.table.those("active", "safe", team=winner))
        self.board.winner = winner
        self._finish(winner)

    def _finish(self, winner: str | None) -> None:
        self._score()
        self.stage, self.winner = "over", winner
        self._picture()
        self.table.tell("won", team=winner)

    def _keep_only(self, survivors: Sequence[int]) -> None:
        table = self.table
        self.board.save((each for each in survivors if table.fate[each] != "safe"), "ruled")
        others = table.those("active", "safe")
        self.board.put_out((each for each in others if each not in survivors), "ruled")

    def _restore(self, member: int) -> None:
        self.table.set_fate(member, "active")
        self.table.tell("restored", member=member)
        if self.stage != "ready":
            self.stage = "play"
            self.board.put_back(member)
            if self.board.timer == 0:
                self.board.set_timer(TIMES[-2], "ruled")

    def _score(self) -> None:
        table = self.table
        for team, members in table.members.items():
            left = len(table.those("active", "safe", team=team))
            started = len(table.entrants.intersection(members))
            self.scores.append(Score(self.board.name, team, started, left))

    def _of_staying(self, members: Sequence[int]) -> tuple[Any, ...]:
        table = self.table
        if not table.withdrawn:
            return tuple(members)
        return tuple(each for each in members if table.team_of[each] not in table.withdrawn)

    def _look(self) -> View:
        table, board = self.table, self.board
        asked = self._open[0] if self._open else None
        actor = asked.actor if asked and asked.kind != "card" else None
        return View(
            box=table.box,
            games=table.setup.games,
            game=board.name,
            stage=self.stage,
            names=dict(table.names),
            members=members_of(table.setup, self._standings()),
            timer=board.timer,
            cards=dict(board.cards),
            facts=board.facts(),
            round=board.round,
            until_drop=board.until_drop(),
            turn=actor if isinstance(actor, str) and actor in table.seats else None,
            winner=board.winner,
            withdrawn=frozenset(table.withdrawn),
            scores=tuple(self.scores),
            teams=table.setup.teams,
            deals=table.setup.deals,
            to_come=tuple(board.to_come()),
            hands=board.hands(),
            past=tuple(board.past),
        )

    def _standings(self) -> tuple[Value, ...]:
        table, places = self.table, self.board.places()
        return tuple(
            (member, table.fate[member], places.get(member), member in table.entrants)
            for member in {**places, **table.fate}
        )

    def _picture(self) -> None:
        """Record the board, so that a recap can draw it from the events alone."""
        board = self.board
        self.table.tell(
            "board",
            game=board.name,
            stage=self.stage,
            members=self._standings(),
            timer=board.timer,
            cards=tuple(board.cards.items()),
            facts=tuple(board.facts().items()),
            winner=board.winner,
        )
