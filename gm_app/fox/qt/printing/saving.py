"""Asking where a printed script or a set of cards should go."""

from engine.fox.cards import Catalogue
from engine.fox.deck import Deck
from engine.fox.table import HouseRules

from ....text.words import tr
from ....ui.window.files import save_as
from ....ui.window.stage import Stage
from .cards import cards_pdf
from .script import script_pdf


def print_script(stage: Stage, deck: Deck, rules: HouseRules, cards: Catalogue) -> None:
    save_as(
        stage, tr("file-script"), "nightcall-script.pdf", lambda: script_pdf(deck, rules, cards)
    )


def print_cards(stage: Stage, deck: Deck, cards: Catalogue) -> None:
    save_as(stage, tr("file-cards"), "nightcall-cards.pdf", lambda: cards_pdf(deck, cards))
