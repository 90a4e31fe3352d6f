"""What each card of this deck does, the house rules, and the keys."""

from PySide6.QtWidgets import QLayout

from engine.hidden.views import View

from ...text.words import keys_of, tr
from ...ui.widgets.art import Picture
from ...ui.widgets.kit import STRETCH, column, grid, grow, label, row, scrolled
from ...ui.window.stage import Stage
from ..kind import kind_of
from ..wording import Wording


def show_reference(stage: Stage, view: View) -> None:
    words, rules = Wording.at(view), kind_of(view).rules_in_words(view.setup)
    dealt = [view.cards[card] for card in dict.fromkeys(view.deck)]
    cards = grid((_entry(words, card.id, card.ability.step) for card in dealt), 2, gap=10)
    keys = [tr(key) for key in keys_of("hidden") if key.startswith("hidden-key-")]
    notes = [
        column(label(tr(title), "heading"), label("\n".join(texts), "muted"), STRETCH, gap=4)
        for title, texts in (("setup-rules", rules), ("hidden-keys", keys))
    ]
    below = row(*notes, gap=20)
    for grid_column in (0, 1):
        cards.setColumnStretch(grid_column, 1)
        below.setStretch(grid_column, 1)
    body = column(scrolled(column(cards, 8, below, STRETCH)))
    stage.open_sheet(tr("hidden-reference"), body, width=1080, height=680)


def _entry(words: Wording, card: str, step: str) -> QLayout:
    face = words.book.face(card)
    name = words.titled(step, face.name)
    about = column(label(name, "accent"), label(face.power), STRETCH, gap=0)
    return row(column(Picture(face.art, 48), STRETCH), grow(about))
