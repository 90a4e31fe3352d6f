"""The glass bridge, from the bottom up, and beside it the row of places or the queue."""

import math

from engine.squid.box import OPPOSITE, PANES

from ....play.page import looks
from ....text.words import tr
from ..scene import Box, Scene

_GOAL, _START, _NUMBER, _CAPTION = 38, 20, 14, 32
_WIDE, _NARROW = 144, 72


def lay_out(scene: Scene, area: Box) -> None:
    row = scene.view.facts["row"]
    width = _NARROW if row else _WIDE
    _span(scene, Box(4, 4, width, area.height - 8))
    beside = area.inset(width + 8, 4, 3, 3)
    if row:
        _row(scene, beside, row)
    else:
        _queue(scene, beside)


def _span(scene: Scene, span: Box) -> None:
    facts = scene.view.facts
    goal, broken = span._replace(height=_GOAL), dict(facts["broken"])
    safe = [member for member in scene.members if member.fate == "safe"]
    scene.draw("platform", goal, "" if safe else tr("squid-board-safe"))
    scene.stand(safe, goal.shrunk(2), 30)
    start = span.inset(0, span.height - _START, 0, 0)
    scene.draw("platform", start)
    for pane, half in zip(PANES, start.cells(2, 1), strict=True):
        scene.draw("way", half, tr(f"squid-word-{pane}"))
    glass = span.inset(0, _GOAL + 1, 0, _START + 1)
    scene.draw("rails", glass)
    for tile, box in enumerate(reversed(glass.cells(1, max(1, facts["tiles"]))), 1):
        if tile > facts["tiles"]:
            break
        scene.places["tile", tile] = box
        side = (box.width - _NUMBER) / 2
        left, right = box.inset(4, 1.5, side + _NUMBER, 1.5), box.inset(side + _NUMBER, 1.5, 4, 1.5)
        panes = dict(zip(PANES, (left, right), strict=True))
        scene.draw("way", box.inset(side, 0, side, 0), str(tile))
        for pane, each in panes.items():
            breaks = broken.get(tile) == pane
            look = looks("pane", broken=breaks, proved=tile in broken and not breaks)
            scene.draw(look, each, id=f"{tile}/{pane}")
        there = scene.at(("tile", tile))
        if any(member.id == facts["mover"] for member in there):
            scene.places |= panes
        if hole := broken.get(tile):
            scene.stand((each for each in there if each.fate == "out"), panes[hole].shrunk(-1.5))
            standing = [each for each in there if each.fate == "active"]
            scene.stand(standing, panes[OPPOSITE[hole]].shrunk(-1.5))
        else:
            scene.stand(
                (each for each in there if each.fate != "safe"), panes.get(facts["pane"], box)
            )


def _row(scene: Scene, area: Box, places: int) -> None:
    scene.draw("caption", area._replace(height=_CAPTION), tr("squid-board-row", last=places))
    area = area.inset(0, _CAPTION + 2, 0, 0)
    columns = 4 if places <= 24 else 6
    cells = area.cells(columns, max(3, math.ceil(places / columns)))
    for number, cell in enumerate(cells[:places], 1):
        scene.draw(looks("cell", head=number in (1, places)), cell.shrunk(1.5), str(number))
        scene.places["row", number] = cell
        scene.stand(scene.at(("row", number)), cell.inset(2, 6, 2, 0), 34)


def _queue(scene: Scene, area: Box) -> None:
    """It winds up from its head, which is at the foot of the bridge."""
    queued = (each.place for each in scene.members if each.place and each.place[0] == "queue")
    length = max((number for _, number in queued), default=0)
    # One cell more, for a member that the moderator moves to the back.
    columns = 3 if length < 24 else 4 if length < 36 else 5
    rows = max(5, math.ceil((length + 1) / columns))
    cells = area.inset(0, _CAPTION, 0, 0).cells(columns, rows)
    if length > 1:
        top = cells[(rows - math.ceil(length / columns)) * columns].y
        caption = Box(area.x + 2, top - _CAPTION, area.width - 2, _CAPTION)
        scene.draw("caption", caption, tr("squid-board-queue"))
    for at in range(length + 1):
        line, step = divmod(at, columns)
        cell = cells[(rows - 1 - line) * columns + (columns - 1 - step if line % 2 else step)]
        scene.places["queue", at + 1] = cell
        if at < length:
            way = "down" if at and not step else "right" if line % 2 else "left"
            look = looks("cell", f"to-{way}", head=at == 0)
            scene.draw(look, cell.shrunk(1.5), str(at + 1) if at else tr("squid-board-first"))
            scene.stand(scene.at(("queue", at + 1)), cell.inset(2, 8, 2, 0), 32)
