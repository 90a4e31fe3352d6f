"""The geometry that the laptop's boards and the phones' have in common."""

import math
from typing import TypeAlias

# The steps of an SVG path: "M", "L", "Q" or "C", and the coordinates that each takes.
Outline: TypeAlias = tuple[tuple[str, tuple[float, ...]], ...]


def corners(count: int, first: float, *radii: float) -> list[tuple[float, float]]:
    """Points round the origin, taking the radii in turn."""
    angles = (math.radians(first + 360 * at / count) for at in range(count))
    return [
        (math.cos(angle) * radii[at % len(radii)], math.sin(angle) * radii[at % len(radii)])
        for at, angle in enumerate(angles)
    ]


def polygon(*points: tuple[float, float]) -> Outline:
    return tuple(("L" if at else "M", point) for at, point in enumerate(points))


def grid(count: int, width: float, height: float) -> tuple[int, float]:
    """The number of columns that gives the largest square cells, and their size."""
    size, columns = max(
        (min(width / columns, height / math.ceil(count / columns)), columns)
        for columns in range(1, max(1, count) + 1)
    )
    return columns, size


# The shapes in the dalgona candy. Each is closed, lies round the origin and is about 2 across.
CANDY_OUTLINES: dict[str, Outline] = {
    "triangle": polygon(*corners(3, -90, 1.1)),
    "circle": (
        ("M", (0.86, 0)),
        ("C", (0.86, 0.475, 0.475, 0.86, 0, 0.86)),
        ("C", (-0.475, 0.86, -0.86, 0.475, -0.86, 0)),
        ("C", (-0.86, -0.475, -0.475, -0.86, 0, -0.86)),
        ("C", (0.475, -0.86, 0.86, -0.475, 0.86, 0)),
    ),
    "star": polygon(*corners(10, 90, 0.5, 1.08)),
    "umbrella": (
        ("M", (-0.2, 1.04)),
        ("Q", (-0.56, 1.02, -0.54, 0.62)),
        ("L", (-0.32, 0.62)),
        ("C", (-0.32, 0.88, -0.12, 0.88, -0.12, 0.62)),
        ("L", (-0.12, 0.04)),
        ("Q", (-0.34, -0.2, -0.56, 0.08)),
        ("Q", (-0.78, -0.2, -1.0, 0.08)),
        ("C", (-0.95, -1.25, 0.95, -1.25, 1.0, 0.08)),
        ("Q", (0.78, -0.2, 0.56, 0.06)),
        ("Q", (0.34, -0.2, 0.12, 0.06)),
        ("L", (0.12, 0.7)),
        ("Q", (0.12, 1.04, -0.2, 1.04)),
    ),
}
