"""The frame of a game in play: the top bar, the keys, undo, the voice's controls and the cover."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QGraphicsView, QMenu, QWidget

from engine.game import Event
from engine.match import Entry, G, Move

from ...play.session import Session
from ...shell import Shell
from ...text.words import tr
from ..widgets.ahead import loading, opening_fonts, when_idle
from ..widgets.art import icon
from ..widgets.kit import (
    NEXT_KEYS,
    Action,
    button,
    column,
    describe,
    frame,
    label,
    plain,
    row,
    tool,
)
from ..widgets.labels import OneLine
from ..widgets.table_view import TableView
from ..widgets.theme import px
from ..window.files import export_game
from .history import show_history
from .settings import SettingsScreen

# An icon, a text and what it does. None is a dividing line.
MenuItem = tuple[str, str, Action] | None

# A presenter's clicker sends a full stop or B to blank the screen.
_COVER_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Period, Qt.Key.Key_B)
_TYPE_SIZES = (13, 14, 15, 16, 17, 19, 24, 40)


class PlayScreen(QWidget, Generic[G]):
    """A game fills `body`, implements the four hooks below, and ends its `__init__` with `redraw`.

    `heading` and `beside_heading` are its own part of the top bar.
    """

    def __init__(self, shell: Shell, session: Session[G]) -> None:
        super().__init__()
        self.shell = shell
        self.session = session
        self.heading = label("", "heading", wrap=False)
        self.beside_heading = row(gap=8)
        self.body = row(gap=12, margin=12)
        self.chords: dict[Qt.Key, Action] = {
            Qt.Key.Key_Z: session.undo,
            Qt.Key.Key_Y: session.redo,
            Qt.Key.Key_R: shell.repeat,
            Qt.Key.Key_P: self._toggle_pause,
            Qt.Key.Key_K: shell.narrator.skip,
            Qt.Key.Key_M: self._toggle_mute,
            Qt.Key.Key_H: lambda: show_history(shell, session, secrets=self.shows_secrets),
            Qt.Key.Key_T: shell.projector.toggle,
            Qt.Key.Key_L: shell.switch_language,
        }
        self._voice: tuple[bool, bool] | None = None
        self._unsaved = label("", "warning")
        self._export = partial(export_game, shell, session.saved)
        alarm = row(self._unsaved, button(tr("app-export"), self._export, icon="export"), margin=6)
        alarm.setStretch(0, 1)
        self._alarm = frame(alarm, "alarm")
        whole = column(self._top_bar(), self._alarm, self.body, gap=0)
        whole.setStretch(2, 1)
        self.setLayout(whole)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        session.changed.connect(self.redraw)
        session.saving_changed.connect(self._show_saving)
        shell.narrator.state_changed.connect(self._show_voice)
        self._show_saving()
        self._show_voice()
        # PySide wraps a class when it first meets it, which for QStyle is slow too.
        fonts = opening_fonts(*map(px, _TYPE_SIZES))
        when_idle(self, [*loading(session.saved.game), *fonts, self.style])

    def refresh(self, news: Sequence[Event] | None) -> None:
        """Draw the game as it stands. Only `news` may be animated."""
        raise NotImplementedError

    def go_on(self) -> None:
        """Space, Enter or PageDown: the one obvious next thing."""
        raise NotImplementedError

    def menu_items(self) -> list[MenuItem]:
        """The game's corrections, for the More menu."""
        raise NotImplementedError

    def show_help(self) -> None:
        """F1: the rules at hand."""
        raise NotImplementedError

    @property
    def shows_secrets(self) -> bool:
        """Whether no player can be looking at the screen."""
        return True

    def click_in_public(self, view: TableView, event: QMouseEvent) -> None:
        """A click on the table's view, while that lies over this screen."""

    @property
    def replaced(self) -> bool:
        """Another screen has taken its place, and it is about to be deleted."""
        return self.parent() is not None and self.shell.page is not self

    def redraw(self, news: Sequence[Event] | None = None) -> None:
        if self.replaced:
            return
        self.refresh(news)
        undo, redo = self._undo_text("undo"), self._undo_text("redo")
        self._undo_caption.setText(undo if self.session.can_undo else "")
        for control, text, possible in (
            (self._undo, undo, self.session.can_undo),
            (self._redo, redo, bool(self.session.match.undone)),
        ):
            describe(control, text)
            control.setEnabled(possible)

    def paint_first(self, board: QGraphicsView) -> None:
        """Put the board's changes on the screen now. What is around it takes longer to lay out."""
        QCoreApplication.sendPostedEvents(board.scene(), QEvent.Type.MetaCall)

    def show_recap(self) -> None:
        from .recap import RecapScreen

        self.shell.visit(partial(RecapScreen, self.shell, self.session.saved))

    def play_again(self) -> None:
        kind = self.session.kind
        builder = kind.setup_screen(self.shell, kind.again(self.session.match))
        self.shell.leave_game()
        self.shell.show_screen(builder)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = self._action_for(event)
        if action is None:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            action()

    def _action_for(self, event: QKeyEvent) -> Action | None:
        key = event.key()
        if event.matches(QKeySequence.StandardKey.Redo):
            return self.session.redo
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return next((act for chord, act in self.chords.items() if chord == key), None)
        if key in NEXT_KEYS:
            return self.go_on
        if key in _COVER_KEYS:
            return self.shell.cover
        plain_keys: dict[int, Action] = {
            Qt.Key.Key_PageUp: self.session.undo,
            Qt.Key.Key_F1: self.show_help,
            Qt.Key.Key_F10: self._more.showMenu,
        }
        return plain_keys.get(key)

    def _top_bar(self) -> QWidget:
        shell, narrator = self.shell, self.shell.narrator
        self._undo_caption = OneLine("", "small")
        self._undo_caption.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._undo = tool("undo", "", self.session.undo)
        self._redo = tool("redo", "", self.session.redo)
        self._pause = tool("pause", "", self._toggle_pause)
        self._mute = tool("voice", "", self._toggle_mute)
        self._more = button(tr("app-more"), None, "quiet", icon="more", name="more")
        menu = QMenu(self._more)
        menu.aboutToShow.connect(lambda: self._fill_menu(menu))
        self._more.setMenu(menu)
        bar = row(
            tool("home", tr("app-home"), shell.go_home),
            6,
            self.heading,
            12,
            self.beside_heading,
            self._undo_caption,
            4,
            self._undo,
            self._redo,
            12,
            tool("repeat", tr("app-repeat"), shell.repeat),
            self._pause,
            tool("skip", tr("app-skip"), narrator.skip),
            self._mute,
            12,
            tool("history", tr("history-button"), self.chords[Qt.Key.Key_H]),
            tool("projector", tr("table-button"), shell.projector.toggle),
            tool("help", tr("app-help"), self.show_help),
            tool("cover", tr("app-cover"), shell.cover),
            self._more,
            gap=2,
        )
        bar.setStretchFactor(self._undo_caption, 1)
        bar.setContentsMargins(px(10), px(5), px(10), px(5))
        return frame(bar, "bar")

    def _fill_menu(self, menu: QMenu) -> None:
        shell = self.shell
        menu.clear()
        settings = partial(SettingsScreen, shell)
        for item in (
            *self.menu_items(),
            None,
            ("projector", tr("table-mirror"), partial(shell.projector.mirror, self)),
            ("export", tr("app-export"), self._export),
            ("language", tr("app-other-language"), shell.switch_language),
            ("settings", tr("app-settings"), lambda: shell.visit(settings)),
        ):
            if item is None:
                menu.addSeparator()
            else:
                name, text, action = item
                entry = menu.addAction(icon(name), plain(text))
                entry.triggered.connect(lambda _=False, action=action: action())

    def _undo_text(self, way: str) -> str:
        what: Move | Entry | None
        what = self.session.to_undo() if way == "undo" else self.session.to_redo()
        if what is None:
            return tr(f"app-refused-nothing-to-{way}")
        if isinstance(what, Entry):
            return tr(f"app-{way}", what=tr("app-an-amendment"))
        return tr(f"app-{way}", what=self.session.kind.describe(self.session.match, what))

    def _toggle_pause(self) -> None:
        self.shell.narrator.set_paused(not self.shell.narrator.paused)

    def _toggle_mute(self) -> None:
        self.shell.narrator.set_muted(not self.shell.narrator.muted)

    def _show_voice(self) -> None:
        narrator = self.shell.narrator
        if self._voice == (narrator.paused, narrator.muted):
            return
        self._voice = narrator.paused, narrator.muted
        self._pause.setIcon(icon("play" if narrator.paused else "pause"))
        describe(self._pause, tr("app-resume-voice" if narrator.paused else "app-pause"))
        self._mute.setIcon(icon("mute" if narrator.muted else "voice"))
        describe(self._mute, tr("app-unmute" if narrator.muted else "app-mute"))

    def _show_saving(self) -> None:
        error = self.session.unsaved
        self._alarm.setVisible(error is not None)
        if error:
            cause = tr(f"library-error-{error.cause}", detail=error.detail)
            self._unsaved.setText(tr("app-not-saved", cause=cause))
