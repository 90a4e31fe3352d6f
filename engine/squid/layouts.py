"""What a position means in each game but the bridge, which has a module of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..questions import Value
from .box import DOLL_CARDS, OPPOSITE, ROPES, SHAPES, SIDE_SIZE, SIDES, TIMES, without
from .dalgona import Dalgona
from .final import Final
from .layout import Layout
from .marbles import Marbles
from .position import Fault, Piece, Position
from .red_light import RedLight
from .tug_of_war import TugOfWar


class RedLightLayout(Layout[RedLight]):
    """All teams play at once, so it goes on with a new round."""

    def read(self) -> Position:
        return self._shuffled(replace(super().read(), turned=tuple(self.board.turned)))

    def every_place(self) -> Sequence[Value]:
        return range(self.goal() + 1)

    def places(self, position: Position) -> Sequence[Value]:
        return range(self.goal())

    def goal(self) -> int:
        return self.board.box.red_light_finish

    def turns(self, position: Position) -> Sequence[str | None]:
        return ()

    def run(self, position: Position, team: str, spaces: int) -> Position:
        """Move all of a team's members on the field, as its card does."""
        for member, space in position.standing().items():
            if self.table.team_of[member] == team:
                position = self.put(position, member, max(0, min(space + spaces, self.goal())))
        return position

    def turn_card(self, position: Position, card: Value, turned: bool) -> Position:
        cards = (*position.turned, card) if turned else without(position.turned, [card])
        return self._shuffled(replace(position, turned=tuple(cards)))

    def faults(self, position: Position) -> Iterator[Fault]:
        yield from super().faults(position)
        if len(position.turned) >= DOLL_CARDS:
            yield Fault("doll")
        spaces: dict[tuple[str, int], list[int]] = {}
        for member, space in position.standing().items():
            spaces.setdefault((self.table.team_of[member], space), []).append(member)
        for (_, space), members in spaces.items():
            if len(members) > 1:
                yield Fault("abreast", tuple(members), space, odd=True)

    def resume(self, position: Position) -> None:
        board = self.board
        board.turned = list(position.turned)
        board.doll = position.turned[-1] if position.turned else None
        board.round = DOLL_CARDS * TIMES.index(position.timer or 0) + len(position.turned) + 1
        board.cards, board.face_down, board.pushers, board.unranked = {}, {}, [], []
        board.phase = "enter"

    def benches_sit_out(self) -> bool:
        return False

    def _shuffled(self, position: Position) -> Position:
        whole = len(position.turned) >= DOLL_CARDS
        return replace(position.dropped(), turned=()) if whole else position


class DalgonaLayout(Layout[Dalgona]):
    def read(self) -> Position:
        board, position = self.board, super().read()
        if not board.lap:
            return replace(position, turn=board.first)
        played = tuple(team for team in self.table.seats if team not in board.lap)
        return replace(position, turn=board.lap[0], played=played, turned=tuple(board.turned))

    def every_place(self) -> Sequence[Value]:
        steps = self.board.box.dalgona_steps
        return [(shape, step) for shape in SHAPES for step in range(steps[shape] + 1)]

    def places(self, position: Position) -> Sequence[Value]:
        return self.board.free_places()

    def with_turn(self, position: Position, team: str | None) -> Position:
        """Those from the first team up to it have had theirs."""
        if team is None or team == position.turn:
            return position
        lap = self.table.clockwise(self.board.first or team)
        return replace(position, turn=team, played=lap[: lap.index(team)], turned=())

    def faults(self, position: Position) -> Iterator[Fault]:
        yield from super().faults(position)
        carved = any(step for _, step in position.standing().values()) or position.those("safe")
        if position.waiting() and (carved or position.timer != TIMES[0]) and not self.partial:
            yield Fault("shapeless", tuple(position.waiting()))

    def resume(self, position: Position) -> None:
        board = self.board
        board.first = board.first or next(iter(position.played), position.turn)
        board.next_up = board.first or board.next_up
        board.round = TIMES.index(position.timer or 0) + 1
        turn = position.turn or board.first
        if turn is None or (position.waiting() and not self.partial):
            board.lap, board.turned = [], []
            board.phase = "place" if turn else "first"
        else:
            lap = self.table.clockwise(board.next_up)
            board.lap = [turn, *(team for team in lap if team not in (turn, *position.played))]
            board.turned, board.phase = list(position.turned), "turn"
        board.last_turned = tuple(board.turned)
        board.on_show_for = board.lap[0] if board.turned else ""


