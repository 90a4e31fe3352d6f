"""A card in the editor, and its way into the library and the deck."""

from dataclasses import dataclass, replace
from typing import Any

from engine.fox.cards import PRINTED
from engine.fox.own_cards import DEEDS, OWN_CARDS, look_alike
from engine.hidden.setup import OwnCard

from ...folders import PLAIN_PICTURE, RESOURCES
from ...hidden.looks import tidied, what_it_does
from ...text.words import interface_language, tr
from ..draft import FoxDraft
from . import shelf

BLANK = OwnCard("", "chickens", picture=PLAIN_PICTURE)
# The printed cards that one may start from.
MODELS = {
    card.id: replace(alike, picture=f"cards/{card.id}")
    for card in PRINTED.values()
    if (alike := look_alike(card, ""))
}


def our_pictures() -> tuple[str, ...]:
    farm = sorted(f"farm/{path.stem}" for path in (RESOURCES / "art/farm").glob("*.svg"))
    return (*dict.fromkeys((PLAIN_PICTURE, *farm)), *(f"cards/{card}" for card in PRINTED))


@dataclass
class Making:
    """`card` is the `original` as it has been edited. One that has never been saved has no id."""

    draft: FoxDraft
    original: OwnCard
    card: OwnCard

    @property
    def changed(self) -> bool:
        return self.card != self.original and self.tidy != self.original

    def change(self, **parts: Any) -> None:
        self.card = replace(self.card, **parts)

    def start_from(self, model: OwnCard) -> None:
        """What has been typed stays, and so does a picture from a file."""
        card = self.card
        picture = card.picture if card.picture.startswith("data:") else model.picture
        self.card = replace(model, id=card.id, name=card.name, text=card.text, picture=picture)

    def give_deed(self, deed: str) -> None:
        """It moves to the step of a printed card that does the same."""
        steps = [model.step for model in MODELS.values() if model.deed == deed]
        self.change(deed=deed, step=next(iter(steps), self.card.step or DEEDS["by_hand"][0]))
        if not deed:
            self.change(step="", once=False, picks_self=False)

    @property
    def tidy(self) -> OwnCard:
        return replace(self.card, name=tidied(self.card.name), text=tidied(self.card.text))

    @property
    def others(self) -> list[OwnCard]:
        return [card for card in self.draft.own if card.id != self.card.id]

    def problem(self) -> str:
        if not self.tidy.name:
            return tr("own-needs-name")
        taken = shelf.taken_name(self.tidy, self.others)
        return tr("own-name-taken", name=taken) if taken else ""

    def in_words(self) -> list[str]:
        card = self.card
        said = [tr("own-on-side", side=card.side), what_it_does(card, interface_language())]
        if card.step:
            before = tr(f"card-{PRINTED.called_in[card.step]}")
            said.append(tr("own-called-after", step=card.step, role=before))
        return said

    def finish(self) -> OwnCard:
        """Offer it in the draft. A new one goes into the deck, which is what it was made for."""
        card, draft = self.tidy, self.draft
        new, dealt = not card.id, card.id in draft.deck
        if new:
            card = replace(card, id=shelf.free_id(card.name.get("en", ""), draft.own))
        OWN_CARDS.check_one(card)
        # Out and in again, so that it takes a plain card's place on the side that it now has.
        if dealt:
            draft.toggle(card.id)
        draft.offer((*self.others, card))
        if new or dealt:
            draft.toggle(card.id)
        return card
