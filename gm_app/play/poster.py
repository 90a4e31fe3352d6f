"""What the table window shows in place of the board, as plain data."""

from typing import NamedTuple

from ..text.lines import Line

# Seconds to look at a slide before the next.
LINGER = 1.0


class Tile(NamedTuple):
    """A `lit` tile stands out. `trophies` is a count in its corner."""

    art: str
    text: str
    note: str = ""
    lit: bool = True
    trophies: int = 0


class Poster(NamedTuple):
    """A `whole` one fills the window. Beside any other there are the spoken lines."""

    art: str
    title: str
    note: str = ""
    tiles: tuple[Tile, ...] = ()
    foot: str = ""
    whole: bool = False


class Slide(NamedTuple):
    poster: Poster
    lines: list[Line]
