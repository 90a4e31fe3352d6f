"""The alley at sunset: the hand, the wall with its red line, and the pairs."""

import math
from collections.abc import Hashable, Mapping
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QRadialGradient

from engine.squid import marbles
from engine.squid.marbles import OFF_THE_WALL, WALL_END, WALL_REACH, WALL_START
from engine.squid.views import Member

from ....text.words import tr
from ....ui.widgets.art import draw, square
from ....ui.widgets.paint import disc, fade, inset, patch, pen, slab, stroke, write
from ....ui.widgets.theme import faded
from ..paint import GOLD, INK, PAPER, STOP_RED, TEAL, TEAM_COLOURS
from .board import WHOLE, BoardScene
from .sprites import Drawing, Stand, grid, pack

THROW = QPointF(390, 118)
WALL = QRectF(WALL_START, -WALL_REACH, WALL_END - WALL_START, 2 * WALL_REACH).translated(THROW)
RED_LINE = THROW.x() + marbles.RED_LINE
LONGEST_PULL = 125
_HAND = QRectF(28, 22, 190, 192)
_PAIRS = QRectF(16, 232, 968, 284)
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
        for pair, area in self.places.items():
            state = "new" if pair == facts["new_pair"] else "playing" if pair in playing else ""
            scenery[pair] = Drawing(area, _paint_mat, (state,))
        teams = [view.members[member].team for member in reversed(facts["duel"])]
        rolls = list(enumerate(facts["rolls"]))
        for at, distance in rolls[(len(rolls) - 1) // 2 * 2 :]:
            lane = THROW.y() + (30 if at % 2 else -30)
            stop = QPointF(max(WALL.left() + 8, RED_LINE - distance), lane)
            if distance == OFF_THE_WALL:
                stop = QPointF(940, WALL.bottom() + 15 if at % 2 else WALL.top() - 16)
            details = (TEAM_COLOURS[teams[at % 2]],)
            scenery["roll", at] = Drawing(
                square(stop, 17), _paint_marble, details, rolls_from=THROW
            )
        if self.offer.marble:
            aim = (self.pull.x(), self.pull.y(), TEAM_COLOURS[teams[len(rolls) % 2]])
            scenery["aim"] = Drawing(QRectF(240, 10, 420, 216), _paint_aim, aim)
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
        count = max(len(pairs), math.ceil(len(members) / 2) + 1, 8)
        columns, height = grid(count, _PAIRS.width() / _PAIR_SHAPE, _PAIRS.height())
        width, height = _PAIRS.width() / columns, _PAIRS.height() / math.ceil(count / columns)
        return {
            pair: inset(
                QRectF(at % columns * width, at // columns * height, width, height), 3
            ).translated(_PAIRS.topLeft())
            for at, pair in enumerate(pairs)
        }

    def area_of(self, member: Member) -> Any:
        return member.place

    def arrange(self, place: Any, members: list[Member]) -> dict[int, Stand]:
        """Clear of the mat's edge, so that pairs stay apart in a full field."""
        return pack(members, self.places[place].adjusted(11, 5, -11, -5), self.largest)


def _paint_alley(painter: QPainter, area: QRectF) -> None:
    slab(painter, area, fade(QRectF(0, 0, 1, 230), "#e2683c", "#fbc878"), 16)
    patch(painter, "#b9603f", (490, 226), (490, 150), (1000, 150), (1000, 226))
    disc(painter, QPointF(330, 92), 52, faded("#fff1c4", 0.75))
    for x, top, width in ((0, 128, 130), (120, 104, 120), (236, 140, 130), (360, 116, 150)):
        patch(painter, "#b9603f", (x, 226), (x, top), (x + width, top), (x + width, 226))
        eaves = ((x, top + 2), (x + 22, top - 20), (x + width - 22, top - 20), (x + width, top + 2))
        patch(painter, "#8e4632", *eaves)
        slab(painter, QRectF(x + width / 2 - 12, top + 18, 24, 20), "#f7c873", 2)
    painter.save()
    painter.setClipRect(QRectF(0, 222, 1000, 378))
    slab(painter, area, fade(area, "#8a6247", "#4d372d"), 16)
    painter.setClipRect(WALL)
    slab(painter, WALL, "#e3cdb0", 6)
    for row in range(7):
        for column in range(-1, 9):
            brick = QRectF(WALL.left() + column * 60 + row % 2 * 30, WALL.top() + row * 24, 60, 24)
            shade = ("#a89484", "#9a8676", "#b3a08f")[(row * 5 + column * column) % 3]
            slab(painter, inset(brick, 1.5), shade, 2)
    painter.restore()
    for tile in range(4):
        edge = QRectF(WALL.left() + tile * 120, WALL.top(), 120, WALL.height())
        slab(painter, edge, None, 3, pen("#4d372d", 2.5))
    stroke(painter, pen(STOP_RED, 7), (RED_LINE, WALL.top() + 4), (RED_LINE, WALL.bottom() - 4))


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
    slab(painter, inset(area, 2), faded(INK, 0.7 if state == "playing" else 0.45), 12, edge)
    if state == "new":
        write(painter, inset(area, 6), f"+ {tr('squid-board-alone')}", 17, PAPER)
