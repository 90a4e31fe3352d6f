"""Every special card as a tile to switch on or off, under the plain card whose place it takes."""

from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from engine.hidden.setup import OwnCard

from ...play.host import GameHost
from ...text.words import interface_language, tr
from ...ui.widgets import kit
from ...ui.widgets.art import Picture
from ...ui.widgets.form import Form
from ...ui.widgets.kit import STRETCH, button, column, grow, label, row
from ...ui.widgets.theme import px
from ...ui.window.stage import Stage
from ..draft import HiddenDraft
from ..looks import name_of
from ..own import shelf
from .card_tile import CardTile
from .own.editor import edit_card
from .own.sets import keep, sets_button
from .reference import show_powers

_COLUMNS = (9, 10, 11, 12)
# If no printed name is longer, the tiles have room for larger type.
_SHORT_NAME = 4


class CardPicker(QWidget):
    """`counter` is the name of the field that counts the pack's plain cards."""

    def __init__(
        self, stage: Stage, host: GameHost, draft: HiddenDraft, form: Form, counter: str
    ) -> None:
        super().__init__()
        self._stage, self._host, self._draft = stage, host, draft
        self._book = book = draft.book
        known = draft.catalogue
        of_the_pack, of_the_rest = (known.plain_card(in_pack=each) for each in (True, False))
        self._plain = {
            card: label("", "heading", wrap=False) for card in (of_the_pack, of_the_rest)
        }
        self._power = label(tr("setup-hover"), "muted")
        self._power.setMinimumHeight(px(26))

        edits = {card.id: partial(edit_card, stage, host, draft, card) for card in draft.own}
        short = all(len(book.name(card)) <= _SHORT_NAME for card in draft.workshop.printed)
        type_size = 15 if short else 12
        tiles: dict[str, list[CardTile]] = {of_the_pack: [], of_the_rest: []}
        for card in known.specials:
            tile = CardTile(card, book.face(card), type_size, edits.get(card))
            form.checked(f"card-{card}", tile)
            tile.pointed_at.connect(self._explain)
            with_the_pack = known[card].side == known[of_the_pack].side
            tiles[of_the_pack if with_the_pack else of_the_rest].append(tile)
        # The tiles get narrower only where that saves a row.
        columns = min(_COLUMNS, key=lambda n: sum(ceil(len(each) / n) for each in tiles.values()))
        counting = (form.step(counter, -1), form.step(counter, 1), STRETCH, *self._own_controls())
        powers = button(tr("setup-powers"), self._show_powers, "quiet", icon="book", name="powers")
        camps = column(gap=6)
        for plain, controls in ((of_the_pack, counting), (of_the_rest, (STRETCH, powers))):
            head = row(Picture(book.art(plain), 34), self._plain[plain], *controls, gap=6)
            grid = kit.grid(tiles[plain], columns, gap=5)
            for at in range(columns):
                grid.setColumnStretch(at, 1)
            kit.add(camps, head, grow(grid, grid.rowCount()))
        self.setLayout(column(grow(kit.scrolled(camps)), self._power, gap=6))
        host.lobby.edited.connect(self._count)
        self._count()

    def _own_controls(self) -> list[QWidget]:
        stage, host, draft = self._stage, self._host, self._draft
        make = button(
            tr("own-make"),
            partial(edit_card, stage, host, draft),
            "quiet",
            icon="plus",
            name="make-card",
        )
        controls = [make, sets_button(stage, host, draft)]
        if (gone := draft.deleted) and len(draft.own) < shelf.MOST_KEPT:
            text = tr("own-bring-back", name=name_of(gone, interface_language()))
            controls.insert(
                0, button(text, partial(self._bring_back, gone), icon="undo", name="bring-back")
            )
        return controls

    def _bring_back(self, gone: OwnCard) -> None:
        draft = self._draft
        card = shelf.placed(gone, draft.own, draft.workshop)
        draft.change(deleted=None)
        draft.offer({*draft.own, card})
        keep(self._stage, self._host, draft.workshop, card)
        self._stage.rebuild()

    def _show_powers(self) -> None:
        deck, cards, face = self._draft.deck, self._draft.catalogue, self._book.face
        dealt = (face(card) for card in cards if card in deck)
        show_powers(self._stage, dealt, (face(card) for card in cards if card not in deck))

    def _explain(self, card: str) -> None:
        face, shown = self._book.face(card), self._power
        text = tr("setup-rule-is", rule=face.name, value=face.power)
        # A long text would push the tile out from under the pointer. Its tooltip has all of it.
        if self._draft.catalogue[card].own:
            text = shown.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, shown.width())
        shown.setText(text)

    def _count(self) -> None:
        deck = self._draft.deck
        for card, shown in self._plain.items():
            shown.setText(self._book.counted(card, deck.count(card)))
