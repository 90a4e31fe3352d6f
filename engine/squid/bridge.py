"""Game 5: Glass Bridge. A place is ("row", n), ("queue", n) or ("tile", n), each from 1."""

from collections.abc import Sequence
from typing import Any

from ..questions import CHANCE, Each, One, Question, Value
from .board import Board, Phase, PhaseName, Taker
from .box import HAND_SIZE, PANES, ROW_PIECE, without
from .table import Table

MOST_TILES = 8
CELL_SIZE = 2
AFTER_JUMP = 5


class Bridge(Board):
    name = "bridge"
    timed = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        members = len(table.those("active"))
        self.length = min(MOST_TILES, members)
        self.row_length = -(-members // ROW_PIECE) * ROW_PIECE
        self.round = 0
        # The queue's cells, from the head back. `at` has the row, and then the tiles.
        self.queue: list[list[int]] = []
        # The pane that breaks, by turned tile; "" if a correction skipped the turning.
        self.broken: dict[int, str] = {}
        self.discards: list[dict[str, int]] = []
        self.jumped = False
        self.leader: str | None = None
        self.order: list[str] = []
        # The member under way, the steps that it has left, and the pane that it has named.
        self.mover: int | None = None
        self.steps = 0
        self.pane = ""
        self.links = 0

    def phases(self) -> dict[PhaseName, Phase]:
        return super().phases() | {
            "place": Phase(self.ask_place, "cards", self.instead_place),
            "cards": Phase(self.ask_cards, instead=self.instead_cards),
            "shown": Phase(self.ask_shown, self.after_shown),
            "turn": Phase(self.ask_turn, self.after_turn, self.instead_turn),
            "step": Phase(then=self.after_step),
            "displace": Phase(self.ask_displace, "step"),
            "pane": Phase(self.ask_pane, "step", self.instead_pane),
            "glass": Phase(self.ask_glass, "step"),
        }

    def takers(self) -> dict[str, Taker]:
        return super().takers() | {
            "head": self.on_head,
            "last_cards": self.on_last_cards,
            "leader": self.on_leader,
            "walk": self.on_walk,
            "shove": self.on_shove,
            "bump": self.on_bump,
            "displace": self.on_displace,
            "pane": self.on_pane,
            "tread": self.on_tread,
            "breaks": self.on_breaks,
        }

    def facts(self) -> dict[str, Value]:
        return {
            "tiles": self.length,
            "row": 0 if self.round else self.row_length,
            "broken": tuple(self.broken.items()),
            "leader": self.leader,
            "mover": self.mover if self.phase in ("displace", "pane", "glass") else None,
            "pane": self.pane if self.phase == "glass" else "",
        }

    def hands(self) -> dict[str, tuple[Value, ...]]:
        played = self.cards if self.round and self.phase != "cards" else {}
        seats = self.table.seats
        return {team: tuple(without(self.hand(team), [played.get(team)])) for team in seats}

    def until_drop(self) -> int:
        return HAND_SIZE - len(self.discards)

    def places(self) -> dict[int, Value]:
        queued = {each: ("queue", n) for n, cell in enumerate(self.queue, 1) for each in cell}
        return {**self.at, **queued}

    def free_places(self) -> Sequence[Value]:
        if not self.round:
            taken = set(self.at.values())
            row = (("row", n) for n in range(1, self.row_length + 1))
            return [place for place in row if place not in taken]
        tiles = [("tile", n) for n in range(1, self.length + 1)]
        queue = [("queue", n) for n in range(1, len(self.queue) + 2)]
        return [place for place in tiles + queue if len(self._cell(place)) < CELL_SIZE]

    def put(self, member: int, place: Any) -> None:
        if member == self.mover:
            self.mover = None
        self._enter(member, place)
        if place[0] == "tile":
            self.broken.setdefault(place[1], "")

    def put_back(self, member: int) -> None:
        if self.round:
            self.queue.append([member])
        else:
            members = len(self.table.those("active"))
            if members > self.row_length:
                self.row_length += ROW_PIECE
            self.length = max(self.length, 1)
            self.phase = "first" if self.phase == "first" else "place"

    def lift(self, member: int) -> None:
        self._leave(member)
        if member == self.mover:
            self.mover = None

    @property
    def step(self) -> str:
        return f"round{self.round}" if self.round else "opening"

    def hand(self, team: str) -> Sequence[Value]:
        return without(self.box.hand, (played.get(team) for played in self.discards))

    def instead_cards(self) -> list[Question]:
        """The table may enter just the queue's head, or that every team plays its last card."""
        if not self.round:
            return [Question(f"{self.name}/opening/head", "head", One(PANES), reveals=True)]
        hands = [self.hand(team) for team in self.table.playing()]
        if self.face_down or any(len(hand) != 1 for hand in hands):
            return []
        return [Question(f"{self.name}/{self.step}/last_cards", "last_cards", reveals=True)]

    def on_head(self, _: str, end: str) -> None:
        self.face_down = {}
        self.table.tell("headed", end=end)
        self._line_up(end)

    def on_last_cards(self, *_: object) -> None:
        self.face_down = {team: self.hand(team)[0] for team in self.table.playing()}
        self.on_show()

    def ask_shown(self) -> list[Question]:
        return self.tie(f"{self.step}/leader", "leader", self._foremost()) if self.round else []

    def after_shown(self) -> None:
        if self.round:
            self.on_leader(None, self.table.highest(self._foremost()))
            return
        total = sum(self.cards.values())
        end = "left" if total % 2 else "right"
        self.table.tell("queued", total=total, end=end)
        self._line_up(end)

    def _line_up(self, head: str) -> None:
        row = sorted(self.at, key=self.at.__getitem__, reverse=head == "right")
        self.queue, self.at = [[member] for member in row], {}
        self.round, self.phase = 1, "cards"

    def on_leader(self, _: None, team: str | None) -> None:
        self.leader = team
        if team:
            self.order = [each for each in self.table.clockwise(team) if each in self.cards]
            self.table.tell("leader", team=team)
        self.phase = "turn"

    def ask_turn(self) -> list[Question]:
        if not self.order or not (own := self.table.active[self.order[0]]):
            return []
        team = self.order[0]
        if self.cards[team]:
            return self.pick(self.step, "walk", team, own)
        places = self.places()
        cells = {places[member] for member in own}
        beside = [rival for rival in self.table.rivals(team) if places[rival] in cells]
        return self.pick(self.step, "shove", team, beside, may_pass=True)

    def instead_turn(self) -> list[Question]:
        """The table may enter the mover and the member that it forces out, in one step."""
        (question,) = self.ask_turn()
        team, places = self.order[0], self.places()
        bumps = tuple(
            (member, other)
            for member in question.options
            if isinstance(member, int)
            for other in self._in_the_way(places[member], self.cards[team] or 1)
        )
        key = f"{self.name}/{self.step}/{team}/bump"
        return [Question(key, "bump", One(bumps), team)] if bumps else []

    def on_bump(self, team: str, members: tuple[int, int]) -> None:
        (self.on_walk if self.cards[team] else self.on_shove)(team, members[0])
        while self.phase == "step":
            self.after_step()
        self.on_displace(team, members[1])

    def _in_the_way(self, place: Value, steps: int) -> list[int]:
        """Those in the full cell that would end this move, unless a new tile comes first."""
        for step in range(1, steps + 1):
            cell = ahead(place, step)
            if len(self._cell(cell)) >= CELL_SIZE:
                return self._cell(cell)
            if cell[0] == "tile" and cell[1] not in self.broken:
                break
        return []

    def on_walk(self, team: str, member: int) -> None:
        self.table.tell("walked", member=member, steps=self.cards[team])
        self.mover, self.steps, self.links, self.phase = member, self.cards[team], 0, "step"

    def on_shove(self, team: str, member: int | None) -> None:
        self.links = 0
        self.on_displace(team, member)

    def after_step(self) -> None:
        mover = self.mover
        if mover is None or not self.steps:
            self.mover, self.phase = None, "turn"
            del self.order[0]
            return
        self.steps -= 1
        place = ahead(self.places()[mover], 1)
        if place[1] > self.length and place[0] == "tile":
            self._arrive(mover)
            return
        full = len(self._cell(place)) >= CELL_SIZE
        self._enter(mover, place)
        self.table.tell("stepped", member=mover, place=place)
        if full:
            self.steps, self.phase = 0, "displace"
        elif place[0] == "tile" and place[1] not in self.broken:
            self.phase = "pane"

    def ask_displace(self) -> list[Question]:
        if self.mover is None:
            return []
        others = [each for each in self._cell(self.places()[self.mover]) if each != self.mover]
        if len(others) < CELL_SIZE:
            return []
        return self.pick(f"{self.step}/link{self.links + 1}", "displace", self.order[0], others)

    def on_displace(self, team: str, member: int | None) -> None:
        if member is not None:
            self.table.tell("forced", member=member, by=team)
        self.links += 1
        self.mover, self.steps, self.phase = member, 1, "step"

    def ask_pane(self) -> list[Question]:
        if self.mover is None:
            return []
        key = f"{self.name}/tile{self.at[self.mover][1]}/pane"
        return [Question(key, "pane", One(PANES), self.table.team_of[self.mover])]

    def on_pane(self, _: str, pane: str) -> None:
        self.pane, self.phase = pane, "glass"

    def instead_pane(self) -> list[Question]:
        """The table may enter the pane that was named and the one that breaks, in one step."""
        (pane,) = self.ask_pane()
        return [Question(f"{pane.key}/tread", "tread", Each((pane.shape,) * 2), pane.actor)]

    def on_tread(self, team: str, panes: tuple[str, str]) -> None:
        self.on_pane(team, panes[0])
        self.on_breaks(CHANCE, panes[1])

    def ask_glass(self) -> list[Question]:
        if self.mover is None:
            return []
        key = f"{self.name}/tile{self.at[self.mover][1]}/breaks"
        return [Question(key, "breaks", One(PANES), CHANCE)]

    def on_breaks(self, _: str, pane: str) -> None:
        assert self.mover is not None
        tile = self.at[self.mover][1]
        self.broken[tile] = pane
        self.table.tell("glass", tile=tile, pane=self.pane, held=pane != self.pane)
        if pane == self.pane:
            self.put_out([self.mover], "glass")
        self.phase = "step"

    def after_turn(self) -> None:
        if self.order:
            del self.order[0]
            return
        self.discards.append(self.cards)
        if self.jumped or len(self.discards) == HAND_SIZE:
            self.discards = []
            self.table.tell("hands_back")
            if not self.jumped:
                self.drop_timer()
        self.jumped = False
        self.round += 1
        self.phase = "cards"

    def _arrive(self, member: int) -> None:
        self.save([member], "bridge")
        if self.timer and self.timer > AFTER_JUMP:
            self.jumped = True
            self.set_timer(AFTER_JUMP, "jump")

    def _foremost(self) -> dict[str, list[int]]:
        """Of the teams with the highest card, those that are furthest ahead."""
        cards = {team: card for team, card in self.cards.items() if self.table.active[team]}
        places, top = self.places(), max(cards.values(), default=0)
        tied = [each for team in cards if cards[team] == top for each in self.table.active[team]]
        front = max((progress(places[member]) for member in tied), default=0)
        foremost: dict[str, list[int]] = {}
        for member in tied:
            if progress(places[member]) == front:
                foremost.setdefault(self.table.team_of[member], []).append(member)
        return foremost

    def _cell(self, place: Any) -> list[int]:
        kind, number = place
        if kind == "queue":
            return self.queue[number - 1] if number <= len(self.queue) else []
        return [member for member, at in self.at.items() if at == place]

    def _enter(self, member: int, place: Any) -> None:
        # The cell is found first, since leaving may close the queue up and renumber it.
        cell = self._cell(place)
        if member in cell:
            return
        self._leave(member)
        if place[0] != "queue":
            self.at[member] = place
        elif cell:
            cell.append(member)
        else:
            self.queue.append([member])

    def _leave(self, member: int) -> None:
        self.at.pop(member, None)
        for cell in self.queue:
            if member in cell:
                cell.remove(member)
        self.queue = [cell for cell in self.queue if cell]


def progress(place: Any) -> int:
    """How far along a cell is: the head of the queue is 0 and the first tile is 1."""
    return int(place[1] if place[0] == "tile" else 1 - place[1])


def ahead(place: Value, steps: int) -> tuple[str, int]:
    far = progress(place) + steps
    return ("tile", far) if far > 0 else ("queue", 1 - far)
