"""The sandy yard: a lane for each team, the start and finish lines, and the doll by her tree."""

from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from itertools import product
from random import Random
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.squid.box import NUMBERS
from engine.squid.views import FACE_DOWN, Member

from ....text.words import tr
from ....ui.widgets.art import draw
from ....ui.widgets.paint import around, disc, fade, inset, pen, slab, stroke, write
from ....ui.widgets.theme import faded
from ..paint import GO_GREEN, INK, PAPER, STOP_RED, TEAM_COLOURS, playing_card
from .board import WHOLE, BoardScene
from .sprites import Drawing, Stand, pack

_FIELD = QRectF(196, 44, 568, 502)
_HOME = QRectF(_FIELD.right() + 6, _FIELD.top(), 92, _FIELD.height())
_WALL = QRectF(866, 0, 134, 600)
_DOLL, _CARD = QRectF(873, 152, 120, 244), QRectF(884, 440, 98, 132)
_TO_COME = QRectF(8, 552, 850, 42)


class RedLightScene(BoardScene):
    largest = 23

    def scenery(self) -> dict[Hashable, Drawing]:
        view = self.view
        doll = view.facts["doll"]
        scenery: dict[Hashable, Drawing] = {
            "yard": Drawing(WHOLE, _paint_yard, (tuple(view.names), view.box.red_light_finish)),
            "doll": Drawing(_DOLL, _paint_doll, (bool(doll),), flips=True),
            "card": Drawing(_CARD, _paint_card, (doll,), flips=True, turn=view.facts["turned"]),
        }
        if view.to_come and view.stage in ("ready", "play"):
            scenery["to come"] = Drawing(_TO_COME, _paint_to_come)
            for at, red in enumerate(sorted(view.to_come, key=lambda red: (len(red), red))[:7]):
                area = QRectF(_TO_COME.left() + 160 + at * 98, _TO_COME.top() + 4, 94, 34)
                scenery["to come", at] = Drawing(area, _paint_small_card, (red,))
        for team, card in view.cards.items():
            scenery[team] = _played(self._lane(team), card, card in (doll or ()))
        return scenery

    def stock(self) -> Iterator[Drawing]:
        yield Drawing(_DOLL, _paint_doll, (True,))
        for red in self.view.to_come:
            yield Drawing(_CARD, _paint_card, (red,))
        for card, caught in product(NUMBERS, (False, True)):
            yield _played(_FIELD, card, caught)
        yield from super().stock()

    def areas(self) -> Mapping[Any, QRectF]:
        finish = self.view.box.red_light_finish
        return {space: _space(space, finish) for space in range(finish)} | {"home": _HOME}

    def area_of(self, member: Member) -> Any:
        return "home" if member.fate == "safe" else super().area_of(member)

    def arrange(self, place: Any, members: list[Member]) -> dict[int, Stand]:
        stands: dict[int, Stand] = {}
        for team in {member.team for member in members}:
            area = self.places[place].intersected(self._lane(team))
            stands |= pack([each for each in members if each.team == team], area, self.largest)
        return stands

    def benches(self) -> dict[str, QRectF]:
        lanes = {team: self._lane(team) for team in self.view.names}
        return {
            team: around(QPointF(79, lane.center().y()), 142, min(124, lane.height()))
            for team, lane in lanes.items()
        }

    def _lane(self, team: str) -> QRectF:
        teams = list(self.view.names)
        return _lane(teams.index(team), len(teams))


@cache
def _lane(index: int, lanes: int) -> QRectF:
    height = _FIELD.height() / lanes
    return QRectF(0, _FIELD.top() + index * height, _WALL.left(), height)


@cache
def _space(space: int, finish: int) -> QRectF:
    width = _FIELD.width() / finish
    return QRectF(_FIELD.left() + space * width, _FIELD.top(), width, _FIELD.height())


