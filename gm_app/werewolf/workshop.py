"""The cards that a table may make for Werewolf, so that a rare role can be called."""

from engine.hidden.setup import OwnCard
from engine.werewolf.cards import PRINTED, WOLVES, Cards
from engine.werewolf.own_cards import GODS, OWN_CARDS, VILLAGERS, catalogue_with
from engine.werewolf.setup import WerewolfSetup

from ..folders import PLAIN_PICTURE
from ..hidden.own.workshop import Workshop
from ..text.lines import Line, line
from ..text.words import tr
from .cards import PRINTED_FACES, book_of


class WerewolfWorkshop(Workshop):
    game = "werewolf"
    rules = OWN_CARDS
    printed = PRINTED
    faces = PRINTED_FACES
    shelf = "werewolf-cards"
    blank = OwnCard("", GODS, picture=PLAIN_PICTURE)

    def catalogue_with(self, own: tuple[OwnCard, ...]) -> Cards:
        return catalogue_with(own)

    def side_names(self) -> dict[str, str]:
        return {side: tr("wolfsetup-own-side", side=side) for side in (GODS, VILLAGERS, WOLVES)}

    def step_name(self, step: str) -> str:
        return tr("wolfsetup-own-step", step=step)

    def side_in_words(self, side: str) -> str:
        return tr("wolfsetup-own-on-side", side=side)

    def step_in_words(self, step: str) -> str:
        return tr("wolfsetup-own-called", step=step)

    def call_of(self, card: OwnCard, setup: WerewolfSetup) -> Line:
        wake = book_of((card,)).phrase("say-wake", card.id)
        style = "brief" if setup.rules.brisk else "ask"
        return line(wake, f"say-{style}-own-{card.deed}") if card.deed else line(wake)


WORKSHOP = WerewolfWorkshop()
