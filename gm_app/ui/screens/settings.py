"""Settings: the app's own, the voice's, and the moderator's wording."""

from collections.abc import Callable
from typing import Any, ClassVar

from PySide6.QtWidgets import QLayout, QWidget

from ...play.preferences import Preferences, timer_options
from ...speech.narrator import Narrator
from ...storage.settings import Settings
from ...text.words import LANGUAGES, interface_language, tr, tr_in
from ..widgets.kit import (
    STRETCH,
    Action,
    choices,
    clear,
    column,
    frame,
    named,
    row,
    setting,
    switch,
)
from ..widgets.theme import THEMES
from ..widgets.titled_screen import TitledScreen
from .voice_page import VoicePage
from .wording_page import WordingPage


class SettingsScreen(TitledScreen):
    manual_page = "more"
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
        self.show_tabs(titles, self._tab, self._open)
        self._open(self._tab)

    def _open(self, tab: str) -> None:
        SettingsScreen._tab = tab
        clear(self.body)
        self.body.addWidget(self._tabs[tab]())

    def _general(self) -> QWidget:
        now, change = self._preferences.now, self._preferences.change
        languages = {each: tr_in(each, "app-language") for each in LANGUAGES}
        themes = {each: tr(f"settings-theme-{each}") for each in THEMES}
        seconds = {n: tr("settings-seconds", count=n) for n in (2, 4, 6, 8, 12)}

        def pick(field: str, texts: dict[Any, str], chosen: object = None) -> QLayout:
            chosen = chosen or getattr(now, field)
            picker = choices(texts, chosen, lambda value: change(**{field: value}), name=field)
            return setting(tr(f"settings-{field}"), tr(f"settings-{field}-note"), picker)

        def flip(field: str) -> QLayout:
            box = switch(tr("settings-on"), getattr(now, field), lambda on: change(**{field: on}))
            return setting(
                tr(f"settings-{field}"),
                tr(f"settings-{field}-note"),
                named(box, field, tr(f"settings-{field}")),
            )

        rows = column(
            pick("language", languages, interface_language()),
            pick("theme", themes),
            flip("cards_by_day"),
            pick("discussion_seconds", timer_options("discussion_seconds")),
            pick("speech_seconds", timer_options("speech_seconds")),
            flip("hands_free"),
            pick("step_seconds", seconds),
            pick("pick_seconds", timer_options("pick_seconds")),
            gap=12,
            margin=24,
        )
        return frame(column(row(STRETCH, frame(rows, width=980), STRETCH), STRETCH), "")
