"""What players have marked on the seats, for their own eyes.

It is kept in the library apart from the game, so that no export or recap can have it, and by
person, so that a substitute starts afresh.
"""

from contextlib import suppress
from typing import TypeAlias

import msgspec

from ...storage.library import Library, LibraryError

_SHELF = "private-marks"


class Guess(msgspec.Struct, frozen=True, omit_defaults=True):
    """One player's marks on one seat: "bad" or "good", and the card that it claims."""

    side: str = ""
    card: str = ""


# By person, and then by the player whom they have marked.
Marks: TypeAlias = dict[str, dict[int, Guess]]


def marks_in(library: Library, game_id: str) -> Marks:
    with suppress(LibraryError):
        return library.kept(_SHELF, game_id, Marks) or {}
    return {}


def keep_guess(library: Library, game_id: str, person: str, player: int, guess: Guess) -> None:
    """If it cannot be written now, the library holds it and tries again."""
    marks = marks_in(library, game_id)
    if not marks:
        _forget_finished_games(library)
    marks.setdefault(person, {})[player] = guess
    with suppress(LibraryError):
        library.keep(_SHELF, game_id, marks)


def _forget_finished_games(library: Library) -> None:
    with suppress(LibraryError):
        unfinished = {listing.id for listing in library.games(over=False)}
        for game_id in set(library.names(_SHELF)) - unfinished:
            library.forget(_SHELF, game_id)
