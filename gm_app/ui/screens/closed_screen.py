"""The laptop in a game with no moderator. It is handed the table's view, and nothing more."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...play.host import GameHost
from ...text.words import tr
from ..widgets import kit
from ..widgets.kit import STRETCH, button, column, frame, grow, label, row
from ..window.projector import Projector, TableScreen
from ..window.stage import Stage
from .navigator import Navigator, phones_button


class ClosedScreen(QWidget):
    manual_page = "phones"

    def __init__(self, stage: Stage, go: Navigator, host: GameHost, projector: Projector) -> None:
        super().__init__()
        self._stage, self._host, self._state = stage, host, host.state
        self.table, self._notes = TableScreen(), label("", "large")
        self._main = button("", self._go_on, "primary")
        unmute = partial(host.voice.set_muted, False)
        self._unmute = button(tr("phone-muted"), unmute, "large", icon="mute", name="unmute")
        bar = row(
            label(tr("phone-unmoderated"), "heading", wrap=False),
            STRETCH,
            kit.tool("repeat", tr("app-repeat"), host.room.repeat),
            kit.tool("projector", tr("table-button"), projector.toggle),
            phones_button(go),
            button(tr("app-other-language"), stage.switch_language, "quiet", icon="language"),
            button(tr("phone-open-board"), self._ask, "quiet", icon="peek", name="open-board"),
            gap=2,
            margin=(16, 5, 10, 5),
        )
        foot = row(grow(self._notes), self._unmute, self._main, margin=(24, 0, 16, 12))
        self.setLayout(column(frame(bar, "bar"), grow(self.table), foot, gap=0))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        projector.feed(self.table)
        host.changed.connect(self._redraw)
        host.voice.state_changed.connect(self._redraw)
        self._redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in kit.NEXT_KEYS and not event.isAutoRepeat():
            self._go_on()
        elif kit.shortcut(event) == "lift":
            self._ask()
        elif kit.shortcut(event) == "help":
            event.ignore()

    def _redraw(self) -> None:
        if self._host.playing is self._state and self._state.closed:
            prompt = self._state.prompt(self._host.laptop)
            assert prompt.main
            self._notes.setText("   ".join(filter(None, (prompt.hint, *prompt.notes))))
            self._main.setObjectName(prompt.main.name)
            kit.retitle(self._main, prompt.main.text, icon=str(prompt.main.icon))
            self._unmute.setVisible(self._host.voice.muted)

    def _go_on(self) -> None:
        if (main := self._host.prompt.main) and main.command:
            self._host.send(main.command)

    def _ask(self) -> None:
        opening = self._host.prompt.passing
        assert opening and opening.command
        sure = button(
            opening.text, partial(self._host.send, opening.command), "primary", name="sure"
        )
        body = column(label(opening.warning), row(STRETCH, sure))
        self._stage.open_sheet(opening.text, body)
