"""A finished game retold chapter by chapter, with its secrets, on the board and the projector."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from ...error_log import log
from ...play.ballot_table import BallotTable
from ...play.kind import Chapter
from ...play.recap import digest_of, retold
from ...play.registry import game_part
from ...storage.saved import SavedGame
from ...text.names import use_names
from ...text.words import tr
from ..widgets import kit
from ..widgets.art import icon
from ..widgets.ballots import ballots_html
from ..widgets.kit import STRETCH, button, column, frame, grow, label, row
from ..widgets.labels import OneLine
from ..widgets.script_text import rich_label
from ..widgets.theme import px
from ..widgets.titled_screen import TitledScreen
from ..window.files import file_name, save_as
from ..window.projector import Projector
from ..window.stage import Stage
from .recap_page import recap_html
from .recap_picture import as_png, recap_picture

_KEYS: dict[int, int] = {
    **dict.fromkeys((Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_PageDown, Qt.Key.Key_Space), 1),
    **dict.fromkeys((Qt.Key.Key_Return, Qt.Key.Key_Enter), 1),
    **dict.fromkeys((Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_PageUp), -1),
}


class RecapScreen(TitledScreen):
    manual_page = "more"
    # Kept by the class, since a change of language or zoom builds the screen anew.
    _bookmark: ClassVar[tuple[str, int]] = ("", 0)

    def __init__(
        self,
        stage: Stage,
        projector: Projector,
        saved: SavedGame,
        name_the_best: Callable[[int | None], object],
        back: kit.Action,
    ) -> None:
        def leave() -> None:
            RecapScreen._bookmark = ("", 0)
            back()

        super().__init__(tr("recap-title", game=tr(f"home-{saved.game}")), leave)
        self._stage, self._projector, self._saved = stage, projector, saved
        self._name_the_best = name_the_best
        self.chapters = self._retell() if saved.summary.over else []
        self.at = 0
        use_names(saved.summary.players)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if not self.chapters:
            why = "recap-damaged" if saved.summary.over else "recap-unfinished"
            self.body.addWidget(label(tr(why), "large", centre=True))
            return
        self.bar.addWidget(self._sharing())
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
            self._portraits = digest_of(self._saved).portraits
            return retold(self._saved)
        except Exception as error:
            # A record that was damaged in the library can fail in any way.
            log(error)
            return []

    def _sharing(self) -> QWidget:
        made = button(tr("recap-share"), icon="export", name="share")
        menu = QMenu(made)
        menu.addAction(icon("picture"), tr("recap-save-picture"), self._save_picture)
        menu.addAction(icon("copy"), tr("recap-copy-picture"), self._copy_picture)
        menu.addAction(icon("save"), tr("recap-save"), self._save_page)
        menu.addSeparator()
        menu.addAction(icon("star"), tr("recap-name-best"), self._ask_for_the_best)
        made.setMenu(menu)
        return made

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
        self._next = button(tr("recap-next"), self._go_on, "primary", name="next")
        foot = row(self._previous, grow(self._next))
        head = column(self._place, self._title, gap=0)
        return frame(column(head, self._scroll, foot, margin=16), width=380)

    def _go_on(self) -> None:
        if self.at == len(self.chapters) - 1:
            self._ask_for_the_best()
        else:
            self._step(1)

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
        for part in chapter.told:
            self._sentences.addWidget(frame(column(_shown(part), margin=7), "well"))
        kit.add(self._sentences, STRETCH)
        self._scroll.verticalScrollBar().setValue(0)
        if self._previous.hasFocus() and not at:
            self.setFocus()
        self._previous.setEnabled(at > 0)
        kit.retitle(self._next, tr("recap-next" if at < len(self._tabs) - 1 else "recap-pick-best"))
        self.board.show_picture(chapter.picture)
        self._projector.present(self._saved.game, chapter)

    def _ask_for_the_best(self) -> None:
        best = self._saved.best
        seats = []
        for at, portrait in enumerate(self._portraits):
            seat = kit.toggle("", partial(self._crown, at), on=at == best, name=f"best-{at}")
            name = OneLine(portrait.label)
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            seat.setLayout(row(name, margin=(8, 0, 8, 0)))
            seat.setMinimumHeight(px(42))
            kit.describe(seat, portrait.label)
            seats.append(seat)
        nobody = button(tr("recap-no-best"), partial(self._crown, None), "quiet", name="no-best")
        across = 3 if len(seats) <= 12 else 5
        body = column(label(tr("recap-best-note"), "muted"), kit.grid(seats, across))
        kit.add(body, row(STRETCH, nobody))
        self._stage.open_sheet(tr("recap-best"), body, width=180 * across)

    def _crown(self, best: int | None) -> None:
        self._stage.close_sheets()
        self._name_the_best(best)
        self.chapters = self._retell()
        self._turn_to(len(self.chapters) - 1)

    def _save_picture(self) -> None:
        name = file_name(self._saved, ".png")
        title = tr("recap-save-picture")
        save_as(self._stage, title, name, lambda: as_png(recap_picture(self._saved)))

    def _copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(recap_picture(self._saved))
        self._stage.mention(tr("recap-copied"), "check")

    def _save_page(self) -> None:
        page = partial(recap_html, self._saved, self.chapters)
        save_as(self._stage, tr("recap-save"), file_name(self._saved, ".html"), page)


def _shown(part: str | BallotTable) -> QWidget:
    if isinstance(part, str):
        return label(part)
    table = rich_label()
    table.setText(ballots_html(part, px(15)))
    # Or it would ask for the height that it has when it is narrowest.
    table.setMinimumHeight(1)
    table.setAccessibleName(part.sentence)
    return table
