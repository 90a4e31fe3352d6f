"""Setting up a hidden-role game, on three tabs: the players, the deck and the house rules."""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...play.host import GameHost
from ...text.words import tr
from ...ui.screens.navigator import Navigator
from ...ui.widgets import kit
from ...ui.widgets.form import Form
from ...ui.widgets.kit import STRETCH, button, column, frame, label, row
from ...ui.widgets.titled_screen import TitledScreen
from ...ui.window.stage import Stage
from ..draft import HiddenDraft
from .seating import Seating

_TABS = ("players", "deck", "rules")


class HiddenSetupScreen(TitledScreen):
    """`night` goes in the bar once the players are seated. `rules` are the names of fields."""

    takes = "list"
    game: str
    rules: Sequence[str]

    def __init__(
        self, stage: Stage, go: Navigator, host: GameHost, draft: HiddenDraft, night: QWidget
    ) -> None:
        super().__init__(tr(f"home-{self.game}"), self._step_back)
        self._stage, self._go, self._host, self._draft = stage, go, host, draft
        self._night = night
        other = button(tr("app-other-language"), stage.switch_language, "quiet", icon="language")
        phones = kit.tool("phone", tr("app-phones"), go.show_phones, name="phones")
        kit.add(self.bar, night, phones, other)
        self._open(draft.page)

    @abstractmethod
    def deck_tab(self) -> QWidget: ...

    @abstractmethod
    def show_saved_rules(self) -> None: ...

    @abstractmethod
    def prepare_voice(self) -> None:
        """Record what the game will say that has no recording yet."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*kit.ENTER_KEYS, Qt.Key.Key_PageDown) and not event.isAutoRepeat():
            self.go_on()
        else:
            super().keyPressEvent(event)

    def take_file(self, path: Path) -> None:
        self._open("players")
        assert isinstance(self.content, Seating)
        self.content.preview(path)

    def go_on(self) -> None:
        if self._draft.page == "players":
            self._open("deck")
        elif problem := self._draft.problem(self._host):
            self._stage.notify(problem)
        else:
            self._go.start(self.game, self._draft.finish(self._host))

    def _open(self, page: str) -> None:
        self._draft.change(page=page)
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.show_tabs({each: tr(f"setup-{each}") for each in _TABS}, page, self._open)
        kit.clear(self.body)
        self.content: QWidget
        if page == "players":
            self.content = Seating(self._stage, self._host, self._draft, self.go_on)
        else:
            self.content = self.deck_tab() if page == "deck" else self._rules_tab()
            self.prepare_voice()
        self.body.addWidget(self.content)
        self.setFocusProxy(self.content)
        self.content.show()
        self.setFocus()
        self._night.setVisible(page != "players")

    def _step_back(self) -> None:
        if self._draft.page == "players":
            self._go.go_home()
        else:
            self._open("players")

    def _rules_tab(self) -> QWidget:
        tab = QWidget()
        form, rows = Form(tab, self._host, self._draft), column(gap=14)
        for rule in self.rules:
            picker = row(*form.options(rule), gap=6)
            rows.addLayout(kit.setting(form[rule].title, form[rule].note, picker))
        foot = row(
            button(tr("setup-saved-rules"), self.show_saved_rules, icon="save", name="saved"),
            form.press("default-rules"),
            STRETCH,
            button(tr("setup-start"), self.go_on, "primary", name="next"),
        )
        rules = column(label(tr("setup-rules-note"), "muted"), rows, foot, gap=20, margin=24)
        tab.setLayout(column(row(STRETCH, frame(rules, width=1040), STRETCH), STRETCH))
        return tab
