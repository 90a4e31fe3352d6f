"""The screens of Fox & Chicken, with 15 seats and then with 6 and 40."""

from random import Random

from PySide6.QtCore import Qt

from engine.fox.cards import PRINTED
from engine.fox.setup import FoxSetup, HouseRules
from gm_app.hidden.commands import Note
from gm_app.play.commands import Correct, Fix
from gm_app.text.words import interface_language, tr

from ..desk import CTRL
from ..fox.moderator import Moderator
from ..fox.tables import NAMES

CHINESE = "小安 阿寶 思妤 大偉 怡君 小芳 冠宇 家豪 艾薇 阿哲 佳琪 露露 明軒 妮妮 歐陽子晴".split()  # noqa: SIM905
CARDS = (
    *("fox", "wesley_clucker", "little_chick", "chicken", "rooster", "mother_hen", "doctor"),
    *("chicken", "mad_scientist", "den_mother", "chicken", "furlicia", "illusionist"),
    *("companion_egg", "chicken"),
)


def scenes(desk):
    names = CHINESE if interface_language() == "zh-TW" else NAMES
    for part in (_fifteen, _brisk, _forty, _six):
        desk.shell.go_home()
        desk.settle()
        yield from part(desk, Moderator(desk), names)


def _fifteen(desk, me, names):
    desk.click("new-fox")
    yield "fox-nobody-yet"
    desk.paste("\n".join(names))
    yield "fox-players"
    me.next()
    yield "fox-deck"
    desk.click("level-beginner")
    yield "fox-first-deck"
    desk.click("time")
    yield "fox-time"
    desk.press(Qt.Key.Key_Escape)
    desk.click("tab-rules")
    yield "fox-house-rules"
    desk.shell.start("fox", FoxSetup(tuple(names), CARDS))
    desk.settle()
    yield "fox-deal"
    me.next(2)
    me.seat(1, 10)
    yield "fox-roll-call"
    me.seat(12)
    me.next()
    while question := desk.match.asking("holder"):
        me.seat(CARDS.index(question.actor) + 1)
    me.next()
    choices = {"wesley_clucker": 4, "little_chick": 10, "mother_hen": 3, "doctor": 4, "pack": 4}
    me.night("D", **choices)
    me.seat(10)
    yield "fox-signal"
    me.night("J", **choices)
    me.seat(4)
    yield "fox-night"
    me.night("M", den_mother=15, **choices)
    me.seat(2)
    yield "fox-tap"
    me.night(illusionist=8)
    yield "fox-dawn"
    me.next()
    yield "fox-morning"
    me.next()
    me.seat(10)
    yield "fox-last-words"
    me.to_discussion()
    me.seat(3, 5)
    yield "fox-discussion"
    me.next()
    yield "fox-count-down"
    me.seat(3, 3, 3, 10, 10)
    yield "fox-vote"
    desk.click("by-voter")
    me.seat(3, 3, 10, 3, 5, 3)
    yield "fox-voter-by-voter"
    desk.choose(tr("table-mirror"))
    yield "fox-table"
    desk.press(Qt.Key.Key_Return, CTRL)
    yield "cover"
    desk.press(Qt.Key.Key_Return, CTRL)
    me.seat(3, 3, 10, 3, 3, 3)
    yield "fox-vote-result"
    me.next(2)
    me.night("D")
    yield "fox-dummy"
    desk.press(Qt.Key.Key_F1)
    yield "fox-reference"
    desk.click("close")
    desk.click("history")
    yield "history"
    desk.pick_row("moves", tr("card-doctor"), last=True)
    yield "history-choice"
    desk.click(tr("hidden-player", number=15, name=names[14]))
    yield "history-preview"
    desk.click("close")
    me.night(rooster=1, pack=5)
    me.next()
    me.vote({10: 9})
    me.next()
    me.night(pack=2)
    me.next()
    me.vote({12: 7})
    yield "fox-decided"
    me.next()
    yield "fox-victory"


def _on_the_table(desk, name):
    desk.choose(tr("table-mirror"))
    yield name
    for _ in range(2):
        desk.press(Qt.Key.Key_Return, CTRL)


