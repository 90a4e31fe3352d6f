"""What the six games share: placing, playing cards, the timer, and going out or safe."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from ..game import Event
from ..questions import Each, One, Question, Value
from .box import NUMBERS, TIMES
from .table import ANY, Fate, Table

PhaseName: TypeAlias = Literal[
    "first", "place", "enter", "cards", "shown", "turn", "watch",  # In several games.
    "rank", "push",  # Red Light, Green Light
    "draw", "choose",  # Dalgona
    "pulled",  # Tug of War
    "pair", "keep", "contest", "hide", "guess", "roll",  # Marbles
    "step", "displace", "pane", "glass",  # Glass Bridge
    "speed", "act",  # Squid Game
]  # fmt: skip
# It takes an answer, and is given the question's actor and the value.
Taker: TypeAlias = Callable[[Any, Any], None]


@dataclass(slots=True)
class Phase:
    """`ask` builds the questions from the state alone, so a correction may change anything.

    Once there are none, `then` moves on: it is the next phase, or a method that plays on.
    `instead` has what a real table may answer instead: out of turn, or several steps in one.
    """

    ask: Callable[[], list[Question]] = list
    then: PhaseName | Callable[[], None] | None = None
    instead: Callable[[], list[Question]] = list


class Round(NamedTuple):
    """What each team turned out to have chosen, and where the active members stood just then."""

    choices: Mapping[str, Any]
    places: Mapping[int, Any]


class Board:
    """One game. It lists its `phases`, and the `takers` of each kind of question."""

    name: ClassVar[str]
    timed: ClassVar[bool] = False
    opens_with: ClassVar[PhaseName] = "first"

    def __init__(self, table: Table) -> None:
        self.table = table
        self.box = table.box
        self.phase: PhaseName = self.opens_with
        self.round = 1
        self.timer = TIMES[0] if self.timed else None
        # Where each member stands, or last stood.
        self.at: dict[int, Any] = {}
        self.first = table.highest(self.with_size(most=True), whole=True)
        self.next_up = table.seats[0]
        # Teams that have played before their turn, which passes them by once.
        self.early: set[str] = set()
        self.face_down: dict[Any, Any] = {}
        self.cards: dict[Any, Any] = {}
        self.past: list[Round] = []
        self.winner: str | None = None
        # While a result is watched: its step and round, and the phase that comes next.
        self._watched, self._watched_round, self._after_watch = "", 0, self.phase
        self._phases, self._takers = self.phases(), self.takers()

    def phases(self) -> dict[PhaseName, Phase]:
        return {
            "first": Phase(self.ask_first, self.after_first),
            "cards": Phase(self.ask_cards),
            "watch": Phase(self.ask_watch),
        }

    def takers(self) -> dict[str, Taker]:
        return {
            "first": self.on_first,
            "place": self.on_place,
            "end_lap": self.on_end_lap,
            "card": self.on_card,
            "show": self.on_show,
            "watch": self.on_watch,
        }

    def settle(self) -> list[Question]:
        """Play on to the next questions. There are none once the game has ended."""
        while not self.has_ended():
            phase = self._phases[self.phase]
            if questions := phase.ask():
                return questions
            assert phase.then, "a phase with nothing after it always has a question"
            if callable(phase.then):
                phase.then()
            else:
                self.phase = phase.then
        return []

    def instead(self) -> list[Question]:
        return self._phases[self.phase].instead()

    def answer(self, question: Question, value: Any) -> None:
        if value == ANY:
            value = self.table.any_of(question.options)
        self._takers[question.kind](question.actor, value)

    def round_asked_about(self) -> int:
        """The round that the open questions belong to; 0 if they come before the first."""
        if self.phase in ("first", "place"):
            return 0
        return self._watched_round if self.phase == "watch" else self.round

    def pause(self, step: str, round_: int) -> None:
        """Where the app deals, let the players see a result before a bot plays over it."""
        if self.table.setup.deals:
            self._watched, self._watched_round, self._after_watch = step, round_, self.phase
            self.phase = "watch"

    def ask_watch(self) -> list[Question]:
        return [Question(f"{self.name}/{self._watched}/watch", "watch")]

    def on_watch(self, *_: object) -> None:
        self.phase = self._after_watch

    def has_ended(self) -> bool:
        return not any(self.table.active.values())

    def facts(self) -> dict[str, Value]:
        """What else the table can see of this game."""
        return {}

    def to_come(self) -> Sequence[Value]:
        """The cards of this game's deck that have not been turned, in no telling order."""
        return ()

    def hands(self) -> dict[str, tuple[Value, ...]]:
        """What each team still holds, in a game whose discards lie face up."""
        return {}

    def until_drop(self) -> int:
        """How many more rounds or turns the timer stays where it is."""
        return 0

    def rounds_played(self) -> int:
        """It counts what a dispute is about: rounds, or in Dalgona turns."""
        return self.round

    def places(self) -> dict[int, Value]:
        return self.at

    # Corrections

    def free_places(self) -> Sequence[Value]:
        """Where the moderator may move a member."""
        raise NotImplementedError

    def movable(self) -> list[int]:
        return [member for member in self.places() if self.table.fate[member] == "active"]

    def put(self, member: int, place: Any) -> None:
        self.at[member] = place

    def put_back(self, member: int) -> None:
        """Find a place for a member that is active again."""

    def lift(self, member: int) -> None:
        """Take a member that is no longer active out of the way."""

    # The first team, and placing in turn

    def with_size(self, *, most: bool) -> dict[str, list[int]]:
        """The teams with the most members, or with the fewest."""
        teams = {team: members for team, members in self.table.active.items() if members}
        size = (max if most else min)(map(len, teams.values()), default=0)
        return {team: members for team, members in teams.items() if len(members) == size}

    def tie(
        self, step: str, kind: str, tied: Mapping[str, Iterable[int]], *, whole: bool = False
    ) -> list[Question]:
        """Ask who has the highest number, if the numbers that we have cannot say."""
        if not tied or self.table.highest(tied, whole=whole):
            return []
        return [Question(f"{self.name}/{step}", kind, One(tuple(tied)))]

    def ask_first(self) -> list[Question]:
        return self.tie("first", "first", self.with_size(most=True), whole=True)

    def after_first(self) -> None:
        self.on_first(None, self.table.highest(self.with_size(most=True), whole=True))

    def on_first(self, _: None, team: Any) -> None:
        self.first = self.next_up = team
        self.table.tell("first", team=team)
        self.phase = "place"

    def waiting(self, team: str) -> list[int]:
        return [member for member in self.table.active[team] if member not in self.at]

    def legal_places(self) -> Sequence[Value]:
        return self.free_places()

    def ask_place(self) -> list[Question]:
        team = self.placer()
        return [self._placing(team)] if team and self.legal_places() else []

    def instead_place(self) -> list[Question]:
        due = self.placer()
        others = [team for team in self.table.seats if team != due and self.waiting(team)]
        lap = self.ending_lap(f"place{len(self.at) + 1}")
        return [*(self._placing(team, "/early") for team in others), lap]

    def placing_key(self, team: str) -> str:
        count = len(self.table.active[team]) - len(self.waiting(team)) + 1
        return f"{self.name}/place{count}/{team}"

    def _placing(self, team: str, how: str = "") -> Question:
        shape = Each((One((*self.waiting(team), ANY)), One(tuple(self.legal_places()))))
        return Question(self.placing_key(team) + how, "place", shape, team)

    def on_place(self, team: str, value: tuple[Any, Value]) -> None:
        (member, place), due = value, self.placer()
        if member == ANY:
            member = self.table.any_of(self.waiting(team))
        self.at[member] = place
        self.table.tell("placed", member=member, place=place)
        self.took_turn(team, due)

    def placer(self) -> str | None:
        return self.whose_turn([team for team in self.table.seats if self.waiting(team)])

    def whose_turn(self, teams: Sequence[str]) -> str | None:
        able = [team for team in self.table.clockwise(self.next_up) if team in teams]
        return min(able, key=self.early.__contains__, default=None)

    def took_turn(self, team: str, due: str | None) -> None:
        if team == due:
            self.pass_on(team)
        else:
            self.early.add(team)
            self.note_early(team)

    def note_early(self, team: str) -> None:
        self.table.events.append(Event.private("early", team=team))

    def pass_on(self, team: str) -> None:
        seats = self.table.clockwise(self.next_up)
        self.early.difference_update(seats[: seats.index(team) + 1])
        self.next_up = self.table.clockwise(team)[1]

    def ending_lap(self, step: str) -> Question:
        return Question(f"{self.name}/{step}/end_lap", "end_lap")

    def on_end_lap(self, *_: object) -> None:
        self.next_up, self.early = self.first or self.next_up, set()

    def pick(
        self, step: str, kind: str, team: str, members: Sequence[int], *, may_pass: bool = False
    ) -> list[Question]:
        """A team's choice of one member. With nobody to choose, all it can do is pass."""
        options: tuple[Value, ...] = tuple(members)
        if may_pass or not members:
            options += (None,)
        elif len(members) > 1 and self._alike(members):
            options += (ANY,)
        return [Question(f"{self.name}/{step}/{team}/{kind}", kind, One(options), team)]

    def _alike(self, members: Sequence[int]) -> bool:
        places, team_of = self.places(), self.table.team_of
        return len({(team_of[member], places.get(member)) for member in members}) == 1

    # Cards

    @property
    def step(self) -> str:
        return f"round{self.round}"

    def hand(self, team: str) -> Sequence[Value]:
        """The cards that the box says a team still has."""
        return self.box.hand

    def playable(self, team: str) -> tuple[Value, ...]:
        return tuple(dict.fromkeys(self.hand(team))) if self.table.setup.deals else NUMBERS

    def card_key(self, actor: Value) -> str:
        return f"{self.name}/{self.step}/{actor}/card"

    def ask_cards(self) -> list[Question]:
        return [
            Question(self.card_key(team), "card", One(self.playable(team)), team, secret=True)
            for team, members in self.table.active.items()
            if members and team not in self.face_down
        ] or [Question(f"{self.name}/{self.step}/show", "show", reveals=True)]

    def on_card(self, team: str, card: Value) -> None:
        self.note_unlisted(card, self.hand(team))
        self.face_down[team] = card

    def on_show(self, *_: object) -> None:
        down = self.face_down
        self.cards = {team: down[team] for team in self.table.playing()}
        self.face_down = {}
        self.past.append(Round(self.cards, {each: self.at.get(each) for each in self.movable()}))
        self.table.tell("cards", cards=tuple(self.cards.items()))
        self.phase = "shown"

    def note_unlisted(self, card: Value, left: Sequence[Value]) -> None:
        if card not in left:
            self.table.events.append(Event.private("unlisted"))

    # Fates and the timer

    def put_out(self, members: Iterable[int], cause: str, by: str = "") -> None:
        self._seal(members, "out", cause, by)

    def save(self, members: Iterable[int], cause: str) -> None:
        self._seal(members, "safe", cause, "")

    def keep_only(self, survivors: Sequence[int], cause: str) -> None:
        table = self.table
        self.save((each for each in survivors if table.fate[each] != "safe"), cause)
        others = table.those("active", "safe")
        self.put_out((each for each in others if each not in survivors), cause)

    def _seal(self, members: Iterable[int], fate: Fate, cause: str, by: str) -> None:
        if sealed := tuple(members):
            for member in sealed:
                self.table.set_fate(member, fate)
                self.lift(member)
            self.table.tell(fate, members=sealed, cause=cause, by=by)

    def drop_timer(self) -> None:
        assert self.timer
        self.set_timer(TIMES[TIMES.index(self.timer) + 1], "drop")

    def set_timer(self, minutes: int, cause: str) -> None:
        self.timer = minutes
        self.table.tell("timer", minutes=minutes, cause=cause)
        if not (minutes or self.table.keeps_score):
            self.put_out(self.table.those("active"), "time")
