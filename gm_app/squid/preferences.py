"""What Squid Game remembers from one evening to the next."""

import msgspec

from engine.squid.box import Box
from engine.squid.table import Team

from ..storage.library import Library
from ..storage.settings import Settings


class SquidPreferences(msgspec.Struct, frozen=True):
    spoken: bool = True
    # None is the assumed box.
    box: Box | None = None
    # Whether the moderator has compared the values with a real box.
    box_confirmed: bool = False
    # Those of the last series, in seat order.
    teams: tuple[Team, ...] = ()
    keeps_score: bool = False


def squid_settings(library: Library) -> Settings[SquidPreferences]:
    return Settings(library, "squid", SquidPreferences)
