"""A team's bench: its name, those who wait or are safe, and a pen of their own for those out."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.squid.views import Member, View

from ....text.words import tr
from ....ui.widgets.paint import LEFT, RIGHT, inset, pen, slab, write
from ....ui.widgets.theme import faded
from ...wording import Wording
from ..paint import PAPER, STOP_RED, TEAM_COLOURS, badge, robot
from .sprites import Drawing, Stand, pack

BENCHED = 16
_HEAD, _NARROWEST, _CAPTION = 24, 52, 34


def bench(view: View, team: str, area: QRectF, *, on_turn: bool, any_out: bool) -> Drawing:
    name = Wording(view.names, view.members, view.game).team(team)
    return Drawing(area, _paint_bench, (team, name, team in view.bots, on_turn, any_out))


def seat(area: QRectF, members: list[Member]) -> tuple[dict[int, Stand], Drawing | None]:
    """Where they sit, and the pen if any is out.

    That is a drawing of its own, so that the bench is not painted again as it widens.
    """
    return _seated(tuple(members), area.x(), area.y(), area.width(), area.height())


@lru_cache(maxsize=32)
def _seated(
    members: tuple[Member, ...], *corners: float
) -> tuple[dict[int, Stand], Drawing | None]:
    in_order = sorted(members, key=lambda member: (member.fate, member.label))
    seats, penned = _split(QRectF(*corners), in_order)
    waiting = [member for member in in_order if member.fate != "out"]
    out = [member for member in in_order if member.fate == "out"]
    stands = pack(waiting, seats, BENCHED) if waiting else {}
    if not out:
        return stands, None
    return stands | pack(out, penned, BENCHED), Drawing(inset(penned, -1), _paint_pen)


def _split(area: QRectF, members: list[Member]) -> tuple[QRectF, QRectF]:
    """The seats, and the pen to their right. It is no wider than it has to be."""
    body = area.adjusted(5, _HEAD + 1, -5, -5)
    out = sum(member.fate == "out" for member in members)
    width = min(out * 2.2 * BENCHED + 8, body.width() * out / max(1, len(members)))
    if out:
        most = body.width() - (_NARROWEST if out < len(members) else 0)
        width = min(most, max(_NARROWEST, width // 12 * 12 + 12))
    else:
        width = 0
    return body.adjusted(0, 0, -width, 0), body.adjusted(body.width() - width, 0, 0, 0)


def _paint_bench(
    painter: QPainter, area: QRectF, team: str, name: str, bot: bool, on_turn: bool, any_out: bool
) -> None:
    colour = TEAM_COLOURS[team]
    edge = pen(colour, 3.5) if on_turn else pen(faded(colour, 0.75), 1.5)
    slab(painter, inset(area, 2), QColor(28, 22, 36, 235), 10)
    slab(painter, inset(area, 2), faded(colour, 0.26 if on_turn else 0.14), 10, edge)
    head = QRectF(area.left() + 27, area.top() + 4, area.width() - 34, _HEAD - 4)
    badge(painter, team, QPointF(area.left() + 16, head.center().y() + 1), 7)
    if bot:
        robot(painter, QPointF(head.left() + 9, head.center().y()), 9)
        head.adjust(22, 0, 0, 0)
    if any_out:
        write(painter, head, tr("squid-score-out"), 14, "#ff8a93", RIGHT)
        head.adjust(0, 0, -_CAPTION, 0)
    write(painter, head, name, 16, PAPER, LEFT)


def _paint_pen(painter: QPainter, area: QRectF) -> None:
    slab(painter, inset(area, 1), "#0b070e", 7, pen(faded(STOP_RED, 0.8), 1.2))
