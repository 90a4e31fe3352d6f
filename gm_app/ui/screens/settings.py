"""Settings: the app's own, the voice's, and the moderator's wording."""

from collections.abc import Callable
from typing import ClassVar

from PySide6.QtWidgets import QLayout, QWidget

from ...play.preferences import Preferences
from ...speech.narrator import Narrator
from ...storage.settings import Settings
from ...text.words import LANGUAGES, interface_language, tr, tr_in
from ..widgets.kit import STRETCH, Action, choices, clear, column, frame, grow, label, row, switch
from ..widgets.page import Page
from ..widgets.theme import THEMES
from .voice_page import VoicePage
from .wording_page import WordingPage


class SettingsScreen(Page):
    # Kept by the class, since a change of language or theme builds the screen anew.
    _tab: ClassVar[str] = "general"

    def __init__(self, preferences: Settings[Preferences], voice: Narrator, back: Action) -> None:
        super().__init__(tr("app-settings"), back)
        self._preferences = preferences
        self._tabs: dict[str, Callable[[], QWidget]] = {
            "general": self._general,
            "voice": lambda: VoicePage(voice),
            "wording": lambda: WordingPage(voice),
        }
        titles = {tab: tr(f"settings-{tab}") for tab in self._tabs}
        self.bar.insertLayout(2, choices(titles, self._tab, self._open, name="tab"))
        self.bar.insertSpacing(2, 24)
        self._open(self._tab)

    def _open(self, tab: str) -> None:
        SettingsScreen._tab = tab
        clear(self.body)
        self.body.addWidget(self._tabs[tab]())

    def _general(self) -> QWidget:
        now, change = self._preferences.now, self._preferences.change
        languages = {each: tr_in(each, "app-language") for each in LANGUAGES}
        themes = {each: tr(f"settings-theme-{each}") for each in THEMES}
        minutes = {60 * n: tr("settings-minutes", count=n) for n in (1, 2, 3, 5, 8)}
        seconds = {n: tr("settings-seconds", count=n) for n in (4, 6, 8, 12)}

        def pick(field: str, texts: dict[str, str] | dict[int, str], chosen: object) -> QLayout:
            options: dict[object, str] = dict(texts.items())
            return choices(options, chosen, lambda value: change(**{field: value}), name=field)

        def flip(field: str, on: bool) -> QWidget:
            return switch(tr("settings-on"), on, lambda value: change(**{field: value}), name=field)

        rows = column(gap=16, margin=24)
        for field, control in (
            ("language", pick("language", languages, interface_language())),
            ("theme", pick("theme", themes, now.theme)),
            ("cards_by_day", flip("cards_by_day", now.cards_by_day)),
            ("discussion_seconds", pick("discussion_seconds", minutes, now.discussion_seconds)),
            ("hands_free", flip("hands_free", now.hands_free)),
            ("step_seconds", pick("step_seconds", seconds, now.step_seconds)),
        ):
            title = tr(f"settings-{field}")
            if isinstance(control, QWidget):
                control.setAccessibleName(title)
            about = column(
                label(title, "heading"), label(tr(f"settings-{field}-note"), "muted"), gap=0
            )
            line = row(grow(about), control, gap=24)
            rows.addLayout(line)
        return frame(column(row(STRETCH, frame(rows, width=980), STRETCH), STRETCH), "")
