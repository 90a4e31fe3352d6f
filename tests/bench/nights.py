"""Whole brisk nights of the 13 scripted roles in Chinese, in real time, with the real narrator.

The moderator answers 3 s after each wake call ends, and goes on at once where there is nothing to
answer. Walks round the table are left out. Only the pack acts, so every role is called again.
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import pairwise

import qasync
from PySide6.QtWidgets import QApplication

from engine.fox.cards import PRINTED
from engine.fox.setup import FoxSetup, HouseRules
from engine.hidden.roles import PACK
from gm_app.play.clock import Clock
from gm_app.play.commands import Answer, Correct
from gm_app.play.host import GameHost
from gm_app.play.registry import game_kind
from gm_app.play.session import Session
from gm_app.speech.lengths import spoken_seconds
from gm_app.speech.narrator import Narrator
from gm_app.storage.library import Library

from ..fox.nights import SCRIPTED
from ..nights import CHINESE
from ..speech.room import Room, until

CARDS = (*SCRIPTED, "chicken", "chicken")
ANSWER = 3


def measure():
    return json.loads(subprocess.check_output([sys.executable, "-m", "tests.bench.nights"]))


class Night:
    def __init__(self):
        library = Library(None)
        self.voice = Narrator(library)
        self.voice.settings.change(languages=CHINESE.languages)
        self.host, self.heard = GameHost(library, self.voice, Clock()), []
        self.voice.line_changed.connect(lambda line: self.heard.append((time.monotonic(), line)))
        setup = FoxSetup(("",) * len(CARDS), CARDS, HouseRules(roll_call="brisk"))
        self.host.play(Session.start(library, game_kind("fox"), setup), fresh=True)
        self.match = self.host.state.match

    def enter(self, kind, value=True):
        if question := self.match.asking(kind):
            self.host.carry_on(Answer(question.key, value))

    async def to_dawn(self):
        """Seconds from the call to shut eyes until the call to open them has been said."""
        await until(lambda: not self.voice.busy)
        since, match = len(self.heard), self.match
        self.enter("next")
        while not match.asking("announce"):
            if question := match.asking("pack", "holder", "choice"):
                await self._after_the_call(question.actor)
                self._answer(question)
            self.enter("walk" if match.asking("walk") else "next")
        self.enter("announce")
        await until(lambda: self.voice.current.opens == "everyone")
        ends = self.heard[-1][0] + spoken_seconds(self.voice.current, CHINESE)
        rests = [
            following - begun - spoken_seconds(line, CHINESE)
            for (begun, line), (following, _) in pairwise(self.heard[since:])
            if line and line.shuts
        ]
        return ends - self.heard[since][0], min(rests)

    async def _after_the_call(self, role):
        await until(lambda: self.voice.current and self.voice.current.opens == role)
        call = self.voice.current
        await until(lambda: self.voice.current is not call)
        await asyncio.sleep(ANSWER - call.rest)

    def _answer(self, question):
        if question.kind == "pack":
            self.enter("pack", tuple(p for p, card in enumerate(CARDS, 1) if PRINTED[card].in_pack))
        elif question.kind == "holder":
            self.enter("holder", CARDS.index(question.actor) + 1)
        # The first night's prey gives the Mad Scientist a real step in the second.
        prey = (len(CARDS) + 1 - self.match.game.table.round,)
        self.enter("choice", prey if question.actor == PACK else None)

    def through_the_day(self):
        while not self.match.asking("counts"):
            self.enter("suspects", (14,))
            self.enter("next")
        self.host.carry_on(Correct("rule_vote", ()))
        self.enter("announce")


async def _figures():
    night = Night()
    first, rest = await night.to_dawn()
    night.through_the_day()
    later, later_rest = await night.to_dawn()
    night.voice.close()
    return {
        "brisk: eyes shut until the first dawn (s)": first,
        "brisk: eyes shut in the second night (s)": later,
        "brisk: the shortest rest after a sleep call (s)": min(rest, later_rest),
    }


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    room = Room()
    try:
        with tempfile.TemporaryDirectory() as os.environ["NIGHTCALL_HOME"]:
            app = QApplication([])
            with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(app)) as runner:
                print(json.dumps(runner.run(_figures())))
    finally:
        room.close()


if __name__ == "__main__":
    main()
