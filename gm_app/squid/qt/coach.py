"""The coach of the sample series, under the panel."""

from PySide6.QtWidgets import QFrame

from ...ui.widgets.kit import label, row


class Coach(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "notice")
        self.setObjectName("coach")
        self._advice = label()
        self.setLayout(row(self._advice, margin=10))
        self.hide()

    def display(self, advice: str) -> None:
        self._advice.setText(advice)
        self.setVisible(bool(advice))
