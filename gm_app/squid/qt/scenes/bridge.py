"""The glass bridge under its circus lights, with the row of places and then the queue."""

import math
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.squid.box import NUMBERS, PANES, ROW_PIECE, without
from engine.squid.views import FACE_DOWN, Member

from ....text.words import tr
from ....ui.widgets.paint import (
    LEFT,
    RIGHT,
    around,
    disc,
    fade,
    inset,
    patch,
    pen,
    slab,
    stamp,
    stroke,
    write,
)
from ....ui.widgets.theme import faded
from ..paint import GOLD, INK, PAPER, PINK, STOP_RED, badge, playing_card
from .board import WHOLE, BoardScene
from .sprites import Drawing, Stand, pack

_SPAN = QRectF(84, 72, 776, 196)
_START = QRectF(12, _SPAN.top() - 6, 66, _SPAN.height() + 12)
_GOAL = QRectF(866, _START.top(), 122, _START.height())
_QUEUE = QRectF(12, 316, 976, 198)
_TITLE = QRectF(12, 276, 976, 42)
_GLASS = "#8fe3f0"
_PLAYED = QRectF(0, 6, 68, 54)


class BridgeScene(BoardScene):
    def scenery(self) -> dict[Hashable, Drawing]:
        view, facts = self.view, self.view.facts
        broken = dict(facts["broken"])
        scenery: dict[Hashable, Drawing] = {
            "tent": Drawing(WHOLE, _paint_tent),
            "title": Drawing(_TITLE, _paint_title, (facts["row"], bool(view.hands))),
        }
        scenery.update(_cell_drawings(facts["row"], self._queue()))
        for tile in range(1, facts["tiles"] + 1):
            scenery[tile] = self._tile(tile, broken.get(tile))
        for team, bench in self.benches().items():
            area = _PLAYED.translated(bench.left(), 0)
            if team in view.cards or team in view.hands:
                scenery[team] = Drawing(
                    area, _paint_played, (team, view.cards.get(team)), flips=True
                )
            if team in view.hands:
                hand = (tuple(sorted(view.box.hand)), view.hands[team])
                area = QRectF(area.right(), 6, bench.width() - area.width(), 54)
                scenery["hand", team] = Drawing(area, _paint_hand, hand)
        return scenery

    def stock(self) -> Iterator[Drawing]:
        for team, card in product(self.view.names, (None, *NUMBERS)):
            yield Drawing(_PLAYED, _paint_played, (team, card))
        yield from super().stock()

    def areas(self) -> Mapping[Any, QRectF]:
        facts = self.view.facts
        cells = _cells(facts["row"], self._queue())
        areas: dict[Any, QRectF] = {("tile", facts["tiles"] + 1): _GOAL, **cells}
        width = _SPAN.width() / max(1, facts["tiles"])
        for tile in range(1, facts["tiles"] + 1):
            left = _SPAN.left() + (tile - 1) * width
            areas["tile", tile] = QRectF(left, _SPAN.top(), width, _SPAN.height())
        if facts["mover"] is not None:
            under = areas[self.view.members[facts["mover"]].place]
            areas |= {pane: _pane(under, pane) for pane in PANES}
        return areas

    def area_of(self, member: Member) -> Any:
        goal = ("tile", self.view.facts["tiles"] + 1)
        return goal if member.fate == "safe" else super().area_of(member)

    def arrange(self, place: Any, members: list[Member]) -> dict[int, Stand]:
        area, facts = self.places[place], self.view.facts
        if area == _GOAL:
            area = area.adjusted(4, 30, -4, -4)
        elif place[0] != "tile":
            area = area.adjusted(2, 16, -2, -2)
        elif broken := dict(facts["broken"]).get(place[1]):
            area = _pane(area, PANES[broken == "left"])
        elif facts["pane"] and members[0].id == facts["mover"]:
            area = _pane(area, facts["pane"])
        return pack(members, area)

    def _tile(self, tile: int, broken: str | None) -> Drawing:
        return Drawing(self.places["tile", tile], _paint_tile, (tile, broken), flips=True)

    def _queue(self) -> int:
        places = [member.place for member in self.view.those("active")]
        return max((at[1] for at in places if at and at[0] == "queue"), default=0)


