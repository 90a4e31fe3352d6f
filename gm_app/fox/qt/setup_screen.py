"""Setting up Fox & Chicken: the players, the deck and the house rules."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.fox.setup import FoxSetup, HouseRules
from engine.questions import Refused

from ...hidden.wording import roster_lines
from ...play.host import GameHost
from ...text.words import refusal, tr
from ...ui.screens.navigator import Navigator
from ...ui.screens.presets import Presets
from ...ui.widgets.kit import (
    ENTER_KEYS,
    STRETCH,
    add,
    button,
    clear,
    column,
    frame,
    label,
    row,
    tool,
)
from ...ui.widgets.titled_screen import TitledScreen
from ...ui.window.stage import Builder, Stage
from ..draft import Draft
from ..kind import KIND
from ..usual_rules import DEFAULT_RULES, for_a_rematch
from . import house_rules
from .deck_builder import DeckBuilder
from .night_choice import NightChoice
from .seating import Seating


def setting_up(stage: Stage, go: Navigator, host: GameHost, previous: FoxSetup | None) -> Builder:
    style = host.preferences.now.roll_call
    draft = Draft.after(previous) if previous else host.lobby.unstarted.get("fox")
    draft = draft or Draft.fresh(host.library, style)
    draft.rules = for_a_rematch(host.library, draft.rules)
    draft.look_in(host.library)
    host.lobby.set_up("fox", draft)
    return partial(SetupScreen, stage, go, host, draft)


class SetupScreen(TitledScreen):
    takes = "list"

    def __init__(self, stage: Stage, go: Navigator, host: GameHost, draft: Draft) -> None:
        super().__init__(tr("home-fox"), self._step_back)
        self._stage, self._go, self._host, self._draft = stage, go, host, draft
        self._pages: dict[str, Callable[[], QWidget]] = {
            "players": lambda: Seating(stage, host, draft, self._go_on),
            "deck": self._deck,
            "rules": self._rules,
        }
        other = button(tr("app-other-language"), stage.switch_language, "quiet", icon="language")
        phones = tool("phone", tr("app-phones"), go.show_phones, name="phones")
        self._night = NightChoice(host, draft)
        add(self.bar, self._night, phones, other)
        host.lobby.edited.connect(self._on_edited)
        self._open(draft.page)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_PageDown) and not event.isAutoRepeat():
            self._go_on()
        else:
            super().keyPressEvent(event)

    def take_file(self, path: Path) -> None:
        self._open("players")
        assert isinstance(self.content, Seating)
        self.content.preview(path)

    def _open(self, page: str) -> None:
        self._draft.page = page
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.show_tabs({each: tr(f"setup-{each}") for each in self._pages}, page, self._open)
        clear(self.body)
        self.content = self._pages[page]()
        self.body.addWidget(self.content)
        self.setFocusProxy(self.content)
        self.content.show()
        self.setFocus()
        self._night.setVisible(page != "players")
        if page != "players":
            self._night.refresh()
            self._host.voice.prepare(
                roster_lines(self._draft.names) + KIND.own_calls(self._draft.setup())
            )

    def _on_edited(self) -> None:
        """A phone has changed the draft. Whatever lies over the screen keeps the keyboard."""
        if isinstance(self.content, Seating):
            self.content.rewrite()
        elif isinstance(self.content, DeckBuilder):
            self.content.refresh()
        elif not self._stage.overlaid:
            self._open(self._draft.page)

    def _step_back(self) -> None:
        if self._draft.page == "players":
            self._go.go_home()
        else:
            self._open("players")

    def _go_on(self) -> None:
        if self._draft.page == "players":
            self._open("deck")
            return
        try:
            self._draft.check(self._host.lobby.people)
            self._go.start("fox", self._draft.setup())
        except Refused as error:
            self._stage.notify(refusal(error))

    def _deck(self) -> QWidget:
        builder = DeckBuilder(self._stage, self._host, self._draft, self._go_on)
        builder.changed.connect(self._night.refresh)
        return builder

    def _rules(self) -> QWidget:
        draft = self._draft
        use = partial(draft.use_rules, self._host.library)

        def load(rules: HouseRules) -> None:
            use(rules)
            self._open("rules")

        def shelf() -> None:
            presets = Presets(self._host.library, "house-rules", HouseRules, draft.rules, load)
            presets.open(self._stage, tr("setup-saved-rules"))

        foot = row(
            button(tr("setup-saved-rules"), shelf, icon="save", name="saved"),
            button(tr("setup-default-rules"), partial(load, DEFAULT_RULES)),
            STRETCH,
            button(tr("setup-start"), self._go_on, "primary", name="next"),
        )
        note = label(tr("setup-rules-note"), "muted")
        rules = column(note, house_rules.editor(lambda: draft.rules, use), foot, gap=20, margin=24)
        return frame(column(row(STRETCH, frame(rules, width=1040), STRETCH), STRETCH), "")
