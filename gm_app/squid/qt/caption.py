"""The line under the board that says what has just happened, and why, in both languages."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from engine.match import Move
from engine.squid.views import View, awaits_turning

from ...text.words import interface_first
from ...ui.widgets.kit import STRETCH, column, label, row, scrolled
from ...ui.widgets.theme import px
from ..news import latest_news
from ..wording import Wording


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
        inside = scrolled(column(STRETCH, both, STRETCH, gap=0), on_panel=True)
        self.setLayout(column(inside, margin=(14, 3, 8, 3)))

    def display(self, view: View, moves: Sequence[Move]) -> None:
        events = latest_news(view, moves)
        stale = awaits_turning(view) and any(event.kind == "cards" for event in events)
        if (events, stale, view.names, view.game) != self._shown:
            self._shown = (events, stale, view.names, view.game)
            for language, text in self._labels.items():
                words = Wording(view.names, view.members, view.game, language)
                news = words.paragraph(events)
                if news and stale:
                    news = words.tr("squidlog-last-round", news=news)
                text.setText(news or words.tr(f"squidsay-game-{view.game}"))
