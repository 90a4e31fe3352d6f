"""The table window. It is handed public things only, so it has no secret to show."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QBoxLayout, QFrame

from engine.game import Event, for_the_table

from ...play.kind import Chapter, GameKind
from ...text.lines import Line
from ...text.words import tr
from ..widgets.art import Picture
from ..widgets.kit import Action, column, discard, label, row
from ..widgets.script_text import paragraph, rich_label, script_text
from ..widgets.table_view import TableView
from ..widgets.theme import colours
from .overlays import PlayersScreen

if TYPE_CHECKING:
    from ...shell import Shell
    from ..screens.play_screen import PlayScreen


class TableScreen(QFrame):
    """A game's board with the spoken lines, in type as large as fits."""

    def __init__(self) -> None:
        super().__init__()
        self.view: TableView | None = None
        self._kind: GameKind[Any] | None = None
        self._lines: Sequence[Line] = ()
        self._speaking: Line | None = None
        self._chapter: Chapter | None = None
        self._idle = Picture("app", 200)
        self._words = rich_label()
        self._box = row(self._idle, self._words, margin=16)
        self.setLayout(self._box)
        self.setProperty("look", "screen")
        self.setAccessibleName(tr("table-title"))

    def show_game(
        self, kind: GameKind[Any], view: object, news: Sequence[Event] | None, lines: Sequence[Line]
    ) -> None:
        self._lines, self._chapter = lines, None
        self._view_of(kind).show_public(view, news)
        self._fit_words()

    def show_chapter(self, kind: GameKind[Any], chapter: Chapter) -> None:
        self._chapter = chapter
        self._view_of(kind).show_picture(chapter.picture)
        self._fit_words()

    def show_nothing(self) -> None:
        if self.view:
            self._box.removeWidget(self.view)
            discard(self.view)
        self.view = self._kind = None
        self._words.hide()
        self._idle.show()

    def show_speaking(self, line: Line | None) -> None:
        self._speaking = line
        self._fit_words()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def _view_of(self, kind: GameKind[Any]) -> TableView:
        if self.view is None or kind is not self._kind:
            self.show_nothing()
            self.view, self._kind = kind.table_view(), kind
            self._box.insertWidget(0, self.view, 1)
            self._idle.hide()
            self._words.show()
        return self.view

    def _fit_words(self) -> None:
        if self.view is None:
            return
        beside = self.view.words_beside or self._chapter is not None
        width = int(self.width() * 0.31) if beside else self.width() - 40
        height = self.height() - 40 if beside else int(self.height() * 0.15)
        way = QBoxLayout.Direction
        self._box.setDirection(way.LeftToRight if beside else way.TopToBottom)
        self._words.setFixedSize(max(1, width), max(1, height))
        across = Qt.AlignmentFlag.AlignLeft if beside else Qt.AlignmentFlag.AlignHCenter
        self._words.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)
        lines = self._lines
        if not beside or (self._speaking and self._speaking not in lines):
            lines = [self._speaking] if self._speaking else lines[-1:]
        size = self.height() / 19
        while size > 9:
            self._words.setText(self._text(lines, size))
            if self._words.heightForWidth(width) <= height:
                break
            size *= 0.88

    def _text(self, lines: Sequence[Line], size: float) -> str:
        if self._chapter is None:
            return script_text(lines, size, self._speaking)
        told = (
            paragraph(s, size * 0.8, colours().text, after=size / 4)
            for s in self._chapter.sentences
        )
        return paragraph(self._chapter.title, size, colours().accent, bold=True) + "".join(told)


