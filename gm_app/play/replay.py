"""A stored game, played again by today's rules."""

from contextlib import suppress
from typing import Any

import msgspec

from engine.match import Entry, Match
from engine.questions import Refused

from ..storage.saved import SavedGame
from .registry import game_kind


def replay(saved: SavedGame) -> tuple[Match[Any], int]:
    """The match at the stored cursor, and how many steps come out as they were stored.

    It stops short of the first that does not. A bad set-up raises `Refused` or `ValidationError`.
    """
    kind = game_kind(saved.game)
    match = Match(kind.rules, msgspec.convert(saved.setup, kind.setup_type))
    agreed: list[Entry] = []
    with suppress(Refused):
        for step in saved.steps:
            if match.enter(entry := step.entry) != step.events:
                break
            agreed.append(entry)
    if len(match.entries) != min(saved.cursor, len(agreed)):
        match = Match(kind.rules, match.setup, agreed[: saved.cursor])
    match.undone = agreed[saved.cursor :]
    return match, len(agreed)
