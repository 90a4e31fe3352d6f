"""Who is looking at a screen, and whether it is covered: one rule for laptop, remote and phone.

What is done on one device may cover another, but never uncovers it.
"""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from engine.questions import TABLE, Viewer


@dataclass(eq=False)
class Device:
    """The laptop `moderates`, and so does a phone that was given the moderator's code.

    Such a phone may hold a `seat` too, and its holder may choose to use it `as_player`.
    """

    moderates: bool = False
    seat: Viewer | None = None
    as_player: bool = False
    covered: bool = False
    peeking: bool = False


class Sight(NamedTuple):
    """A screen that `runs_the_game` has the moderator's controls. `viewer` says what it may show.

    One that is `covered` shows none of that until its holder lifts the cover.
    """

    viewer: Viewer
    runs_the_game: bool = True
    covered: bool = False


class Board(Protocol):
    """What the rule needs to know of the game in play."""

    at_most: Viewer

    @property
    def closed(self) -> bool: ...
    def in_the_open(self, device: Device) -> bool: ...
    def is_handed_over(self, device: Device) -> bool: ...


def sight(device: Device, board: Board | None) -> Sight:
    player = Sight(TABLE if device.seat is None else device.seat, runs_the_game=False)
    if device.as_player or not device.moderates:
        return player
    if board is None:
        return Sight(TABLE)
    viewer = TABLE if board.in_the_open(device) and not device.peeking else board.at_most
    if board.is_handed_over(device):
        return Sight(viewer)
    # Whoever has a seat is a player first, and has to ask for more on their own phone.
    if device.seat is not None and (board.closed or device.covered):
        return player
    return Sight(TABLE) if board.closed else Sight(viewer, covered=device.covered)
