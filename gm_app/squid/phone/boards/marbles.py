"""The alley at sunset: the hand, or the wall with its red line, and below them the pairs."""

import math

from engine.squid.flick import OFF_THE_WALL, RED_LINE, WALL_END, WALL_START

from ....play.page import looks
from ....text.words import tr
from ...figures import grid
from ..scene import Box, Scene, around

_ALLEY = 146
_PAIR_SHAPE = 1.7


def lay_out(scene: Scene, area: Box) -> None:
    view = scene.view
    facts, new = view.facts, view.facts["new_pair"]
    # The last duel stays in the view until the next, but is cleared away once it has been told.
    duel = facts["duel"] if any(event.kind == "duel" for event in scene.events) else ()
    contest = facts["contest"] if duel else ""
    if view.stage == "ready" or new is None:
        alley = Box(0, 0, area.width, _ALLEY)
        scene.draw("alley", alley)
        if contest == "guess":
            _hand(scene, alley)
        else:
            _wall(scene, alley, duel if contest else ())
        area = area.inset(0, _ALLEY, 0, 0)
    pairs = sorted({new, *(member.place for member in scene.members)} - {None})
    # Room for half the field from the start, so that the pairs seldom shift while placing.
    count = max(len(pairs), 4, 0 if new is None else math.ceil(len(scene.members) / 2) + 1)
    area = area.shrunk(4)
    columns, _ = grid(count, area.width / _PAIR_SHAPE, area.height)
    playing = {view.members[member].place for member in duel}
    cells = area.cells(columns, math.ceil(count / columns))
    for cell in cells[len(pairs) :] if new else ():
        scene.draw("mat done", cell.shrunk(2), id="empty")
    for pair, cell in zip(pairs, cells, strict=False):
        done = all(member.fate != "active" for member in scene.at(pair)) and pair != new
        look = looks("mat", now=pair in playing, done=done)
        scene.draw(look, cell.shrunk(2), f"+ {tr('squid-board-alone')}" if pair == new else "")
        scene.places[pair] = cell.shrunk(1)
        # Side by side, even where that leaves them small.
        halves = around(*cell.middle, min(cell.width - 6, 76), cell.height - 4).cells(2, 1)
        for member, half in zip(scene.at(pair), halves, strict=False):
            scene.stand([member], half, 36)


def _hand(scene: Scene, alley: Box) -> None:
    opened, (x, y) = scene.view.facts["opened"], alley.middle
    art = "squid/hand-open" if opened else "squid/hand-shut"
    scene.draw("fist", around(x, y + 8, 124, 130), art=art)
    if not opened:
        scene.draw("plate", around(x + 112, y, 100, 26), tr("squid-word-guess"))
        return
    hidden, guess = opened
    for at in range(hidden):
        scene.draw("marble", around(x - 3 + 24 * at - 12 * (hidden - 1), y + 18, 22, 22))
    scene.draw("plate", around(x + 112, y, 100, 26), tr("squid-marbles", count=hidden))
    said = tr("squidphone-guess", guess=tr(f"squid-word-{guess}"))
    scene.draw("plate", around(x - 112, y, 100, 26), said)


def _wall(scene: Scene, alley: Box, duel: tuple[int, ...]) -> None:
    """Seen from above, to the scale of the rules."""
    view, ground = scene.view, alley.inset(0, 34, 0, 0)
    throw, scale = ground.x + 18, (ground.width - 46) / WALL_END
    wall = Box(throw + WALL_START * scale, ground.y + 16, (WALL_END - WALL_START) * scale, 80)
    line = throw + RED_LINE * scale
    scene.draw("ground", ground, tr("squid-off-wall"))
    scene.draw("run-up", Box(ground.x, wall.y, wall.x - ground.x, wall.height), art="icons/next")
    scene.draw("bricks", wall, tr("squid-board-wall"))
    scene.draw("red-line", Box(line - 2, wall.y, 4, wall.height))
    scene.draw("line-name", Box(line - 84, wall.y, 80, 16), tr("squid-board-red-line"))
    teams = [view.members[member].team for member in reversed(duel)]
    rolls = view.facts["rolls"]
    # After level marbles both roll again, and the first two are taken up.
    last = rolls[max(0, len(rolls) - 1) // 2 * 2 :]
    for at, team in enumerate(teams):
        x, y = throw, wall.y + 31 + at * 30
        if at < len(last):
            missed = last[at] == OFF_THE_WALL
            x = wall.x + wall.width + 13 if missed else max(wall.x, line - last[at] * scale)
            said = tr("squid-off-wall") if missed else tr("squid-distance", distance=last[at])
            tag = around(min(x, line) + (-76 if x > wall.middle[0] else 76), y, 124, 20)
            scene.draw(looks("plate", missed=missed), tag, said, id=f"distance-{at}")
        scene.draw(f"marble team-{team}", around(x, y, 20, 20), id=f"{duel}/{at}")
