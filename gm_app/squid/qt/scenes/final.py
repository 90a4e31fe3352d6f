"""The squid chalked on the sand, on its side to fill the board: oval, square, triangle and head."""

from collections.abc import Hashable, Mapping
from random import Random
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.squid.box import LAST_SPACE
from engine.squid.views import FACE_DOWN, Member

from ....text.words import tr
from ....ui.widgets.paint import around, disc, fade, ink, inset, patch, pen, slab, stroke, write
from ....ui.widgets.theme import faded
from ..paint import GOLD, INK, PAPER, PINK, STOP_RED, TEAL, playing_card
from .board import WHOLE, BoardScene
from .sprites import Drawing, Stand, pack

_AXIS = 230
_HEAD, _HEAD_RADIUS = QPointF(936, _AXIS), 54
_BASE, _APEX, _HALF = 372, 1040, 198
_SQUARE = QRectF(196, _AXIS - 160, _BASE - 196, 320)
_OVAL = QRectF(12, _AXIS - 208, _SQUARE.left() - 12, 416)
_ACTION_COLOURS = {"block": "#2a68dc", "stab": STOP_RED, "push": "#b8650a", "move": TEAL}


class FinalScene(BoardScene):
    largest = 28.5

    def scenery(self) -> dict[Hashable, Drawing]:
        view = self.view
        scenery: dict[Hashable, Drawing] = {
            "squid": Drawing(WHOLE, _paint_squid, (view.box.triangle_first,))
        }
        for team, bench in self.benches().items():
            if card := view.cards.get(team):
                area = QRectF(bench.left(), bench.top() - 54, 102, 52)
                down = card == FACE_DOWN
                details = ("",) if down else (tr(f"squid-word-{card}"), _ACTION_COLOURS[card])
                scenery[team] = Drawing(area, playing_card, details, flips=True)
            if team == view.facts["speed"]:
                area = around(QPointF(bench.right() - 28, bench.top() - 28), 54, 54)
                scenery["speed"] = Drawing(area, _paint_speed, flips=True)
        return scenery

    def areas(self) -> Mapping[Any, QRectF]:
        first = self.view.box.triangle_first
        areas: dict[Any, QRectF] = {n: _space(n, first) for n in range(first, LAST_SPACE + 1)}
        head = around(_HEAD, 2 * _HEAD_RADIUS, 2 * _HEAD_RADIUS)
        return areas | {"oval": _OVAL, "square": _SQUARE, "head": head}

    def area_of(self, member: Member) -> Any:
        return None if member.fate == "out" else member.place

    def arrange(self, place: Any, members: list[Member]) -> dict[int, Stand]:
        area = self.places[place]
        margins = {"oval": (16, 66, -16, -46), "square": (6, 34, -6, -6)}
        members.sort(key=lambda member: (list(self.view.names).index(member.team), member.label))
        largest = 40 if place == "head" else self.largest
        return pack(members, area.adjusted(*margins.get(place, (0, 0, 0, 0))), largest)


def _half_height(x: float) -> float:
    return _HALF * (_APEX - x) / (_APEX - _BASE)


def _space(number: int, first: int) -> QRectF:
    width = (_HEAD.x() - _HEAD_RADIUS - _BASE) / (LAST_SPACE + 1 - first)
    middle = _BASE + (number - first + 0.5) * width
    return around(QPointF(middle, _AXIS), width, max(128, 2 * _half_height(middle) - 12))


def _paint_squid(painter: QPainter, area: QRectF, first: int) -> None:
    slab(painter, area, fade(area, "#8b6f4e", "#5d4733"), 16)
    grains = Random(6)
    for _ in range(420):
        grain = QPointF(grains.uniform(10, 990), grains.uniform(10, 590))
        disc(painter, grain, grains.uniform(0.6, 1.6), QColor(255, 235, 190, 34))
    chalk = pen(PAPER, 5)
    ink(painter, faded(TEAL, 0.55), chalk)
    painter.drawEllipse(_OVAL)
    slab(painter, _SQUARE, faded("#3d2c1e", 0.5), 2, chalk)
    neck = _half_height(_HEAD.x())
    triangle = (
        (_BASE, _AXIS - _HALF),
        (_HEAD.x(), _AXIS - neck),
        (_HEAD.x(), _AXIS + neck),
        (_BASE, _AXIS + _HALF),
    )
    patch(painter, faded(PINK, 0.3), *triangle)
    for number in range(first, LAST_SPACE + 1):
        space = _space(number, first)
        x, half = space.left(), _half_height(space.left())
        stroke(painter, pen(faded(PAPER, 0.5), 1.5), (x, _AXIS - half), (x, _AXIS + half))
        mark = QPointF(space.center().x() + 4, _AXIS - _half_height(space.center().x()) - 20)
        write(painter, around(mark, 30, 28), str(number), 24, PAPER)
    stroke(painter, chalk, *triangle, triangle[0])
    disc(painter, _HEAD, _HEAD_RADIUS, PINK, chalk)
    write(painter, around(_HEAD, 92, 30), _name("head"), 24, PAPER)
    for zone, box, down in (("square", _SQUARE, 20), ("oval", _OVAL, 52)):
        caption = around(QPointF(box.center().x(), box.top() + down), 110, 24)
        write(painter, caption, _name(zone), 21, faded(PAPER, 0.9))


def _name(zone: str) -> str:
    return tr(f"squid-board-{zone}")


def _paint_speed(painter: QPainter, area: QRectF) -> None:
    disc(painter, area.center(), inset(area, 2).width() / 2, GOLD, pen(INK, 2))
    x, y = area.center().x(), area.center().y() - 8
    bolt = ((3, -13), (-8, 2), (-1, 2), (-3, 12), (8, -3), (1, -3))
    patch(painter, INK, *((x + dx, y + dy) for dx, dy in bolt))
    write(painter, around(QPointF(x, y + 19), 34, 12), tr("squid-board-speed"), 12, INK)
