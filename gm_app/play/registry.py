"""The games that there are. Their code is loaded here alone, when it is first needed."""

from importlib import import_module
from typing import Any

from .kind import GameKind

GAMES = ("fox", "squid")


def game_part(game: str, module: str, name: str) -> Any:
    """Something that every game has in the same place, such as its play screen."""
    return getattr(import_module(f"gm_app.{game}.{module}"), name)


def game_kind(game: str) -> GameKind[Any]:
    kind: GameKind[Any] = game_part(game, "kind", "KIND")
    return kind
