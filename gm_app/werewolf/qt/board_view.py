"""The board in hand: its name, its rules in a line, and its cards laid out face up."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from engine.werewolf.cards import GOD

from ...hidden.card_book import Face
from ...play.fields import Display
from ...play.host import GameHost
from ...text.names import HARD_SPACE
from ...text.words import tr
from ...ui.widgets import art, kit
from ...ui.widgets.form import Form
from ...ui.widgets.kit import column, grow, label, row
from ...ui.widgets.labels import OneLine
from ...ui.widgets.paint import around, inset, pen, slab, write
from ...ui.widgets.theme import colours, faded, font, px
from ..draft import WerewolfDraft
from ..usual_rules import BETWEEN_RULES

# In a larger deck, or with no room, the plain cards lie in piles.
_MOST_LAID_SINGLY, _NARROWEST_SINGLY = 18, 90
_SHAPE, _WIDEST = 1.32, 170


class BoardView(QWidget):
    """`tools` go beside the name."""

    def __init__(self, host: GameHost, draft: WerewolfDraft, form: Form, *tools: QWidget) -> None:
        super().__init__()
        self._host, self._draft = host, draft
        self._name, self._sides = (
            OneLine("", "display" if tools else "title"),
            OneLine("", "accent"),
        )
        self._rules, self._problem = label("", "large" if tools else "muted"), label("", "warning")
        self._name.setObjectName("board-title")
        self._rules.setObjectName("board-rules")
        self.spread = Spread()
        head = row(grow(self._name), *tools, gap=4)
        words = column(head, self._sides, self._rules, self._problem, gap=2)
        self.setLayout(column(words, grow(self.spread), gap=8))
        form.follow("deck", self, self._show)

    def _show(self, board: Display) -> None:
        draft, shades = self._draft, colours()
        cards, book = draft.catalogue, draft.book

        def colour(card: str) -> str:
            of_the_good = shades.accent if cards.has(card, GOD) else shades.good
            return shades.danger if cards.is_wolf(card) else of_the_good

        self._name.setText(board.title)
        self._sides.setText(board.caption)
        # A line breaks between two rules, not within one.
        rules = (rule.replace(" ", HARD_SPACE) for rule in board.note.split(BETWEEN_RULES))
        kit.relabel(self._rules, BETWEEN_RULES.replace(" ", HARD_SPACE, 1).join(rules))
        kit.relabel(self._problem, draft.problem(self._host))
        counts = draft.laid_out()
        self.spread.lay([Pile(book.face(card), colour(card), counts[card]) for card in counts])
        self.spread.setAccessibleName(tr("app-comma").join(text for _, text in board.pictures))


class Pile(NamedTuple):
    face: Face
    colour: str
    cards: int


class Spread(QWidget):
    """Cards as large as there is room for. Pointing at one tells its power."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("spread")
        self._piles: list[Pile] = []

    def lay(self, piles: list[Pile]) -> None:
        self._piles = piles
        self.update()

    def places(self) -> list[tuple[Pile, QRectF]]:
        piles = [pile._replace(cards=1) for pile in self._piles for _ in range(pile.cards)]
        if len(piles) > _MOST_LAID_SINGLY or self._grid(len(piles))[1] < px(_NARROWEST_SINGLY):
            piles = self._piles
        columns, width = self._grid(len(piles))
        height, gap = width * _SHAPE, px(4)
        top = (self.height() - ceil(len(piles) / columns) * height) / 2
        places = []
        for at, pile in enumerate(piles):
            line, place = divmod(at, columns)
            left = (self.width() - min(columns, len(piles) - line * columns) * width) / 2
            cell = QRectF(left + place * width, top + line * height, width, height)
            places.append((pile, inset(cell, gap)))
        return places

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            under = (pile.face for pile, area in self.places() if area.contains(event.pos()))
            face = next(under, None)
            text = tr("setup-rule-is", rule=face.name, value=face.power) if face else ""
            QToolTip.showText(event.globalPos(), kit.tip(text), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for pile, area in self.places():
                _paint_pile(painter, area, pile)

    def _grid(self, count: int) -> tuple[int, float]:
        """The number of columns that makes so many cards largest, and a card's width then."""
        count = max(1, count)
        grids = []
        for rows in range(1, count + 1):
            columns = ceil(count / rows)
            width = min(self.width() / columns, self.height() / rows / _SHAPE, px(_WIDEST))
            grids.append((columns, width))
        return max(grids, key=lambda grid: grid[1])


def _paint_pile(painter: QPainter, area: QRectF, pile: Pile) -> None:
    shades, width = colours(), area.width()
    radius, edge = width * 0.1, pen(faded(pile.colour, 0.75), max(1.5, width / 70))
    slab(painter, area, shades.raised, radius)
    slab(painter, area, faded(pile.colour, 0.12), radius, edge)
    face = around(area.center(), width * 0.8, width * 0.8)
    face.moveTop(area.top() + width * 0.1)
    art.draw(painter, pile.face.art, QRectF(face.toRect()))
    words = QRectF(area.left() + 2, face.bottom(), width - 4, area.bottom() - face.bottom())
    size = max(px(11), width * 0.15)
    painter.setFont(font(size, bold=True))
    name = pile.face.name
    if painter.fontMetrics().horizontalAdvance(name) <= words.width() or " " not in name:
        write(painter, words, name, size, shades.text)
    else:
        first, _, second = name.rpartition(" ")
        for at, text in enumerate((first, second)):
            line = around(words.center(), words.width(), size * 1.3)
            write(painter, line.translated(0, (at - 0.55) * size), text, size * 0.86, shades.text)
    if pile.cards > 1:
        size = max(px(12), width * 0.16)
        badge = QRectF(area.right() - size * 2.4, area.top(), size * 2.4, size * 1.5)
        slab(painter, badge, pile.colour, radius)
        write(painter, badge, f"×{pile.cards}", size, shades.on_accent)
