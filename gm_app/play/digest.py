"""A finished game in brief, as plain values: what its picture for a chat shows."""

from typing import NamedTuple


class Portrait(NamedTuple):
    """A player with their card, or a team. `fate` is when they went out, if they did."""

    label: str
    name: str
    number: str
    art: str
    card: str
    fate: str
    won: bool


class Beat(NamedTuple):
    """One thing that happened, in a few words."""

    text: str
    art: str = ""


class Passage(NamedTuple):
    """A night, a day or one of the six games. `asides` are told as far as there is room."""

    title: str
    by_night: bool
    icon: str
    results: list[Beat]
    asides: list[str]


class Digest(NamedTuple):
    """`portraits` are in the order of the summary's players."""

    won: str
    why: str
    art: str
    portraits: tuple[Portrait, ...]
    passages: tuple[Passage, ...]
