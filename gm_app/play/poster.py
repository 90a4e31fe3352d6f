"""What the table window shows in place of the board, as plain data."""

from typing import NamedTuple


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
