"""A board's picture, as boxes: its props, where each member stands, and where each place is."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from engine.game import Event
from engine.squid.views import Member, View

from ...play.page import Item
from ..figures import Outline, grid

# About the pixels of a phone that is 360 wide. The page stretches it to the room that it has.
WIDTH, HEIGHT = 340, 330
# Below this a number cannot be read, so a team's members are stacked instead.
_SMALLEST = 25


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def shares(self) -> tuple[float, ...]:
        """In hundredths of the picture."""
        wholes = (WIDTH, HEIGHT) * 2
        return tuple(round(100 * each / whole, 1) for each, whole in zip(self, wholes, strict=True))

    def inset(self, left: float, top: float, right: float, bottom: float) -> "Box":
        width, height = self.width - left - right, self.height - top - bottom
        return Box(self.x + left, self.y + top, width, height)

    def shrunk(self, by: float) -> "Box":
        return self.inset(by, by, by, by)

    def cells(self, columns: int, rows: int) -> list["Box"]:
        """In the order of reading."""
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.x + column * width, self.y + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]


WHOLE = Box(0, 0, WIDTH, HEIGHT)


def around(x: float, y: float, width: float, height: float) -> Box:
    return Box(x - width / 2, y - height / 2, width, height)


def outline(steps: Outline, look: str = "") -> Item:
    """It fills its box from -1 to 1, each way."""
    path = "".join(step + " ".join(f"{each:.2f}" for each in numbers) for step, numbers in steps)
    return Item("outline", value=f"{path}Z", look=look)


class Stand(NamedTuple):
    """Members that are alike may share a box. The first of them is on top."""

    box: Box
    members: tuple[Member, ...]


class Scene:
    """The `events` are those of the round on show, whose fallen are still drawn where they fell.

    `wanted` are members that must be somewhere, since they can be picked.
    """

    def __init__(
        self, view: View, mine: str, events: Sequence[Event], wanted: Collection[int] = ()
    ) -> None:
        self.view, self.mine, self.events = view, mine, events
        self.props: list[Item] = []
        self.stands: list[Stand] = []
        self.places: dict[Any, Box] = {}
        fallen = {each for event in events if event.kind == "out" for each in event["members"]}
        steps = {each["member"]: each["place"] for each in events if each.kind == "stepped"}
        # On a rope or in a pair, whoever lost is part of the result.
        losers_stay = view.game in ("tug_of_war", "marbles")
        self.members: list[Member] = []
        for member in view.members.values():
            if member.fate in ("active", "safe") or (losers_stay and member.place):
                self.members.append(member)
            elif member.id in fallen:
                place = steps.get(member.id) if member.place is None else member.place
                self.members.append(member._replace(place=place))
            elif member.id in wanted:
                self.members.append(member._replace(place=None))

    def draw(self, look: str, box: Box, text: str = "", art: str = "", id: str = "") -> Item:
        return self.put(Item("prop", text, art=art, look=look, id=id or look.split()[0]), box)

    def put(self, item: Item, box: Box) -> Item:
        item.at = box.shares
        self.props.append(item)
        return item

    def at(self, place: Any) -> list[Member]:
        return [member for member in self.members if member.place == place]

    def stand(
        self, members: Iterable[Member], box: Box, largest: float = 32, *, stacked: bool = False
    ) -> None:
        """In rows in the middle of the box, as large as they fit."""
        groups: Sequence[Sequence[Member]] = [[member] for member in members]
        if not groups:
            return
        if stacked or grid(len(groups), box.width, box.height)[1] < _SMALLEST:
            groups = stacks(member for (member,) in groups)
        columns, size = grid(len(groups), box.width, box.height)
        if size > largest:
            size = largest
            columns = math.ceil(len(groups) / math.ceil(len(groups) / (box.width // size)))
        rows, (x, y) = math.ceil(len(groups) / columns), box.middle
        for at, group in enumerate(groups):
            row, column = divmod(at, columns)
            in_row = min(columns, len(groups) - row * columns)
            across, down = column - (in_row - 1) / 2, row - (rows - 1) / 2
            spot = around(x + across * size, y + down * size, size, size)
            self.stands.append(Stand(spot, tuple(group)))

    def stand_in(self, boxes: Mapping[Any, Box], largest: float = 32) -> None:
        seats = list(self.view.names)
        for place, box in boxes.items():
            self.stand(
                sorted(self.at(place), key=lambda each: seats.index(each.team)), box, largest
            )


def stacks(members: Iterable[Member]) -> list[list[Member]]:
    alike: dict[tuple[str, str], list[Member]] = {}
    for member in members:
        alike.setdefault((member.team, member.fate), []).append(member)
    return [sorted(each) for each in alike.values()]
