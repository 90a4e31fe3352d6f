"""The screens of a game of Werewolf: the usual twelve, then rarer cards, and 40 seats."""

from PySide6.QtCore import Qt

from gm_app.text.words import interface_language, tr

from ..desk import CTRL
from ..fox.tables import NAMES
from ..werewolf.judge import Judge
from .fox import CHINESE

_RARE = (
    *("cupid", "nightmare", "magician", "machine_wolf", "white_wolf_king", "psychic"),
    *("knight", "guard", "witch", "villager", "bear", "werewolf", "dreamer", "half_blood"),
)


def scenes(desk):
    for part in (_twelve, _rare_cards, _forty):
        desk.shell.go_home()
        desk.settle()
        yield from part(desk)


def _twelve(desk):
    me = Judge(desk).start(sheriff="double")
    yield "werewolf-deal"
    me.next(2)
    me.seat(2, 5)
    yield "werewolf-who-woke"
    me.night("witch", pack=3)
    me.enter_who_woke()
    yield "werewolf-witch"
    me.seat(7)
    me.enter_who_woke()
    me.seat(5)
    yield "werewolf-seer"
    me.night("hunter")
    me.enter_who_woke()
    yield "werewolf-gun"
    me.next()
    yield "werewolf-dawn"
    me.next()
    me.seat(3, 5, 9, 10)
    yield "werewolf-standing"
    me.next()
    me.seat(9)
    yield "werewolf-campaign"
    me.next(3)
    yield "werewolf-withdrawals"
    me.next()
    me.ballots({3: (1, 4, 6, 7), 5: (2, 8, 11)})
    yield "werewolf-election"
    me.next()
    yield "werewolf-news"
    me.next()
    yield "werewolf-power"
    desk.click("pass")
    desk.click("pass")
    yield "werewolf-last-words"
    me.next(2)
    yield "werewolf-badge"
    me.seat(6)
    yield "werewolf-direction"
    desk.click("clockwise")
    yield "werewolf-speeches"
    desk.click("ballots")
    yield "werewolf-earlier-ballots"
    me.next()
    desk.click("skip-speeches")
    me.ballots({9: (2, 5, 8)})
    me.seat(5, 1, 4, 6)
    yield "werewolf-ballots"
    desk.click("the-others")
    me.next()
    desk.choose(tr("table-mirror"))
    yield "werewolf-table"
    desk.press(Qt.Key.Key_Return, CTRL)
    desk.press(Qt.Key.Key_Return, CTRL)
    desk.click("pass")
    me.next()
    me.night("seer", pack=1, witch="antidote")
    yield "werewolf-dummy"
    desk.click("history")
    yield "werewolf-history"
    desk.click("close")
    me.night()
    me.next()
    desk.choose(tr("werewolf-menu-concede", side="wolves"))
    me.next()
    yield "werewolf-victory"
    desk.click("recap")
    yield "werewolf-recap"


def _rare_cards(desk):
    names = CHINESE if interface_language() == "zh-TW" else NAMES
    me = Judge(desk, _RARE).start(names)
    me.next(2)
    me.enter_who_woke()
    me.seat(2, 10)
    yield "werewolf-lovers"
    picks = {"half_blood": 1, "nightmare": 8, "magician": (6, 11), "dreamer": 14, "pack": 6}
    me.night("machine_wolf", **picks)
    me.enter_who_woke()
    yield "werewolf-machine"
    me.night("guard", machine_wolf=9, **picks)
    me.enter_who_woke()
    yield "werewolf-fear"
    me.night("psychic", witch=14, **picks)
    me.enter_who_woke()
    me.seat(5)
    yield "werewolf-card"
    desk.click("hand-over")
    yield "werewolf-card-in-full"
    desk.click("seen")
    desk.press(Qt.Key.Key_Return, CTRL)
    me.night()
    yield "werewolf-busy-dawn"
    me.next(2)
    yield "werewolf-duel-or-blast"
    desk.click("blast")
    me.seat(5)
    yield "werewolf-takes"
    me.seat(10)
    desk.press(Qt.Key.Key_F1)
    yield "werewolf-reference"
    desk.click("close")


def _forty(desk):
    me = Judge(desk, ("werewolf",) * 13 + ("seer", "witch") + ("villager",) * 25).start()
    me.next()
    me.night(pack=20)
    me.next(2)
    desk.click("skip-speeches")
    me.ballots({1: (14, 15, 16), 2: (17,), 3: (18,), 14: (1, 2, 3, 4)})
    me.seat(5)
    desk.click("the-others")
    yield "werewolf-forty"
