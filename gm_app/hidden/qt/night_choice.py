"""The style of the calls, the languages that are spoken, and how long a night will take."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ...play.fields import Choice
from ...play.host import GameHost
from ...speech.preferences import order_text
from ...text.words import tr_in
from ...ui.widgets import kit
from ...ui.widgets.form import Form
from ..draft import HiddenDraft


class NightChoice(QWidget):
    def __init__(
        self, host: GameHost, draft: HiddenDraft, estimate: Callable[[], str] = str
    ) -> None:
        super().__init__()
        self._host, self._draft, self._estimate = host, draft, estimate
        form = Form(self, host, draft)
        styles = kit.row(*form.options("night"), gap=6)
        self._languages = kit.button("", None, "quiet", icon="voice", name="spoken")
        self._note = kit.label("", "small", wrap=False)
        menu = QMenu(self._languages)
        for order, text in form["spoken"].options.items():
            menu.addAction(text, partial(form.set, "spoken", order))
        self._languages.setMenu(menu)
        self.setLayout(kit.row(styles, self._languages, self._note, 12, gap=4))
        form.follow("spoken", self._languages, self._show)

    def _show(self, spoken: Choice) -> None:
        if self._draft.page == "players":
            return  # It is hidden, and the estimate would slow the typing of names.
        voice = self._host.voice.settings.now
        shown = "+".join(tr_in(language, "setup-spoken-in") for language in voice.languages)
        kit.retitle(self._languages, shown, icon="voice")
        kit.describe(self._languages, f"{spoken.title}: {order_text(voice.languages)}")
        # The estimate is of how long eyes are shut.
        self._note.setText("" if self._draft.how_it_is_run()["at_once"] else self._estimate())
