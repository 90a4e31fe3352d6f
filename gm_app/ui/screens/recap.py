"""A finished game retold chapter by chapter, with its secrets, on the board and the projector."""

from functools import partial
from typing import Any, ClassVar

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from ...error_log import log
from ...play.kind import Chapter
from ...play.registry import game_kind, game_part
from ...storage.saved import SavedGame
from ...text.names import use_names
from ...text.words import tr
from ..widgets import kit
from ..widgets.kit import STRETCH, button, column, frame, grow, label, row
from ..widgets.theme import px
from ..widgets.titled_screen import TitledScreen
from ..window.files import file_name, save_as
from ..window.projector import Projector
from ..window.stage import Stage
from .recap_page import recap_html

_KEYS: dict[int, int] = {
    **dict.fromkeys((Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_PageDown, Qt.Key.Key_Space), 1),
    **dict.fromkeys((Qt.Key.Key_Return, Qt.Key.Key_Enter), 1),
    **dict.fromkeys((Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_PageUp), -1),
}


class RecapScreen(TitledScreen):
    # Kept by the class, since a change of language or zoom builds the screen anew.
    _bookmark: ClassVar[tuple[str, int]] = ("", 0)

    def __init__(
        self, stage: Stage, projector: Projector, saved: SavedGame, back: kit.Action
    ) -> None:
        def leave() -> None:
            RecapScreen._bookmark = ("", 0)
            back()

        super().__init__(tr("recap-title", game=tr(f"home-{saved.game}")), leave)
        self._stage, self._projector, self._saved = stage, projector, saved
        self._kind = game_kind(saved.game)
        self.chapters = self._retell() if saved.summary.over else []
        self.at = 0
        use_names(saved.summary.players)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if not self.chapters:
            why = "recap-damaged" if saved.summary.over else "recap-unfinished"
            self.body.addWidget(label(tr(why), "large", centre=True))
            return
        self.bar.addWidget(button(tr("recap-save"), self._save, icon="save", name="save-recap"))
        self.board = game_part(saved.game, "table")()
        self._tabs = [self._tab(at, chapter) for at, chapter in enumerate(self.chapters)]
        # A wide board needs the room that a list beside it would take.
        if self.board.words_beside:
            self._list = kit.scrolled(column(*self._tabs, STRETCH, gap=2))
            middle = row(self._beside(), self.board, gap=12)
        else:
            self._list = kit.scrolled(row(STRETCH, *self._tabs, STRETCH, gap=2))
            self._list.setFixedHeight(px(44))
            middle = column(self._list, self.board)
        middle.setStretch(1, 1)
        self.body.addLayout(middle, 1)
        self.body.addWidget(self._story())
        self._turn_to(self._bookmark[1] if self._bookmark[0] == saved.id else 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ends: dict[int, int] = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: len(self.chapters) - 1}
        if event.key() in _KEYS:
            if not event.isAutoRepeat():
                self._step(_KEYS[event.key()])
        elif event.key() in ends:
            self._turn_to(ends[event.key()])
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        # Minimising the laptop's window must leave the projector as it is.
        if not event.spontaneous():
            self._projector.present("", None)

    def _retell(self) -> list[Chapter]:
        try:
            stored = msgspec.to_builtins(self._saved.setup)
            setup: Any = msgspec.convert(stored, self._kind.setup_type)
            return self._kind.retell(setup, self._saved.events())
        except Exception as error:
            # A record that was damaged in the library can fail in any way.
            log(error)
            return []

    def _tab(self, at: int, chapter: Chapter) -> kit.Button:
        return kit.toggle(chapter.title, partial(self._turn_to, at), "row", name=f"chapter-{at}")

    def _beside(self) -> QWidget:
        widest = max(tab.fontMetrics().horizontalAdvance(tab.text()) for tab in self._tabs)
        panel = frame(column(self._list, margin=8))
        panel.setFixedWidth(min(px(260), round(widest * 1.1) + px(56)))
        return panel

    def _story(self) -> QWidget:
        self._place = label("", "small")
        self._title = label("", "title")
        self._sentences = column(gap=5, margin=(0, 0, 4, 0))
        self._scroll = kit.scrolled(self._sentences)
        self._previous = button(
            tr("recap-previous"), partial(self._step, -1), "large", icon="back", name="previous"
        )
        self._next = button(tr("recap-next"), partial(self._step, 1), "primary", name="next")
        foot = row(self._previous, grow(self._next))
        head = column(self._place, self._title, gap=0)
        return frame(column(head, self._scroll, foot, margin=16), width=380)

    def _step(self, by: int) -> None:
        self._turn_to(self.at + by)

    def _turn_to(self, at: int) -> None:
        if not 0 <= at < len(self.chapters):
            return
        self.at, chapter = at, self.chapters[at]
        RecapScreen._bookmark = (self._saved.id, at)
        for number, tab in enumerate(self._tabs):
            tab.setChecked(number == at)
        self._list.ensureWidgetVisible(self._tabs[at])
        self._place.setText(tr("recap-place", at=at + 1, count=len(self.chapters)))
        self._title.setText(chapter.title)
        kit.clear(self._sentences)
        for sentence in chapter.sentences:
            self._sentences.addWidget(frame(column(label(sentence), margin=7), "well"))
        kit.add(self._sentences, STRETCH)
        self._scroll.verticalScrollBar().setValue(0)
        for control, possible in ((self._previous, at > 0), (self._next, at < len(self._tabs) - 1)):
            if control.hasFocus() and not possible:
                self.setFocus()
            control.setEnabled(possible)
        self.board.show_picture(chapter.picture)
        self._projector.present(self._saved.game, chapter)

    def _save(self) -> None:
        page = partial(recap_html, self._saved, self.chapters)
        save_as(self._stage, tr("recap-save"), file_name(self._saved, ".html"), page)
