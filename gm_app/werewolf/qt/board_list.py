"""How many play, and the boards for that many."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextOption
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.hidden.roles import Deck
from engine.hidden.setup import FEWEST

from ...play.fields import Choice, Count
from ...text.words import tr
from ...ui.widgets import art, kit
from ...ui.widgets.form import Form
from ...ui.widgets.kit import STRETCH, column, grow, label, row
from ...ui.widgets.paint import inset, pen, slab
from ...ui.widgets.theme import colours, font, px
from ..draft import SAVED, WerewolfDraft

# A larger table is typed, or reached with the plus.
_ONE_CLICK = range(FEWEST, 16)
# Nearly every board has some of these, so a board is better known by any other god.
_COMMON = ("seer", "witch", "hunter", "guard", "idiot")
# With more boards they stand in two columns.
_FEW = 6
_SHORT_NAME = 7


class _Look(NamedTuple):
    picture: int
    type_size: int


_WIDE, _NARROW = _Look(52, 19), _Look(34, 16)


class BoardList(QWidget):
    def __init__(self, draft: WerewolfDraft, form: Form, pick: Callable[[str], None]) -> None:
        super().__init__()
        self._draft, self._form, self._pick = draft, form, pick
        self._tiles: dict[str, BoardTile] = {}
        self._listed: dict[str, Deck] = {}
        self._title, self._grid = label("", "muted", wrap=False), column()
        number = form.step("seats", -1), form.number("seats"), form.step("seats", 1)
        count = row(label(tr("wolfsetup-players"), "heading", wrap=False), STRETCH, *number, gap=2)
        sizes = row(*map(self._size, _ONE_CLICK), gap=3)
        boards = kit.scrolled(column(grow(self._grid, 100), STRETCH, gap=0))
        self.setLayout(column(count, sizes, 2, self._title, grow(boards), gap=6))
        form.follow("board", self, self._show)

    def _size(self, players: int) -> QWidget:
        choose = partial(self._form.set, "seats", players)
        made = kit.toggle(str(players), choose, "number", name=f"players-{players}")
        made.setAccessibleName(tr("hidden-players", count=players))

        def show(seats: Count) -> None:
            made.setChecked(seats.value == players)
            # A seat that has a name is taken away on the list of names.
            made.setEnabled(sum(map(bool, self._draft.names)) <= players)

        return self._form.follow("seats", made, show)

    def _show(self, choice: Choice) -> None:
        draft = self._draft
        decks = {board.name: board.deck for board in draft.boards}
        decks |= {SAVED + name: board.deck for name, board in draft.saved.items()}
        listed = {board: decks[board] for board in choice.options}
        if listed != self._listed:
            self._listed = listed
            self._fill(choice.options)
        self._title.setText(choice.title)
        for board, tile in self._tiles.items():
            tile.setChecked(board == choice.value)

    def _fill(self, names: Mapping[str, str]) -> None:
        kit.clear(self._grid)
        few = len(names) <= _FEW
        # Names in Chinese fit on one line of a narrow tile. Those in English need two.
        short = max(len(names[board.name]) for board in self._draft.boards) <= _SHORT_NAME
        look = _WIDE if few else _NARROW if short else _NARROW._replace(type_size=13)
        self._tiles = {}
        for board, name in names.items():
            tile = BoardTile(name, self._pictures(board), look, saved=board.startswith(SAVED))
            tile.setObjectName(f"board-{board}")
            tile.setProperty("field", "board")
            tile.clicked.connect(lambda _=False, board=board: self._pick(board))
            self._tiles[board] = tile
        self._grid.addLayout(kit.grid(self._tiles.values(), 1 if few else 2, 4))

    def _pictures(self, board: str) -> tuple[str, str]:
        """The wolf and the good card that it is known by."""
        cards, book = self._draft.catalogue, self._draft.book
        specials = [card for card in self._listed[board] if card in cards.specials]
        wolf = next(filter(cards.is_wolf, specials), "werewolf")
        good = [card for card in specials if not cards.is_wolf(card)] or ["villager"]
        rare = next((card for card in good if card not in _COMMON), good[-1])
        return book.art(wolf), book.art(rare)


class BoardTile(kit.Button):
    def __init__(self, name: str, pictures: tuple[str, str], look: _Look, *, saved: bool) -> None:
        super().__init__()
        self._pictures, self._look, self._saved = pictures, look, saved
        self.setCheckable(True)
        kit.describe(self, name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(px(look.picture + 8))
        self.setMaximumHeight(px(look.picture + 20))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, on, area = colours(), self.isChecked(), inset(QRectF(self.rect()), 1)
        edge = shades.text if self.hasFocus() else shades.accent if on else None
        size = px(self._look.picture)
        wolf = QRectF(px(5), (self.height() - size) // 2, size, size)
        good = wolf.translated(int(size * 0.85), 0)
        words = area.adjusted(good.right() + px(4), 0, -px(24 if self._saved else 3), 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = shades.line if self.underMouse() else shades.raised
            slab(painter, area, fill, px(10), pen(edge, px(2)))
            art.draw(painter, self._pictures[1], good)
            art.draw(painter, self._pictures[0], wolf)
            if self._saved:
                mark = QRectF(words.right(), area.center().y() - px(8), px(16), px(16))
                art.draw(painter, "icons/save", mark, shades.muted)
            painter.setPen(QColor(shades.chosen if on else shades.text))
            painter.setFont(font(px(self._look.type_size)))
            two_lines = int(words.width() * 1.8)
            name = painter.fontMetrics().elidedText(
                self.accessibleName(), Qt.TextElideMode.ElideRight, two_lines
            )
            wrapping = QTextOption(Qt.AlignmentFlag.AlignVCenter)
            wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
            painter.drawText(words, name, wrapping)
