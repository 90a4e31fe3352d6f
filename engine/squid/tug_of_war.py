"""Game 3: Tug of War. A member's place is its rope, from 1, and its side."""

from collections.abc import Sequence

from ..questions import One, Question, Value
from .board import Board, Phase, PhaseName, Taker
from .box import HAND_SIZE, OPPOSITE, ROPES, SIDE_SIZE, SIDES, without
from .table import Table


class TugOfWar(Board):
    name = "tug_of_war"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.results: list[Value] = []

    def phases(self) -> dict[PhaseName, Phase]:
        return super().phases() | {
            "place": Phase(self.ask_place, self.after_place, self.instead_place),
            "pulled": Phase(then=self.after_pulled),
        }

    def takers(self) -> dict[str, Taker]:
        return super().takers() | {"lay": self.on_lay}

    def facts(self) -> dict[str, Value]:
        return {"results": tuple(self.results)}

    def sides(self) -> dict[tuple[int, str], list[int]]:
        sides: dict[tuple[int, str], list[int]] = {(r, side): [] for r in ROPES for side in SIDES}
        for member in self.movable():
            sides[self.at[member]].append(member)
        return sides

    def free_places(self) -> Sequence[Value]:
        return [place for place, members in self.sides().items() if len(members) < SIDE_SIZE]

    def legal_places(self) -> Sequence[Value]:
        sides = self.sides()
        return [
            (rope, side)
            for (rope, side), members in sides.items()
            if len(members) < SIDE_SIZE and len(members) <= len(sides[rope, OPPOSITE[side]])
        ]

    def put_back(self, member: int) -> None:
        if self.phase == "cards":
            self.phase = "place"

    def lift(self, member: int) -> None:
        if self.phase != "pulled":
            self.at.pop(member, None)
            # Its team has a card more to lay, or one fewer to spare.
            for other in self.table.members[self.table.team_of[member]]:
                if other == member or self.face_down.get(other) is None:
                    self.face_down.pop(other, None)

    def after_place(self) -> None:
        left_over = [member for team in self.table.seats for member in self.waiting(team)]
        self.put_out(left_over, "no_place")
        self.phase = "cards"

    @property
    def step(self) -> str:
        return "pull"

    def round_asked_about(self) -> int:
        return 0

    def hand(self, team: str) -> Sequence[Value]:
        return without(self.box.hand, self._laid(team))

    def ask_cards(self) -> list[Question]:
        shapes = {team: One(self._layable(team)) for team in self.table.playing()}
        team_of = self.table.team_of
        return [
            Question(self.card_key(member), "lay", shapes[team_of[member]], member, secret=True)
            for members in self.sides().values()
            for member in members
            if member not in self.face_down
        ] or [Question(f"{self.name}/{self.step}/show", "show", reveals=True)]

    def on_lay(self, member: int, card: int | None) -> None:
        if card is not None:
            self.note_unlisted(card, self.hand(self.table.team_of[member]))
        self.face_down[member] = card

    def on_show(self, *_: object) -> None:
        self.cards, self.face_down = self.face_down, {}
        self.phase = "pulled"
        sides = self.sides()
        for rope in ROPES:
            pulling = {side: sides[rope, side] for side in SIDES}
            if any(pulling.values()):
                self._pull(rope, pulling)

    def after_pulled(self) -> None:
        """Only a restored member is still active, and it has nobody to pull against."""
        self.save(self.table.those("active"), "ruled")

    def _laid(self, team: str) -> list[Value]:
        down = self.face_down
        return [down[member] for member in self.table.active[team] if member in down]

    def _layable(self, team: str) -> tuple[Value, ...]:
        laid = self._laid(team)
        bare = laid.count(None)
        cards = self.playable(team) if len(laid) - bare < HAND_SIZE else ()
        return (*cards, None) if bare < len(self.table.active[team]) - HAND_SIZE else cards

    def _pull(self, rope: int, pulling: dict[str, list[int]]) -> None:
        cards = [[self.cards[member] for member in pulling[side]] for side in SIDES]
        left, right = (sum(filter(None, side)) for side in cards)
        zeros = sum(side.count(0) for side in cards)
        more = len(cards[0]) - len(cards[1])
        if not all(cards):
            why, lead = "alone", more
        elif left == right:
            why, lead = "members" if more else "level", more
        elif zeros % 2:
            why, lead = "lower", right - left
        else:
            why, lead = "higher", left - right
        winner = "left" if lead > 0 else "right" if lead else None
        self.results.append((rope, left, right, zeros, winner, why))
        self.table.tell(
            "rope", rope=rope, left=left, right=right, zeros=zeros, winner=winner, why=why
        )
        self.save(pulling[winner] if winner else (), "rope")
        self.put_out((each for side in SIDES if side != winner for each in pulling[side]), "rope")
