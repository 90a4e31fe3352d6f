"""A whole series of Squid Game, or one of its games played on its own."""

from collections.abc import Sequence
from copy import copy, deepcopy
from dataclasses import replace
from typing import Any

from ..game import Game, Summary
from ..questions import (
    MODERATOR,
    TABLE,
    Each,
    One,
    Question,
    Refused,
    Some,
    Text,
    Value,
    Viewer,
    When,
)
from .board import Board
from .box import TIMES
from .bridge import Bridge
from .bridge_layout import BridgeLayout
from .dalgona import Dalgona
from .final import Final
from .layout import Layout
from .layouts import DalgonaLayout, FinalLayout, MarblesLayout, RedLightLayout, TugOfWarLayout
from .marbles import Marbles
from .position import Position
from .red_light import RedLight
from .scorekeeper import Scorekeeper
from .table import ANY, GAMES, NAME_LIMIT, SquidSetup, Table
from .tug_of_war import TugOfWar
from .views import FACE_DOWN, Member, Score, View, as_heard, members_of

BOARDS = {board.name: board for board in (RedLight, Dalgona, TugOfWar, Marbles, Bridge, Final)}
_LAYOUTS: dict[str, type[Layout[Any]]] = {
    "red_light": RedLightLayout,
    "dalgona": DalgonaLayout,
    "tug_of_war": TugOfWarLayout,
    "marbles": MarblesLayout,
    "bridge": BridgeLayout,
    "final": FinalLayout,
}
_STAGES = ("ready", "play", "result", "over")


