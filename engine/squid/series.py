"""How a series goes from stage to stage and from game to game, and its scores."""

from typing import Any

from ..questions import Question, Value, When
from .board import Board
from .bridge import Bridge
from .dalgona import Dalgona
from .final import Final
from .marbles import Marbles
from .red_light import RedLight
from .scorekeeper import Scorekeeper
from .table import ANY, SquidSetup, Table
from .tug_of_war import TugOfWar
from .views import Score

_BOARDS = {board.name: board for board in (RedLight, Dalgona, TugOfWar, Marbles, Bridge, Final)}


class Series:
    """Each game is "ready" while it is set up, in "play", and then shows its "result".

    While the table `keeps_score`, the `scorekeeper` asks the questions and the board lies still.
    After any change, `settle` plays on to the questions that are `asked` next.
    """

    stage: str
    board: Board

    def __init__(self, setup: SquidSetup) -> None:
        self.table = Table(setup)
        self.scores: list[Score] = []
        self.winner: str | None = None
        self.asked: list[Question] = []
        # While one disputed round is ruled on: how many the board had played before it.
        self.disputed_after: int | None = None
        self._recruiting: list[str] = []
        self._lay_out(setup.games[0])
        self.settle()

    @property
    def disputing(self) -> bool:
        return self.disputed_after is not None

    def answer(self, question: Question, value: Any) -> None:
        table = self.table
        match question.kind:
            case "card" if len(self.asked) > 1:
                # Most answers are these, and they leave the other teams' questions as they are.
                self.board.answer(question, value)
                self.asked = [each for each in self.asked if each.actor != question.actor]
                return
            case "recruit":
                member = table.any_of(question.options) if value == ANY else value
                self._recruiting.remove(table.team_of[member])
                table.set_fate(member, "active")
                table.tell("recruited", member=member)
            case "begin":
                self.begin()
            case "next":
                self._go_on()
            case "ruled":
                self.keep_score(True)
            case _ if table.keeps_score:
                self.scorekeeper.answer(question, value)
            case _:
                self.board.answer(question, value)
        self.settle()

    def settle(self) -> None:
        name = self.board.name
        if self.stage == "ready":
            # Until the game begins, the board follows who is there to play it.
            self.board = _BOARDS[name](self.table)
            self.scorekeeper = Scorekeeper(self.board)
            self.asked = self._ask_recruit() or [Question(f"{name}/begin", "begin")]
        elif self.stage == "play":
            self.asked = self._ask_in_play()
            if not self.asked:
                self.stage = "result"
                self.table.tell("ended", game=name, survivors=len(self.table.those("safe")))
                self.record_picture()
        if self.stage == "result":
            self.asked = [Question(f"{name}/next", "next")]
        elif self.stage == "over":
            self.asked = []
        self.dated(self.asked)

    def dated(self, questions: list[Question]) -> list[Question]:
        """Fill in the game and the round that they are asked in."""
        refereed = self.stage == "play" and not self.table.keeps_score
        when = When(self.board.name, self.board.round_asked_about() if refereed else 0)
        for question in questions:
            question.when = when
        return questions

    def begin(self) -> None:
        self.stage = "play"
        self.table.tell("began", game=self.board.name)
        self.record_picture()

    def keep_score(self, keeps: bool) -> None:
        self.table.recall()
        self.table.keeps_score, self.disputed_after = keeps, None
        self.scorekeeper = Scorekeeper(self.board)

    def call_it(self, winner: str | None) -> None:
        """End the series here. The winner keeps the members that it has left."""
        if winner:
            self.board.keep_only(self.table.those("active", "safe", team=winner), "ruled")
        self.board.winner = winner
        self._finish(winner)

    def shown_board(self) -> Board:
        """A scorekeeper does not know where the pieces are, so none is shown on the board."""
        if not (self.table.keeps_score and self.stage == "play"):
            return self.board
        bare = _BOARDS[self.board.name](self.table)
        bare.timer, bare.round = self.board.timer, 0
        return bare

    def standings(self) -> tuple[Value, ...]:
        table, places = self.table, self.shown_board().places()
        fates, entrants = table.fates_shown(), table.entrants
        return tuple(
            [(each, fates[each], places.get(each), each in entrants) for each in places | fates]
        )

    def record_picture(self) -> None:
        """Record the board, so that a recap can draw it from the events alone."""
        board = self.shown_board()
        self.table.tell(
            "board",
            game=board.name,
            stage=self.stage,
            members=self.standings(),
            timer=board.timer,
            cards=tuple(board.cards.items()),
            facts=tuple(board.facts().items()),
            winner=board.winner,
        )

    def _lay_out(self, game: str) -> None:
        self.stage = "ready"
        self.board = _BOARDS[game](self.table)
        self.table.tell("ready", game=game)

    def _ask_in_play(self) -> list[Question]:
        board = self.board
        if self.table.keeps_score:
            return self.scorekeeper.questions()
        asked = board.settle() if self.disputed_after in (None, board.rounds_played()) else []
        if self.disputing and not (asked and self.disputed_after == board.rounds_played()):
            return [Question(f"{board.name}/{board.step}/ruled", "ruled")]
        return asked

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

    def _finish(self, winner: str | None) -> None:
        self._score()
        self.stage, self.winner = "over", winner
        self.record_picture()
        self.table.tell("won", team=winner)

    def _score(self) -> None:
        table = self.table
        for team, members in table.members.items():
            left = len(table.those("active", "safe", team=team))
            started = len(table.entrants.intersection(members))
            self.scores.append(Score(self.board.name, team, started, left))