def _brisk(desk, me, names):
    rules = HouseRules(abstain=True, roll_call="brisk")
    desk.shell.start("fox", FoxSetup(tuple(names), CARDS, rules))
    desk.settle()
    desk.click("teach")
    yield from _on_the_table(desk, "fox-lesson-sides")
    me.next(4)
    yield "fox-lesson"
    yield from _on_the_table(desk, "fox-lesson-card")
    desk.click("cancel")
    me.roll_call(dict(enumerate(CARDS, 1)))
    me.night("D")
    yield "fox-who-woke"
    me.night("J", little_chick=1, rooster=None, mother_hen=4, doctor=8, wesley_clucker=4)
    me.seat(8)
    yield "fox-powers-meet"
    desk.host.send(Fix("step", ("G",)))
    desk.settle()
    yield "fox-amend-step"
    desk.click("cancel")
    me.next()
    me.night(furlicia=2)
    me.to_discussion()
    desk.click("order")
    yield "fox-first-speaker"
    me.seat(14)
    me.seat(1, 10, 12)
    yield "fox-speaker"
    yield from _on_the_table(desk, "fox-speaker-table")
    desk.click("skip-speeches")
    me.next()
    desk.click("by-voter")
    me.seat(10, 1, 1, 10, 12, 1, 10, 10, 1)
    yield "fox-abstaining"
    me.next()
    yield "fox-runoff-speeches"
    yield from _on_the_table(desk, "fox-ballots-on-the-ring")
    me.seat(10, 10)
    me.next(3)
    me.night("I'")
    yield "fox-nod"
    me.night(pack=4)
    me.to_discussion()
    desk.host.send(Note(5, tr("hidden-hint-defence")))
    desk.click("peek")
    yield "fox-notes"
    desk.click("ballots")
    yield from _on_the_table(desk, "fox-ballots")
    desk.host.send(Correct("end", "chickens"))
    desk.settle()
    me.next()
    yield "fox-evening"
    yield from _on_the_table(desk, "fox-poster")


def _forty(desk, me, names):
    crowd = [names[at % 15] + ("" if at % 7 else " Montgomery") for at in range(40)]
    yield from _setting_up(desk, me, crowd, "forty")
    me.start(*PRINTED.specials, players=40, names=crowd)
    at = {card: seat for seat, card in enumerate(PRINTED.specials, 1)}
    choices = {"gypsy_woman": "foxes", "little_chick": 30, "rooster": at["darth_vixen"]}
    choices |= {"mother_hen": 31, "doctor": 32, "pack": (32, 33), "den_mother": 31}
    choices |= {"vulpatine": 34, "furlicia": at["darth_vixen"], "illusionist": 36}
    me.night("N'", **choices)
    yield "fox-vixen"
    me.night(darth_vixen="chase")
    yield "fox-forty-dawn"
    me.next()
    yield "fox-forty-morning"
    me.to_discussion()
    desk.click("everyone")
    me.next()
    yield "fox-forty-vote"
    yield from _to_the_end(desk, me, "forty")


def _setting_up(desk, me, names, size):
    desk.click("new-fox")
    desk.press(Qt.Key.Key_A, CTRL)
    desk.paste("\n".join(names))
    yield f"fox-{size}-players"
    me.next()
    yield f"fox-{size}-deck"


def _to_the_end(desk, me, size):
    yield from _on_the_table(desk, f"fox-{size}-table")
    rng = Random(1)
    while not desk.match.over:
        me.step(rng)
    yield f"fox-{size}-victory"
    yield from _on_the_table(desk, f"fox-{size}-poster")


def _six(desk, me, names):
    yield from _setting_up(desk, me, names[:6], "six")
    me.start("fox", "doctor", "rooster", players=6, names=names)
    me.night(pack=4)
    yield "fox-six-dawn"
    me.next()
    me.vote({5: 3, 1: 2})
    yield from _to_the_end(desk, me, "six")
    desk.shell.start_sample("fox")
    desk.settle()
    me.roll_call({1: "mother_hen", 2: "fox", 5: "little_chick"})
    me.night("J", little_chick=3, mother_hen=4)
    yield "fox-sample"
    deck = ("fox", "doctor", "rooster", "chicken", "chicken", "chicken")
    desk.shell.start("fox", FoxSetup(tuple(names[:6]), deck, app_deals=True, seed=1))
    desk.settle()
    me.next()
    yield "fox-hand-over"
    desk.click("handed")
    yield "fox-look"
    desk.qtbot.keyPress(desk.shell.focusWidget(), Qt.Key.Key_Space)
    yield "fox-look-card"
    desk.press(Qt.Key.Key_Return, CTRL)
    desk.press(Qt.Key.Key_Return, CTRL)
