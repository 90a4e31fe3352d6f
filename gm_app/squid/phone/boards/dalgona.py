"""Four candies in their tins. Beside each, on its cloth, are the steps that it takes to cut."""

from engine.squid.box import SHAPES

from ....text.words import tr
from ...figures import CANDY_OUTLINES
from ..scene import Box, Scene, outline

_TIN, _DONE, _NAME = 66, 40, 13
_EIGHTHS = 8


def lay_out(scene: Scene, area: Box) -> None:
    view = scene.view
    for shape, row in zip(SHAPES, area.shrunk(3).cells(1, len(SHAPES)), strict=True):
        cloth, steps = row.shrunk(2), view.box.dalgona_steps[shape]
        on_it = [each for each in scene.members if each.place and each.place[0] == shape]
        safe = [each for each in on_it if each.fate == "safe"]
        # As on the laptop, the candy is cut as far as its foremost member.
        cut = max(
            (each.place[1] for each in on_it if each.fate == "active"), default=steps if safe else 0
        )
        scene.draw(f"cloth {shape}", cloth)
        tin = Box(cloth.x + 2, cloth.y + 2, _TIN - 4, cloth.height - _NAME - 3)
        candy = scene.draw(f"tin cut-{round(_EIGHTHS * cut / steps)}", tin)
        candy.items = [outline(CANDY_OUTLINES[shape])]
        tag = Box(cloth.x + 3, cloth.bottom - _NAME - 2, _TIN - 6, _NAME)
        scene.draw(f"shape-name {shape}", tag, tr(f"squid-word-{shape}"))
        track = cloth.inset(_TIN, 3, _DONE + 2, 3)
        # Everybody starts on the first step, so it is twice as wide.
        first, _, *later = track.cells(steps + 1, 1)
        boxes = [first._replace(width=2 * first.width), *later]
        for step, box in enumerate(boxes):
            there = [each for each in on_it if each.place[1] == step and each.fate != "safe"]
            scene.draw("step", box.inset(1, 0, 1, 0), str(step) if step and not there else "")
            scene.places[shape, step] = box
            scene.stand(sorted(there, key=lambda each: each.team), box.shrunk(1), 32)
        done = cloth.inset(cloth.width - _DONE - 1, 3, 2, 3)
        scene.draw("step done", done, art="" if safe else "icons/flag")
        scene.stand(safe, done, 30, stacked=True)
        if not view.facts["turner"]:
            # While the teams spread out, a tap on the tin counts for its first step too.
            scene.places[shape, 0] = cloth._replace(width=_TIN + boxes[0].width)
