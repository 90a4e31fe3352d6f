"""A whole hidden-role game. A rule set gives it a table, its stages, and who has won."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from ..game import Event, Game, Summary
from ..questions import MODERATOR, TABLE, One, Question, Value, Viewer
from . import learning, people, stored, views
from .day import Day, DayStage
from .night import Night
from .opening import RollCall
from .setup import Setup
from .stage import NIGHT, OPENING, Stage, Then
from .table import LEFT, RULED, Player, Table
from .turn import Outcome, Stop, Turn
from .views import View

NOBODY = "nobody"


class HiddenGame(Game):
    """`stages` are those still to come in this opening or round, the present `stage` first.

    `outcome` is the moderator's secret until it is announced, which makes the game `over`.
    """

    table_type: ClassVar[type[Table]]
    # Whether the announcement of a vote begins with who voted for whom.
    reads_ballots: ClassVar[bool] = False
    # The side that has been ruled to win, and why, while the cards are being looked at.
    _ending: tuple[str, str] | None

    def __init__(self, setup: Setup) -> None:
        self.table = self.table_type(setup)
        self.events = self.table.events
        self.table.tell_seating()
        self.outcome: Outcome | None = None
        self.over = False
        self._seen: dict[Viewer, View] = {}
        self._turns: dict[Viewer, Turn] = {}
        self._open()

    # What a rule set decides.

    @abstractmethod
    def opening(self) -> list[Stage]: ...

    @abstractmethod
    def round(self) -> list[Stage]:
        """Begin a new `night` and `day`, and return their stages."""

    @abstractmethod
    def sides(self) -> tuple[str, ...]:
        """Those that can win."""

    @abstractmethod
    def judge(self, *, day_over: bool) -> Outcome | None: ...

    @abstractmethod
    def victory_for(self, side: str, reason: str) -> Outcome: ...

    def victory_facts(self, outcome: Outcome) -> dict[str, Value]:
        """What the event of a victory says, besides who has won and everyone's card."""
        return {}

    def declare(self, deed: str, player: Player) -> None:
        """A player uses a power of the day. It may set the `outcome`."""

    # Playing.

    def questions(self) -> Sequence[Question]:
        if self.outcome:
            return [] if self.over else [Question("victory/announce", "victory", reveals=True)]
        return [card] if (card := self._card_to_enter()) else self.stage.questions()

    def masks(self) -> Sequence[Question]:
        return () if self.outcome else self.stage.masks()

    def answer(self, question: Question, value: Any) -> None:
        self._forget_views()
        if self.outcome:
            self._announce(self.outcome)
        elif self._card_to_enter():
            pair = (question.actor, value) if question.kind == "card" else (value, question.actor)
            learning.learn(self.table, *pair)
            self.ask_afresh()
            self._end_as_ruled()
        else:
            self._go_on(self.stage.answer(question, value))
            if question.reveals or self.stage.phase == "dusk":
                self._judge()

    def corrections(self) -> Sequence[Question]:
        if self.over:
            return []
        table, offered = self.table, people.corrections(self.table)
        if table.round:
            offered.append(Question("end", "end", One((*self.sides(), NOBODY))))
        if table.round and not self.outcome:
            offered += self.stage.corrections()
            offered += [Question(deed, deed) for deed in self._declarers()]
            if self.stage.phase == NIGHT and table.round == 1 and table.redeals_until_dawn():
                offered.append(people.REDEAL)
        return offered

    def on_request(self, key: str) -> Question | None:
        return None if self.over else stored.correction(self.table, key)

    def correct(self, correction: Question, value: Any) -> None:
        self._forget_views()
        table, kind = self.table, correction.kind
        match kind:
            case "leave" | "put_out" | "put_back":
                self._move(kind, table.players[value])
            case "gone":
                if people.hear_of_leaver(table, *value):
                    self._move("leave", table.players[value[1]])
            case "rename" | "replace" | "reseat":
                people.relabel(table, kind, value)
            case "join" | "redeal":
                if kind == "join":
                    people.join(table, *value)
                people.gather_cards(table)
                self._open()
            case "end":
                self.rule_an_end(value, "ruled")
            case _ if lift := table.lifts.get(kind):
                table.players[value].marks.remove(lift.mark)
                table.tell(lift.event, player=value)
            case _ if declarer := self._declarers().get(kind):
                self.declare(kind, declarer)
            case _:
                self.stage.correct(correction, value)

    def rule_an_end(self, side: str, reason: str) -> None:
        """This side wins, as soon as the moderator has seen the cards that are still unknown."""
        self._ending = side, reason
        self._end_as_ruled()

    def ask_afresh(self) -> None:
        """A correction has changed something that the open questions rest on."""
        self._go_on(self.stage.refit(None))

    def end_the_day(self) -> None:
        """Night falls at once."""
        del self.stages[1:]
        self._go_on(())

    # Looking on.

    def public_view(self) -> View:
        return self.view_for(TABLE)

    def view_for(self, viewer: Viewer) -> View:
        if viewer not in self._seen:
            if viewer == TABLE:
                announced = self.outcome if self.over else None
                view = views.table_view(self.name, self.table, self.stage, announced)
            else:
                view = views.view_for(viewer, self.view_for(TABLE), self.stage, self.night)
            self._seen[viewer] = view
        return self._seen[viewer]

    def turn_for(self, viewer: Viewer) -> Turn:
        if viewer not in self._turns:
            turn, card = self.stage.turn(viewer), self._card_to_enter()
            if self.outcome and (self.over or viewer == MODERATOR):
                turn = Turn("decided", turn.when, outcome=self.outcome)
            elif card and viewer == MODERATOR:
                turn = Turn("card", turn.when)
            self._turns[viewer] = turn
        return self._turns[viewer]

    def outline(self) -> list[Stop]:
        """The steps of the roll call, the night or the day. It is public."""
        stops = self.stage.outline()
        for call in self._roll_call if self.stage.phase == OPENING else ():
            stop = Stop(call.when, call.role, "ahead" if call in self.stages else "done")
            stops.append(stop._replace(state="now") if call is self.stage else stop)
        return [stop._replace(state="done") for stop in stops] if self.over else stops

    def final_view(self) -> View:
        """What the table will see once the victory is announced."""
        return views.table_view(self.name, self.table, self.stage, self.outcome)

    def questions_for(self, viewer: Viewer) -> Sequence[Question]:
        held_up = self.outcome or self._card_to_enter()
        asked = self.questions() if held_up else self.stage.questions_for(viewer)
        if viewer == MODERATOR:
            return asked
        if viewer == TABLE:
            return [question for question in asked if self.eyes_open and not question.secret]
        awake = viewer in self.turn_for(viewer).awake
        own = (q for q in asked if q.actor == viewer or (awake and q.kind == "choice"))
        return [question for question in own if question.kind != "card"]

    def mask_for(self, kind: str, actor: Viewer = MODERATOR) -> Question | None:
        """What can be answered beside the open questions: a player's own ballot, say."""
        found = (each for each in self.masks() if each.kind == kind and each.actor == actor)
        return next(found, None)

    def declarations(self) -> tuple[str, ...]:
        """The powers of the day that were dealt. Whether they can still be used is a secret."""
        abilities = (each for card in self.table.deck for each in self.table.cards[card].abilities)
        return tuple(each.deed for each in abilities if each.when == "day")

    def may_declare(self, deed: str, player: int) -> bool:
        return not self.outcome and self._declarers().get(deed) is self.table.players[player]

    def former_people(self) -> set[str]:
        """Those who have gone home, or whose seat somebody else has taken."""
        leavers = (player for player in self.table.players.values() if player.out == LEFT)
        return {*self.table.replaced, *(player.person for player in leavers)}

    def is_secret(self, question: Question) -> bool:
        """After an amend even a Next can be of a step that the table never heard called."""
        when, called = question.when, self.table.cards.called_in
        in_the_dark = when is not None and when.time == NIGHT and when.step in called
        return question.secret or in_the_dark or question.kind == "rule_dawn"

    @classmethod
    def as_heard(cls, shown: Any, view: Any, unheard: Sequence[Event]) -> View:
        return views.as_heard(shown, view, unheard, reads_ballots=cls.reads_ballots)

    @property
    def eyes_open(self) -> bool:
        return self.over or self.stage.eyes_open

    @property
    def decided(self) -> bool:
        return self.outcome is not None

    def moment(self) -> tuple[int, ...]:
        return self.stage.moment()

    def position(self) -> tuple[int, ...]:
        if self.stage.phase == OPENING:
            return 0, -len(self.stages)
        return *self.moment(), *self.stage.progress()

    def summary(self) -> Summary:
        table = self.table
        names = tuple([player.name for player in table.ring])
        if not (self.over and self.outcome):
            return Summary(names, table.round)
        winners = tuple(table.players[player].name for player in self.outcome.winners)
        return Summary(names, table.round, True, winners, self.outcome.side)

    @classmethod
    def ruling_for(cls, announced: Sequence[Event]) -> tuple[str, Value] | None:
        kinds = {event.kind: event for event in announced}
        if "daybreak" in kinds:
            return "rule_dawn", tuple(
                (event["player"], event.facts.get("cause", event.kind))
                for event in announced
                if event.kind in ("out", "back", *cls.table_type.marks)
            )
        if "tie" in kinds:
            return "rule_vote", kinds["tie"]["players"]
        if "tally" in kinds:
            return "rule_vote", (kinds["exiled"]["player"],) if "exiled" in kinds else ()
        return None

    def _open(self) -> None:
        self.night: Night | None = None
        self.day = Day(self.table)
        self._ending = None
        self.stages = self.opening()
        self.stage: Stage = self.stages[0]
        self._roll_call = [stage for stage in self.stages if isinstance(stage, RollCall)]
        self._go_on(self.stage.begin())

    def _go_on(self, then: Then) -> None:
        """Once a stage is over, begin the next ones until one has something to ask."""
        while then is not None:
            self.stages[:1] = then
            if gone := self.table.going_out:
                self.table.going_out = []
                self.day.departing += gone
            if not self.stages:
                self.stages = self.round()
            self.stage = self.stages[0]
            then = self.stage.begin()

    def _forget_views(self) -> None:
        if self._seen or self._turns:
            self._seen, self._turns = {}, {}

    def _card_to_enter(self) -> Question | None:
        """What holds the game up until the moderator has looked at a card on the table."""
        unknown = self.table.unknown
        return learning.to_look_at(self.table, ending=bool(self._ending)) if unknown else None

    def _declarers(self) -> dict[str, Player]:
        """Who can use a power of the day now, by its deed."""
        holders = self.table.holders.values() if isinstance(self.stage, DayStage) else ()
        return {
            ability.deed: player
            for player in holders
            for ability in self.table.cards[player.card].abilities
            if ability.when == "day" and not player.out and player.can_use(ability)
        }

    def _move(self, kind: str, player: Player) -> None:
        table = self.table
        if kind == "put_back":
            table.bring_back(player)
        else:
            table.put_out(player, LEFT if kind == "leave" else RULED, at_once=True)
        table.said_gone = {
            by: who for by, who in table.said_gone.items() if player.id not in (by, who)
        }
        table.tell("left" if kind == "leave" else kind, player=player.id)
        self._go_on(self.stage.refit(player if player.out else None))
        # Going home does not take back a game that is already won; the moderator's ruling can.
        if not (self.outcome and kind == "leave"):
            self._judge()

    def _end_as_ruled(self) -> None:
        if self._ending and not self.table.unknown:
            self.outcome, self._ending = self.victory_for(*self._ending), None

    def _judge(self) -> None:
        """By night, victory waits for the dawn."""
        if isinstance(self.stage, DayStage):
            self.outcome = self.judge(day_over=self.stage.phase == "dusk")

    def _announce(self, outcome: Outcome) -> None:
        self.over = True
        self.table.tell(
            "victory",
            side=outcome.side,
            reason=outcome.reason,
            winners=outcome.winners,
            **self.victory_facts(outcome),
            cards=tuple([(player.id, player.card) for player in self.table.ring]),
        )
