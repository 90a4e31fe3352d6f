"""The main window: it holds the library, the narrator and one screen at a time."""

from collections.abc import Callable
from typing import Any

import msgspec
from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QLayout, QMainWindow, QWidget

from engine.questions import Refused

from .play.countdown import Countdown
from .play.kind import Chapter, GameKind
from .play.preferences import Preferences
from .play.session import Session
from .speech.narrator import Narrator
from .storage.library import Library, LibraryError
from .storage.saved import SavedGame
from .storage.settings import Settings
from .text import words
from .text.words import tr
from .ui.widgets import theme
from .ui.widgets.art import pixmap
from .ui.widgets.kit import column, discard, frame
from .ui.window.awake import StayAwake
from .ui.window.notices import Notices
from .ui.window.overlays import Cover, Overlay, Sheet, Shutter
from .ui.window.projector import Projector

Builder = Callable[[], QWidget]


class Shell(QMainWindow):
    """A screen is given as a builder, and built anew when the language, theme or zoom changes.

    So whatever must outlive that (a draft, a running timer) belongs to the builder.
    """

    closed = Signal()
    restyled = Signal()
    # The last sheet or cover has been lifted.
    uncovered = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.preferences = Settings(library, "app", Preferences)
        self.narrator = Narrator(library)
        self.timer = Countdown(self)
        self.session: Session[Any] | None = None
        self.page = QWidget()
        self._builder: Builder = QWidget
        self._overlays: list[Overlay] = []
        self._awake = StayAwake()
        self._stock_dialogs = QTranslator(self)
        self._language = ""
        self.setWindowTitle("Nightcall")
        self.setWindowIcon(QIcon(pixmap("app", 256, 256)))
        self.setMinimumSize(1180, 640)
        self.resize(1280, 720)
        self._restyle()
        self.notices = Notices()
        self._stack = column(self.notices, self.page, gap=0)
        self.setCentralWidget(frame(self._stack, "screen"))
        self.projector = Projector(self)
        self.preferences.watch(self._restyle_screen)
        self.narrator.notice.connect(lambda key: self.notify(tr(key)))

    def show_screen(self, builder: Builder) -> None:
        self._builder = builder
        outdated = list(self._overlays)
        if any(isinstance(overlay, Shutter) for overlay in outdated):
            self.lay_over(Cover(self))
        for overlay in outdated:
            overlay.dismiss()
        self._stack.removeWidget(self.page)
        discard(self.page)
        size = self.page.size()
        self.page = builder()
        # At its final size from the start, a board is painted only once.
        self.page.resize(size)
        self._stack.addWidget(self.page, 1)
        self.page.show()
        self._refocus()

    def rebuild(self) -> None:
        self.show_screen(self._builder)

    def visit(self, builder: Callable[[Callable[[], None]], QWidget]) -> None:
        """Show a screen that is handed the way back to this one."""
        here = self._builder
        self.show_screen(lambda: builder(lambda: self.show_screen(here)))

    def go_home(self) -> None:
        from .ui.screens.home import Home

        self.leave_game()
        self.show_screen(lambda: Home(self))

    def start(self, kind: GameKind[Any], setup: Any, *, keep: bool = True) -> None:
        session = Session.start(self.library if keep else Library(None), kind, setup)
        self._play(session)
        self.narrator.say(session.last_spoken())

    def open_game(self, game_id: str) -> None:
        try:
            self.resume(self.library.load(game_id))
        except LibraryError as error:
            self.report(error)

    def resume(self, saved: SavedGame) -> None:
        try:
            session = Session.resume(self.library, saved)
        except (Refused, msgspec.ValidationError) as error:
            self.report(LibraryError("damaged", str(error)))
            return
        self.cover()
        # The board is built behind the cover, which need not wait for it.
        self._overlays[-1].repaint()
        self._play(session)
        if session.diverged:
            self.notify(tr("app-diverged"))

    def leave_game(self) -> None:
        self.narrator.stop()
        self.narrator.set_ambience(False)
        self._awake.release()
        if self.session:
            self.session.deleteLater()
            self.session = None
            self.timer.set(None)
            self.projector.refresh()

    def repeat(self) -> None:
        if self.session:
            self.narrator.stop()
            self.narrator.say(self.session.last_spoken())

    def present(self, kind: GameKind[Any] | None, chapter: Chapter | None) -> None:
        """Put a chapter of a recap on the table window; None gives it back to the game."""
        self.projector.present(kind, chapter)

    def notify(self, text: str) -> None:
        """A warning that stays until it is closed."""
        self.notices.add(text, "warning", brief=False)

    def mention(self, text: str, icon: str = "help") -> None:
        """A remark that goes away by itself."""
        self.notices.add(text, icon, brief=True)

    def report(self, error: LibraryError) -> None:
        self.notify(tr(f"library-error-{error.cause}", detail=error.detail))

    def open_sheet(self, title: str, body: QLayout, *, width: int = 560, height: int = 0) -> Sheet:
        sheet = Sheet(self, title, body, width, height)
        self.lay_over(sheet)
        return sheet

    def close_sheets(self) -> None:
        for overlay in list(self._overlays):
            if isinstance(overlay, Sheet):
                overlay.dismiss()

    def lay_over(self, overlay: Overlay) -> None:
        self._overlays.append(overlay)
        overlay.closed.connect(lambda: self._lift(overlay))
        overlay.open()

    @property
    def overlaid(self) -> bool:
        return bool(self._overlays)

    @property
    def covered(self) -> bool:
        return any(isinstance(overlay, Cover) for overlay in self._overlays)

    def cover(self, *, button_too: bool = True) -> None:
        if not self.covered:
            self.lay_over(Cover(self, button_too=button_too))

    def switch_language(self) -> None:
        following = words.LANGUAGES.index(words.interface_language()) + 1
        self.preferences.change(language=words.LANGUAGES[following % len(words.LANGUAGES)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._restyle_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.leave_game()
        self.narrator.close()
        if self.projector.window:
            self.projector.window.close()
        self.closed.emit()

    def _play(self, session: Session[Any]) -> None:
        self.leave_game()
        self.session = session
        self._awake.hold()
        session.changed.connect(self._speak)
        self.show_screen(session.kind.play_screen(self, session))
        session.changed.connect(self.projector.refresh)
        self.projector.refresh()

    def _speak(self, news: list[Any] | None) -> None:
        if news is None or (self.session and self.session.match.catching_up):
            self.narrator.stop()
        elif self.session and (lines := self.session.narrate(news)):
            self.narrator.say(lines)

    def _lift(self, overlay: Overlay) -> None:
        self._overlays.remove(overlay)
        self._refocus()
        if not self._overlays:
            self.uncovered.emit()

    def _refocus(self) -> None:
        (self._overlays[-1] if self._overlays else self.page).setFocus()

    def _restyle_screen(self) -> None:
        if self._restyle():
            self.rebuild()
            self.restyled.emit()

    def _restyle(self) -> bool:
        wanted = self.preferences.now
        language = wanted.language
        if language not in words.LANGUAGES:
            chinese = QLocale.system().language() == QLocale.Language.Chinese
            language = "zh-TW" if chinese else "en"
        translated = language != self._language
        if translated:
            self._language = language
            words.use_language(language)
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            self._stock_dialogs.load(f"qtbase_{language.replace('-', '_')}", folder)
            QApplication.installTranslator(self._stock_dialogs)
        return theme.apply(wanted.theme, theme.zoom_for(self.width(), self.height())) or translated
