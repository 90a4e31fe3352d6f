"""The main window: one screen at a time, and the sheets, covers and notices that go over it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QLayout, QMainWindow, QWidget

from ...play.preferences import Preferences
from ...storage.settings import Settings
from ...text import words
from ..widgets import theme
from ..widgets.art import pixmap
from ..widgets.kit import column, discard, frame
from .notices import Notices
from .overlays import Cover, Overlay, Sheet

Builder = Callable[[], QWidget]


class Stage(QMainWindow):
    """A screen is given as a builder, and built anew when the language, theme or zoom changes.

    So whatever must outlive that (a draft, a running timer) belongs to the builder.
    """

    restyled = Signal()
    # Whether anything lies over the screen.
    overlaid_changed = Signal(bool)
    # The Path of a file.
    dropped = Signal(object)

    def __init__(self, preferences: Settings[Preferences]) -> None:
        super().__init__()
        self.page = QWidget()
        self.cover_art = "cover"
        self._preferences = preferences
        self._builder: Builder = QWidget
        self._overlays: list[Overlay] = []
        self._stock_dialogs = QTranslator(self)
        self._language = ""
        self.setWindowTitle("Nightcall")
        self.setWindowIcon(QIcon(pixmap("app", 256, 256)))
        self.setAcceptDrops(True)
        self.setMinimumSize(*theme.SMALLEST)
        self.resize(1280, 720)
        self._restyle()
        self._stack = column(self.page, gap=0)
        screen = frame(self._stack, "screen")
        self.setCentralWidget(screen)
        self.notices = Notices(screen)
        self._stack.insertWidget(0, self.notices)
        preferences.watch(self._restyle_screen)

    def fit_the_screen(self) -> None:
        """On a small laptop it takes all the room there is."""
        room = self.screen().availableSize()
        self.resize(self.size().boundedTo(room))
        # The title bar needs some too.
        if room.width() < 1280 or room.height() < 760:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def show_screen(self, builder: Builder) -> None:
        self._builder = builder
        for overlay in list(self._overlays):
            overlay.outlive_screen()
        self._stack.removeWidget(self.page)
        discard(self.page)
        # Should the builder fail, this hidden stand-in is what the next screen replaces.
        size, self.page = self.page.size(), QWidget()
        self.page = builder()
        # At its final size from the start, a board is painted only once.
        self.page.resize(size)
        self._stack.addWidget(self.page, 1)
        self.page.show()
        self.page.lower()
        self._refocus()

    def rebuild(self) -> None:
        self.show_screen(self._builder)

    def visit(self, builder: Callable[[Callable[[], None]], QWidget]) -> None:
        """Show a screen that is handed the way back to this one."""
        here = self._builder
        self.show_screen(lambda: builder(lambda: self.show_screen(here)))

    def notify(self, text: str) -> None:
        """A warning that stays until it is closed."""
        self.notices.add(text, "warning", brief=False)

    def mention(self, text: str, icon: str = "help") -> None:
        """A remark that goes away by itself."""
        self.notices.add(text, icon, brief=True)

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
        self.overlaid_changed.emit(True)

    @property
    def overlaid(self) -> bool:
        return bool(self._overlays)

    @property
    def covered(self) -> bool:
        return self.overlaid and isinstance(self._overlays[-1], Cover)

    def cover(self, *, button_too: bool = True) -> Cover:
        """One without a button goes under whatever players are shown, however that ends."""
        top = self._overlays[-1] if self._overlays else None
        if not isinstance(top, Cover):
            self.lay_over(top := Cover(self, self.cover_art, button_too=button_too))
        elif not button_too:
            top.button_too = False
            top.outlive_screen()
        return top

    def uncover(self) -> None:
        for overlay in list(self._overlays):
            if isinstance(overlay, Cover):
                overlay.dismiss()

    def switch_language(self) -> None:
        following = words.LANGUAGES.index(words.interface_language()) + 1
        self._preferences.change(language=words.LANGUAGES[following % len(words.LANGUAGES)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._restyle_screen()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        # As a copy, or the file manager might take it for moved.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        files = (url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
        self.dropped.emit(Path(next(files)))

    def _lift(self, overlay: Overlay) -> None:
        self._overlays.remove(overlay)
        self._refocus()
        self.overlaid_changed.emit(self.overlaid)

    def _refocus(self) -> None:
        (self._overlays[-1] if self._overlays else self.page).setFocus()

    def _restyle_screen(self) -> None:
        if self._restyle():
            self.rebuild()
            self.restyled.emit()

    def _restyle(self) -> bool:
        wanted = self._preferences.now
        language = wanted.language
        if language not in words.LANGUAGES:
            chinese = "".join(QLocale.system().uiLanguages()).startswith("zh")
            language = "zh-TW" if chinese else "en"
        translated = language != self._language
        if translated:
            self._language = language
            words.use_language(language)
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            self._stock_dialogs.load(f"qtbase_{language.replace('-', '_')}", folder)
            QApplication.installTranslator(self._stock_dialogs)
        return theme.apply(wanted.theme, theme.zoom_for(self.width(), self.height())) or translated
