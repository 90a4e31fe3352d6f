"""The games that there are. Their code is loaded here alone, when it is first needed."""

from importlib import import_module
from typing import Any

from ..storage.database import LibraryError
from ..text.lines import Phrase
from .kind import GameKind

GAMES = ("fox", "squid", "werewolf")
# Where each game keeps its parts. A class's name starts with the game's.
_PARTS = {
    "kind": ("kind", "KIND"),
    "state": ("moderator_state", "{}State"),
    "sample": ("tutorial", "sample"),
    "phone": ("phone.pages", "PHONE"),
    "setup": ("qt.setup_screen", "setting_up"),
    "workshop": ("workshop", "WORKSHOP"),
    "phrases": ("narration", "every_phrase"),
    "script": ("script", "for_cards"),
    "course": ("course", "course"),
    "screen": ("qt.play_screen", "{}Screen"),
    "printer": ("qt.printer", "{}Printer"),
    "table": ("qt.table_view", "{}TableView"),
}
# The parts that every hidden-role game shares.
HIDDEN_ROLE_GAMES = ("fox", "werewolf")
_SHARED = {"state": ("state", "HiddenState"), "table": ("qt.table_view", "HiddenTableView")}


def game_part(game: str, part: str) -> Any:
    """A library may hold a game that only a newer Nightcall has, which raises `LibraryError`."""
    if game not in GAMES:
        raise LibraryError("newer-game", game)
    if game in HIDDEN_ROLE_GAMES and part in _SHARED:
        module, name = _SHARED[part]
        return getattr(import_module(f"gm_app.hidden.{module}"), name)
    module, name = _PARTS[part]
    return getattr(import_module(f"gm_app.{game}.{module}"), name.format(game.title()))


def game_kind(game: str) -> GameKind[Any]:
    kind: GameKind[Any] = game_part(game, "kind")
    return kind


def phrases_of(game: str) -> list[Phrase]:
    """All that needs a voice clip. Listing it needs no Qt, which the recording tools lack."""
    phrases: list[Phrase] = game_part(game, "phrases")()
    return phrases


def every_phrase() -> list[Phrase]:
    return [phrase for game in GAMES for phrase in phrases_of(game)]
