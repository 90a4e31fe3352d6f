"""The line under the board that says what has just happened, and why, in both languages."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from engine.game import Event
from engine.match import Move
from engine.squid.views import View

from ..ui.kit import column, label, row, scrolled
from ..ui.theme import px
from ..words import LANGUAGES, interface_language
from .wording import Wording, is_told

# Bots can play many turns between two clicks. The recap has the rest.
_MOST_SENTENCES = 16


class Caption(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self.setObjectName("caption")
        self.setFixedHeight(px(92))
        self._shown: object = None
        languages = sorted(LANGUAGES, key=lambda language: language != interface_language())
        self._labels = {each: label("", "muted" if at else "") for at, each in enumerate(languages)}
        both = row(gap=20)
        for language, words in self._labels.items():
            words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
            words.setStyleSheet(f"font-size: {px(14)}px")
            both.addWidget(words, 5 if language == "en" else 4)
        inside = column(scrolled(both))
        inside.setContentsMargins(px(14), px(3), px(8), px(3))
        self.setLayout(inside)

    def display(self, view: View, moves: Sequence[Move]) -> None:
        events = _latest(moves)
        if (events, view.names) != self._shown:
            self._shown = (events, view.names)
            for language, shown in self._labels.items():
                words = Wording(view.names, view.members, view.game, language)
                shown.setText(words.paragraph(events))


def _latest(moves: Sequence[Move]) -> list[Event]:
    """From the record, so that it holds after undo or a restart."""
    told: list[Event] = []
    for move in reversed(moves):
        told[:0] = filter(is_told, move.events)
        if told and not move.entry.follows:
            break
    # The board shows these well enough, and they would crowd out the reasons.
    weighty = [e for e in told if e.kind != "placed" and e.facts.get("cause") != "rope"]
    return (weighty or told)[-_MOST_SENTENCES:]
