"""The ring as the whole room sees it."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPointF, Qt

from engine.game import Event

from ...ui.widgets.kit import column
from ...ui.widgets.table_view import TableView
from ..board_state import public_picture
from .board import Board


class HiddenTableView(TableView):
    words_beside = True

    def __init__(self) -> None:
        super().__init__()
        self.board = Board()
        self._speaker: int | None = None
        self.board.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(column(self.board))

    def show_public(self, view: Any, news: Sequence[Event] | None) -> None:
        self.board.show_picture(public_picture(view, self._speaker))

    def set_speaker(self, speaker: int | None) -> None:
        self._speaker = speaker

    def show_picture(self, picture: Any) -> None:
        self.board.show_picture(picture)

    def show_clock(self, clock: str) -> None:
        self.board.show_clock(clock)

    def target_at(self, point: QPointF) -> int | None:
        return self.board.player_at(self.board.mapFromGlobal(point))