@lru_cache(maxsize=8)
def _cells(row: int, queue: int) -> dict[Any, QRectF]:
    """The row reads like a page. The queue winds to and fro, its head beside the bridge."""
    count = row or queue + 1
    columns = next((n for n, most in ((12, 24), (18, 54)) if count <= most), 24 + (not row))
    rows = max(1.5, math.ceil(count / columns))
    width, height = _QUEUE.width() / columns, _QUEUE.height() / rows
    cells = {}
    for at in range(count):
        line, column = divmod(at, columns)
        if line % 2 and not row:
            column = columns - 1 - column
        cell = QRectF(column * width, line * height, width, height)
        cells["row" if row else "queue", at + 1] = cell.translated(_QUEUE.topLeft())
    return cells


@lru_cache(maxsize=8)
def _cell_drawings(row: int, queue: int) -> dict[Hashable, Drawing]:
    areas = _cells(row, queue)
    # The queue has one cell more than is drawn, for a member that is moved to its back.
    cells = list(areas)[: None if row else -1]
    drawings: dict[Hashable, Drawing] = {}
    for before, place in zip([None, *cells], cells, strict=False):
        area = areas[place]
        if row:
            drawings[place] = Drawing(area, _paint_place, (place[1], place[1] in (1, row)))
        else:
            onward = areas[before].x() - area.x() if before else 0
            way = (onward > 0) - (onward < 0)
            drawings[place] = Drawing(area, _paint_cell, (place[1], way, place == cells[-1]))
    return drawings


def _pane(tile: QRectF, pane: str) -> QRectF:
    """Walking to the right, a member has the left pane above it."""
    middle = tile.center() + QPointF(0, -54 if pane == "left" else 54)
    return around(middle, min(tile.width() - 10, 130), 80)


def _paint_tent(painter: QPainter, area: QRectF) -> None:
    slab(painter, area, fade(area, "#3a1440", "#120b22"), 16)
    for x in range(20, 960, 120):
        patch(painter, faded(PINK, 0.07), (500, 0), (x, 286), (x + 60, 286))
    for y in (
        _SPAN.top() + 2,
        _SPAN.center().y() - 12,
        _SPAN.center().y() + 12,
        _SPAN.bottom() - 2,
    ):
        stroke(painter, pen("#6a5a86", 3), (_START.right(), y), (_GOAL.left(), y))
    for y in (_SPAN.top() - 4, _SPAN.bottom() + 4):
        for x in range(int(_SPAN.left()) + 4, int(_SPAN.right()), 24):
            disc(painter, QPointF(x, y), 6, faded(GOLD, 0.18))
            disc(painter, QPointF(x, y), 2.6, "#fff0b8")
    for platform, name in ((_START, "start"), (_GOAL, "safe")):
        slab(painter, platform, fade(platform, "#c22a68", "#7d1a48"), 10, pen(GOLD, 2))
        caption = QRectF(platform.left() + 3, platform.top() + 4, platform.width() - 6, 26)
        write(painter, caption, tr(f"squid-board-{name}"), 16, PAPER)
    for pane in PANES:
        label = around(QPointF(_START.center().x(), _pane(_SPAN, pane).center().y() + 6), 58, 20)
        write(painter, label, tr(f"squid-word-{pane}"), 14, faded(PAPER, 0.8), bold=False)


def _paint_title(painter: QPainter, area: QRectF, row: int, hands: bool) -> None:
    line = area.adjusted(4, 12, -4, -2)
    if row:
        write(painter, line, tr("squid-board-row", last=row), 17, GOLD, LEFT)
        return
    x, y = area.left() + 33, area.top()
    arrow = ((0, 1), (17, 20), (7, 20), (7, 40), (-7, 40), (-7, 20), (-17, 20))
    patch(painter, GOLD, *((x + dx, y + dy) for dx, dy in arrow))
    write(painter, line.adjusted(54, 0, 0, 0), tr("squid-board-queue"), 17, GOLD, LEFT)
    if hands:
        write(painter, line, tr("squid-board-hands"), 15, faded(PAPER, 0.7), RIGHT, bold=False)


def _paint_place(painter: QPainter, area: QRectF, number: int, end: bool) -> None:
    piece = (number - 1) // ROW_PIECE % 2
    edge = pen(GOLD, 2.5) if end else pen(faded(PAPER, 0.22), 1)
    slab(painter, inset(area, 2.5), faded(PAPER, 0.15 if piece else 0.08), 8, edge)
    caption = QRectF(area.left(), area.top() + 3, area.width(), 15)
    write(painter, caption, str(number), 13, GOLD if end else faded(PAPER, 0.7))


