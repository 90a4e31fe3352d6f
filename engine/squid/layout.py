"""Matching a board to the table: reading its position, changing that, checking it, laying it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, TypeVar

from ..questions import Each, Value
from .board import Board
from .box import TIMES
from .position import Fault, Piece, Position, shape_of

B = TypeVar("B", bound=Board)


class Layout(Generic[B]):
    """Only `lay` and `play_on` change the board. A change to a position brings what it implies.

    A position that is `partial` has only the members that a disputed round is about.
    """

    # How many active members a place holds; 0 for any number.
    room: ClassVar[int] = 0

    def __init__(self, board: B, *, partial: bool = False) -> None:
        self.board, self.table, self.partial = board, board.table, partial

    def read(self) -> Position:
        table, places = self.table, self.board.places()
        fates = table.fates_shown()
        members = {
            member: Piece(fates[member], places.get(member))
            for member in sorted(table.entrants)
            if table.team_of[member] not in table.withdrawn
        }
        position = Position(members, self.board.timer)
        # A scorekeeper's 00:00 has put nobody out yet.
        unsettled = position.timer == 0 and position.those("active")
        return replace(position, timer=TIMES[-2]) if unsettled else position

    def shape(self) -> Each:
        board, members = self.board, list(self.read().members)
        return shape_of(board.name, members, self.every_place(), self.table.seats, board.timed)

    def every_place(self) -> Sequence[Value]:
        """Wherever a member of any fate may be."""
        raise NotImplementedError

    def places(self, position: Position) -> Sequence[Value]:
        """Where an active member can stand."""
        return self.every_place()

    def goal(self) -> Value:
        """The place that makes a member safe, if there is one for all."""
        return None

    def turns(self, position: Position) -> Sequence[str | None]:
        """Whose turn it can be."""
        return self.playing(position)

    def playing(self, position: Position) -> list[str]:
        teams = {self.table.team_of[member] for member in position.those("active")}
        return [team for team in self.table.seats if team in teams]

    # Changing a position

    def put(self, position: Position, member: int, place: Value) -> Position:
        """With no place, the member waits."""
        if place is not None and place == self.goal():
            return self.mark(position, member, "safe")
        return position.with_pieces({member: Piece("active", place)})

    def mark(self, position: Position, member: int, fate: str) -> Position:
        return position.with_pieces({member: position.members[member]._replace(fate=fate)})

    def with_turn(self, position: Position, team: str | None) -> Position:
        return replace(position, turn=team)

    # Changes that only one game has. In the others they leave the position as it is.

    def run(self, position: Position, team: str, spaces: int) -> Position:
        return position

    def turn_card(self, position: Position, card: Value, turned: bool) -> Position:
        return position

    def line_up(self, position: Position, head: str | None) -> Position:
        return position

    def discard(self, position: Position, team: str, card: int, played: bool) -> Position:
        return position

    def turn_tile(self, position: Position, tile: int, broken: str | None) -> Position:
        return position

    # Checking it

    def faults(self, position: Position) -> Iterator[Fault]:
        places = self.places(position)
        crowds: dict[Any, list[int]] = {}
        for member, place in position.standing().items():
            crowds.setdefault(place, []).append(member)
        for place, members in crowds.items():
            if place not in places:
                yield Fault("nowhere", tuple(members))
            elif 0 < self.room_at(place) < len(members):
                yield Fault("crowded", tuple(members), place)
        if self.partial and not crowds:
            yield Fault("empty")

    def room_at(self, place: Any) -> int:
        return self.room

    # Laying it

    def lay(self, position: Position) -> None:
        """Put the pieces there. It may be impossible, for the moderator to look at."""
        board, table = self.board, self.table
        before = self.read().members
        table.recall()
        for member, piece in position.members.items():
            if piece != before[member] and not table.setup.tells_apart:
                table.muddled.add(table.team_of[member])
        changed = {
            fate: [member for member in position.those(fate) if table.fate[member] != fate]
            for fate in ("active", "safe", "out")
        }
        for member in changed["active"]:
            table.set_fate(member, "active")
            table.tell("restored", member=member)
        board.save(changed["safe"], "counted")
        board.put_out(changed["out"], "counted")
        places = {member: piece.place for member, piece in position.members.items()}
        # In the order placed, which pairs off those who are left alone at marbles.
        board.at = {each: at for each, at in {**board.at, **places}.items() if at is not None}
        if position.timer != board.timer:
            table.tell("timer", minutes=position.timer, cause="ruled")
        board.timer, board.winner, board.early = position.timer, None, set()
        self.resume(position)

    def resume(self, position: Position) -> None:
        """Set the rest of the board, and the phase from which it goes on."""
        raise NotImplementedError

    def play_on(self, position: Position) -> None:
        """What the rules make at once of a position that has been laid."""
        if self.partial and self.benches_sit_out():
            self.table.set_aside(position.waiting())
        if position.timer == 0:
            self.board.put_out(self.table.those("active"), "time")

    def benches_sit_out(self) -> bool:
        """Whether those left off a partial position have no part in its round."""
        return True

    def resume_placing(self, position: Position) -> None:
        board = self.board
        board.first = board.first or position.turn
        board.next_up = position.turn or board.first or board.next_up
        board.phase = "place" if board.first else "first"

    def placer(self) -> str | None:
        """Whose turn it is while members are being placed."""
        return self.board.first if self.board.phase == "first" else self.board.placer()
