"""What a position means on the glass bridge: the row or the queue, the tiles and the hands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..questions import Value
from .box import HAND_SIZE, ROW_PIECE, without
from .bridge import AFTER_JUMP, CELL_SIZE, Bridge
from .layout import Layout
from .position import Fault, Piece, Position


class BridgeLayout(Layout[Bridge]):
    def read(self) -> Position:
        board, position = self.board, super().read()
        if not board.round:
            return replace(position, turn=self.placer())
        rounds = [*board.discards, *([board.cards] if self._order() else [])]
        discards = {
            team: tuple(cards[team] for cards in rounds if team in cards)
            for team in self.table.seats
        }
        turned = range(1, max(board.broken, default=0) + 1)
        broken = tuple(board.broken.get(tile, "") for tile in turned)
        position = replace(position, queued=True, discards=discards, broken=broken)
        # A move that is under way is finished by hand.
        to_come = board.order[board.phase != "turn" :] if self._order() else []
        return self.with_turn(position, next(iter(to_come), None))

    def every_place(self) -> Sequence[Value]:
        return (*self._row(), *self._cells(len(self.table.entrants) + 1))

    def places(self, position: Position) -> Sequence[Value]:
        if not position.queued:
            return self._row()
        queue = (number for kind, number in position.standing().values() if kind == "queue")
        return self._cells(max(queue, default=0) + 1)

    def goal(self) -> Value:
        return "tile", self._length() + 1

    def room_at(self, place: Any) -> int:
        return 1 if place[0] == "row" else CELL_SIZE

    def turns(self, position: Position) -> Sequence[str | None]:
        if not position.queued:
            return self.playing(position) if position.waiting() and not self.partial else ()
        return (*self._order(), None) if self._order() else ()

    def put(self, position: Position, member: int, place: Any) -> Position:
        position = super().put(position, member, place)
        if place and place[0] == "tile":
            position = self._turned_up_to(position, place[1])
        return _closed_up(position)

    def mark(self, position: Position, member: int, fate: str) -> Position:
        position = _closed_up(position.with_pieces({member: Piece(fate)}))
        if fate != "safe" or not position.queued:
            return position
        if position.timer and position.timer > AFTER_JUMP:
            discards = position.discards if position.turn else {}
            position = replace(position, timer=AFTER_JUMP, discards=discards)
        return self._turned_up_to(position, self._length())

    def with_turn(self, position: Position, team: str | None) -> Position:
        position = replace(position, turn=team)
        if team is None and self._order() and self._has_jumped(position):
            return replace(position, discards={})
        return self._hands_back(position)

    def discard(self, position: Position, team: str, card: int, played: bool) -> Position:
        before = position.discards.get(team, ())
        cards: Any = (*before, card)[-HAND_SIZE:] if played else tuple(without(before, [card]))
        return self._hands_back(replace(position, discards={**position.discards, team: cards}))

    def turn_tile(self, position: Position, tile: int, broken: str | None) -> Position:
        """None turns it face down again, and those beyond it."""
        if broken is None:
            return replace(position, broken=position.broken[: tile - 1])
        tiles = self._turned_up_to(position, tile).broken
        return replace(position, broken=(*tiles[: tile - 1], broken, *tiles[tile:]))

    def line_up(self, position: Position, head: str | None) -> Position:
        """Make the row a queue with that end at its head; with None, go back to the row."""
        standing = position.standing()
        if head is None:
            waiting = position.with_pieces(dict.fromkeys(standing, Piece("active")))
            return Position(waiting.members, position.timer, self.board.first)
        row = sorted(standing, key=standing.__getitem__, reverse=head == "right")
        cells = enumerate((*row, *(() if self.partial else position.waiting())), 1)
        queue = {member: Piece("active", ("queue", cell)) for cell, member in cells}
        return replace(position.with_pieces(queue), queued=True, turn=None)

    def faults(self, position: Position) -> Iterator[Fault]:
        yield from super().faults(position)
        if not position.queued:
            return
        if position.waiting() and not self.partial:
            yield Fault("unqueued", tuple(position.waiting()))
        turned, safe = len(position.broken), tuple(position.those("safe"))
        for member, (kind, number) in position.standing().items():
            if kind == "tile" and number > turned:
                yield Fault("unturned", (member,), ("tile", turned + 1))
        if safe and position.timer and position.timer > AFTER_JUMP:
            yield Fault("jump", safe, odd=True)
        if position.turn not in (None, *self._order()):
            yield Fault("turn")
        counts = {team: len(position.discards.get(team, ())) for team in self.playing(position)}
        most = max(counts.values(), default=0)
        if behind := tuple(team for team, count in counts.items() if count < most):
            yield Fault("hands", teams=behind)
        elif most >= HAND_SIZE and not position.turn:
            yield Fault("hands-empty")

    def lay(self, position: Position) -> None:
        jumped = bool(position.turn and position.queued and self._has_jumped(position))
        super().lay(_closed_up(position))
        self.board.jumped = jumped

    def resume(self, position: Position) -> None:
        board, standing, order = self.board, position.standing(), self._order()
        board.length, board.row_length = self._length(), len(self._row())
        board.at = {member: place for member, place in standing.items() if place[0] != "queue"}
        cells = sorted({place for place in standing.values() if place[0] == "queue"})
        board.queue = [[each for each in standing if standing[each] == cell] for cell in cells]
        board.mover, board.face_down = None, {}
        if not position.queued:
            board.round, board.cards, board.leader, board.order = 0, {}, None, []
            board.broken, board.discards = {}, []
            self.resume_placing(position)
            return
        board.broken = dict(enumerate(position.broken[: board.length], 1))
        under_way = position.turn in order
        discards = self._rounds(position, under_way)
        if position.turn and under_way:
            board.order, board.phase = order[order.index(position.turn) :], "turn"
        else:
            board.round += max(len(discards) - len(board.discards), bool(order) or not board.round)
            board.cards, board.leader, board.order, board.phase = {}, None, [], "cards"
        board.discards = discards

    def _rounds(self, position: Position, under_way: bool) -> list[dict[str, int]]:
        """The discards of the rounds that are over, as the board keeps them."""
        most = max((len(position.discards.get(t, ())) for t in self.playing(position)), default=0)
        hands: dict[str, Any] = {
            team: without(cards, [self.board.cards.get(team)] if under_way else [])
            for team, cards in position.discards.items()
        }
        return [
            {team: cards[at] for team, cards in hands.items() if at < len(cards)}
            for at in range(most - under_way)
        ]

    def _order(self) -> list[str]:
        """The teams of the round that is under way, in turn."""
        board = self.board
        if not (board.leader and board.order):
            return []
        return [team for team in self.table.clockwise(board.leader) if team in board.cards]

    def _has_jumped(self, position: Position) -> bool:
        early = (self.board.timer or 0) > AFTER_JUMP == position.timer
        return self.board.jumped or bool(early and position.those("safe"))

    def _hands_back(self, position: Position) -> Position:
        counts = {len(position.discards.get(team, ())) for team in self.playing(position)}
        spent = counts == {HAND_SIZE} and not position.turn
        return replace(position.dropped(), discards={}) if spent else position

    def _turned_up_to(self, position: Position, tile: int) -> Position:
        more = min(tile, self._length()) - len(position.broken)
        return replace(position, broken=position.broken + ("",) * more)

    def _length(self) -> int:
        return max(1, self.board.length)

    def _row(self) -> list[Value]:
        pieces = -(-len(self.table.entrants) // ROW_PIECE)
        return [("row", n + 1) for n in range(max(self.board.row_length, pieces * ROW_PIECE))]

    def _cells(self, queue: int) -> list[Value]:
        tiles: list[Value] = [("tile", n + 1) for n in range(self._length())]
        return tiles + [("queue", n + 1) for n in range(queue)]


def _closed_up(position: Position) -> Position:
    queued = {each: at[1] for each, at in position.standing().items() if at[0] == "queue"}
    cells = sorted(set(queued.values()))
    return position.with_pieces(
        {each: Piece("active", ("queue", cells.index(cell) + 1)) for each, cell in queued.items()}
    )
