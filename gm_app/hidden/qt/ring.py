"""Where the seats go: the largest tokens that fit round the board without touching."""

import math
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise

Point = tuple[float, float]
_SAMPLES = 72


@dataclass(frozen=True)
class Cell:
    """The room that one seat takes: its token, its name, and a caption if there is space."""

    token: float
    name_size: float
    caption_size: float

    @cached_property
    def width(self) -> float:
        return self.token * (1.62 if self.caption_size else 1.42)

    @cached_property
    def height(self) -> float:
        return self.token * 1.14 + (self.name_size + self.caption_size) * 1.25


@lru_cache(maxsize=32)
def arrange(seats: int, width: int, height: int) -> tuple[Cell, tuple[Point, ...]]:
    """Cell centres clockwise from the top, in a board of this size."""
    unit = min(width / 760, height / 620)

    def attempt(token: float) -> tuple[Cell, tuple[Point, ...], bool]:
        caption = max(11.5 * unit, token * 0.175) if token > 50 * unit else 0
        cell = Cell(token, max(12 * unit, token * 0.235), caption)
        # A crowded ring swells towards the corners, where there is more room.
        for squareness in (2.3, 3.0, 5.0) if seats > 20 else (2.3, 2.8):
            centres = _spread(seats, width, height, cell, squareness)
            if fits := _apart(centres, cell):
                break
        return cell, centres, fits

    small, large = 20 * unit, 88 * unit
    best = attempt(small)
    for _ in range(6):
        tried = attempt((small + large) / 2)
        if tried[2]:
            best, small = tried, tried[0].token
        else:
            large = tried[0].token
    return best[:2]


@cache
def _outline(power: float) -> list[Point]:
    """Between a circle, at power 2, and a square."""

    def bent(value: float) -> float:
        return math.copysign(abs(value) ** (2 / power), value)

    angles = (2 * math.pi * step / _SAMPLES for step in range(_SAMPLES + 1))
    return [(bent(math.sin(turn)), -bent(math.cos(turn))) for turn in angles]


def _spread(seats: int, width: int, height: int, cell: Cell, power: float) -> tuple[Point, ...]:
    across, down = (width - cell.width) / 2, (height - cell.height) / 2
    path = [(min(across, down * 1.6) * x, down * y) for x, y in _outline(power)]
    walked = [0.0, *accumulate(_gap(one, other, cell) for one, other in pairwise(path))]
    centres, at = [], 1
    for seat in range(seats):
        goal = walked[-1] * seat / seats
        while walked[at] <= goal:
            at += 1
        share = (goal - walked[at - 1]) / (walked[at] - walked[at - 1])
        (x0, y0), (x1, y1) = path[at - 1], path[at]
        centres.append((width / 2 + x0 + (x1 - x0) * share, height / 2 + y0 + (y1 - y0) * share))
    return tuple(centres)


def _gap(one: Point, other: Point, cell: Cell) -> float:
    """In cells: two seats do not overlap if this is 1 or more."""
    return max(abs(one[0] - other[0]) / cell.width, abs(one[1] - other[1]) / cell.height)


def _apart(centres: tuple[Point, ...], cell: Cell) -> bool:
    return all(
        _gap(centres[seat], centres[seat - back], cell) >= 1
        for seat in range(len(centres))
        for back in (1, 2)
        if back < len(centres)
    )
