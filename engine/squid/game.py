"""A whole series of Squid Game, or one of its games played on its own, as a match sees it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..game import Game, Summary
from ..questions import MODERATOR, TABLE, Question, Value, Viewer
from . import corrections, looking
from .layout import Layout
from .position import Position
from .series import Series
from .table import GAMES, SquidSetup
from .views import FACE_DOWN, Member, View, as_heard, members_of

_STAGES = ("ready", "play", "result", "over")


class SquidGame(Series, Game):
    name = "squid"
    rules_version = 1
    turns_secrets_up = True
    as_heard = staticmethod(as_heard)

    def __init__(self, setup: SquidSetup) -> None:
        super().__init__(setup)
        self.events = self.table.events
        self._view: View | None = None
        self._views: dict[Viewer, View] = {}
        # The last standings, and the members made of them. Most answers move nobody.
        self._members: tuple[Value, dict[int, Member]] = ((), {})

    def answer(self, question: Question, value: Any) -> None:
        self._view, self._views = None, {}
        super().answer(question, value)

    def questions(self) -> Sequence[Question]:
        return self.asked

    def masks(self) -> Sequence[Question]:
        if self.stage != "play" or self.table.setup.deals or self.asked[0].kind == "ruled":
            return ()
        keeps_score = self.table.keeps_score
        return self.dated(self.scorekeeper.others() if keeps_score else self.board.instead())

    def corrections(self) -> Sequence[Question]:
        return corrections.offered(self)

    def ways_to_change(self) -> list[str]:
        return corrections.ways_to_change(self)

    def handovers(self) -> list[Question]:
        return corrections.handovers(self)

    def on_request(self, key: str) -> Question | None:
        return corrections.on_request(self, key)

    def correct(self, correction: Question, value: Any) -> None:
        self._view, self._views = None, {}
        corrections.make(self, correction, value)

    def layout(self, *, partial: bool = False) -> Layout[Any]:
        return corrections.layout_of(self, partial=partial)

    def preview(self, position: Position) -> View:
        return looking.preview(self, position)

    def public_view(self) -> View:
        if self._view is None:
            if (standings := self.standings()) != self._members[0]:
                self._members = standings, members_of(self.table.setup, standings)
            self._view = looking.look(self, self._members[1])
        return self._view

    def view_for(self, viewer: Viewer) -> View:
        if viewer not in self._views:
            view, team_of = self.public_view(), self.table.team_of
            laid = {
                actor: card if viewer in (MODERATOR, team_of.get(actor, actor)) else FACE_DOWN
                for actor, card in self.board.face_down.items()
            }
            self._views[viewer] = replace(view, face_down=laid) if laid else view
        return self._views[viewer]

    def questions_for(self, viewer: Viewer) -> Sequence[Question]:
        """A secret question's options show a team's hand, so the table gets none of those."""
        if viewer == MODERATOR:
            return self.asked
        if viewer == TABLE:
            return [question for question in self.asked if not question.secret]
        return [question for question in self.asked if self.acting_team(question) == viewer]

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

    def how_far(self) -> tuple[str, str, int]:
        """The game, its stage and the rounds that are settled, without the cost of a whole view."""
        return self.board.name, self.stage, self.board.rounds_played()

    def summary(self) -> Summary:
        names, winner = self.table.names, self.winner
        return Summary(
            players=tuple(names.values()),
            progress=GAMES.index(self.board.name) + 1,
            over=self.stage == "over",
            winners=(names[winner],) if winner else (),
            side=winner or "",
        )
