"""The deck: picture cards to switch on and off, the fox ratio, and what to pull from the box."""

from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from engine.fox.deck import in_ratio, sides
from engine.hidden.roles import Deck
from engine.hidden.setup import OwnCard

from ...hidden.looks import name_of
from ...hidden.qt.printing.saving import print_cards, print_script
from ...play.host import GameHost
from ...text.names import use_names
from ...text.words import interface_language, tr
from ...ui.screens.presets import Presets
from ...ui.widgets import kit
from ...ui.widgets.art import Picture
from ...ui.widgets.form import Form
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.widgets.theme import px
from ...ui.window.stage import Stage
from ..draft import FoxDraft
from ..own import shelf
from .advisor_panel import AdvisorPanel
from .card_tile import CardTile
from .own.editor import edit_card
from .own.sets import keep, sets_button

_COLUMNS = (10, 11, 12)


class DeckBuilder(QWidget):
    def __init__(self, stage: Stage, host: GameHost, draft: FoxDraft, start: kit.Action) -> None:
        super().__init__()
        self._stage, self._host, self._draft = stage, host, draft
        self._form = form = Form(self, host, draft)
        edits = {card.id: partial(edit_card, stage, host, draft, card) for card in draft.own}
        self._book = book = draft.book
        self._tiles = {
            card: form.checked(f"card-{card}", CardTile(card, book.face(card), edits.get(card)))
            for card in draft.catalogue.specials
        }
        self._fox, self._chicken = (draft.catalogue.plain(fox=fox) for fox in (True, False))
        self._plain = {
            card: label("", "heading", wrap=False) for card in (self._fox, self._chicken)
        }
        self._power = label(tr("setup-hover"), "muted")
        self._power.setMinimumHeight(px(26))
        self._ratio, self._verdict = label("", "title"), label("", "muted")
        self._problem, self._pull = label("", "warning"), label()
        self._advisor = AdvisorPanel(book)
        self._advisor.deck_chosen.connect(self._use)
        self._start = button(tr("setup-start"), start, "primary", name="next")

        pull = column(label(tr("setup-pull"), "heading"), self._pull, STRETCH, gap=2)
        head = column(self._ratio, self._verdict, self._problem, gap=0)
        side = column(head, self._advisor, grow(kit.scrolled(pull)), gap=8, margin=16)
        kit.add(side, column(form.switch("app-deals"), form.switch("alone"), gap=4), self._start)
        whole = row(grow(frame(self._cards())), frame(side, width=374), gap=12)
        self.setLayout(whole)
        host.lobby.edited.connect(self.refresh)
        self.refresh()

    def _cards(self) -> QLayout:
        draft, form = self._draft, self._form
        top = row(label(tr("setup-suggested"), "muted", wrap=False), *form.options("level"), gap=6)
        kit.add(
            top,
            STRETCH,
            kit.tool("print", tr("setup-print-script"), self._print_script),
            kit.tool("dice", tr("setup-print-cards"), self._print_cards),
            button(tr("setup-saved-decks"), self._shelf, icon="save", name="saved"),
        )
        camps, known = column(gap=6), draft.catalogue
        cards = {
            plain: [
                tile for card, tile in self._tiles.items() if known[card].fox == known[plain].fox
            ]
            for plain in self._plain
        }
        # The tiles get narrower only where that saves a row.
        columns = min(_COLUMNS, key=lambda n: sum(ceil(len(each) / n) for each in cards.values()))
        of_foxes = (form.step("foxes", -1), form.step("foxes", 1), STRETCH, *self._own_controls())
        for plain, controls in ((self._fox, of_foxes), (self._chicken, (STRETCH,))):
            head = row(Picture(f"cards/{plain}", 34), self._plain[plain], *controls, gap=6)
            tiles = kit.grid(cards[plain], columns, gap=5)
            for at in range(columns):
                tiles.setColumnStretch(at, 1)
            kit.add(camps, head, grow(tiles, tiles.rowCount()))
        for tile in self._tiles.values():
            tile.pointed_at.connect(self._explain)
        return column(top, grow(kit.scrolled(camps)), self._power, gap=6, margin=14)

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
        card = shelf.placed(gone, draft.own)
        draft.change(deleted=None)
        draft.offer({*draft.own, card})
        keep(self._stage, self._host, card)
        self._stage.rebuild()

    def _use(self, deck: Deck) -> None:
        if any(card not in self._draft.catalogue for card in deck):
            self._stage.notify(tr("own-gone"))
        self._draft.use_deck(deck)

    def _shelf(self) -> None:
        title = tr("setup-saved-decks")
        presets = Presets(self._host.library, "decks", tuple[str, ...], self._draft.deck, self._use)
        presets.open(self._stage, title)

    def _print_script(self) -> None:
        print_script(self._stage, "fox", self._draft.setup())

    def _print_cards(self) -> None:
        print_cards(self._stage, "fox", self._draft.setup())

    def _explain(self, card: str) -> None:
        face, shown = self._book.face(card), self._power
        text = tr("setup-rule-is", rule=face.name, value=face.power)
        # A long text would push the tile out from under the pointer. Its tooltip has all of it.
        if self._draft.catalogue[card].own:
            text = shown.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, shown.width())
        shown.setText(text)

    def refresh(self) -> None:
        draft = self._draft
        deck, cards = draft.deck, draft.catalogue
        problem, level = draft.problem(self._host), self._form["level"]
        for card, shown in self._plain.items():
            shown.setText(tr(f"setup-plain-{card}", count=deck.count(card)))
        foxes, chickens = sides(deck, cards)
        self._ratio.setText(level.title)
        ratio = f"{chickens / foxes:.1f}" if foxes else "–"
        self._verdict.setText(tr("setup-ratio", ratio=ratio, fine=in_ratio(deck, cards)))
        self._verdict.setVisible(not problem)
        kit.relabel(self._problem, problem)
        use_names(draft.names)
        kit.relabel(self._pull, level.note)
        self._start.setEnabled(not problem)
        self._advisor.advise(None if problem else deck, draft.rules, draft.own)
