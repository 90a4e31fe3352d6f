"""The line under the board that says what has just happened, and why, in both languages."""

from collections.abc import Sequence
from itertools import takewhile

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from engine.game import Event
from engine.match import Move
from engine.squid.views import View

from ...text.words import interface_first
from ...ui.widgets.kit import STRETCH, column, label, row, scrolled
from ...ui.widgets.theme import px
from ..wording import Wording, is_told

# Bots can play many turns between two clicks. The recap has the rest.
_MOST_SENTENCES = 16


class Caption(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self.setObjectName("caption")
        self.setFixedHeight(px(96))
        self._shown: object = None
        self._labels = {
            each: label("", "translation" if at else "caption")
            for at, each in enumerate(interface_first())
        }
        both = row(gap=20)
        for language, words in self._labels.items():
            words.setAlignment(Qt.AlignmentFlag.AlignTop)
            words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            both.addWidget(words, 5 if language == "en" else 4)
        inside = column(scrolled(column(STRETCH, both, STRETCH, gap=0)), margin=(14, 3, 8, 3))
        self.setLayout(inside)

    def display(self, view: View, moves: Sequence[Move]) -> None:
        events = _latest(moves)
        # Ropes that the board does not show yet are not told, and nor is what came after them.
        shown = [result[0] for result in view.facts.get("results", ())]
        if view.game == "tug_of_war":
            events = list(takewhile(lambda e: e.kind != "rope" or e["rope"] in shown, events))
        if (events, view.names, view.game) != self._shown:
            self._shown = (events, view.names, view.game)
            for language, text in self._labels.items():
                words = Wording(view.names, view.members, view.game, language)
                text.setText(words.paragraph(events) or words.tr(f"squidsay-game-{view.game}"))


def _latest(moves: Sequence[Move]) -> list[Event]:
    """From the record, so that it holds after undo or a restart."""
    told: list[Event] = []
    for move in reversed(moves):
        told[:0] = (event for event in move.events if _is_worth_a_line(event, move))
        if (told and not move.entry.follows) or move.question.kind == "begin":
            break
    return told[-_MOST_SENTENCES:]


def _is_worth_a_line(event: Event, move: Move) -> bool:
    """The board shows well enough who steps up and who falls, and they would hide the reasons."""
    return is_told(event) and move.question.kind != "enter" and event.facts.get("cause") != "rope"
