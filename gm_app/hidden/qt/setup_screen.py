"""Setting up a hidden-role game, on tabs: the players, the deck and the house rules."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...play.host import GameHost
from ...play.registry import game_kind
from ...text.words import tr
from ...ui.screens.navigator import Navigator
from ...ui.widgets import kit
from ...ui.widgets.form import Form
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.widgets.theme import px
from ...ui.widgets.titled_screen import TitledScreen
from ...ui.window.stage import Stage
from ..draft import HiddenDraft
from ..first_start import ways_to_speak
from ..kind import HiddenKind
from ..wording import roster_lines
from .night_choice import NightChoice
from .seating import Seating


class HiddenSetupScreen(TitledScreen):
    """`rules` are the names of fields."""

    takes = "list"
    game: str
    rules: Sequence[str]

    def __init__(self, stage: Stage, go: Navigator, host: GameHost, draft: HiddenDraft) -> None:
        super().__init__(tr(f"home-{self.game}"), self._step_back)
        self._stage, self._go, self._host, self._draft = stage, go, host, draft
        self._night = night = NightChoice(stage, host, draft)
        other = button(tr("app-other-language"), stage.switch_language, "quiet", icon="language")
        phones = kit.tool("phone", tr("app-phones"), go.show_phones, name="phones")
        kit.add(self.bar, night, phones, other)
        self._open(draft.page)

    @abstractmethod
    def tab_titles(self) -> dict[str, str]:
        """In order. "players", "deck" and "rules" are among them, and Back leads to the first."""

    @abstractmethod
    def to_the_deck(self) -> str:
        """What the button under the names says."""

    @abstractmethod
    def own_tab(self, page: str) -> QWidget:
        """Any but the players and the house rules."""

    @abstractmethod
    def saved_rules(self) -> QWidget:
        """The button that leads to them."""

    @abstractmethod
    def rules_note(self) -> str: ...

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
        elif self._draft.must_ask_languages(self._host):
            self._ask_languages()
        else:
            self._go.start(self.game, self._draft.finish(self._host))

    def _ask_languages(self) -> None:
        ways = ways_to_speak(self._host, self._draft, partial(self._go.start, self.game))
        answers = [button(way.title, way.choose, "large", name=way.name) for way in ways]
        table = kit.grid((), 2, gap=14)
        table.setColumnStretch(1, 1)
        for at, (way, answer) in enumerate(zip(ways, answers, strict=True)):
            answer.setAccessibleDescription(way.time)
            answer.setMinimumWidth(px(190))
            table.addWidget(answer, at, 0)
            table.addWidget(label(way.time, "large"), at, 1)
        body = column(table, label(tr("setup-speak-note"), "muted"), gap=16)
        self._stage.open_sheet(tr("setup-speak-title"), body, width=680)
        answers[0].setFocus(Qt.FocusReason.TabFocusReason)

    def _open(self, page: str) -> None:
        self._draft.change(page=page)
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.show_tabs(self.tab_titles(), page, self._open)
        kit.clear(self.body)
        self.content: QWidget
        if page == "players":
            go_on = button(self.to_the_deck(), self.go_on, "primary", name="next")
            self.content = Seating(self._stage, self._host, self._draft, go_on)
        else:
            self.content = self._rules_tab() if page == "rules" else self.own_tab(page)
            self._prepare_voice()
        self.body.addWidget(self.content)
        self.setFocusProxy(self.content)
        self.content.show()
        self.setFocus()
        self._night.setVisible(page != "players")

    def _prepare_voice(self) -> None:
        """Record what the game will say that has no recording yet."""
        kind, draft = game_kind(self.game), self._draft
        assert isinstance(kind, HiddenKind)
        self._host.voice.prepare(roster_lines(draft.names) + kind.own_calls(draft.setup()))

    def _step_back(self) -> None:
        first = next(iter(self.tab_titles()))
        if self._draft.page == first:
            self._go.go_home()
        else:
            self._open(first)

    def _rules_tab(self) -> QWidget:
        tab = QWidget()
        form, rows = Form(tab, self._host, self._draft), column(gap=11, margin=(0, 0, 8, 0))
        for rule in self.rules:
            picker = row(*form.options(rule), gap=6)
            setting = frame(kit.setting(form[rule].title, form[rule].note, picker), "")
            rows.addWidget(form.follow(rule, setting))
        kit.add(rows, STRETCH)
        foot = row(
            self.saved_rules(),
            form.press("default-rules"),
            STRETCH,
            button(tr("setup-start"), self.go_on, "primary", name="next"),
        )
        note = label(self.rules_note(), "muted")
        rules = column(note, grow(kit.scrolled(rows)), foot, gap=14, margin=(24, 18, 16, 18))
        tab.setLayout(row(STRETCH, frame(rules, width=1040), STRETCH))
        return tab
