"""Under the panel: the way to a demonstration before each game, and the sample series' coach."""

from PySide6.QtWidgets import QWidget

from engine.squid.views import View

from ...text.words import tr
from ...ui.widgets.kit import Action, button, column, frame, label, row


class Coach(QWidget):
    def __init__(self, demonstrate: Action) -> None:
        super().__init__()
        self._advice = label()
        self._notice = frame(row(self._advice, margin=10), "notice")
        self._notice.setObjectName("coach")
        self._offer = button(tr("squid-demo"), demonstrate, icon="play", name="demonstration")
        self.setLayout(column(self._offer, self._notice, gap=8))

    def display(self, view: View, advice: str) -> None:
        self._advice.setText(advice)
        self._notice.setVisible(bool(advice))
        self._offer.setVisible(view.stage == "ready")
        self.setVisible(view.stage == "ready" or bool(advice))
