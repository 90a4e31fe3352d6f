"""Keeping score, matching the table, and the panels that take play out of turn."""

from PySide6.QtCore import Qt

from engine.squid.table import GAMES

from ..squid.tables import setup_of


def tracking(desk, me):
    me.start(setup_of(6, size=7, keeps_score=True))
    for name in ("call-green", "call-red", "out-white=2", "out-pink=3"):
        desk.click(name)
    yield "scorekeeper"
    me.start(setup_of(6, ["bridge"], size=12, real_numbers=True, keeps_score=True))
    yield "scorekeeper-fullest"
    me.start(setup_of(4, ["tug_of_war"], size=3, keeps_score=True))
    desk.click("unlock")
    for member, side in ((1, "left"), (2, "right")):
        me.drag_member(member, me.free_point((2, side)))
    yield "dispute"
    desk.click("go")
    me.type("03")
    desk.page.suspense.skip()
    yield "dispute-ruled"
    for game in GAMES:
        me.start(setup_of(6 if game == "bridge" else 4, [game], size=4))
        if game == "dalgona":
            desk.click("option-white")
            yield "spread"
        me.play_until(lambda: me.asked not in ("place", "first", "speed"))
        if game in ("dalgona", "marbles", "bridge"):
            yield f"shortcuts-{game}"
        for _ in range(2 if game in ("tug_of_war", "marbles") else 22):
            me.step()
        desk.press(Qt.Key.Key_F2)
        if game == "bridge":
            desk.click("discard-pink-5")
            desk.click("go")
        yield f"match-{game.replace('_', '-')}"
