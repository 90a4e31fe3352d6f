"""Puts the app together: the host, the window, and which screen is handed what."""

from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent

from engine.questions import Refused

from .play import exchange
from .play.clock import Clock
from .play.host import GameHost
from .play.registry import game_kind, game_part
from .play.session import Session
from .speech.narrator import Narrator
from .storage.library import Library, LibraryError
from .storage.saved import SavedGame
from .text.words import tr
from .ui.screens.home import Home
from .ui.widgets.kit import STRETCH, button, column, label, row
from .ui.widgets.page import Page
from .ui.window.awake import StayAwake
from .ui.window.files import export_game
from .ui.window.projector import Projector
from .ui.window.stage import Stage


class Shell(Stage):
    """The screens' `Navigator`. Those that the launch does not need are imported when shown."""

    closed = Signal()

    def __init__(self, library: Library, clock: Clock | None = None) -> None:
        host = GameHost(library, Narrator(library), clock or Clock())
        super().__init__(host.preferences)
        self.host, self.library = host, library
        self.projector = Projector(self, host)
        self._awake = StayAwake()
        self._alarm, self._quitting = "", False
        host.voice.notice.connect(lambda key: self.notify(tr(key)))
        host.exposed.connect(self.cover)
        host.saving_changed.connect(self._show_saving)
        self.restyled.connect(self._show_saving)
        self.overlaid_changed.connect(host.hold)
        # Queued, since the program that it came from waits until the drop returns.
        self.dropped.connect(self.take_file, Qt.ConnectionType.QueuedConnection)

    def go_home(self) -> None:
        self._leave_game()
        self.show_screen(partial(Home, self, self, self.library, self.host.preferences))

    def set_up(self, game: str, previous: Any = None) -> None:
        self._leave_game()
        self.host.voice.minds_names = True
        self.show_screen(game_part(game, "setup")(self, self, self.host, previous))

    def start(self, game: str, setup: Any) -> None:
        self._play(Session.start(self.library, game_kind(game), setup), fresh=True)

    def start_sample(self, game: str = "fox") -> None:
        self.host.preferences.change(sample_offered=True)
        setup = game_part(game, "sample")()
        self._play(Session.start(Library(None), game_kind(game), setup), fresh=True, sample=True)

    def open_game(self, game_id: str) -> None:
        try:
            self.resume(self.library.load(game_id))
        except LibraryError as error:
            self.notify(error.message)

    def open_file(self, path: Path) -> None:
        """Add an exported game to the library, then resume it, or show its recap if it is over."""
        try:
            saved = exchange.read_game(path)
        except exchange.GameFileError as error:
            self.notify(str(error))
            return
        named = saved.id
        try:
            if not exchange.take_in(self.library, saved):
                self.mention(tr("file-known"), "check")
            else:
                self.notify(tr("file-imported" if saved.id == named else "file-imported-beside"))
        except LibraryError:
            self.host.save_again()
        if saved.summary.over:
            self.go_home()
            self.show_recap(saved)
        else:
            self.resume(saved)

    def take_file(self, path: Path) -> None:
        """One that was dropped on the window. No slip of the hand leaves a game."""
        kind = {".json": "game", ".toml": "box"}.get(path.suffix.lower(), "list")
        if self.host.playing or self.covered:
            self.mention(tr("file-dropped-in-play"))
            return
        if kind == "list" and isinstance(self.page, Home):
            self.set_up("fox")
        self.close_sheets()
        if kind == "game":
            self.open_file(path)
        elif isinstance(self.page, Page) and self.page.takes == kind:
            self.page.take_file(path)
        else:
            self.mention(tr(f"file-dropped-{kind}"))

    def resume(self, saved: SavedGame) -> None:
        try:
            session = Session.resume(self.library, saved)
        except (Refused, msgspec.ValidationError) as error:
            self.library.damage = LibraryError("damaged", str(error))
            self.notify(self.library.damage.message)
            return
        # The board is built behind the cover, which need not wait for it.
        self.cover().repaint()
        self._play(session, fresh=False)
        if session.diverged:
            self.notify(tr("app-diverged"))

    def show_library(self, tab: str = "finished") -> None:
        from .ui.screens.library import LibraryScreen, Place

        self.show_screen(partial(LibraryScreen, self, self, self.library, Place(tab)))

    def show_recap(self, saved: SavedGame) -> None:
        from .ui.screens.recap import RecapScreen

        self.visit(partial(RecapScreen, self, self.projector, saved))

    def show_settings(self) -> None:
        from .ui.screens.settings import SettingsScreen

        self.visit(partial(SettingsScreen, self.host.preferences, self.host.voice))

    def start_over(self) -> None:
        """The library has been mended or restored."""
        self.host.preferences.reload()
        self.host.voice.settings.reload()
        self.host.save_again()
        self.go_home()

    def quit(self) -> None:
        """Close, even if a game is not saved."""
        self._quitting = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.host.save_again()
        if self.library.unsaved and not self._quitting:
            event.ignore()
            self._offer_export()
            return
        self._leave_game()
        self.host.voice.close()
        if self.projector.window:
            self.projector.window.close()
        self.closed.emit()

    def _play(self, session: Session[Any], *, fresh: bool, sample: bool = False) -> None:
        self._awake.hold()
        self.host.voice.minds_names = not sample
        self.host.play(session, fresh=fresh)
        screen = game_part(session.saved.game, "screen")
        self.show_screen(partial(screen, self, self, self.host, self.projector))

    def _leave_game(self) -> None:
        self.host.leave()
        self._awake.release()

    def _show_saving(self) -> None:
        unsaved = self.library.unsaved
        text = tr("app-not-saved", cause=unsaved[-1].error.message) if unsaved else ""
        if text != self._alarm:
            self._alarm = text
            self.notices.alarm(text, self._export_unsaved)

    def _export_unsaved(self) -> None:
        for each in self.library.unsaved:
            export_game(self, each.saved)

    def _offer_export(self) -> None:
        self.close_sheets()
        foot = row(
            button(tr("app-close-anyway"), self.quit, "large", name="close-anyway"),
            STRETCH,
            button(tr("app-export"), self._export_unsaved, "primary", icon="export", name="export"),
        )
        note = label(tr("app-unsaved-note", cause=self.library.unsaved[-1].error.message))
        self.open_sheet(tr("app-unsaved-title"), column(note, foot), width=640)
