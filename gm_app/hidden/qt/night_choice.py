"""The style of the calls, the languages that are spoken, and how long the game will take."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ...play.fields import Choice
from ...play.host import GameHost
from ...speech.preferences import order_text
from ...text.words import tr, tr_in
from ...ui.widgets import kit
from ...ui.widgets.form import Form
from ...ui.window.stage import Stage
from ..draft import HiddenDraft
from ..length.wording import with_the_limit
from .time_sheet import show_time


class NightChoice(QWidget):
    def __init__(self, stage: Stage, host: GameHost, draft: HiddenDraft) -> None:
        super().__init__()
        self._host, self._draft = host, draft
        form = Form(self, host, draft)
        styles = kit.row(*form.options("night"), gap=6)
        self._languages = kit.button("", None, "quiet", icon="voice", name="spoken")
        open_sheet = partial(show_time, stage, host, draft)
        self._time = kit.button("", open_sheet, "quiet", icon="timer", name="time")
        menu = QMenu(self._languages)
        for order, text in form["spoken"].options.items():
            menu.addAction(text, partial(form.set, "spoken", order))
        self._languages.setMenu(menu)
        self.setLayout(kit.row(styles, self._languages, self._time, gap=4))
        form.follow("spoken", self._languages, self._show)

    def _show(self, spoken: Choice) -> None:
        if self._draft.page == "players":
            return  # It is hidden, and the estimate would slow the typing of names.
        voice = self._host.voice.settings.now
        shown = "+".join(tr_in(language, "setup-spoken-in") for language in voice.languages)
        kit.retitle(self._languages, shown, icon="voice")
        kit.describe(self._languages, f"{spoken.title}: {order_text(voice.languages)}")
        estimate = self._draft.estimate(self._host)
        kit.retitle(self._time, with_the_limit(estimate) if estimate else "", icon="timer")
        kit.describe(self._time, tr("time-title"))
