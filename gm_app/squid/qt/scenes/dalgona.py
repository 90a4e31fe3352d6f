"""Four candies in their tins on a stall's table. Each is cut as far as its foremost member."""

from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from itertools import product
from random import Random
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.squid.box import CRACK, DALGONA_CARDS, SHAPES
from engine.squid.views import Member

from ....text.words import tr
from ....ui.widgets.paint import LEFT, around, disc, fade, inset, patch, pen, slab, stroke, write
from ....ui.widgets.theme import faded
from ..paint import GOLD, INK, PAPER, PINK, STOP_RED, badge, corners, playing_card
from .board import WHOLE, BoardScene
from .candy import MOST_CRACKS, SCORCH, TIN, paint_piece, paint_sweet_face, paint_tin
from .sprites import Drawing, Stand, pack

_RING, _MIDDLE = 84, 250
_DECK, _ODDS = QRectF(18, 14, 76, 102), QRectF(806, 20, 178, 90)
_TURNER = QRectF(96, 41, 48, 48)
# The needle's point and its eye: the angle ahead of the cut, and how far out.
_NEEDLE = ((14, 58), (38, TIN - 2))
_CLOTHS = dict(zip(SHAPES, ("#2f8f83", "#d9534f", "#3f6fc4", "#c9508f"), strict=True))


class DalgonaScene(BoardScene):
    largest = 19

    def scenery(self) -> dict[Hashable, Drawing]:
        view = self.view
        scenery: dict[Hashable, Drawing] = {"stall": Drawing(WHOLE, _paint_stall)}
        for shape in SHAPES:
            scenery[shape] = self._tin(shape, self.cut(shape))
        for shape in SHAPES:
            if done := len(self._on(shape, "safe")):
                area = around(_cloth(shape).topRight() + QPointF(-34, 27), 64, 44)
                scenery["done", shape] = Drawing(area, _paint_done, (shape, done), flips=True)
        if team := view.facts["turner"]:
            scenery["turner"] = Drawing(_TURNER, _paint_turner, (team,))
        turned = view.facts["turned"][-DALGONA_CARDS:]
        for at, card in enumerate(turned):
            scenery[at] = _turned(card, at, 68 if len(turned) < 10 else 57, team)
        if view.stage == "play" and all(view.crack_odds):
            scenery["odds"] = Drawing(_ODDS, _paint_odds, view.crack_odds)
        return scenery

    def cut(self, shape: str) -> int:
        """The steps of its foremost active member; all of them once the last has finished."""
        steps = [member.place[1] for member in self._on(shape, "active")]
        whole = self.view.box.dalgona_steps[shape] if self._on(shape, "safe") else 0
        return int(max(steps, default=whole))

    def stock(self) -> Iterator[Drawing]:
        for more_cracks, shape in product((0, 1), SHAPES):
            for cut in range(self.view.box.dalgona_steps[shape] + 1):
                yield self._tin(shape, cut, more_cracks)
        for card, at in product((*SHAPES, CRACK), range(3)):
            yield _turned(card, at, 0, "")
        yield from super().stock()

    def areas(self) -> Mapping[Any, QRectF]:
        areas: dict[Any, QRectF] = {}
        for shape in SHAPES:
            areas |= _steps(shape, self.view.box.dalgona_steps[shape])
        return areas

    def arrange(self, place: Any, members: list[Member]) -> dict[int, Stand]:
        teams = list(self.view.names)
        members.sort(key=lambda member: (teams.index(member.team), member.label))
        return pack(members, self.places[place], self.largest)

    def _on(self, shape: str, fate: str) -> list[Member]:
        members = self.view.members.values()
        return [m for m in members if m.place and m.place[0] == shape and m.fate == fate]

    def _tin(self, shape: str, cut: int, more_cracks: int = 0) -> Drawing:
        cracks = min(MOST_CRACKS, len(self._on(shape, "out")) + more_cracks)
        details = (shape, cut, self.view.box.dalgona_steps[shape], cracks)
        return Drawing(around(_centre(shape), 250, 250), _paint_candy, details)


@cache
def _steps(shape: str, steps: int) -> dict[Any, QRectF]:
    areas = {(shape, 0): _cloth(shape).adjusted(4, 48, -4, -4)}
    size = (80, 84) if steps <= 4 else (72, 56)
    for step in range(1, steps):
        areas[shape, step] = around(_centre(shape) + corners(steps, 90, _RING)[step], *size)
    return areas


def _turned(card: str, at: int, spacing: int, team: str) -> Drawing:
    area = QRectF(146 + at * spacing, 12, 82, 106)
    return Drawing(area, _paint_card, (card, at % 3 - 1), flips=True, turn=team)


def _centre(shape: str) -> QPointF:
    return QPointF(129 + 247.3 * SHAPES.index(shape), _MIDDLE)


