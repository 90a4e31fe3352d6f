"""What boards are called, and the boards that the table has saved."""

from contextlib import suppress

import msgspec

from engine.hidden.roles import Deck
from engine.werewolf.boards import board_with
from engine.werewolf.setup import HouseRules, values_of

from ..storage.library import Library, LibraryError
from ..text.words import tr

SHELF = "werewolf-boards"
LONGEST_NAME = 60


class SavedBoard(msgspec.Struct, frozen=True):
    deck: Deck
    rules: HouseRules

    def __post_init__(self) -> None:
        for rule, value in vars(self.rules).items():
            if value not in values_of(rule):
                raise ValueError(rule)


def name_of(deck: Deck) -> str:
    """The name of the ready-made board that has these cards. Empty if there is none."""
    board = board_with(deck)
    return tr(f"wolfsetup-board-{board.name}") if board else ""


def saved_boards(library: Library) -> dict[str, SavedBoard]:
    """By name. One that cannot be read hides no other."""
    boards = {}
    with suppress(LibraryError):
        for name in library.names(SHELF):
            with suppress(LibraryError):
                if board := library.kept(SHELF, name, SavedBoard):
                    boards[name] = board
    return boards


def keep_board(library: Library, name: str, board: SavedBoard) -> None:
    """If it cannot be written now, the library holds it and tries again."""
    with suppress(LibraryError):
        library.keep(SHELF, name, board)
