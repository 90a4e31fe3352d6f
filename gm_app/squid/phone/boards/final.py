"""The squid chalked on the sand, head up: the oval, the square, the triangle and the head."""

from engine.squid.box import LAST_SPACE

from ....text.words import tr
from ...figures import polygon
from ..scene import Box, Scene, around, outline

_HEAD, _SQUARE, _OVAL = 46, 54, 66
# The triangle's width at its base, and where it meets the head.
_BASE, _NECK = 316, 70


def lay_out(scene: Scene, area: Box) -> None:
    x, first = area.middle[0], scene.view.box.triangle_first
    oval = Box(8, area.bottom - _OVAL - 3, area.width - 16, _OVAL)
    square = Box(x - 130, oval.y - _SQUARE + 2, 260, _SQUARE)
    triangle = Box(x - _BASE / 2, _HEAD - 4, _BASE, square.y - _HEAD + 6)
    head = around(x, 3 + _HEAD / 2, _NECK + 8, _HEAD)
    scene.draw("oval", oval, tr("squid-board-oval"))
    scene.draw("square", square, tr("squid-board-square"))
    neck = _NECK / _BASE
    scene.put(outline(polygon((-1, 1), (-neck, -1), (neck, -1), (1, 1)), "stretched"), triangle)
    spaces = range(LAST_SPACE, first - 1, -1)
    stands = {"oval": oval.inset(54, 4, 26, 4), "square": square.inset(50, 3, 4, 3), "head": head}
    scene.places = {"oval": oval, "square": square}
    for at, (space, band) in enumerate(zip(spaces, triangle.cells(1, len(spaces)), strict=True)):
        width = _NECK + (_BASE - _NECK) * (at + 1) / len(spaces)
        scene.places[space] = box = around(*band.middle, width, band.height)
        scene.draw("rung", box, str(space))
        # A piece is taller than a space, so those of neighbouring spaces keep to either side.
        aside = 15 if at % 2 else -15
        crowd = around(x + aside, band.middle[1], max(100, width - 70), max(29, band.height))
        scene.stand(scene.at(space), crowd, 30)
    scene.draw("head", head, "" if scene.at("head") else tr("squid-board-head"))
    scene.stand_in(stands, 34)
