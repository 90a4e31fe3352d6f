"""The table window. It is handed public things only, so it has no secret to show."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QBoxLayout, QFrame
from shiboken6 import isValid

from engine.game import Event
from engine.questions import TABLE

from ...play.host import GameHost
from ...play.kind import Chapter
from ...play.poster import Poster
from ...play.registry import game_part
from ...play.room import Extras
from ...text.lines import Line
from ...text.words import tr
from ..widgets.art import Picture
from ..widgets.ballots import ballots_html
from ..widgets.invitation import Invitation, InvitationView
from ..widgets.kit import Action, add, discard, grow, label, row, shortcut, with_ctrl
from ..widgets.poster import PosterView
from ..widgets.script_text import paragraph, rich_label, script_text
from ..widgets.table_view import TableView
from ..widgets.theme import colours
from .overlays import Shutter
from .stage import Stage


class TableScreen(QFrame):
    """A game's board with the spoken lines, in type as large as fits."""

    def __init__(self) -> None:
        super().__init__()
        self.view: TableView | None = None
        self._game = ""
        self._lines: Sequence[Line] = ()
        self._speaking: Line | None = None
        self._chapter: Chapter | None = None
        self._idle = Picture("app", 200)
        self._words = rich_label()
        self.poster = PosterView()
        self._box = row(self._idle, grow(self.poster), self._words, margin=16)
        self.setLayout(self._box)
        self.setProperty("look", "screen")
        self.setAccessibleName(tr("table-title"))

    def show_game(
        self, game: str, view: object, news: Sequence[Event] | None, extras: Extras
    ) -> None:
        self._chapter, board = None, self._view_of(game)
        board.set_speaker(extras.speaker)
        board.show_public(view, news)
        self._put_up(extras.poster)

    def show_chapter(self, game: str, chapter: Chapter) -> None:
        self._chapter = chapter
        self._view_of(game).show_picture(chapter.picture)
        self._put_up(None)

    def show_nothing(self) -> None:
        if self.view:
            self._box.removeWidget(self.view)
            discard(self.view)
        self.view = None
        self._words.hide()
        self.poster.hide()
        self._idle.show()

    def show_words(self, lines: Sequence[Line], speaking: Line | None) -> None:
        self._lines, self._speaking = lines, speaking
        self._fit_words()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def _put_up(self, poster: Poster | None) -> None:
        assert self.view
        self.view.setVisible(poster is None)
        self._words.setVisible(not (poster and poster.whole))
        self.poster.show_poster(poster)

    def _view_of(self, game: str) -> TableView:
        if self.view is None or game != self._game:
            self.show_nothing()
            made: TableView = game_part(game, "table")()
            self.view, self._game = made, game
            self._box.insertWidget(0, self.view, 1)
            self._idle.hide()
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
            paragraph(part, size * 0.8, colours().text, after=size / 4)
            if isinstance(part, str)
            else ballots_html(part, size * 0.8)
            for part in self._chapter.told
        )
        return paragraph(self._chapter.title, size, colours().accent, bold=True) + "".join(told)


