"""Game 2: Dalgona. A member's place is its shape and its step."""

from collections.abc import Sequence

from ..questions import CHANCE, Each, One, Question, Value
from .board import Board, Phase, PhaseName, Taker
from .box import CRACK, SHAPES, STOP, TIMES, without
from .table import ANY, Table


class Dalgona(Board):
    name = "dalgona"
    timed = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        # The teams whose turn in this lap is not over, the present one first.
        self.lap: list[str] = []
        self.turned: list[str] = []
        self.on_show_for = ""
        self.last_turned: tuple[str, ...] = ()
        self._turns = 0

    def phases(self) -> dict[PhaseName, Phase]:
        return super().phases() | {
            "place": Phase(self.ask_place, self.after_place, self.instead_place),
            "turn": Phase(self.ask_turn, self.after_turn, self.instead_turn),
            "draw": Phase(self.ask_draw),
            "choose": Phase(self.ask_choose, "turn"),
        }

    def takers(self) -> dict[str, Taker]:
        return super().takers() | {
            "spread": self.on_spread,
            "dare": self.on_dare,
            "sweet": self.on_sweet,
            "carve": self.on_carve,
            "help": self.on_carve,
            "crack": self.on_crack,
            "crack_rival": self.on_crack,
            "cracked": self.on_cracked,
            "helped": self.on_helped,
        }

    def facts(self) -> dict[str, Value]:
        return {"turned": self.last_turned, "turner": self.on_show_for}

    def to_come(self) -> Sequence[Value]:
        return self._deck()

    def until_drop(self) -> int:
        return sum(bool(self.table.active[team]) for team in self.lap or self.table.seats)

    def rounds_played(self) -> int:
        return self._turns

    def legal_places(self) -> Sequence[Value]:
        return [(shape, 0) for shape in SHAPES]

    def free_places(self) -> Sequence[Value]:
        steps = self.box.dalgona_steps
        return [(shape, step) for shape in SHAPES for step in range(steps[shape])]

    def put_back(self, member: int) -> None:
        if member in self.at or self.phase not in ("first", "place"):
            shape, step = self.at.get(member, (SHAPES[0], 0))
            self.at[member] = (shape, min(step, self.box.dalgona_steps[shape] - 1))

    def took_turn(self, team: str, due: str | None) -> None:
        """A team spreads all its members before the next one does."""
        if team != due:
            self.note_early(team)

    def instead_place(self) -> list[Question]:
        """A team may also put several members on one shape."""
        instead = [each for each in super().instead_place() if each.kind == "place"]
        for team in self.table.seats:
            if counts := tuple(range(1, len(self.waiting(team)) + 1)):
                shape = Each((One(SHAPES), One(counts)))
                instead.append(Question(f"{self.placing_key(team)}/spread", "spread", shape, team))
        return instead

    def on_spread(self, team: str, value: tuple[str, int]) -> None:
        for _ in range(value[1]):
            self.on_place(team, (ANY, (value[0], 0)))

    def after_place(self) -> None:
        self.lap = list(self.table.clockwise(self.next_up))
        self.phase = "turn"

    @property
    def step(self) -> str:
        return f"lap{self.round}/card{len(self.turned) + (self.phase != 'choose')}"

    def ask_turn(self) -> list[Question]:
        team = self.lap[0]
        if not self.table.active[team] or CRACK in self.turned:
            return []
        key = f"{self.name}/{self.step}/{team}"
        stop = (STOP,) if self.turned else ()
        if self.table.setup.deals:
            return [Question(f"{key}/dare", "dare", One(("turn", *stop)), team)]
        return [Question(key, "sweet", One((*SHAPES, CRACK, *stop)), team)]

    def instead_turn(self) -> list[Question]:
        """The table may enter another team's first card, which ends or skips this team's turn."""
        others = [team for team in self.table.playing() if team != self.lap[0]]
        if self.turned and self.timer == TIMES[-2] and self.until_drop() == 1:
            others = []
        step, cards = f"lap{self.round}/turn{self._turns + 1}", One((*SHAPES, CRACK))
        firsts = (Question(f"{self.name}/{step}/{team}", "sweet", cards, team) for team in others)
        return [*firsts, *self._outcomes(), self.ending_lap(f"lap{self.round}")]

    def _outcomes(self) -> list[Question]:
        """The table may enter who was helped or cracked, from which the card follows."""
        team = self.lap[0]
        own, rivals = self.table.active[team], self.table.rivals(team)
        shapes = {self.at[member][0] for member in own}
        outcomes = {
            "helped": [rival for rival in rivals if self.at[rival][0] not in shapes],
            "cracked": own if self.turned else rivals,
        }
        return [
            Question(f"{self.name}/{self.step}/{team}/{kind}", kind, One(tuple(members)), team)
            for kind, members in outcomes.items()
            if members
        ]

    def on_cracked(self, team: str, member: int) -> None:
        self.on_sweet(team, CRACK)
        self.on_crack(team, member)

    def on_helped(self, team: str, rival: int) -> None:
        self.on_sweet(team, self.at[rival][0])
        self.on_carve(team, rival)

    def on_end_lap(self, *_: object) -> None:
        del self.lap[1:]
        self.after_turn()

    def _cut_in(self, team: str) -> None:
        if self.turned:
            self.on_sweet(self.lap[0], STOP)
            while not self.table.active[self.lap[0]]:
                self.after_turn()
        if team != self.lap[0]:
            self.note_early(team)
            self.lap = [team, *(other for other in self.lap if other != team)]

    def on_dare(self, team: str, choice: str) -> None:
        if choice == STOP:
            self.on_sweet(team, STOP)
        else:
            self.phase = "draw"

    def ask_draw(self) -> list[Question]:
        key = f"{self.name}/{self.step}/{self.lap[0]}"
        return [Question(key, "sweet", One(tuple(self._deck())), CHANCE)]

    def on_sweet(self, actor: str, card: str) -> None:
        if actor not in (CHANCE, self.lap[0]):
            self._cut_in(actor)
        team = self.lap[0]
        if card == STOP:
            self.table.tell("stopped", team=team)
            self.after_turn()
            return
        self.note_unlisted(card, self._deck())
        self.turned.append(card)
        self.on_show_for, self.last_turned = team, tuple(self.turned)
        self.table.tell("sweet", team=team, card=card)
        own = self._on(card, self.table.active[team])
        if own and self.box.dalgona_moves == "all":
            self._advance(own)
            self.phase = "turn"
        else:
            self.phase = "choose"

    def ask_choose(self) -> list[Question]:
        team, card = self.lap[0], self.turned[-1]
        own, rivals = self.table.active[team], self.table.rivals(team)
        if card == CRACK:
            kind, members = ("crack_rival", rivals) if len(self.turned) == 1 else ("crack", own)
        elif members := self._on(card, own):
            kind = "carve"
        else:
            kind, members = "help", self._on(card, rivals)
        return self.pick(self.step, kind, team, members) if own and members else []

    def on_carve(self, _: str, member: int) -> None:
        self._advance([member])
        self.phase = "turn"

    def on_crack(self, team: str, member: int) -> None:
        self.put_out([member], "crack" if len(self.turned) > 1 else "first_crack", team)
        self.phase = "turn"

    def after_turn(self) -> None:
        team, turned, lap = self.lap.pop(0), self.turned, self.round
        self.turned = []
        self._turns += 1
        if not self.lap:
            self.drop_timer()
            self.round += 1
            self.after_place()
        if turned:
            self.pause(f"lap{lap}/{team}", lap)

    def _deck(self) -> list[Value]:
        counts = self.box.dalgona_cards
        deck = (card for card in (*SHAPES, CRACK) for _ in range(counts[card]))
        return without(deck, self.turned)

    def _on(self, shape: str, members: list[int]) -> list[int]:
        return [member for member in members if self.at[member][0] == shape]

    def _advance(self, members: list[int]) -> None:
        shape = self.at[members[0]][0]
        for member in members:
            self.at[member] = (shape, self.at[member][1] + 1)
        self.table.tell("carved", members=tuple(members))
        whole = (shape, self.box.dalgona_steps[shape])
        self.save((member for member in members if self.at[member] == whole), "carved")
