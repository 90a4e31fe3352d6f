"""The deck: picture cards to switch on and off, the fox ratio, and what to pull from the box."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QSizePolicy, QWidget

from engine.fox.cards import CARDS, SPECIALS
from engine.fox.deck import Deck, in_ratio, sides
from engine.questions import Refused

from ...play.host import GameHost
from ...text.names import use_names
from ...text.words import refusal, tr
from ...ui.screens.presets import Presets
from ...ui.widgets import art, kit
from ...ui.widgets.art import Picture
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.widgets.paint import CENTRE, disc, inset, pen, slab
from ...ui.widgets.theme import colours, font, px
from ...ui.window.stage import Stage
from ..box_cards import pull_list
from ..decks import LEVELS
from ..draft import DEALS, Draft
from .advisor_panel import AdvisorPanel
from .printing.saving import print_cards, print_script

_COLUMNS = 10


class CardTile(QAbstractButton):
    pointed_at = Signal(str)

    def __init__(self, card: str) -> None:
        super().__init__()
        self._card = card
        self.setObjectName(f"card-{card}")
        self.setCheckable(True)
        self.setText(tr(f"card-{card}"))
        self.setAccessibleDescription(tr(f"power-{card}"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(px(96))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed_at.emit(self._card)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, on = colours(), self.isChecked()
        area = inset(QRectF(self.rect()), 1)
        size = min(area.width() - px(14), area.height() - px(50))
        top = max(px(6), (area.height() - size - px(54)) / 2)
        face = QRectF(area.center().x() - size / 2, top, size, size)
        words = QRectF(
            px(3), face.bottom(), self.width() - 2 * px(3), area.bottom() - face.bottom()
        )
        edge = shades.text if self.hasFocus() else shades.accent if on else shades.raised
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            slab(painter, area, shades.raised if on else shades.panel, px(10), pen(edge, px(2)))
            painter.setOpacity(1 if on else 0.65)
            art.draw(painter, f"cards/{self._card}", face)
            painter.setOpacity(1)
            painter.setFont(self._type(words.width()))
            painter.setPen(QColor(shades.text if on else shades.muted))
            painter.drawText(words, CENTRE | Qt.TextFlag.TextWordWrap, self.text())
            if on:
                tick = QRectF(area.right() - px(21), px(4), px(18), px(18))
                disc(painter, tick.center(), px(9), shades.accent)
                art.draw(painter, "icons/check", inset(tick, 3), shades.on_accent)

    def _type(self, width: float) -> QFont:
        """Small enough for the longest word, which in Chinese is the whole name."""
        face = font(px(12), bold=self.isChecked())
        widest = max(map(QFontMetricsF(face).horizontalAdvance, self.text().split()))
        return font(int(px(12) * min(1, width / widest)), bold=self.isChecked())


class DeckBuilder(QWidget):
    changed = Signal()

    def __init__(self, stage: Stage, host: GameHost, draft: Draft, start: kit.Action) -> None:
        super().__init__()
        self._stage, self._library, self._draft = stage, host.library, draft
        self._lobby = host.lobby
        self._tiles = {card: CardTile(card) for card in SPECIALS}
        self._levels = {
            level: kit.toggle(tr(f"setup-{level}"), partial(self._suggest, level), name=level)
            for level in LEVELS
        }
        self._plain = {card: label("", "heading", wrap=False) for card in ("fox", "chicken")}
        self._fewer = kit.tool("minus", tr("setup-fewer-foxes"), self._edit(draft.add_foxes, -1))
        self._more = kit.tool("plus", tr("setup-more-foxes"), self._edit(draft.add_foxes, 1))
        self._power = label(tr("setup-hover"), "muted")
        self._power.setMinimumHeight(px(26))
        self._ratio, self._verdict = label("", "title"), label("", "muted")
        self._problem, self._pull = label("", "warning"), label()
        self._advisor = AdvisorPanel()
        self._advisor.deck_chosen.connect(self._use)
        self._start = button(tr("setup-start"), start, "primary", name="next")

        self._deals = {
            deal: kit.switch(tr(f"setup-{name}"), False, partial(self._deal, deal), name=name)
            for deal, name in (("app", "app-deals"), ("alone", "alone"))
        }
        pull = column(label(tr("setup-pull"), "heading"), self._pull, STRETCH, gap=2)
        head = column(self._ratio, self._verdict, self._problem, gap=0)
        side = column(head, self._advisor, grow(kit.scrolled(pull)), gap=8, margin=16)
        kit.add(side, column(*self._deals.values(), gap=0), self._start)
        whole = row(grow(frame(self._cards())), frame(side, width=374), gap=12)
        self.setLayout(whole)
        self.refresh()

    def _cards(self) -> QLayout:
        stage, draft = self._stage, self._draft
        top = row(label(tr("setup-suggested"), "muted", wrap=False), *self._levels.values(), gap=6)
        kit.add(
            top,
            STRETCH,
            kit.tool("print", tr("setup-print-script"), self._print_script),
            kit.tool("dice", tr("setup-print-cards"), lambda: print_cards(stage, draft.deck)),
            button(tr("setup-saved-decks"), self._shelf, icon="save", name="saved"),
        )
        whole = column(top, gap=6, margin=14)
        for plain, controls in (("fox", (self._fewer, self._more)), ("chicken", ())):
            head = row(Picture(f"cards/{plain}", 34), self._plain[plain], *controls, STRETCH, gap=6)
            cards = [card for card in SPECIALS if CARDS[card].fox == CARDS[plain].fox]
            tiles = kit.grid(map(self._tiles.__getitem__, cards), _COLUMNS, gap=5)
            kit.add(whole, head, grow(tiles, tiles.rowCount()))
        for card, tile in self._tiles.items():
            tile.clicked.connect(self._edit(draft.toggle, card))
            tile.pointed_at.connect(self._explain)
        whole.addWidget(self._power)
        return whole

    def _edit(self, change: Callable[..., object], *values: object) -> kit.Action:
        def edit() -> None:
            change(*values)
            self.refresh()

        return edit

    def _suggest(self, level: str) -> None:
        self._draft.level = level
        self.refresh()

    def _use(self, deck: Deck) -> None:
        self._draft.use_deck(deck)
        self.refresh()

    def _deal(self, deal: str, on: bool) -> None:
        self._draft.deal = deal if on else DEALS[DEALS.index(deal) - 1]
        self.refresh()

    def _shelf(self) -> None:
        title = tr("setup-saved-decks")
        presets = Presets(self._library, "decks", tuple[str, ...], self._draft.deck, self._use)
        presets.open(self._stage, title)

    def _print_script(self) -> None:
        print_script(self._stage, self._draft.deck, self._draft.setup().rules)

    def _explain(self, card: str) -> None:
        self._power.setText(tr("setup-rule-is", rule=tr(f"card-{card}"), value=tr(f"power-{card}")))

    def refresh(self) -> None:
        draft = self._draft
        deck = draft.deck
        try:
            draft.check(self._lobby.names)
        except Refused as error:
            problem = refusal(error)
        else:
            problem = ""
        for card, tile in self._tiles.items():
            tile.setChecked(card in deck)
        for level, control in self._levels.items():
            control.setChecked(level == draft.level)
        for card, shown in self._plain.items():
            shown.setText(tr(f"setup-plain-{card}", count=deck.count(card)))
        for deal, switch in self._deals.items():
            with QSignalBlocker(switch):
                switch.setChecked(draft.deal in (deal, "alone"))
        self._fewer.setEnabled("fox" in deck)
        self._more.setEnabled("chicken" in deck)
        foxes, chickens = sides(deck)
        self._ratio.setText(tr("setup-sides", foxes=foxes, chickens=chickens))
        ratio = f"{chickens / foxes:.1f}" if foxes else "–"
        self._verdict.setText(tr("setup-ratio", ratio=ratio, fine=in_ratio(deck)))
        self._verdict.setVisible(not problem)
        kit.relabel(self._problem, problem)
        use_names(draft.names)
        pulled = pull_list(deck) if draft.deal == "box" else [tr("setup-pull-nothing")]
        kit.relabel(self._pull, "\n".join(pulled))
        self.changed.emit()
        self._start.setEnabled(not problem)
        self._advisor.advise(None if problem else deck, draft.rules)
