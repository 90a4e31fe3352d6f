"""The advisor's corner of the deck builder."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from engine.fox.cards import PRINTED
from engine.fox.own_cards import catalogue_with
from engine.fox.setup import HouseRules
from engine.fox.simulation import Trial
from engine.fox.swaps import OFFERED, Swap
from engine.hidden.roles import Deck
from engine.hidden.setup import OwnCard

from ...hidden.card_book import CardBook
from ...text.words import tr
from ...ui.widgets import kit
from ...ui.widgets.art import Picture
from ...ui.widgets.labels import OneLine
from ...ui.widgets.theme import colours, px
from ..advisor import wording
from ..advisor.advice import GAMES, Advice, Consultation, dealt
from .advisor_chart import Chart

_GLANCE_MS = 80
_SWAP_HEIGHT, _GAP = 30, 4


class AdvisorPanel(QWidget):
    """Its height never changes while it thinks, so nothing moves under the pointer."""

    deck_chosen = Signal(object)

    def __init__(self, book: CardBook) -> None:
        super().__init__()
        self._book = book
        self.setObjectName("advisor")
        self.consultation: Consultation | None = None
        self.advice: Advice | None = None
        self._chart = Chart()
        self._nights = OneLine()
        self._estimate = OneLine(look="small")
        # An empty label is not quite as tall as a full one.
        self._nights.setFixedHeight(px(22))
        self._estimate.setFixedHeight(px(19))
        self._swaps = kit.column(gap=_GAP)
        swaps = kit.frame(self._swaps, "")
        swaps.setFixedHeight(OFFERED * px(_SWAP_HEIGHT) + px(_GAP))
        title = OneLine(tr("advisor-title"), "heading")
        parts = kit.column(title, self._chart, self._nights, self._estimate, 2, swaps, gap=_GAP)
        self._body = kit.frame(parts, "")
        self.setLayout(kit.column(self._body))
        self._body.hide()
        # The panel looks for news, since a thread must not call a widget that may be gone.
        self._timer = QTimer(self, interval=_GLANCE_MS)
        self._timer.timeout.connect(self._glance)

    def advise(self, deck: Deck | None, rules: HouseRules, own: Sequence[OwnCard] = ()) -> None:
        """Drop the last question and ask about this deck. None shows nothing."""
        trial = None
        if deck is not None:
            used = dealt(own, deck)
            trial = Trial(catalogue_with(used, PRINTED).in_box_order(deck), rules, own_cards=used)
        if asked := self.consultation:
            if asked.trial == trial and not asked.advice.failed:
                return
            asked.cancel()
            self.destroyed.disconnect(asked.cancel)
        self.consultation = self.advice = None
        self._timer.stop()
        self._body.setVisible(trial is not None)
        if trial is not None:
            self.consultation = Consultation(trial)
            self.destroyed.connect(self.consultation.cancel)
            self._timer.start()
            self._glance()

    def _glance(self) -> None:
        if self.consultation is None or (advice := self.consultation.advice) == self.advice:
            return
        self.advice, odds = advice, advice.odds
        if advice.final:
            self._timer.stop()
        self._chart.show_odds(odds)
        self._nights.setText(wording.nights(odds) if odds.games else "")
        self._estimate.setText(tr("advisor-estimate", games=odds.games) if odds.games else "")
        kit.clear(self._swaps)
        offers = [self._offer(swap, at) for at, swap in enumerate(advice.swaps or ())]
        status = wording.unjudged(self.consultation.trial) or _status(advice)
        kit.add(self._swaps, *(offers or [kit.label(status, "muted")]))
        self._swaps.setAlignment(Qt.AlignmentFlag.AlignTop)

    def _offer(self, swap: Swap, at: int) -> QWidget:
        cards = {"out": self._book.name(swap.take_out), "new": self._book.name(swap.put_in)}
        shares = {side: wording.percent(swap.odds.share(side)) for side in ("foxes", "chickens")}
        offer = kit.button("", lambda: self.deck_chosen.emit(swap.deck), name=f"advisor-swap-{at}")
        kit.describe(offer, tr("advisor-swap-about", **cards, **shares))
        offer.setFixedHeight(px(_SWAP_HEIGHT))
        face = kit.row(
            Picture("icons/swap", 16, colour=colours().accent), gap=6, margin=(8, 0, 8, 0)
        )
        face.addWidget(OneLine(tr("advisor-swap", **cards)), 1)
        face.addWidget(kit.label(tr("advisor-swap-odds", **shares), "small", wrap=False))
        offer.setLayout(face)
        return offer


def _status(advice: Advice) -> str:
    if advice.failed:
        return tr("advisor-failed")
    if advice.odds.games < GAMES:
        return tr("advisor-playing")
    if not advice.odds.favoured:
        return tr("advisor-even")
    return tr("advisor-no-swap" if advice.final else "advisor-searching")
