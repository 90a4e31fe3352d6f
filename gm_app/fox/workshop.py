"""The cards that a table may make for Fox & Chicken."""

from dataclasses import replace

from engine.fox.cards import CHICKENS, FOXES, PRINTED, Cards
from engine.fox.own_cards import OWN_CARDS, catalogue_with, look_alike
from engine.fox.setup import FoxSetup
from engine.hidden.setup import OwnCard

from ..folders import PLAIN_PICTURE, RESOURCES
from ..hidden.own.workshop import Workshop
from ..text.lines import Line
from ..text.words import tr
from .narration import call_of
from .wording import FoxWording

EXAMPLE = RESOURCES / "farm-friends.json"
_MODELS = {
    card.id: replace(alike, picture=f"cards/{card.id}")
    for card in PRINTED.values()
    if (alike := look_alike(card, ""))
}


class FoxWorkshop(Workshop):
    game = "fox"
    rules = OWN_CARDS
    printed = PRINTED
    faces = FoxWording.printed
    shelf = "cards"
    blank = OwnCard("", CHICKENS, picture=PLAIN_PICTURE)
    models = _MODELS
    example = EXAMPLE

    def catalogue_with(self, own: tuple[OwnCard, ...]) -> Cards:
        return catalogue_with(own, PRINTED)

    def side_names(self) -> dict[str, str]:
        return {side: tr(f"fox-side-{side}-title") for side in (CHICKENS, FOXES)}

    def step_name(self, step: str) -> str:
        early = step < PRINTED.pack_ability.step
        return tr("own-before-foxes" if early else "own-after-foxes")

    def side_in_words(self, side: str) -> str:
        return tr("own-on-side", side=side)

    def step_in_words(self, step: str) -> str:
        return tr("own-called-after", role=tr(f"card-{PRINTED.called_in[step]}"))

    def call_of(self, card: OwnCard, setup: FoxSetup) -> Line:
        return call_of(card.id, replace(setup, own_cards=(card,)))


WORKSHOP = FoxWorkshop()
