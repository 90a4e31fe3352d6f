"""Brisk or by the book, the languages that are spoken, and how long eyes will be shut."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from engine.fox.setup import ROLL_CALLS

from ...play.host import GameHost
from ...text.words import tr, tr_in
from ...ui.screens.voice_page import ORDERS, order_text
from ...ui.widgets import kit
from ..draft import Draft
from ..night_length import shut_eyes

# An estimate is given to the nearest so many seconds.
_ROUNDED = 10


class NightChoice(QWidget):
    def __init__(self, host: GameHost, draft: Draft) -> None:
        super().__init__()
        self._host, self._draft = host, draft
        texts = {style: tr(f"setup-{style}") for style in ROLL_CALLS}
        styles = kit.choices(texts, draft.roll_call, self._choose, name="night")
        self._languages = kit.button("", None, "quiet", icon="voice", name="spoken")
        menu = QMenu(self._languages)
        for order in ORDERS:
            menu.addAction(order_text(order), partial(self._speak, order))
        self._languages.setMenu(menu)
        self._estimate = kit.label("", "small", wrap=False)
        self.setLayout(kit.row(styles, self._languages, self._estimate, 12, gap=4))
        for style in ROLL_CALLS:
            if control := self.findChild(kit.Button, f"night-{style}"):
                control.setToolTip(kit.tip(tr(f"setup-{style}-note")))

    def refresh(self) -> None:
        voice = self._host.voice.settings.now
        if chosen := self.findChild(kit.Button, f"night-{self._draft.roll_call}"):
            chosen.setChecked(True)
        shown = "+".join(tr_in(language, "setup-spoken-in") for language in voice.languages)
        kit.retitle(self._languages, shown, icon="voice")
        kit.describe(self._languages, f"{tr('voice-languages')}: {order_text(voice.languages)}")
        first, later = map(_clock, shut_eyes(self._draft.setup(), voice))
        self._estimate.setText(tr("setup-shut-eyes", first=first, later=later))

    def _choose(self, style: str) -> None:
        self._draft.roll_call = style
        self._host.preferences.change(roll_call=style)
        self.refresh()

    def _speak(self, languages: tuple[str, ...]) -> None:
        self._host.voice.settings.change(languages=languages)
        self.refresh()


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds / _ROUNDED) * _ROUNDED, 60))
