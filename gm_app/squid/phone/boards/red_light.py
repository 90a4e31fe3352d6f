"""The sandy yard: a lane for each team, and the doll by her tree above the finish."""

from ....play.page import looks
from ....text.words import tr
from ..cards import doll_card
from ..scene import Box, Scene

_SKY, _NUMBERS, _BENCH, _HOME = 92, 16, 40, 42


def lay_out(scene: Scene, area: Box) -> None:
    view, finish = scene.view, scene.view.box.red_light_finish
    _sky(scene, Box(0, 0, area.width, _SKY))
    yard = area.inset(0, _SKY + _NUMBERS, 0, 3)
    field, home = yard.inset(_BENCH, 0, _HOME, 0), yard.inset(yard.width - _HOME, 0, 0, 0)
    lanes = dict(zip(view.names, yard.cells(1, len(view.names)), strict=True))
    scene.draw("home", home)
    for team, lane in lanes.items():
        scene.draw(looks(f"lane team-{team}", own=team == scene.mine), lane.inset(2, 1, 2, 1))
    scene.places = dict(enumerate(field.cells(finish, 1)))
    for space, box in scene.places.items():
        scene.draw(looks("space", start=space == 0), box)
        name = str(space) if space else tr("squid-board-start")
        scene.draw("heading", Box(box.x, _SKY, box.width, _NUMBERS), name)
    scene.draw("heading", Box(0, _SKY, _BENCH, _NUMBERS), tr("squidphone-waiting-short"))
    scene.draw("heading finish", Box(home.x, _SKY, _HOME, _NUMBERS), tr("squid-board-finish"))
    columns = {None: yard.inset(3, 0, yard.width - _BENCH + 1, 0), **scene.places, finish: home}
    for team, lane in lanes.items():
        own = [member for member in scene.members if member.team == team]
        for space, column in columns.items():
            there = (
                each for each in own if space == (finish if each.fate == "safe" else each.place)
            )
            scene.stand(
                there,
                Box(column.x, lane.y + 2, column.width, lane.height - 4),
                34,
                stacked=space not in scene.places,
            )


def _sky(scene: Scene, sky: Box) -> None:
    view = scene.view
    turned = [event["red"] for event in scene.events if event.kind == "doll"]
    red = turned[-1] if turned else ()
    scene.draw(looks("sky", alarm=bool(red)), sky)
    scene.draw("tree", Box(sky.width - 62, 0, 62, _SKY), art="squid/tree")
    doll = "squid/doll-looking" if red else "squid/doll-away"
    scene.draw("doll", Box(sky.width - 84, 3, 64, _SKY - 3), art=doll)
    if view.stage not in ("ready", "play") or not view.to_come:
        return
    scene.draw("caption", Box(8, 6, 240, 18), tr("squidphone-to-come"))
    to_come = sorted(view.to_come, key=lambda card: (len(card), card))
    for card, cell in zip(
        to_come, Box(6, 27, 245, 54).cells(max(7, len(to_come)), 1), strict=False
    ):
        scene.put(doll_card(card), cell.shrunk(1.5))
