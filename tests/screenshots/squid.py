"""The screens of Squid Game: six teams on every board, each board's fullest field, and no box."""

from PySide6.QtCore import Qt

from engine.squid.box import COLOURS, ROPES
from engine.squid.table import GAMES
from gm_app.squid.qt.board_view import BoardPicture
from gm_app.squid.qt.suspense import Suspense
from gm_app.text.words import tr

from ..desk import CTRL
from ..squid.moderator import Moderator
from ..squid.tables import setup_of
from .squid_tracking import tracking


def scenes(desk):
    me = Moderator(desk, seed=3)
    for part in (_setting_up, _series, _fullest, _without_the_box, tracking, _learning):
        for name in part(desk, me):
            if desk.host.playing and not desk.match.over:
                _finish_moving(desk)
            yield f"squid-{name}"


def _finish_moving(desk):
    for suspense in desk.shell.findChildren(Suspense):
        for _ in ROPES:
            suspense.skip()
    for board in desk.shell.findChildren(BoardPicture):
        board.board.motion.skip()


def _on_the_table_window(desk, name):
    """The mirror is the table window's own widget, over the main window."""
    desk.shell.projector.mirror()
    desk.settle()
    yield f"table-{name}"
    desk.press(Qt.Key.Key_Return, CTRL)
    desk.press(Qt.Key.Key_Return, CTRL)


def _setting_up(desk, me):
    desk.click("new-squid")
    yield "setup"
    desk.click("deals-True")
    desk.click("game-bridge")
    yield "setup-one-game"
    desk.click("box")
    yield "box"


def _series(desk, me):
    def count(fate):
        return sum(member.in_this_game for member in me.view.those(fate))

    moments = {
        "red_light": lambda: me.view.round > 3 and me.view.facts["doll"] and me.asked == "card",
        "dalgona": lambda: count("out") and len(me.view.facts["turned"]) > 2,
        "tug_of_war": lambda: False,
        "marbles": lambda: count("safe") > 2 and me.asked == "contest",
        "bridge": lambda: len(me.view.facts["broken"]) > 2 and me.asked == "walk",
        "final": lambda: len({m.place for m in me.view.those("active")}) > 3,
    }
    me.start(setup_of(6), begin=False)
    yield "ready"
    for game, moment in moments.items():
        me.start(setup_of(6, [game], size=7 if game in GAMES[:2] else 4))
        me.play_until(lambda moment=moment: me.view.stage != "play" or moment())
        if game == "marbles":
            me.type("121")
        yield game.replace("_", "-")
        yield from _on_the_table_window(desk, game.replace("_", "-"))
    desk.press(Qt.Key.Key_F1)
    yield "rules"
    me.start(setup_of(6, wins=(0, 2, 0, 1)))
    for survivors in ("546352", "435241", "324131", "213121", "121110"):
        desk.choose(tr("squid-fix-survivors"))
        for colour, left in zip(COLOURS, survivors, strict=True):
            desk.click(f"survivors-{colour}-{left}")
        if survivors == "546352":
            yield "survivors"
        desk.click("done")
        desk.click("go")
        if survivors == "546352":
            yield "recruits"
        desk.click("go")
    me.play_until(lambda: me.view.stage == "result")
    yield "won"
    desk.click("go")
    yield "winner"
    desk.click("recap")
    yield "recap"


def _fullest(desk, me):
    for game in GAMES:
        me.start(setup_of(6, [game], size=12, real_numbers=True))
        if game in GAMES[2:5]:
            me.play_until(lambda: len(me.desk.game.board.at) > 14)
            yield f"placing-{game}"
        me.play_until(lambda: me.asked not in ("place", "first", "speed"))
        for _ in range(36 if game in ("red_light", "bridge", "final") else 5):
            me.step()
        yield f"fullest-{game}"


def _without_the_box(desk, me):
    me.start(setup_of(3, ["marbles"], size=3, deals=True, bots=["red"], seed=2))
    me.play_until(lambda: me.asked == "contest")
    desk.click("option-roll")
    me.play_until(lambda: me.asked == "roll")
    for _ in range(18):
        desk.press(Qt.Key.Key_Left)
    yield "flick"
    me.start(setup_of(4, ["tug_of_war"], size=5, deals=True, bots=["red"]))
    me.play_until(lambda: me.asked == "lay")
    desk.click("go")
    yield "pass-the-laptop"
    desk.click("handed")
    me.step()
    yield "own-cards"


def _learning(desk, me):
    desk.shell.go_home()
    desk.shell.start_sample("squid")
    desk.settle()
    yield "sample"
    desk.click("demonstration")
    for game, seconds in zip(GAMES, (13, 40, 40, 40, 20, 18), strict=True):
        desk.click(f"tab-{game}")
        desk.clock.advance(seconds)
        yield f"demonstration-{game}"
    yield from _on_the_table_window(desk, "demonstration")
    desk.click("back")
    desk.click("go")
    yield "sample-coach"
    desk.click("home")
    yield "home"