class SquidGame(Game):
    """Each game is "ready" while it is set up, in "play", and then shows its "result".

    While the table `keeps_score`, the `scorekeeper` asks the questions and the board lies still.
    """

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
        # The last standings, and the members made of them. Most answers move nobody.
        self._members: tuple[Value, dict[int, Member]] = ((), {})
        self._recruiting: list[str] = []
        # While one disputed round is ruled on: how many the board had played before it.
        self._disputed: int | None = None
        self._lay_out(setup.games[0])
        self._settle()

    def questions(self) -> Sequence[Question]:
        return self._open

    def masks(self) -> Sequence[Question]:
        if self.stage != "play" or self.table.setup.deals or self._open[0].kind == "ruled":
            return ()
        keeps_score = self.table.keeps_score
        return self._dated(self.scorekeeper.others() if keeps_score else self.board.instead())

    @property
    def disputing(self) -> bool:
        return self._disputed is not None

    def answer(self, question: Question, value: Any) -> None:
        table = self.table
        match question.kind:
            case "recruit":
                member = table.any_of(question.options) if value == ANY else value
                self._recruiting.remove(table.team_of[member])
                table.set_fate(member, "active")
                table.tell("recruited", member=member)
            case "begin":
                self._begin()
            case "next":
                self._go_on()
            case "ruled":
                self._keep_score(True)
            case _ if table.keeps_score:
                self.scorekeeper.answer(question, value)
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
            if movable and places and not table.keeps_score:
                offered.append(Question("move", "move", Each((One(movable), One(places)))))
            if board.timed:
                offered.append(Question("timer", "timer", One(TIMES)))
        return offered

    def ways_to_change(self) -> list[str]:
        """The keys of the corrections that are built `on_request`.

        "keep_score" switches the way of tracking. "match" takes a position and referees from
        there, and "dispute" referees one round of it. A game in play is taken over only so.
        """
        if self.stage == "over" or self.table.setup.deals:
            return []
        if self.table.keeps_score:
            return ["match", "dispute"] if self.stage == "play" else ["keep_score"]
        if self._open[0].kind == "recruit":
            return ["keep_score"]
        return ["keep_score", "match", *(["dispute"] if self.disputing else [])]

    def on_request(self, key: str) -> Question | None:
        if key not in self.ways_to_change():
            return None
        switch = One((not self.table.keeps_score,))
        return Question(key, key, switch if key == "keep_score" else self.layout().shape())

    def layout(self, *, partial: bool = False) -> Layout[Any]:
        return _LAYOUTS[self.board.name](self.board, partial=partial)

    def preview(self, position: Position) -> View:
        """The board as it would lie, even if that is impossible. The game stays as it is."""
        trial, table = copy(self), self.table
        shared = {id(table.setup): table.setup, id(table.box): table.box}
        trial.board = deepcopy(self.board, {**shared, id(self.events): list(self.events)})
        trial.table, trial.stage, trial._open = trial.board.table, "play", []
        trial.table.keeps_score = False
        trial.layout().lay(position)
        # So that a place for one more pair shows.
        trial.board.phase = "place"
        return replace(trial._look(), turn=position.turn)

    def correct(self, correction: Question, value: Any) -> None:
        table, board = self.table, self.board
        if self.disputing and correction.kind in ("end", "withdraw", "survivors"):
            self._keep_score(True)
        match correction.kind:
            case "keep_score":
                self._keep_score(value)
                table.tell("tracking", keeps_score=value)
            case "match" | "dispute":
                self._match(Position.read(value, table.seats), correction.kind == "dispute")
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
                board.keep_only(value, "ruled")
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
        """A secret question's options show a team's hand, so the table gets none of those."""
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

    def card_key(self, actor: Value) -> str:
        """The question for this round's card of a team or a member, even once it is answered."""
        return self.board.card_key(actor)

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

    def _begin(self) -> None:
        self.stage = "play"
        self.table.tell("began", game=self.board.name)
        self._picture()

    def _keep_score(self, keeps: bool) -> None:
        self.table.recall()
        self.table.keeps_score, self._disputed = keeps, None
        self.scorekeeper = Scorekeeper(self.board)

    def _match(self, position: Position, disputed: bool) -> None:
        layout = self.layout(partial=disputed)
        if not all(fault.odd for fault in layout.faults(position)):
            raise Refused("squid-position")
        if self.stage == "ready":
            self._begin()
        self.table.tell("matched", disputed=disputed)
        layout.lay(position)
        self._keep_score(False)
        layout.play_on(position)
        self.stage = "play"
        self._disputed = self.board.rounds_played() if disputed else None

    def _ask_in_play(self) -> list[Question]:
        board = self.board
        if self.table.keeps_score:
            return self.scorekeeper.questions()
        asked = board.settle() if self._disputed in (None, board.rounds_played()) else []
        if self.disputing and not (asked and self._disputed == board.rounds_played()):
            return [Question(f"{board.name}/{board.step}/ruled", "ruled")]
        return asked

    def _settle(self) -> None:
        name, self._view = self.board.name, None
        if self.stage == "ready":
            # Until the game begins, the board follows who is there to play it.
            self.board = BOARDS[name](self.table)
            self.scorekeeper = Scorekeeper(self.board)
            self._open = self._ask_recruit() or [Question(f"{name}/begin", "begin")]
        elif self.stage == "play":
            self._open = self._ask_in_play()
            if not self._open:
                self.stage = "result"
                self.table.tell("ended", game=name, survivors=len(self.table.those("safe")))
                self._picture()
        if self.stage == "result":
            self._open = [Question(f"{name}/next", "next")]
        elif self.stage == "over":
            self._open = []
        self._dated(self._open)

    def _dated(self, questions: list[Question]) -> list[Question]:
        """Fill in the game and the round that they are asked in."""
        refereed = self.stage == "play" and not self.table.keeps_score
        when = When(self.board.name, self.board.round_asked_about() if refereed else 0)
        for question in questions:
            question.when = when
        return questions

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
            self.board.keep_only(self.table.those("active", "safe", team=winner), "ruled")
        self.board.winner = winner
        self._finish(winner)

    def _finish(self, winner: str | None) -> None:
        self._score()
        self.stage, self.winner = "over", winner
        self._picture()
        self.table.tell("won", team=winner)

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

    def _shown_board(self) -> Board:
        """A scorekeeper does not know where the pieces are, so none is shown on the board."""
        if not (self.table.keeps_score and self.stage == "play"):
            return self.board
        bare = BOARDS[self.board.name](self.table)
        bare.timer, bare.round = self.board.timer, 0
        return bare

    def _look(self) -> View:
        table, board = self.table, self._shown_board()
        if (standings := self._standings()) != self._members[0]:
            self._members = standings, members_of(table.setup, standings)
        asked = self._open[0] if self._open else None
        actor = asked.actor if asked and asked.kind not in ("card", "count") else None
        return View(
            box=table.box,
            games=table.setup.games,
            game=board.name,
            stage=self.stage,
            names=dict(table.names),
            members=self._members[1],
            timer=board.timer,
            cards=dict(board.cards),
            facts=board.facts(),
            round=board.round,
            until_drop=(self.scorekeeper if table.keeps_score else board).until_drop(),
            turn=actor if isinstance(actor, str) and actor in table.seats else None,
            winner=board.winner,
            withdrawn=frozenset(table.withdrawn),
            scores=tuple(self.scores),
            teams=table.setup.teams,
            deals=table.setup.deals,
            # A scorekeeper is not told which cards have been played.
            to_come=() if table.keeps_score else tuple(board.to_come()),
            hands={} if table.keeps_score else board.hands(),
            past=tuple(board.past),
            playing=tuple(table.playing()),
            first=self.board.first if board.opens_with == "first" else None,
            keeps_score=table.keeps_score,
            counted=dict(self.scorekeeper.counted),
            numbers_known=not table.unknown,
        )

    def _standings(self) -> tuple[Value, ...]:
        table, places = self.table, self._shown_board().places()
        return tuple(
            (member, table.fate_shown(member), places.get(member), member in table.entrants)
            for member in {**places, **table.fate}
        )

    def _picture(self) -> None:
        """Record the board, so that a recap can draw it from the events alone."""
        board = self._shown_board()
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