def _paint_cell(painter: QPainter, area: QRectF, number: int, way: int, last: bool) -> None:
    """It points the `way` to the cell ahead: -1 is left, 1 is right, and 0 is up."""
    cell, head = inset(area, 2.5), number == 1
    edge = pen(GOLD, 3) if head else pen(faded(PAPER, 0.22), 1)
    slab(painter, cell, faded(GOLD, 0.22) if head else faded(PAPER, 0.09), 8, edge)
    caption = QRectF(cell.left(), cell.top() + 2, cell.width(), 16)
    if head:
        write(painter, caption, tr("squid-board-first"), 16, GOLD)
        return
    x, y = caption.left() + 9 if way < 0 else caption.right() - 9, caption.center().y() + 1
    point = ((5 * way, 0), (-4 * way, -6), (-4 * way, 6)) if way else ((0, -6), (6, 4), (-6, 4))
    patch(painter, GOLD, *((x + dx, y + dy) for dx, dy in point))
    caption.adjust(*((14, 0, -2, 0) if way < 0 else (2, 0, -14, 0)))
    write(painter, caption, tr("squid-board-last") if last else str(number), 14, faded(PAPER, 0.8))


def _paint_tile(painter: QPainter, area: QRectF, tile: int, broken: str | None) -> None:
    write(painter, around(area.center(), 40, 20), str(tile), 15, faded(PAPER, 0.85))
    for side in PANES:
        pane = inset(_pane(area, side), 1)
        x, y, w, h = pane.x(), pane.y(), pane.width(), pane.height()
        if side == broken:
            slab(painter, pane, "#07040d", 4, pen(faded(_GLASS, 0.4), 1.5))
            for cx, cy, dx, dy in (
                (x, y, 1, 1),
                (x + w, y, -1, 1),
                (x, y + h, 1, -1),
                (x + w, y + h, -1, -1),
            ):
                reach = 0.36 + 0.1 * dx * dy
                shard = (
                    (reach, 0),
                    (0.14, 0.1),
                    (0.3, 0.32),
                    (0.08, 0.18),
                    (0, 0.8 - reach),
                    (0, 0),
                )
                patch(
                    painter,
                    faded(_GLASS, 0.6),
                    *((cx + dx * u * w, cy + dy * v * h) for u, v in shard),
                )
            continue
        proved = broken is not None
        edge = pen("#7dffb0", 3) if proved else pen(_GLASS, 1.8)
        slab(painter, pane, faded(_GLASS, 0.5 if proved else 0.27), 4, edge)
        for start, width in ((0.3, 0.16), (0.54, 0.06)):
            top, foot = x + w * (start + 0.22), x + w * (start - 0.18)
            gleam = ((top, y), (top + w * width, y), (foot + w * width, y + h), (foot, y + h))
            patch(painter, faded(PAPER, 0.16), *gleam)


def _paint_played(painter: QPainter, area: QRectF, team: str, card: int | str | None) -> None:
    badge(painter, team, area.center() - QPointF(19, 0), 11)
    face = around(area.center() + QPointF(14, 0), 38, 52)
    if card is None:
        slab(painter, inset(face, 3), None, 5, pen(faded(PAPER, 0.4), 1.5, dashed=True))
    else:
        playing_card(painter, face, "" if card == FACE_DOWN else str(card), INK)


def _paint_hand(
    painter: QPainter, area: QRectF, whole: tuple[int, ...], left: tuple[int, ...]
) -> None:
    """The cards in hand, and then the discards."""
    columns = len(whole) if area.width() > 24 * len(whole) else -(-len(whole) // 2)
    width, height = min(28, area.width() / columns), 38 if columns == len(whole) else 26
    top = area.center().y() - height * math.ceil(len(whole) / columns) / 2
    for at, card in enumerate((*sorted(left), *without(whole, left))):
        line, column = divmod(at, columns)
        room = QRectF(area.left() + column * width, top + line * height, width, height)
        stamp(painter, room, _paint_hand_card, card, at < len(left))


def _paint_hand_card(painter: QPainter, area: QRectF, card: int, held: bool) -> None:
    face = inset(area, 1.5)
    slab(painter, face, "#e9dff0" if held else None, 3, pen(faded(PAPER, 0.35)))
    write(painter, face, str(card), 17, INK if held else faded(PAPER, 0.65))
    if not held:
        stroke(painter, pen(STOP_RED, 1.8), face.bottomLeft(), face.topRight())
