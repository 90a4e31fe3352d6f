"""A card in the editor, and its way into the library and the deck."""

from dataclasses import dataclass, replace
from typing import Any

from engine.hidden.setup import OwnCard

from ...text.words import interface_language, tr
from ..draft import HiddenDraft
from ..looks import tidied, what_it_does
from . import shelf


@dataclass
class Making:
    """`card` is the `original` as it has been edited. One that has never been saved has no id."""

    draft: HiddenDraft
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
        if not deed:
            self.change(deed="", step="", once=False, picks_self=False)
            return
        workshop = self.draft.workshop
        steps = [model.step for model in workshop.models.values() if model.deed == deed]
        fallback = self.card.step or workshop.rules.deeds[deed][0]
        self.change(deed=deed, step=next(iter(steps), fallback))

    def steps_like(self, step: str) -> list[str]:
        """Those that have its name, and that the card's deed allows."""
        workshop = self.draft.workshop
        allowed = workshop.rules.deeds.get(self.card.deed, ())
        return [each for each in allowed if workshop.step_name(each) == workshop.step_name(step)]

    def call_around(self, step: str) -> None:
        steps = self.steps_like(step)
        if self.card.step not in steps:
            self.change(step=steps[-1])

    @property
    def tidy(self) -> OwnCard:
        return replace(self.card, name=tidied(self.card.name), text=tidied(self.card.text))

    @property
    def others(self) -> list[OwnCard]:
        return [card for card in self.draft.own if card.id != self.card.id]

    def problem(self) -> str:
        if not self.tidy.name:
            return tr("own-needs-name")
        taken = shelf.taken_name(self.tidy, self.others, self.draft.workshop)
        return tr("own-name-taken", name=taken) if taken else ""

    def in_words(self) -> list[str]:
        card, workshop = self.card, self.draft.workshop
        said = [workshop.side_in_words(card.side), what_it_does(card, interface_language())]
        if card.step:
            said.append(workshop.step_in_words(card.step))
        return said

    def finish(self) -> OwnCard:
        """Offer it in the draft. A new one goes into the deck, which is what it was made for."""
        card, draft = self.tidy, self.draft
        new, dealt = not card.id, card.id in draft.deck
        if new:
            card = replace(
                card, id=shelf.free_id(card.name.get("en", ""), draft.own, draft.workshop)
            )
        draft.workshop.rules.check_one(card)
        # Out and in again, so that it takes a plain card's place on the side that it now has.
        if dealt:
            draft.toggle(card.id)
        draft.offer((*self.others, card))
        if new or dealt:
            draft.toggle(card.id)
        return card
