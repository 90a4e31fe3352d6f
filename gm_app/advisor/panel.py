"""The advisor's corner of the deck builder."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.fox.deck import Deck
from engine.fox.table import HouseRules


class AdvisorPanel(QWidget):
    deck_chosen = Signal(object)

    def advise(self, deck: Deck | None, rules: HouseRules) -> None:
        self._asked = deck, rules
