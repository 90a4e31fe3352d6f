"""What a moderator can be in the middle of, besides the question in hand. It is one at a time."""

from dataclasses import dataclass
from typing import TypeAlias

from ..play.commands import Fix
from ..play.sight import Device
from .commands import Shown
from .recitals import Recital


@dataclass
class Fixing:
    """A correction waits for a seat to be picked, on the device that began it."""

    fix: Fix
    device: Device


@dataclass
class HandedOver:
    """A device is with a player. Once they say that they have it, they are its `holder`."""

    what: Shown
    device: Device
    holder: int | None = None


@dataclass
class ChoosingSpeaker:
    clockwise: bool


Mode: TypeAlias = Fixing | HandedOver | ChoosingSpeaker | Recital | None
