"""What each card of this deck does, the house rules, and the keys."""

from PySide6.QtWidgets import QLayout

from engine.fox.cards import Card
from engine.fox.table import Table

from ...text.words import keys_of, tr
from ...ui.widgets.art import Picture
from ...ui.widgets.kit import STRETCH, column, grid, grow, label, row, scrolled
from ...ui.window.stage import Stage
from ..wording import letter
from .house_rules import in_words


def show_reference(stage: Stage, table: Table) -> None:
    cards = grid((_entry(table.cards[card]) for card in dict.fromkeys(table.deck)), 2, gap=10)
    keys = [tr(key) for key in keys_of("fox") if key.startswith("fox-key-")]
    notes = [
        column(label(tr(title), "heading"), label("\n".join(texts), "muted"), STRETCH, gap=4)
        for title, texts in (("setup-rules", in_words(table.rules)), ("fox-keys", keys))
    ]
    below = row(*notes, gap=20)
    for grid_column in (0, 1):
        cards.setColumnStretch(grid_column, 1)
        below.setStretch(grid_column, 1)
    body = column(scrolled(column(cards, 8, below, STRETCH)))
    stage.open_sheet(tr("fox-reference"), body, width=1080, height=680)


def _entry(rules: Card) -> QLayout:
    card = rules.id
    name = " · ".join(filter(None, (letter(rules.step), tr(f"card-{card}"))))
    about = column(label(name, "accent"), label(tr(f"power-{card}")), STRETCH, gap=0)
    return row(column(Picture(f"cards/{card}", 48), STRETCH), grow(about))
