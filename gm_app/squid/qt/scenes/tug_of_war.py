"""Three ropes between yellow towers, high over the dark."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.game import Event
from engine.squid.box import ROPES, SIDE_SIZE, SIDES
from engine.squid.views import FACE_DOWN, Member, View

from ....text.words import tr
from ....ui.widgets.paint import around, disc, fade, patch, pen, slab, stroke, write
from ....ui.widgets.theme import faded
from ..paint import GO_GREEN, GOLD, INK, PAPER, PINK, STOP_RED, playing_card
from .board import WHOLE, BoardScene, Offer
from .sprites import Drawing, Stand

_STEEL, _TOWER = "#7d6414", "#f2c230"


class TugOfWarScene(BoardScene):
    draws_face_down = True
    _pulled: int | None = None

    def display(self, view: View, offer: Offer, news: Sequence[Event] | None = None) -> None:
        """A rope is shown some time after its news, so it is animated when it first appears."""
        results, before = view.facts["results"], self._pulled
        self._pulled = len(results)
        if before is not None and len(results) == before + 1:
            rope = results[-1][0]
            lost = (each.id for each in view.those("out") if each.place and each.place[0] == rope)
            news = [Event.public("out", members=tuple(lost))]
        super().display(view, offer, news)

    def scenery(self) -> dict[Hashable, Drawing]:
        view = self.view
        results = {result[0]: result for result in view.facts["results"]}
        scenery: dict[Hashable, Drawing] = {"towers": Drawing(WHOLE, _paint_towers)}
        for rope in ROPES:
            winner = results[rope][4] if rope in results else None
            # Once a side has fallen, the number moves out of its way.
            number = _point(rope, winner or "left", 70 if winner else 0) + QPointF(0, 52)
            scenery["number", rope] = Drawing(around(number, 44, 50), _paint_number, (rope,))
            knot = _point(rope, winner, 84) if winner else _point(rope, "left", 0)
            scenery["knot", rope] = Drawing(
                around(knot, 30, 64), _paint_knot, rolls_from=_point(rope, "left", 0)
            )
        for (rope, side), members in self._sides().items():
            for at, member in enumerate(members):
                if (card := (view.face_down or view.cards).get(member.id)) is not None:
                    scenery[member.id] = _laid(_card(rope, side, at), card)
        for rope, left, right, zeros, winner, why in results.values():
            for side, total in zip(SIDES, (left, right), strict=True):
                scenery[rope, side] = _sum(rope, side, total, side == winner)
            area = around(_point(rope, "left", 0) - QPointF(0, 54), 270, 32)
            scenery["why", rope] = Drawing(area, _paint_verdict, (why, zeros), flips=True)
        return scenery

    def areas(self) -> Mapping[Any, QRectF]:
        return {
            (rope, side): around(_point(rope, side, 222), 216, 72)
            for rope in ROPES
            for side in SIDES
        }

    def area_of(self, member: Member) -> Any:
        return member.place

    def arrange(self, place: Any, members: list[Member]) -> dict[int, Stand]:
        """Those who lost are over the edge."""
        rope, side = place
        return {
            member.id: Stand(_point(rope, side, 14 + at * 27) + QPointF(0, 62 - at * 7), 15)
            if member.fate == "out"
            else Stand(_place(rope, side, at), 21)
            for at, member in enumerate(members)
        }

    def _sides(self) -> dict[Any, list[Member]]:
        sides: dict[Any, list[Member]] = {}
        for member in self.view.members.values():
            if member.place:
                sides.setdefault(member.place, []).append(member)
        return sides


def _point(rope: int, side: str, out: float) -> QPointF:
    """On a rope, so far out from its middle."""
    return QPointF(500 + (out if side == "right" else -out), 166 * rope - 80)


def _place(rope: int, side: str, at: int) -> QPointF:
    return _point(rope, side, 144 + at * 52)


def _card(rope: int, side: str, at: int) -> QRectF:
    return around(_point(rope, side, 358 + at * 37), 37, 52)


def _laid(area: QRectF, card: int | str) -> Drawing:
    face = "" if card == FACE_DOWN else str(card)
    return Drawing(area, playing_card, (face, STOP_RED if card == 0 else INK), flips=True)


def _sum(rope: int, side: str, total: int, won: bool) -> Drawing:
    area = around(_point(rope, side, 412) - QPointF(0, 52), 84, 40)
    return Drawing(area, _paint_sum, (total, won), flips=True)


def _paint_towers(painter: QPainter, area: QRectF) -> None:
    slab(painter, area, fade(area, "#2a2440", "#0e0c17"), 16)
    for rope in ROPES:
        y = _point(rope, "left", 0).y()
        patch(
            painter, faded(PAPER, 0.05), (470, y - 78), (530, y - 78), (610, y + 80), (390, y + 80)
        )
        for side in SIDES:
            _paint_tower(painter, rope, side)
        stroke(painter, pen("#5b3f1e", 10), (172, y), (828, y))
        stroke(painter, pen("#d9b478", 7), (172, y), (828, y))
        for x in range(176, 826, 9):
            stroke(painter, pen("#8a6633", 1.6), (x, y + 3), (x + 4, y - 3))


def _paint_tower(painter: QPainter, rope: int, side: str) -> None:
    near, far = _point(rope, side, 110), _point(rope, side, 490)
    left, y = min(near.x(), far.x()), near.y()
    for x in range(int(left) + 10, int(left) + 360, 40):
        stroke(painter, pen(_STEEL, 2.5), (x, y + 50), (x + 20, y + 76), (x + 40, y + 50))
    stroke(painter, pen(_STEEL, 3), (left + 10, y + 76), (left + 370, y + 76))
    slab(painter, QRectF(left, y - 36, 380, 76), "#3c3654", 8)
    slab(painter, QRectF(left, y + 34, 380, 16), _TOWER, 3)
    for x in range(int(left) + 8, int(left) + 364, 28):
        patch(painter, INK, (x, y + 50), (x + 9, y + 34), (x + 20, y + 34), (x + 11, y + 50))
    for at in range(SIDE_SIZE):
        disc(painter, _place(rope, side, at), 22, "#2a2440", pen(faded(PAPER, 0.35), 1.5))
        slot = _card(rope, side, at).adjusted(3, 3, -3, -3)
        slab(painter, slot, None, 5, pen(faded(PAPER, 0.25), 1.2, dashed=True))


def _paint_number(painter: QPainter, area: QRectF, rope: int) -> None:
    write(painter, area, str(rope), 38, faded(PAPER, 0.35))


def _paint_knot(painter: QPainter, area: QRectF) -> None:
    x, y = area.center().x(), area.center().y()
    patch(painter, PINK, (x - 11, y), (x + 11, y), (x, y + 28))
    slab(painter, around(area.center(), 22, 14), PINK, 4, pen(PAPER, 1.2))


def _paint_sum(painter: QPainter, area: QRectF, total: int, won: bool) -> None:
    area = area.adjusted(2, 6, -2, -6)
    slab(painter, area, GO_GREEN if won else "#57506e", 14, pen(PAPER, 2) if won else None)
    write(painter, area, f"= {total}", 21, PAPER)


def _paint_verdict(painter: QPainter, area: QRectF, why: str, zeros: int) -> None:
    turned = why == "lower"
    slab(painter, area, GOLD if turned else "#57506e", 16)
    text = tr(f"squid-board-why-{why}", zeros=zeros)
    write(painter, area.adjusted(10, 0, -10, 0), text, 17, INK if turned else PAPER)