def _cloth(shape: str) -> QRectF:
    """Those who have not begun stand on the cloth that the tin lies on."""
    return QRectF(_centre(shape).x() - 115, 352, 230, 156)


def _paint_stall(painter: QPainter, area: QRectF) -> None:
    slab(painter, area, fade(area, "#8a5630", "#693e22"), 16)
    grain = Random(2)
    for top in range(0, 600, 75):
        if top:
            stroke(painter, pen("#4a2a16", 2), (1, top), (999, top))
        for _ in range(9):
            x, y = grain.uniform(14, 820), top + grain.uniform(10, 66)
            stroke(
                painter, pen(faded("#3a1e0c", 0.22), 1.4), (x, y), (x + grain.uniform(50, 160), y)
            )
    for shape in SHAPES:
        _paint_cloth(painter, shape)
    for at in range(3):
        playing_card(painter, inset(_DECK, 4).translated(2 * at - 2, 2 - 2 * at), "")


def _paint_cloth(painter: QPainter, shape: str) -> None:
    front, colour = _cloth(shape), _CLOTHS[shape]
    cloth = front.adjusted(0, -120, 0, 0)
    slab(painter, cloth.translated(2, 3), QColor(30, 14, 4, 80), 5)
    slab(painter, cloth, "#fbf1dc", 5)
    for x in range(0, 230, 42):
        slab(
            painter,
            QRectF(cloth.left() + x, cloth.top(), 20, cloth.height()),
            faded(colour, 0.17),
            0,
        )
    for y in range(0, 270, 42):
        slab(painter, QRectF(cloth.left(), cloth.top() + y, 230, 20), faded(colour, 0.17), 0)
    tag = around(QPointF(front.center().x(), front.top() + 33), 104, 26)
    slab(painter, tag, colour, 13)
    write(painter, inset(tag, 4), tr(f"squid-word-{shape}"), 17, PAPER)


def _paint_candy(
    painter: QPainter, area: QRectF, shape: str, cut: int, steps: int, cracks: int
) -> None:
    paint_tin(painter, area, shape, cut, steps, cracks)
    for step, node in enumerate(corners(steps, 90, _RING + 3)):
        if step:
            disc(painter, node, 11, SCORCH if step <= cut else "#fff0cc", pen(SCORCH, 1.6))
            write(painter, around(node, 20, 20), str(step), 14, PAPER if step <= cut else SCORCH)
    # The flag at the bottom is where the cut begins, and where it comes round to.
    stroke(painter, pen(SCORCH, 2.5), (0, 100), (0, 76))
    patch(painter, PINK, (0, 75), (17, 81), (0, 88))
    if cut < steps:
        tip, eye = (corners(1, 90 + 360 * cut / steps + by, out)[0] for by, out in _NEEDLE)
        stroke(painter, pen(INK, 4.5), tip, eye)
        stroke(painter, pen("#f4f7fa", 2.5), tip, eye)
        disc(painter, eye, 4, "#f4f7fa", pen(INK, 1.2))


def _paint_done(painter: QPainter, area: QRectF, shape: str, count: int) -> None:
    paint_piece(painter, area.center() + QPointF(-7, 3), shape, 15)
    write(painter, area.adjusted(41, 8, 0, 0), str(count), 18, SCORCH, LEFT)


def _paint_turner(painter: QPainter, area: QRectF, team: str) -> None:
    badge(painter, team, area.center(), 17)


def _paint_card(painter: QPainter, area: QRectF, card: str, lean: int) -> None:
    painter.translate(area.center())
    painter.rotate(3 * lean)
    face, colour = around(QPointF(), 62, 92), STOP_RED if card == CRACK else INK
    slab(painter, face.translated(1, 2), QColor(0, 0, 0, 80), 7)
    slab(painter, face, PAPER, 7, pen(colour, 1.6))
    write(painter, around(QPointF(-1, 31), 54, 18), tr(f"squid-word-{card}"), 13, colour)
    painter.scale(0.9, 0.9)
    paint_sweet_face(painter, QPointF(-1, -12), card)


def _paint_odds(painter: QPainter, area: QRectF, cracks: int, cards: int) -> None:
    slab(painter, area, faded(INK, 0.85), 12)
    line = QRectF(area.left() + 8, area.top() + 6, area.width() - 16, 22)
    write(painter, line, tr("squid-board-crack-next"), 16, PAPER, bold=False)
    odds = tr("squid-board-odds", cracks=cracks, cards=cards)
    write(painter, line.translated(0, 27), odds, 27, GOLD)
    shown = min(cards, DALGONA_CARDS)
    for at in range(shown):
        spot = QPointF(area.center().x() + (at - (shown - 1) / 2) * 14, area.bottom() - 16)
        slab(painter, around(spot, 10, 14), STOP_RED if at < cracks else faded(PAPER, 0.75), 2)
