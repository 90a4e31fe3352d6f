"""What each card of this deck does, the house rules, and the keys."""

from collections.abc import Iterable

from PySide6.QtWidgets import QLayout

from engine.hidden.views import View

from ...text.words import keys_of, tr
from ...ui.widgets.art import Picture
from ...ui.widgets.kit import STRETCH, add, column, grid, grow, label, row, scrolled
from ...ui.window.stage import Stage
from ..card_book import Face
from ..kind import kind_of
from ..wording import Wording


def show_reference(stage: Stage, view: View) -> None:
    words, rules = Wording.at(view), kind_of(view).rules_in_words(view.setup)
    dealt = [view.cards[card] for card in dict.fromkeys(view.deck)]
    faces = [(card.ability.step, words.book.face(card.id)) for card in dealt]
    cards = _cards(face._replace(name=words.titled(step, face.name)) for step, face in faces)
    keys = [tr(key) for key in keys_of("hidden") if key.startswith("hidden-key-")]
    notes = [
        column(label(tr(title), "heading"), label("\n".join(texts), "muted"), STRETCH, gap=4)
        for title, texts in (("setup-rules", rules), ("hidden-keys", keys))
    ]
    below = row(*notes, gap=20)
    for grid_column in (0, 1):
        below.setStretch(grid_column, 1)
    body = column(scrolled(column(cards, 8, below, STRETCH)))
    stage.open_sheet(tr("hidden-reference"), body, width=1080, height=680)


def show_powers(stage: Stage, dealt: Iterable[Face], others: Iterable[Face]) -> None:
    """While a deck is being made."""
    parts = column()
    for title, faces in (("setup-in-the-deck", dealt), ("setup-not-in-the-deck", others)):
        if cards := list(faces):
            add(parts, label(tr(title), "heading"), _cards(cards), 8)
    add(parts, STRETCH)
    stage.open_sheet(tr("setup-powers"), column(scrolled(parts)), width=1080, height=680)


def _cards(faces: Iterable[Face]) -> QLayout:
    cards = grid(map(_entry, faces), 2, gap=10)
    for grid_column in (0, 1):
        cards.setColumnStretch(grid_column, 1)
    return cards


def _entry(face: Face) -> QLayout:
    about = column(label(face.name, "accent"), label(face.power), STRETCH, gap=0)
    return row(column(Picture(face.art, 48), STRETCH), grow(about))
