"""The squid chalked on the sand: the oval, the square, the numbered triangle and the head."""

from collections.abc import Hashable, Mapping
from random import Random
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.squid.box import LAST_SPACE
from engine.squid.views import Member

from ....text.words import tr
from ....ui.widgets.paint import (
    LEFT,
    around,
    disc,
    fade,
    ink,
    inset,
    patch,
    pen,
    slab,
    stroke,
    write,
)
from ....ui.widgets.theme import faded
from ..paint import GOLD, INK, PAPER, PINK, STOP_RED, TEAL, badge, playing_card
from .board import WHOLE, BoardScene
from .sprites import Drawing, Stand, pack

_HEAD, _HEAD_RADIUS = QPointF(500, 50), 42
_APEX, _BASE, _HALF = 30, 346, 250
_SQUARE = QRectF(310, _BASE, 380, 122)
_OVAL = QRectF(222, _SQUARE.bottom(), 556, 124)
_ACTION_COLOURS = {"block": "#2a68dc", "stab": STOP_RED, "push": "#b8650a", "move": TEAL}


class FinalScene(BoardScene):
    largest = 18
    names_benches = False

    def scenery(self) -> dict[Hashable, Drawing]:
        view = self.view
        scenery: dict[Hashable, Drawing] = {
            "squid": Drawing(WHOLE, _paint_squid, (view.box.triangle_first,))
        }
        for team, bench in self.benches().items():
            name = view.names[team] or tr(f"squid-team-{team}")
            top = QRectF(bench.left(), bench.top() - 86, bench.width(), 34)
            scenery["name", team] = Drawing(top, _paint_name, (team, name))
            area = QRectF(bench.left(), bench.top() - 50, 112, 46)
            scenery["slot", team] = Drawing(area, _paint_slot)
            if card := view.cards.get(team):
                details = (tr(f"squid-word-{card}"), _ACTION_COLOURS[card])
                scenery[team] = Drawing(area, playing_card, details, flips=True)
            if team == view.facts["speed"]:
                area = around(QPointF(bench.right() - 30, bench.top() - 28), 54, 54)
                scenery["speed"] = Drawing(area, _paint_speed, flips=True)
        return scenery

    def areas(self) -> Mapping[Any, QRectF]:
        first = self.view.box.triangle_first
        areas: dict[Any, QRectF] = {n: _space(n, first) for n in range(first, LAST_SPACE + 1)}
        return areas | {"oval": _OVAL, "square": _SQUARE, "head": around(_HEAD, 84, 84)}

    def area_of(self, member: Member) -> Any:
        return None if member.fate == "out" else member.place

    def arrange(self, place: Any, members: list[Member]) -> dict[int, Stand]:
        area = self.places[place]
        margins = {"oval": (52, 20, -52, -12), "square": (8, 22, -8, -4)}
        members.sort(key=lambda member: (list(self.view.names).index(member.team), member.label))
        largest = 28 if place == "head" else self.largest
        return pack(members, area.adjusted(*margins.get(place, (0, 0, 0, 0))), largest)

    def benches(self) -> dict[str, QRectF]:
        """Clockwise round the squid, as the speed token goes."""
        teams = list(self.view.names)
        right = (len(teams) + 1) // 2
        return {
            team: QRectF(804, 102 + at * 194, 184, 86)
            if at < right
            else QRectF(12, 102 + (len(teams) - 1 - at) * 194, 184, 86)
            for at, team in enumerate(teams)
        }


def _half_width(y: float) -> float:
    return _HALF * (y - _APEX) / (_BASE - _APEX)


def _space(number: int, first: int) -> QRectF:
    height = (_BASE - _HEAD.y() - _HEAD_RADIUS) / (LAST_SPACE + 1 - first)
    middle = _BASE - (number - first + 0.5) * height
    return around(QPointF(500, middle), max(150, 2 * _half_width(middle)), height)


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
    triangle = ((500 - _HALF, _BASE), (500, _APEX), (500 + _HALF, _BASE))
    patch(painter, faded(PINK, 0.3), *triangle)
    for number in range(first, LAST_SPACE + 1):
        space = _space(number, first)
        y, half = space.top(), _half_width(space.top())
        if number < LAST_SPACE:
            stroke(painter, pen(faded(PAPER, 0.5), 1.5), (500 - half, y), (500 + half, y))
        for way in (-1, 1):
            mark = space.center() + QPointF(way * (space.width() / 2 + 26), -2)
            write(painter, around(mark, 24, 24), str(number), 18, PAPER)
    stroke(painter, chalk, *triangle, triangle[0])
    disc(painter, _HEAD, _HEAD_RADIUS, PINK, chalk)
    write(painter, around(_HEAD, 72, 24), _name("head"), 15, PAPER)
    for zone, box in (("square", _SQUARE), ("oval", _OVAL)):
        caption = around(QPointF(500, box.top() + 13), 200, 18)
        write(painter, caption, _name(zone), 14, faded(PAPER, 0.85))


def _name(zone: str) -> str:
    return tr(f"squid-board-{zone}")


def _paint_name(painter: QPainter, area: QRectF, team: str, name: str) -> None:
    badge(painter, team, QPointF(area.left() + 17, area.center().y() + 1), 12)
    write(painter, area.adjusted(38, 0, 0, 0), name, 19, PAPER, LEFT)


def _paint_slot(painter: QPainter, area: QRectF) -> None:
    slab(painter, inset(area, 4), None, 5, pen(faded(PAPER, 0.4), 1.5, dashed=True))


def _paint_speed(painter: QPainter, area: QRectF) -> None:
    disc(painter, area.center(), 24, GOLD, pen(INK, 2))
    x, y = area.center().x(), area.center().y() - 7
    bolt = ((3, -13), (-8, 2), (-1, 2), (-3, 12), (8, -3), (1, -3))
    patch(painter, INK, *((x + dx, y + dy) for dx, dy in bolt))
    write(painter, around(QPointF(x, y + 18), 29, 12), tr("squid-board-speed"), 11, INK)
