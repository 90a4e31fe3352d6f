"""Puts the app together: the host, the window, and which screen is handed what."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.questions import Refused

from .play.clock import Clock
from .play.lobby import EVENING, PhoneSettings
from .play.preferences import Preferences
from .play.registry import GAMES, HIDDEN_ROLE_GAMES, game_kind, game_part
from .play.session import Session
from .play.sight import sight
from .storage.library import Library, LibraryError
from .storage.saved import SavedGame
from .storage.settings import Settings
from .text.words import interface_language, load, tr
from .ui.screens.home import Home
from .ui.widgets.kit import STRETCH, button, column, label, row, shortcut
from .ui.widgets.titled_screen import TitledScreen
from .ui.window.awake import StayAwake
from .ui.window.stage import Stage

if TYPE_CHECKING:
    from .play.host import GameHost
    from .ui.window.projector import Projector
    from .web.phones import Phones

_RECENT_GAMES = 20


class Shell(Stage):
    """The screens' `Navigator`. Those that the launch does not need are imported when shown."""

    closed = Signal()

    def __init__(self, library: Library, clock: Clock | None = None) -> None:
        super().__init__(Settings(library, "app", Preferences))
        self.library, self._clock = library, clock or Clock()
        self._host: GameHost | None = None
        self._awake = StayAwake()
        self._alarm, self._quitting = "", False
        # Of the game's screen that was last built.
        self._was_closed: bool | None = None
        # The game that is being set up or played.
        self._game = ""
        self._phones: Phones | None = None
        self._phone_settings = Settings(library, "phones", PhoneSettings)
        self.restyled.connect(self._show_saving)
        self.overlaid_changed.connect(self._follow_the_overlays)
        # Queued, since the program that it came from waits until the drop returns.
        self.dropped.connect(self.take_file, Qt.ConnectionType.QueuedConnection)

    @property
    def host(self) -> "GameHost":
        """Made when first asked for: the home screen is painted without it."""
        if self._host is None:
            self._host = self._make_host()
        return self._host

    def _make_host(self) -> "GameHost":
        from .play.host import GameHost
        from .speech.narrator import Narrator

        host = GameHost(self.library, Narrator(self.library), self._clock, self._preferences)
        host.changed.connect(self._follow_the_board)
        host.voice.notice.connect(lambda key: self.notify(tr(key)))
        host.exposed.connect(self._cover_if_due)
        host.saving_changed.connect(self._show_saving)
        return host

    @cached_property
    def projector(self) -> "Projector":
        from .ui.window.projector import Projector

        return Projector(self, self.host)

    @property
    def phones(self) -> "Phones":
        """Asking for them loads them, but opens no port."""
        from .web.phones import Phones

        if self._phones is None:
            self._phones = Phones(self.host, self, self._phone_settings)
            self._phones.changed.connect(self._follow_the_phones)
            self._phones.moved.connect(self._show_the_new_code)
            self._phones.stuck.connect(self.notify)
            self._phones.claimed.connect(lambda text: self.mention(text, "phone"))
        return self._phones

    def get_ready(self) -> None:
        """Load what the home screen did without, so that the first click does not wait for it."""
        _ = self.host, self.projector
        load(interface_language(), "app")

    def show_phones(self) -> None:
        from .ui.screens.phones import PhonesSheet

        PhonesSheet(self, self.host, self.phones, self.projector)

    def take_up_phones(
        self, address: str = "", port: int | None = None, names: Sequence[str] | None = None
    ) -> str:
        """Turn them on, and go on with a game that was cut short. Returns what went wrong."""
        from .web.phones import CannotListen

        cut_short = self._phone_settings.now.playing if self.phones_were_on else ""
        try:
            self.phones.turn_on(address, port, names)
        except CannotListen as error:
            return str(error)
        if cut_short and not self.host.playing:
            with suppress(LibraryError):
                self.resume(self.library.load(cut_short))
        return ""

    @property
    def phones_were_on(self) -> bool:
        """Whether the app was killed earlier this evening, and phones are waiting for it."""
        return time.time() - self._phone_settings.now.on_at < EVENING

    def go_home(self) -> None:
        self._leave_game()
        self.show_screen(partial(Home, self, self, self.library, self._preferences))

    def set_up(self, game: str, previous: Any = None) -> None:
        self._leave_game()
        self._game = game
        self.host.voice.minds_names = True
        self.show_screen(game_part(game, "setup")(self, self, self.host, previous))

    def start(self, game: str, setup: Any) -> None:
        self._play(Session.start(self.library, game_kind(game), setup), fresh=True)
        self.host.lobby.unstarted.pop(game, None)
        if not self.host.preferences.now.sample_offered:
            self.host.preferences.change(sample_offered=True)

    def start_sample(self, game: str) -> None:
        self.host.preferences.change(sample_offered=True)
        setup = game_part(game, "sample")()
        self._play(Session.start(Library(None), game_kind(game), setup), fresh=True, sample=True)

    def open_game(self, game_id: str) -> None:
        try:
            self.resume(self.library.load(game_id))
        except LibraryError as error:
            self.notify(error.message)

    def open_file(self, path: Path) -> None:
        """Add an exported game to the library, then resume it, or show its recap if it is over.

        A set of cards is added too.
        """
        from .hidden.qt.own.sets import open_set
        from .play import exchange
        from .play.labelled import FileRefused

        try:
            saved = exchange.read_game(path)
        except FileRefused as error:
            if error.cause == "a-set":
                open_set(self, self.host, path)
            else:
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
        from .ui.window.files import kind_of

        kind = kind_of(path)
        if self.host.playing or self.covered:
            self.mention(tr("file-dropped-in-play"))
            return
        if kind == "list" and isinstance(self.page, Home):
            self.set_up(self._game_for_a_list())
        self.close_sheets()
        if kind == "game":
            self.open_file(path)
        elif isinstance(self.page, TitledScreen) and self.page.takes == kind:
            self.page.take_file(path)
        else:
            self.mention(tr(f"file-dropped-{kind}"))

    def resume(self, saved: SavedGame) -> None:
        if self._needs_a_newer_app(saved):
            return
        try:
            session = Session.resume(self.library, saved)
        except (Refused, msgspec.ValidationError) as error:
            self.library.damage = LibraryError("damaged", str(error))
            self.notify(self.library.damage.message)
            return
        # The board is built behind the cover, which need not wait for it.
        self.cover_art = session.kind.cover
        cover = self.cover()
        cover.repaint()
        self._play(session, fresh=False)
        if self.host.state.closed:
            cover.dismiss()
        if session.diverged:
            self.notify(tr("app-diverged"))

    def show_library(self, tab: str = "finished") -> None:
        from .ui.screens.library import LibraryScreen, Place

        self.show_screen(partial(LibraryScreen, self, self, self.library, Place(tab)))

    def show_recap(self, saved: SavedGame) -> None:
        from .play.recap import name_the_best
        from .ui.screens.recap import RecapScreen

        def crown(best: int | None) -> None:
            # The sample game has a library of its own.
            playing = self.host.playing
            with suppress(LibraryError):
                name_the_best(playing.session.library if playing else self.library, saved, best)
            if playing:
                self.host.refresh()

        if not self._needs_a_newer_app(saved):
            self.visit(partial(RecapScreen, self, self.projector, saved, crown))

    def show_settings(self) -> None:
        from .ui.screens.settings import SettingsScreen

        self.visit(partial(SettingsScreen, self.host.preferences, self.host.voice))

    def show_manual(self) -> None:
        """At the page that a sheet or the screen names as its `manual_page`, or else the game's."""
        from .ui.screens.manual import ManualSheet

        named = (getattr(each, "manual_page", "") for each in (*self._overlays, self.page))
        self.lay_over(ManualSheet(self, next(filter(None, named), self._game or "first-evening")))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if shortcut(event) == "help" and not event.isAutoRepeat():
            self.show_manual()
        else:
            super().keyPressEvent(event)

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
        if self._phones:
            self._phones.turn_off()
        self._leave_game()
        self.host.voice.close()
        if self.projector.window:
            self.projector.window.close()
        self.closed.emit()

    def _game_for_a_list(self) -> str:
        """Of the games that seat people by name, the one that was played last."""
        latest = []
        with suppress(LibraryError):
            for over in (True, False):
                latest += self.library.games(over=over, limit=_RECENT_GAMES)
        latest.sort(key=lambda listing: -listing.updated)
        games = (each.game for each in latest if each.game in HIDDEN_ROLE_GAMES)
        return next(games, HIDDEN_ROLE_GAMES[0])

    def _needs_a_newer_app(self, saved: SavedGame) -> bool:
        """If so, the user is told."""
        if unknown := saved.game not in GAMES:
            self.notify(tr("library-error-newer-game"))
        return unknown

    def _play(self, session: Session[Any], *, fresh: bool, sample: bool = False) -> None:
        self._awake.hold()
        self._game = session.saved.game
        self.cover_art = session.kind.cover
        self.host.voice.minds_names = not sample
        self._was_closed = None
        self.host.play(session, fresh=fresh)
        self.projector.invite(None)
        self.show_screen(self._play_screen)
        state = self.host.state
        if (state.closed or state.closing()) and (fault := self.take_up_phones()):
            self.notify(fault)

    def _play_screen(self) -> QWidget:
        from .ui.screens.closed_screen import ClosedScreen

        # The language may be why it is built, and the window hears of that before the host.
        self.host.forget_prompt()
        self._was_closed = self.host.state.closed
        kind = ClosedScreen if self._was_closed else game_part(self.host.room.game, "screen")
        screen: QWidget = kind(self, self, self.host, self.projector)
        return screen

    def _follow_the_board(self) -> None:
        if self.host.playing and self._was_closed not in (None, self.host.state.closed):
            self.close_sheets()
            if self.host.state.closed:
                self.uncover()
            self.show_screen(self._play_screen)

    def _cover_if_due(self) -> None:
        if sight(self.host.laptop, self.host.playing).covered:
            self.cover()

    def _follow_the_overlays(self, overlaid: bool) -> None:
        self.host.laptop.covered &= overlaid
        self.host.hold(overlaid)

    def _show_the_new_code(self, notice: str) -> None:
        # The sheet leads to the moderator's code, so it never opens over a cover.
        if self.overlaid:
            self.notify(notice)
        else:
            self.show_phones()

    def _follow_the_phones(self) -> None:
        from .ui.screens.phones import invitation

        if self.projector.invitation:
            self.projector.invite(invitation(self.phones))

    def _leave_game(self) -> None:
        self._game = ""
        if self._host:
            self._host.leave()
        self._awake.release()

    def _show_saving(self) -> None:
        unsaved = self.library.unsaved
        text = tr("app-not-saved", cause=unsaved[-1].error.message) if unsaved else ""
        if text != self._alarm:
            self._alarm = text
            self.notices.alarm(text, self._export_unsaved)

    def _export_unsaved(self) -> None:
        from .ui.window.files import export_game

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
