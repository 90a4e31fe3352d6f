"""Asking where a printed script or a set of cards should go."""

from engine.hidden.setup import Setup

from ....play.registry import game_part
from ....text.words import tr
from ....ui.window.files import save_as
from ....ui.window.stage import Stage
from .printer import Printer


def print_script(stage: Stage, game: str, setup: Setup) -> None:
    printer: Printer = game_part(game, "printer")(setup)
    save_as(stage, tr("file-script"), "nightcall-script.pdf", printer.script)


def print_cards(stage: Stage, game: str, setup: Setup) -> None:
    printer: Printer = game_part(game, "printer")(setup)
    save_as(stage, tr("file-cards"), "nightcall-cards.pdf", printer.cards)
