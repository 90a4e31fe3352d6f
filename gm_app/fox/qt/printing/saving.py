"""Asking where a printed script or a set of cards should go."""

from engine.fox.setup import FoxSetup

from ....text.words import tr
from ....ui.window.files import save_as
from ....ui.window.stage import Stage
from .cards import cards_pdf
from .script import script_pdf


def print_script(stage: Stage, setup: FoxSetup) -> None:
    save_as(stage, tr("file-script"), "nightcall-script.pdf", lambda: script_pdf(setup))


def print_cards(stage: Stage, setup: FoxSetup) -> None:
    save_as(stage, tr("file-cards"), "nightcall-cards.pdf", lambda: cards_pdf(setup))