class TableWindow(TableScreen):
    def __init__(self, stage: Stage, on_close: Action) -> None:
        super().__init__()
        self._stage, self._on_close = stage, on_close
        self.setWindowTitle(tr("table-title"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.invitation = InvitationView(self)
        self.invitation.hide()
        self.resize(stage.size().boundedTo(QSize(1280, 720)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.invitation.resize(self.size())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if shortcut(event) == "full-screen":
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        else:
            # It has the focus once it has been dragged, and the clicker must still work.
            QGuiApplication.sendEvent(self._stage.focusWidget() or self._stage, event)
            event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._on_close()


class Mirror(Shutter):
    """The table's view over the main window, where the projector shows the same as the laptop."""

    def __init__(self, stage: Stage, host: GameHost) -> None:
        super().__init__(stage)
        self._stage, self._host = stage, host
        self.table, self._hint = TableScreen(), label("", "small", centre=True)
        add(self.inside, self.table, self._hint, 6)
        self.inside.setStretch(0, 1)
        self.inside.setContentsMargins(0, 0, 0, 0)
        self.outlive_screen()

    def outlive_screen(self) -> None:
        self._hint.setText(tr("table-mirror-hint"))
        if not self._host.playing:
            self.dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The chords and menus would open what is not for the table.
        if with_ctrl(event) or shortcut(event) == "more":
            super().keyPressEvent(event)
        else:
            self._stage.page.keyPressEvent(event)
            event.accept()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        target = self.table.view.target_at(event.globalPosition()) if self.table.view else None
        if target is not None and self._host.state.match.questions_for(TABLE):
            self._host.pick(target, back=event.button() == Qt.MouseButton.RightButton)


class Projector(QObject):
    """Keeps the table window and the mirror up to date, and the first on the right screen."""

    def __init__(self, stage: Stage, host: GameHost) -> None:
        super().__init__(stage)
        self.window: TableWindow | None = None
        self.invitation: Invitation | None = None
        self._mirror: Mirror | None = None
        self._inset: TableScreen | None = None
        self._stage, self._host = stage, host
        self._chapter: tuple[str, Chapter] | None = None
        stage.restyled.connect(self._restyle)
        host.ticked.connect(self._show_clock)
        host.room.changed.connect(self._show)
        host.room.spoke.connect(self._show_words)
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
        self.window = TableWindow(self._stage, self._forget_window)
        if not self._place():
            self.window.show()
        self._refresh()

    def mirror(self) -> None:
        self._stage.cover(button_too=False)
        self._mirror = Mirror(self._stage, self._host)
        self._mirror.closed.connect(self._forget_mirror)
        self._stage.lay_over(self._mirror)
        self._refresh()

    def invite(self, invitation: Invitation | None) -> None:
        """Put the players' code on the table window, which opens if need be."""
        opens = invitation and not (self.window or self.invitation)
        self.invitation = invitation
        self.toggle() if opens else self._show_invitation()

    def feed(self, inset: TableScreen) -> None:
        """One that is part of a screen of the main window."""
        self._inset = inset
        self._refresh()

    def present(self, game: str, chapter: Chapter | None) -> None:
        """Put a chapter of a recap on the table window; None gives it back to the game."""
        self._chapter = (game, chapter) if chapter else None
        self._refresh()

    def on_screens_changed(self) -> None:
        """The system may now have moved or mirrored the main window, so cover it first."""
        state = self._host.playing
        if state and not (state.match.over or state.closed):
            self._stage.cover()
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
        own: QScreen = self._stage.screen()
        others = [each for each in QGuiApplication.screens() if each.geometry() != own.geometry()]
        if self.window and others:
            self.window.setScreen(others[0])
            self.window.setGeometry(others[0].geometry())
            self.window.showFullScreen()
        return bool(others)

    def _screens(self) -> list[TableScreen]:
        screens = [self.window, self._mirror.table if self._mirror else None, self._inset]
        return [screen for screen in screens if screen and isValid(screen)]

    def _restyle(self) -> None:
        for screen in self._screens():
            screen.show_nothing()
        self._refresh()

    def _refresh(self) -> None:
        self._show(None)
        self._show_words()

    def _show(self, news: Sequence[Event] | None) -> None:
        room = self._host.room
        for screen in self._screens():
            if self._chapter:
                screen.show_chapter(*self._chapter)
            elif room.game:
                screen.show_game(room.game, room.view, news, room.extras)
            else:
                screen.show_nothing()
        self._show_clock()
        self._show_invitation()

    def _show_invitation(self) -> None:
        if self.window:
            self.window.invitation.show_invitation(self.invitation)
            self.window.invitation.raise_()

    def _show_clock(self) -> None:
        for screen in self._screens():
            if screen.view:
                screen.view.show_clock(self._host.table_clock)

    def _show_words(self) -> None:
        for screen in self._screens():
            screen.show_words(self._host.room.lines, self._host.room.speaking)

    def _forget_window(self) -> None:
        if self.window:
            self.window.deleteLater()
        self.window = None

    def _forget_mirror(self) -> None:
        self._mirror = None
