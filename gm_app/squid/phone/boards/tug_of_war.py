"""Three ropes between yellow towers. Each member's card is over its head."""

from engine.squid.box import ROPES, SIDE_SIZE, SIDES
from engine.squid.views import Member

from ....play.page import looks
from ....text.words import tr
from ..cards import playing_card
from ..scene import Box, Scene, Stand, around

_GAP, _PLACE = 26, 35


def lay_out(scene: Scene, area: Box) -> None:
    results = {result[0]: result for result in scene.view.facts["results"]}
    told = [event["rope"] for event in scene.events if event.kind == "rope"]
    for rope, row in zip(ROPES, area.cells(1, len(ROPES)), strict=True):
        x, y = row.middle[0], row.y + row.height * 0.62
        name, winner = tr("squidphone-rope", rope=rope), None
        if rope in told:
            scene.draw("spotlight", row.shrunk(1))
        if rope in results:
            _, left, right, zeros, winner, why = results[rope]
            name = tr(f"squid-board-why-{why}", zeros=zeros)
            for side, total, way in zip(SIDES, (left, right), (-1, 1), strict=True):
                look = looks("sum", won=side == winner)
                scene.draw(look, around(x + way * 140, row.y + 12, 44, 18), f"= {total}")
        look = looks(
            "verdict", settled=rope in results, reversed=rope in results and why == "lower"
        )
        scene.draw(look, around(x, row.y + 12, 220, 18), name)
        for side, way in zip(SIDES, (-1, 1), strict=True):
            width = SIDE_SIZE * _PLACE
            middle = x + way * (_GAP + width / 2)
            scene.draw("tower", Box(middle - width / 2, y + 16, width, row.bottom - y - 18))
            scene.places[rope, side] = Box(middle - width / 2, row.y + 22, width, row.height - 26)
        scene.draw("rope", around(x, y, row.width - 10, 6))
        pull = {"left": -17, "right": 17, None: 0}[winner]
        scene.draw("knot", around(x + pull, y + 6, 14, 22), id=f"knot-{rope}")
        for side, way in zip(SIDES, (-1, 1), strict=True):
            for at, member in enumerate(scene.at((rope, side))):
                _puller(scene, member, x + way * (_GAP + (at + 0.5) * _PLACE), y, row)


def _puller(scene: Scene, member: Member, x: float, y: float, row: Box) -> None:
    view = scene.view
    card = view.face_down.get(member.id, view.cards.get(member.id))
    if card is not None:
        top = row.y + 23
        shown = playing_card(card, looks(caught=card == 0))
        shown.id = f"{member.id}/{shown.id}"
        scene.put(shown, Box(x - 11, top, 22, y - 15 - top))
    # Whoever lost has gone over the edge.
    down = row.bottom - y - 18 if member.fate == "out" else 0
    scene.stands.append(Stand(around(x, y + down, _PLACE - 1, _PLACE - 1), (member,)))