def _played(lane: QRectF, card: int | str, caught: bool) -> Drawing:
    area = around(QPointF(171, lane.center().y()), 38, 52)
    face = "" if card == FACE_DOWN else str(card)
    return Drawing(area, playing_card, (face, STOP_RED if caught else INK), flips=True)


def _paint_yard(painter: QPainter, area: QRectF, teams: tuple[str, ...], finish: int) -> None:
    slab(painter, area, fade(area, "#ecd3a0", "#dab67c"), 16)
    grains = Random(1)
    for _ in range(260):
        grain = QPointF(grains.uniform(10, 860), grains.uniform(10, 590))
        disc(painter, grain, grains.uniform(0.7, 1.7), QColor(120, 80, 30, 45))
    painter.save()
    painter.setClipRect(_WALL)
    slab(painter, area, fade(area, "#6fbdea", "#e6f5fb"), 16)
    for x, y, radius in (
        (884, 40, 15),
        (903, 33, 20),
        (924, 42, 13),
        (872, 150, 12),
        (886, 146, 15),
    ):
        disc(painter, QPointF(x, y), radius, PAPER)
    painter.setClipRect(_WALL.adjusted(0, 372, 0, 0))
    slab(painter, area, fade(area, "#e8c765", "#b98e45"), 16)
    painter.restore()
    draw(painter, "squid/tree", QRectF(868, 50, 130, 330))

    chalk = pen(faded(PAPER, 0.75), 1.6)
    slab(painter, _HOME, faded(GO_GREEN, 0.2), 8)
    for index, team in enumerate(teams):
        lane = _lane(index, len(teams)).intersected(_FIELD)
        slab(painter, lane.adjusted(0, 3, 0, -3), faded(TEAM_COLOURS[team], 0.17), 6)
    for space in range(finish):
        box = _space(space, finish)
        name = str(space) if space else tr("squid-board-start")
        write(painter, QRectF(box.left(), 8, box.width(), 32), name, 19, "#6a4a22")
        if space:
            edge = chalk if space > 1 else pen(PAPER, 6)
            stroke(painter, edge, (box.left(), box.top()), (box.left(), box.bottom()))
    stroke(painter, pen(STOP_RED, 7), (_FIELD.right(), 44), _FIELD.bottomRight())
    write(
        painter, QRectF(_HOME.left(), 8, _HOME.width(), 32), tr("squid-board-finish"), 19, "#a5121f"
    )


def _paint_doll(painter: QPainter, area: QRectF, looking: bool) -> None:
    draw(painter, "squid/doll-looking" if looking else "squid/doll-away", area)


def _paint_card(painter: QPainter, area: QRectF, red: tuple[int, ...] | None) -> None:
    if red is None:
        playing_card(painter, area, "")
        return
    colour = STOP_RED if red else GO_GREEN
    slab(painter, inset(area, 3), PAPER, 9, pen(colour, 4))
    lamp = area.center() - QPointF(0, 20)
    disc(painter, lamp, 33, faded(colour, 0.22))
    disc(painter, lamp, 26, colour)
    disc(painter, lamp - QPointF(9, 9), 6, faded(PAPER, 0.6))
    write(painter, around(lamp + QPointF(0, 56), 82, 30), _face(red), 26 if red else 21, colour)


def _paint_to_come(painter: QPainter, area: QRectF) -> None:
    slab(painter, area, faded("#6a4a22", 0.3), 10)
    write(painter, area.adjusted(8, 0, -694, 0), tr("squid-board-to-come"), 18, "#4d3313")


def _paint_small_card(painter: QPainter, area: QRectF, red: tuple[int, ...]) -> None:
    colour = STOP_RED if red else GO_GREEN
    slab(painter, inset(area, 1), PAPER, 6, pen(colour, 2))
    disc(painter, QPointF(area.left() + 15, area.center().y()), 8, colour)
    write(painter, area.adjusted(26, 0, -4, 0), _face(red), 19 if red else 17, colour)


def _face(red: tuple[int, ...]) -> str:
    return ", ".join(map(str, red)) or tr("squid-board-green")
