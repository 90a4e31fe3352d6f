"""The six boards, laid out for a narrow screen."""

from collections.abc import Collection, Sequence

from engine.game import Event
from engine.squid.views import View

from ....text.words import tr
from ..scene import WHOLE, Scene, Stand, around, stacks
from . import bridge, dalgona, final, marbles, red_light, tug_of_war

_BOARDS = {
    "red_light": red_light,
    "dalgona": dalgona,
    "tug_of_war": tug_of_war,
    "marbles": marbles,
    "bridge": bridge,
    "final": final,
}
_BENCH, _CAPTION = 40, 56


def scene_of(view: View, mine: str, events: Sequence[Event], wanted: Collection[int] = ()) -> Scene:
    """Those whom the board has no place for sit on a bench below it."""
    scene = Scene(view, mine, events, wanted)
    _BOARDS[view.game].lay_out(scene, WHOLE)
    standing = {member.id for stand in scene.stands for member in stand.members}
    if not (benched := [member for member in scene.members if member.id not in standing]):
        return scene
    scene = Scene(view, mine, events, wanted)
    _BOARDS[view.game].lay_out(scene, WHOLE.inset(0, 0, 0, _BENCH))
    bench, seats = WHOLE.inset(0, WHOLE.height - _BENCH, 0, 0), list(view.names)
    waiting = any(member.fate == "active" for member in benched)
    scene.draw("bench", bench, tr("squidphone-waiting") if waiting else "")
    piles = stacks(sorted(benched, key=lambda member: seats.index(member.team)))
    cells = bench.inset(_CAPTION, 4, 4, 0).cells(max(len(piles), len(seats)), 1)
    for pile, cell in zip(piles, cells, strict=False):
        size = min(32, cell.width)
        scene.stands.append(Stand(around(*cell.middle, size, size), tuple(pile)))
    return scene
