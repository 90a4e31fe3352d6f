"""The frame of a game in play: the top bar, the keys, undo, the voice's controls and the cover."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGraphicsView, QWidget

from engine.game import Event

from ...play.commands import (
    Open,
    PlayAgain,
    PreviewAmend,
    PreviewChange,
    Redo,
    Repeat,
    ShowRecap,
    Undo,
)
from ...play.host import GameHost
from ...play.prompt import Form, Option, Prompt
from ...text.words import tr
from ..widgets import kit
from ..widgets.ahead import loading, opening_fonts, when_idle
from ..widgets.kit import button, column, frame, grow, label, row
from ..widgets.labels import OneLine
from ..widgets.theme import px
from ..window.dialogs import ask
from ..window.files import export_game
from ..window.private_screen import PrivateScreen
from ..window.projector import Projector
from ..window.stage import Stage
from .history import preview_amendment, preview_change, show_history
from .menus import Entry, with_a_menu
from .navigator import Navigator

# A presenter's clicker sends a full stop or B to blank the screen.
_COVER_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Period, Qt.Key.Key_B)
_TYPE_SIZES = (13, 14, 15, 16, 17, 19, 24, 40)


class PlayScreen(QWidget):
    """A game fills `body`, implements `refresh`, and ends its `__init__` with `redraw`.

    `heading` and `beside_heading` are its own part of the top bar.
    """

    def __init__(self, stage: Stage, go: Navigator, host: GameHost, projector: Projector) -> None:
        super().__init__()
        self.stage, self.host, self._state = stage, host, host.state
        self.heading = label("", "heading", wrap=False)
        self.beside_heading = row(gap=8)
        self.body = row(gap=12, margin=12)
        self._go, self._projector, voice = go, projector, host.voice
        self._chords: dict[str, kit.Action] = {
            "undo": partial(host.send, Undo()),
            "redo": partial(host.send, Redo()),
            "repeat": partial(host.send, Repeat()),
            "pause": lambda: voice.set_paused(not voice.paused),
            "skip": voice.skip,
            "mute": lambda: voice.set_muted(not voice.muted),
            "history": lambda: show_history(stage, host, host.state.viewer),
            "table": projector.toggle,
            "language": stage.switch_language,
            "help": self.show_help,
            "more": lambda: self._more.showMenu(),
        }
        self._private: PrivateScreen | None = None
        self.setLayout(column(self._top_bar(go), grow(self.body), gap=0))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        host.changed.connect(self.redraw)
        host.asked.connect(self._ask)
        host.opened.connect(self._open)
        host.remarked.connect(self.remark)
        voice.state_changed.connect(self._show_voice)
        self._show_voice()
        # PySide wraps a class when it first meets it, which for QStyle is slow too.
        fonts = opening_fonts(*map(px, _TYPE_SIZES))
        when_idle(self, [*loading(self._state.session.saved.game), *fonts, self.style])

    def refresh(self, prompt: Prompt, news: Sequence[Event] | None) -> None:
        """Draw the game as it stands. Only `news` may be animated."""
        raise NotImplementedError

    def show_help(self) -> None:
        raise NotImplementedError

    def open(self, command: Open) -> None:
        """A game adds the `Open` commands of its own."""
        stage, host, session = self.stage, self.host, self._state.session
        match command:
            case ShowRecap():
                self._go.show_recap(session.saved)
            case PlayAgain():
                self._go.set_up(session.saved.game, session.kind.again(session.match))
            case PreviewChange(viewer, key, value):
                preview_change(stage, host, viewer, key, value)
            case PreviewAmend(title, changes):
                preview_amendment(stage, host, self._state.viewer, title, changes)

    def go_on(self) -> None:
        """Space, Enter or PageDown: the one obvious next thing."""
        self.choose(self.host.prompt.main)

    def choose(self, option: Option | None) -> None:
        if option and option.command:
            self.host.send(option.command)

    def remark(self, text: str) -> None:
        """Say why a click did nothing."""
        raise NotImplementedError

    def emblem(self, prompt: Prompt) -> QWidget | None:
        """What stands for a private prompt's team."""

    @property
    def replaced(self) -> bool:
        """Another screen or game has taken its place, and it is about to be deleted."""
        shown = self.parent() is None or self.stage.page is self
        return not (shown and self.host.playing is self._state)

    def redraw(self, news: Sequence[Event] | None = None) -> None:
        if self.replaced:
            return
        prompt = self.host.prompt
        self._show_private(prompt.private)
        self.refresh(prompt, news)
        undo, redo = self.host.caption("undo"), self.host.caption("redo")
        self._undo_caption.setText(undo)
        for control, text in ((self._undo, undo), (self._redo, redo)):
            kit.describe(control, text or tr(f"app-refused-nothing-to-{control.objectName()}"))
            control.setEnabled(bool(text))

    def paint_first(self, board: QGraphicsView) -> None:
        """Put the board's changes on the screen now. What is around it takes longer to lay out."""
        QCoreApplication.sendPostedEvents(board.scene(), QEvent.Type.MetaCall)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = self._action_for(event)
        if action is None:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            action()

    def _action_for(self, event: QKeyEvent) -> kit.Action | None:
        if kit.shortcut(event) or kit.with_ctrl(event):
            return self._chords.get(kit.shortcut(event))
        if event.key() in kit.NEXT_KEYS:
            return self.go_on
        return self.stage.cover if event.key() in _COVER_KEYS else None

    def _show_private(self, prompt: Prompt | None) -> None:
        if prompt and not self._private:
            # Behind a hand-over between teams lies nothing that the room may not see.
            if not prompt.team:
                self.stage.cover(button_too=False)
            self._private = PrivateScreen(self.stage, self.host.send)
            self.stage.lay_over(self._private)
        if self._private and not prompt:
            shown, self._private = self._private, None
            shown.dismiss()
        elif self._private and prompt and prompt != self._private.prompt:
            self._private.show_prompt(prompt, self.emblem(prompt))

    def _ask(self, form: Form) -> None:
        if not self.replaced:
            ask(self.stage, self.host.send, form)

    def _open(self, command: Open) -> None:
        if not self.replaced:
            self.open(command)

    def _top_bar(self, go: Navigator) -> QWidget:
        """What every game needs is in sight, with a word. The rest is under Voice and More."""
        chords = self._chords

        def worded(name: str, tip: str, action: kit.Action | None) -> kit.Button:
            made = button(tr(f"app-bar-{name}"), action, "bar", icon=name, name=name)
            made.setToolTip(kit.tip(tip))
            return made

        self._undo_caption = OneLine("", "small")
        self._undo_caption.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._undo = worded("undo", "", chords["undo"])
        self._redo = kit.tool("redo", "", chords["redo"])
        self._speech, self._more = worded("voice", "", None), worded("more", "", None)
        with_a_menu(self._speech, self._voice_entries)
        with_a_menu(self._more, self._more_entries)
        bar = row(
            kit.tool("home", tr("app-home"), go.go_home),
            6,
            self.heading,
            12,
            self.beside_heading,
            grow(self._undo_caption),
            4,
            self._undo,
            self._redo,
            8,
            self._speech,
            worded("history", tr("history-button"), chords["history"]),
            worded("projector", tr("table-button"), chords["table"]),
            worded("cover", tr("app-cover"), self.stage.cover),
            self._more,
            gap=0,
            margin=(10, 5, 10, 5),
        )
        return frame(bar, "bar")

    def _voice_entries(self) -> list[Entry]:
        voice, chords = self.host.voice, self._chords
        pause = ("app-resume-voice", "play") if voice.paused else ("app-pause", "pause")
        mute = ("app-unmute", "voice") if voice.muted else ("app-mute", "mute")
        return [
            Entry(tr("app-repeat"), "repeat", chords["repeat"]),
            Entry(tr(pause[0]), pause[1], chords["pause"]),
            Entry(tr("app-skip"), "skip", chords["skip"]),
            Entry(tr(mute[0]), mute[1], chords["mute"]),
        ]

    def _more_entries(self) -> list[Entry]:
        stage, go, saved = self.stage, self._go, self._state.session.saved
        return [
            Entry(tr("app-help"), "help", self.show_help),
            *(
                Entry(option.text, str(option.icon), partial(self.choose, option), option.group)
                for option in self._state.menu()
            ),
            Entry(tr("app-manual"), "book", go.show_manual, "guides"),
            Entry(tr("app-phones"), "phone", go.show_phones, "laptop"),
            Entry(tr("table-mirror"), "projector", self._projector.mirror, "laptop"),
            Entry(tr("app-export"), "export", partial(export_game, stage, saved), "laptop"),
            Entry(tr("app-other-language"), "language", stage.switch_language, "laptop"),
            Entry(tr("app-settings"), "settings", go.show_settings, "laptop"),
        ]

    def _show_voice(self) -> None:
        """The button says so if the voice is not speaking as usual."""
        voice = self.host.voice
        state = "mute" if voice.muted else "pause" if voice.paused else "voice"
        kit.retitle(self._speech, tr(f"app-bar-{state}"), icon=state)