class TableWindow(TableScreen):
    def __init__(self, shell: "Shell", on_close: Action) -> None:
        super().__init__()
        self._shell, self._on_close = shell, on_close
        self.setWindowTitle(tr("table-title"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.resize(1280, 720)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        else:
            # It has the focus once it has been dragged, and the clicker must still work.
            QGuiApplication.sendEvent(self._shell.focusWidget() or self._shell, event)
            event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._on_close()


class Mirror(PlayersScreen):
    """The table's view over the main window, where the projector shows the same as the laptop."""

    def __init__(self, shell: "Shell", page: "PlayScreen[Any]") -> None:
        super().__init__(shell, shell.cover)
        self._page = page
        self.table = TableScreen()
        whole = column(self.table, label(tr("table-mirror-hint"), "small", centre=True), 6, gap=0)
        whole.setStretch(0, 1)
        self.setLayout(whole)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The chords and menus would open what is not for the table.
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier or event.key() == Qt.Key.Key_F10:
            super().keyPressEvent(event)
        else:
            self._page.keyPressEvent(event)
            event.accept()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.table.view:
            self._page.click_in_public(self.table.view, event)


class Projector(QObject):
    """Keeps the table window and the mirror up to date, and the first on the right screen."""

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self.window: TableWindow | None = None
        self._mirror: Mirror | None = None
        self._shell = shell
        self._chapter: tuple[GameKind[Any], Chapter] | None = None
        shell.restyled.connect(self._restyle)
        shell.timer.ticked.connect(self._show_clock)
        shell.narrator.line_changed.connect(self._show_speaking)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        for changed in (app.screenAdded, app.screenRemoved, app.primaryScreenChanged):
            changed.connect(self.on_screens_changed)
        self._watch_screens()

    def toggle(self) -> None:
        if self.window:
            # One whose screen was unplugged is only waiting, out of sight.
            was_shown = self.window.isVisible()
            self.window.close()
            if was_shown:
                return
        self.window = TableWindow(self._shell, self._forget_window)
        if not self._place():
            self.window.show()
        self.refresh()

    def mirror(self, page: "PlayScreen[Any]") -> None:
        self._mirror = Mirror(self._shell, page)
        self._mirror.closed.connect(self._forget_mirror)
        self._shell.lay_over(self._mirror)
        self.refresh()

    def present(self, kind: GameKind[Any] | None, chapter: Chapter | None) -> None:
        self._chapter = (kind, chapter) if kind and chapter else None
        self.refresh()

    def refresh(self, news: Sequence[Event] | None = None) -> None:
        session = self._shell.session
        for screen in self._screens():
            if self._chapter:
                screen.show_chapter(*self._chapter)
            elif session and session.match.catching_up:
                continue  # The table is not shown its own past again.
            elif session:
                public = None if news is None else for_the_table(news)
                view = session.game.public_view()
                screen.show_game(session.kind, view, public, session.last_spoken())
            else:
                screen.show_nothing()
        self._show_clock()

    def on_screens_changed(self) -> None:
        """The system may now have moved or mirrored the main window, so cover it first."""
        if self._shell.session and not self._shell.session.match.over:
            self._shell.cover()
        self._watch_screens()
        if self.window and not self._place():
            self.window.hide()

    def _watch_screens(self) -> None:
        # Mirroring often shows only as a change of size.
        for screen in QGuiApplication.screens():
            screen.geometryChanged.connect(
                self.on_screens_changed, Qt.ConnectionType.UniqueConnection
            )

    def _place(self) -> bool:
        """Fill a screen that the main window is not on, if there is one."""
        own: QScreen = self._shell.screen()
        others = [each for each in QGuiApplication.screens() if each.geometry() != own.geometry()]
        if self.window and others:
            self.window.setScreen(others[0])
            self.window.setGeometry(others[0].geometry())
            self.window.showFullScreen()
        return bool(others)

    def _screens(self) -> list[TableScreen]:
        screens = [self.window, self._mirror.table if self._mirror else None]
        return [screen for screen in screens if screen]

    def _restyle(self) -> None:
        for screen in self._screens():
            screen.show_nothing()
        self.refresh()

    def _show_clock(self) -> None:
        for screen in self._screens():
            if screen.view:
                screen.view.show_clock(self._shell.timer.text)

    def _show_speaking(self, line: Line | None) -> None:
        for screen in self._screens():
            screen.show_speaking(line)

    def _forget_window(self) -> None:
        if self.window:
            self.window.deleteLater()
        self.window = None

    def _forget_mirror(self) -> None:
        self._mirror = None
