"""The alley at sunset: the hand, the wall with its red line, and the pairs."""

import math
from collections.abc import Hashable, Mapping
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QRadialGradient

from engine.squid import flick
from engine.squid.flick import OFF_THE_WALL, WALL_END, WALL_REACH, WALL_START
from engine.squid.views import Member

from ....text.words import tr
from ....ui.widgets.art import draw, square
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
    stroke,
    write,
)
from ....ui.widgets.theme import faded
from ...figures import grid
from ..paint import GO_GREEN, GOLD, INK, PAPER, STOP_RED, TEAL, TEAM_COLOURS, badge
from .board import WHOLE, BoardScene
from .sprites import Drawing, Stand, pack

THROW = QPointF(372, 122)
WALL = QRectF(WALL_START, -WALL_REACH, WALL_END - WALL_START, 2 * WALL_REACH).translated(THROW)
RED_LINE = THROW.x() + flick.RED_LINE
_HAND = QRectF(20, 26, 190, 192)
_PAIRS = QRectF(16, 246, 968, 266)
_GROUND = QRectF(228, 6, 766, 232)
_PAIR_SHAPE = 1.75


class MarblesScene(BoardScene):
    largest = 27
    # How far the marble is pulled back, while a player is aiming it.
    pull = QPointF()

    def scenery(self) -> dict[Hashable, Drawing]:
        view, facts = self.view, self.view.facts
        scenery: dict[Hashable, Drawing] = {
            "alley": Drawing(WHOLE, _paint_alley),
            "hand": Drawing(_HAND, _paint_hand, (facts["opened"], facts["contest"]), flips=True),
        }
        playing = {view.members[member].place for member in facts["duel"]}
        won = {member.place for member in view.those("safe")}
        for pair, area in self.places.items():
            state = "new" if pair == facts["new_pair"] else "playing" if pair in playing else ""
            state = state or ("won" if pair in won else "")
            scenery[pair] = Drawing(area, _paint_mat, (state,))
        teams = [view.members[member].team for member in reversed(facts["duel"])]
        rolls = list(enumerate(facts["rolls"]))
        for at, distance in rolls[(len(rolls) - 1) // 2 * 2 :]:
            lane = THROW.y() + (30 if at % 2 else -30)
            stop = QPointF(max(WALL.left() + 8, RED_LINE - distance), lane)
            if distance == OFF_THE_WALL:
                stop = QPointF(860, WALL.bottom() + 16 if at % 2 else WALL.top() - 16)
            area, team = square(stop, 17), teams[at % 2]
            scenery["roll", at] = Drawing(
                area, _paint_marble, (TEAM_COLOURS[team],), rolls_from=THROW
            )
            side = -1 if stop.x() > WALL.center().x() else 1
            tag = around(stop + QPointF(side * 116, 0), 196, 32)
            scenery["tag", at] = Drawing(tag, _paint_tag, (team, distance), flips=True)
        if self.offer.marble:
            aim = (self.pull.x(), self.pull.y(), TEAM_COLOURS[teams[len(rolls) % 2]])
            scenery["aim"] = Drawing(QRectF(222, 14, 420, 216), _paint_aim, aim)
        elif not rolls:
            for at, colour in enumerate((TEAL, "#f07a22")):
                rest = square(THROW + QPointF(0, 44 * at - 22), 17)
                scenery["rest", at] = Drawing(rest, _paint_marble, (colour,))
        return scenery

    def areas(self) -> Mapping[Any, QRectF]:
        members = [member for member in self.view.members.values() if member.in_this_game]
        used = {member.place for member in members} | {self.view.facts["new_pair"]}
        pairs = sorted(used - {None})
        # Room for half the field from the start, so that the pairs seldom shift while placing.
        placing = self.view.facts["new_pair"] is not None
        count = max(len(pairs), (math.ceil(len(members) / 2) + 1) * placing, 3)
        columns, height = grid(count, _PAIRS.width() / _PAIR_SHAPE, _PAIRS.height())
        width, height = _PAIRS.width() / columns, _PAIRS.height() / math.ceil(count / columns)
        return {
            pair: inset(
                QRectF(at % columns * width, at // columns * height, width, height), 3
            ).translated(_PAIRS.topLeft())
            for at, pair in enumerate(pairs)
        }

    def area_of(self, member: Member) -> Any:
        return None if member.fate == "out" else member.place

    def arrange(self, place: Any, members: list[Member]) -> dict[int, Stand]:
        """Clear of the mat's edge, so that pairs stay apart in a full field."""
        return pack(members, self.places[place].adjusted(11, 5, -11, -5), self.largest)


def _paint_alley(painter: QPainter, area: QRectF) -> None:
    slab(painter, area, fade(QRectF(0, 0, 1, 244), "#e2683c", "#fbc878"), 16)
    for x, top, width in ((0, 128, 130), (120, 104, 120)):
        patch(painter, "#b9603f", (x, 244), (x, top), (x + width, top), (x + width, 244))
    painter.save()
    painter.setClipRect(QRectF(0, 242, 1000, 358))
    slab(painter, area, fade(area, "#8a6247", "#4d372d"), 16)
    painter.restore()
    _paint_ground(painter)
    _paint_wall(painter)


def _paint_ground(painter: QPainter) -> None:
    """Seen from above. It is dark and striped wherever a marble is lost."""
    slab(painter, _GROUND, "#2b2230", 12)
    painter.save()
    painter.setClipRect(_GROUND.adjusted(WALL.left() - _GROUND.left(), 3, -3, -3))
    for x in range(240, 1000, 22):
        stroke(painter, pen(faded(STOP_RED, 0.3), 6), (x, 240), (x + 234, 6))
    painter.restore()
    run_up = QRectF(_GROUND.left() + 8, WALL.top(), WALL.left() - _GROUND.left() - 8, WALL.height())
    slab(painter, run_up, "#5a4640", 8)
    disc(painter, THROW, 46, None, pen(faded(PAPER, 0.6), 2.5))
    for tail in (THROW.x() + 64, THROW.x() + 82):
        way = ((tail, THROW.y() - 12), (tail + 11, THROW.y()), (tail, THROW.y() + 12))
        stroke(painter, pen(faded(PAPER, 0.6), 4), *way)


def _paint_wall(painter: QPainter) -> None:
    slab(painter, inset(WALL, -3), PAPER, 5)
    painter.save()
    painter.setClipRect(WALL)
    slab(painter, WALL, "#d3b48c", 0)
    for row in range(6):
        for column in range(-1, 9):
            brick = QRectF(WALL.left() + column * 60 + row % 2 * 30, WALL.top() + row * 28, 60, 28)
            shade = ("#f3e0c0", "#ecd5b0", "#f7e8cd")[(row * 5 + column * column) % 3]
            slab(painter, inset(brick, 1.2), shade, 2)
    painter.restore()
    stroke(painter, pen(STOP_RED, 9), (RED_LINE, WALL.top() + 4), (RED_LINE, WALL.bottom() - 4))
    name = QRectF(WALL.left() + 12, WALL.top() + 2, 160, 26)
    write(painter, name, tr("squid-board-wall"), 20, "#6a4a22", LEFT)
    name = QRectF(RED_LINE - 172, name.top(), 160, 26)
    write(painter, name, tr("squid-board-red-line"), 20, STOP_RED, RIGHT)
    for y in (WALL.top() - 18, WALL.bottom() + 17):
        name = around(QPointF(WALL.left() + 66, y), 116, 22)
        slab(painter, name, "#2b2230", 6)
        write(painter, name, tr("squid-off-wall"), 16, "#ff9aa2")


def _paint_tag(painter: QPainter, area: QRectF, team: str, distance: int) -> None:
    missed = distance == OFF_THE_WALL
    slab(painter, inset(area, 1.5), STOP_RED if missed else INK, 14, pen(PAPER, 2))
    disc(painter, QPointF(area.left() + 18, area.center().y()), 12, INK)
    badge(painter, team, QPointF(area.left() + 18, area.center().y()), 8)
    text = tr("squid-board-missed") if missed else tr("squid-distance", distance=distance)
    write(painter, area.adjusted(32, 0, -10, 0), text, 19, PAPER)


def _paint_hand(
    painter: QPainter, area: QRectF, opened: tuple[int, str] | None, contest: str
) -> None:
    edge = pen(GOLD, 3) if contest == "guess" else None
    slab(painter, inset(area, 2), faded(INK, 0.72), 14, edge)
    hand = QRectF(area.center().x() - 70, area.top() + 8, 140, 150)
    draw(painter, "squid/hand-open" if opened else "squid/hand-shut", hand)
    text = tr("squid-word-guess")
    if opened:
        count = opened[0]
        for at, colour in enumerate((TEAL, "#f07a22")[:count]):
            centre = hand.center() + QPointF(30 * at - 15 * (count - 1) - 4, 12)
            _paint_marble(painter, square(centre, 17), colour)
        text = tr("squid-word-odd" if count == 1 else "squid-word-even")
    write(painter, QRectF(area.left(), area.bottom() - 34, area.width(), 28), text, 17, PAPER)


def _paint_marble(painter: QPainter, area: QRectF, colour: str) -> None:
    centre = area.center()
    glass = QRadialGradient(centre - QPointF(4, 5), 19)
    for at, shade in enumerate((QColor("white"), QColor(colour), QColor(colour).darker(190))):
        glass.setColorAt((0, 0.45, 1)[at], shade)
    disc(painter, centre + QPointF(1.5, 2.5), 13, QColor(0, 0, 0, 80))
    disc(painter, centre, 13, QBrush(glass), pen(INK, 1.2))


def _paint_aim(painter: QPainter, _: QRectF, x: float, y: float, colour: str) -> None:
    disc(painter, THROW, 24, faded(INK, 0.35), pen(GOLD, 2.5, dashed=True))
    marble = THROW + QPointF(x, y)
    stroke(painter, pen(INK, 4), (marble.x(), marble.y()), (THROW.x(), THROW.y()))
    for dot in range(1, 7):
        disc(painter, THROW - QPointF(x, y) * dot / 3.2, 4.5 - dot * 0.4, PAPER, pen(INK, 1))
    _paint_marble(painter, square(marble, 17), colour)


def _paint_mat(painter: QPainter, area: QRectF, state: str) -> None:
    edge = pen(PAPER, 3) if state == "playing" else pen(faded(PAPER, 0.45), 1.4)
    fill = {"playing": faded(INK, 0.7), "won": faded(GO_GREEN, 0.35)}.get(state, faded(INK, 0.45))
    slab(painter, inset(area, 2), fill, 12, edge)
    if state == "new":
        write(painter, inset(area, 6), f"+ {tr('squid-board-alone')}", 17, PAPER)
