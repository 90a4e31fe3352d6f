"""The deck: picture cards to switch on and off, the fox ratio, and what to pull from the box."""

from PySide6.QtWidgets import QLayout, QWidget

from engine.fox.deck import in_ratio, sides
from engine.hidden.roles import Deck

from ...hidden.qt.card_picker import CardPicker
from ...hidden.qt.printing.saving import print_cards, print_script
from ...play.host import GameHost
from ...text.names import use_names
from ...text.words import tr
from ...ui.screens.presets import Presets
from ...ui.widgets import kit
from ...ui.widgets.form import Form
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.window.stage import Stage
from ..draft import FoxDraft
from .advisor_panel import AdvisorPanel


class DeckBuilder(QWidget):
    def __init__(self, stage: Stage, host: GameHost, draft: FoxDraft, start: kit.Action) -> None:
        super().__init__()
        self._stage, self._host, self._draft = stage, host, draft
        self._form = form = Form(self, host, draft)
        self._ratio, self._verdict = label("", "title"), label("", "muted")
        self._problem, self._pull = label("", "warning"), label()
        self._advisor = AdvisorPanel(draft.book)
        self._advisor.deck_chosen.connect(self._use)
        self._start = button(tr("setup-start"), start, "primary", name="next")

        pull = column(label(tr("setup-pull"), "heading"), self._pull, STRETCH, gap=2)
        head = column(self._ratio, self._verdict, self._problem, gap=0)
        side = column(head, self._advisor, grow(kit.scrolled(pull)), gap=8, margin=16)
        switches = map(form.switch, ("printed-cards", "alone", "app-deals", "at-once"))
        kit.add(side, column(*switches, gap=2), self._start)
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
            kit.tool("cards", tr("setup-print-cards"), self._print_cards),
            button(tr("setup-saved-decks"), self._shelf, icon="save", name="saved"),
        )
        picker = CardPicker(self._stage, self._host, draft, form, "foxes")
        return column(top, grow(picker), gap=6, margin=14)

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

    def refresh(self) -> None:
        draft = self._draft
        deck, cards = draft.deck, draft.catalogue
        problem, level = draft.problem(self._host), self._form["level"]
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