class TugOfWarLayout(Layout[TugOfWar]):
    room = SIDE_SIZE

    def read(self) -> Position:
        return replace(super().read(), turn=self.placer())

    def every_place(self) -> Sequence[Value]:
        return [(rope, side) for rope in ROPES for side in SIDES]

    def turns(self, position: Position) -> Sequence[str | None]:
        return self.playing(position) if position.waiting() and not self.partial else ()

    def faults(self, position: Position) -> Iterator[Fault]:
        yield from super().faults(position)
        places = list(position.standing().values())
        for rope, side in dict.fromkeys(places):
            if places.count((rope, side)) > places.count((rope, OPPOSITE[side])) + 1:
                yield Fault("lopsided", place=(rope, side), odd=True)

    def resume(self, position: Position) -> None:
        board, standing = self.board, position.standing()
        if board.phase == "pulled" and not position.those("active"):
            return
        board.at = {member: place for member, place in board.at.items() if member in standing}
        board.face_down = {
            member: card
            for member, card in board.face_down.items()
            if member in standing and card is not None
        }
        board.cards, board.results = {}, []
        self.resume_placing(position)
        if self.partial or not position.waiting():
            board.phase = "cards"


class MarblesLayout(Layout[Marbles]):
    room = 2

    def read(self) -> Position:
        board = self.board
        placing = board.phase in ("first", "place")
        turn = self.placer() if placing else board.whose_turn(self.table.playing())
        return replace(super().read(), turn=turn)

    def every_place(self) -> Sequence[Value]:
        return range(1, max(self.board.at.values(), default=0) + len(self.table.fate) + 2)

    def put(self, position: Position, member: int, place: Value) -> Position:
        """The first team picks the first pair."""
        after = super().put(position, member, place)
        paired = position.waiting() and not after.waiting()
        return replace(after, turn=self.board.first or after.turn) if paired else after

    def resume(self, position: Position) -> None:
        board = self.board
        board.duel, board.contest, board.opened, board.rolls = (), "", None, []
        self.resume_placing(position)
        if self.partial or not position.waiting():
            board.phase = "pair"


class FinalLayout(Layout[Final]):
    def read(self) -> Position:
        board = self.board
        turn = board.order[0] if board.phase == "act" and board.order else None
        position = replace(super().read(), speed=board.speed, turn=turn)
        # One that was out when the board was laid has never had a place.
        return position.with_pieces(dict.fromkeys(position.waiting(), Piece("active", "oval")))

    def every_place(self) -> Sequence[Value]:
        return (*self.board.free_places(), "head")

    def places(self, position: Position) -> Sequence[Value]:
        return self.board.free_places()

    def goal(self) -> Value:
        return "head"

    def turns(self, position: Position) -> Sequence[str | None]:
        acting = self.board.acting() if self.board.phase == "act" else []
        return (*acting, None) if acting else ()

    def put(self, position: Position, member: int, place: Value) -> Position:
        return super().put(position, member, "oval" if place is None else place)

    def mark(self, position: Position, member: int, fate: str) -> Position:
        return position.with_pieces({member: Piece(fate, "head" if fate == "safe" else "oval")})

    def faults(self, position: Position) -> Iterator[Fault]:
        yield from super().faults(position)
        safe, active = position.those("safe"), position.those("active")
        heads = [member for member in safe if position.members[member].place == "head"]
        if position.waiting():
            yield Fault("nowhere", tuple(position.waiting()))
        if len(heads) > 1 or len({self.table.team_of[member] for member in safe}) > 1:
            yield Fault("winners", tuple(safe))
        elif safe and active and not heads:
            yield Fault("unwon", tuple(safe))
        elif not (safe or active):
            yield Fault("nobody")
        elif not (safe or position.speed or self._is_opening(position)):
            yield Fault("speed")
        if position.turn not in (None, *self.turns(position)):
            yield Fault("turn")

    def resume(self, position: Position) -> None:
        board, team_of = self.board, self.table.team_of
        for member in position.those("out"):
            if board.at.get(member) == "head":
                del board.at[member]
        board.speed, board.face_down = position.speed, {}
        if position.turn and position.speed:
            acting = board.acting()
            board.order = acting[acting.index(position.turn) :]
            return
        board.round += board.phase == "act"
        board.cards, board.order = {}, []
        board.entered = {team_of[each] for each, at in position.standing().items() if at != "oval"}
        board.phase = "cards" if position.speed else "enter"

    def play_on(self, position: Position) -> None:
        if safe := position.those("safe"):
            self.board.winner = self.table.team_of[safe[0]]
            self.board.put_out(self.table.those("active"), "head")

    def _is_opening(self, position: Position) -> bool:
        """Then the rules say who takes the speed token."""
        places = set(position.standing().values())
        return places <= {"oval", "square"} and not (position.turn or self.partial)
