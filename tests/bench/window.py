"""Clicks, undo, memory and idling, in the real window with the voice on.

Each part runs in a process of its own, with a PulseAudio null sink for a speaker.
"""

import asyncio
import gc
import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

import qasync
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.squid.table import GAMES
from gm_app.hidden.pacing import Pacer
from gm_app.play.commands import Answer, Redo, TakeBack, Undo

from ..desk import Desk
from ..fox.moderator import Moderator as FoxModerator
from ..random_play import random_answer
from ..speech.room import Room
from ..squid.moderator import Moderator as SquidModerator
from .games import FULLEST, SIZES, long_game
from .watch import Watch

PARTS = ("clicks", "frames", "undo", "memory", "idle", "phones")
CLICKS = 1000
# Past this, a part is killed with all that it started.
MOST_SECONDS, MOST_SECONDS_FOR_PHONES = 1800, 600
# For the window with phones on, and again for the crowd. An allocation past it fails.
MOST_BYTES = 2 * 1024**3


class Bench(Desk):
    def __init__(self, home):
        super().__init__(QTest, home, real_time=True)
        self.shell.host.voice.set_muted(False)
        self.rng = Random(1)
        self.times, self.board_times = [], []
        self.watch = Watch(self.shell)

    def settle(self):
        """The running event loop sees to that."""

    def click_at(self, widget, point, button=Qt.MouseButton.LeftButton):
        self.watch.follow(self.page.board.viewport())
        self.watch.flushes.clear()
        self.times.append(self.timed(partial(QTest.mouseClick, widget, button, pos=point)))
        self.board_times.append(self._until_flushed(self.times[-1]))

    def _until_flushed(self, whole):
        """To the board's last paint. If it had none, the whole time counts."""
        return 1000 * (self.watch.flushes[-1] - self.started) if self.watch.flushes else whole

    def stepper(self, game):
        fox_step = partial(FoxModerator(self).step, self.rng)
        return fox_step if game == "fox" else SquidModerator(self).step

    def timed(self, action):
        """Milliseconds until the action's repaint has been flushed to the screen."""
        self.started = time.perf_counter()
        action()
        for _ in range(4):  # A change posts a layout, which posts a scene update, then a paint.
            QApplication.sendPostedEvents()
        return 1000 * (time.perf_counter() - self.started)

    async def rest(self, seconds=0.0):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        await asyncio.sleep(seconds)

    def uncover(self):
        if self.prompt.private:
            self.host.send(TakeBack())
        while self.shell.overlaid:
            self.shell._overlays[-1].dismiss()

    async def play(self, answers):
        for _ in range(answers):
            if not self.match.over:
                self.enter(random_answer(self.match, self.rng))
                self.uncover()
                await self.rest()

    async def clicks(self):
        # Next on a narrated dummy does next to nothing. Here it ends the step, so that cheap clicks
        # do not flatter the figures.
        Pacer.end_step = lambda _, key: Answer(key)
        figures = {}
        for game, setup in FULLEST.items():
            self.times, self.board_times, step = [], [], self.stepper(game)
            while len(self.times) < CLICKS:
                self.shell.start(game, setup)
                await self.rest(3)
                while len(self.times) < CLICKS and not self.match.over:
                    step()
                    # A moderator is never faster, and takes longer over a result.
                    await self.rest(1 if self._is_at_a_result() else 0.04)
            figures |= _spread(f"{game}: click to the board", self.board_times)
            figures |= _spread(f"{game}: click to the whole window", self.times)
        return figures

    def _is_at_a_result(self):
        key = self.match.questions[0].key if self.match.questions else ""
        return key == "victory/announce" or key.removesuffix("/next") in GAMES

    async def frames(self):
        """Every animation of a six-team series, stepped at 60 frames a second."""
        self.shell.resize(1920, 1080)
        self.shell.start("squid", FULLEST["squid"])
        await self.rest(1)
        frames, step = [], self.stepper("squid")
        while not self.match.over:
            step()
            motion = self.page.board.board.motion
            while motion.running and motion.currentTime() < motion.duration():
                frames.append(self.timed(partial(motion.setCurrentTime, motion.currentTime() + 17)))
            await self.rest()
        return _spread("animation frame at 1920×1080", frames)

    async def undo(self):
        figures, shell = {}, self.shell
        for game in FULLEST:
            for answers in SIZES:
                shell.resume(long_game(game, answers))
                shell.library.save(shell.host.state.session.saved)
                self.uncover()
                await self.rest(3)
                undos = []
                for _ in range(7):
                    undos.append(self.timed(partial(self.host.send, Undo())))
                    self.host.send(Redo())
                    await self.rest(0.05)
                figures[f"{game}: undo at {answers:,} answers (ms)"] = median(undos)
        return figures

    async def memory(self):
        shell, after = self.shell, []
        shell.start("fox", FULLEST["fox"])
        await self.play(200)
        await self.rest(20)
        assert shell.host.voice.current, "it should be speaking"
        speaking = _megabytes()
        for _ in range(50):
            shell.start("fox", FULLEST["fox"])
            await self.play(150)
            shell.go_home()
            await self.rest(0.1)
            gc.collect()
            after.append(_megabytes())
        return {
            "memory, 40 seats, speaking (MB)": speaking,
            "memory after 10 games (MB)": after[9],
            "memory after 50 games (MB)": after[-1],
        }

    async def idle(self):
        figures = {}
        for game, setup in FULLEST.items():
            self.shell.start(game, setup)
            await self.play(60)
            self.shell.host.voice.stop()
            await self.rest(20)
            start = time.process_time()
            await asyncio.sleep(15)
            figures[f"{game}: idle (% of a core)"] = 100 * (time.process_time() - start) / 15
        return figures

    async def phones(self):
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
        self.shell.start("fox", FULLEST["fox"])
        await self.play(200)
        await self.rest(20)
        self.shell.go_home()
        # News waits until it has been spoken, which is no delay of the phones'.
        self.shell.host.voice.set_muted(True)
        before, started = _megabytes(), time.perf_counter()
        assert not self.shell.take_up_phones("127.0.0.1", 0)
        figures = {"turning phones on (ms)": 1000 * (time.perf_counter() - started)}
        for part in ("play", "flood"):
            link = self.shell.phones.moderators_link
            command = [sys.executable, "-m", "tests.bench.crowd", link, part]
            most, longest = before, 0
            crowd = subprocess.Popen(command, stdout=subprocess.PIPE)
            while crowd.poll() is None:
                started = time.perf_counter()
                await self.rest(0.005)
                longest = max(longest, 1000 * (time.perf_counter() - started - 0.005))
                most = max(most, _megabytes())
            assert crowd.returncode == 0, f"the crowd's {part} failed"
            figures |= json.loads(crowd.communicate()[0])
            figures[f"{part}: more memory, at most (MB)"] = most - before
        return figures | {"flood: the window's longest pause (ms)": longest}


def _spread(what, times):
    return {f"{what}, median (ms)": median(times), f"{what}, 99% (ms)": quantiles(times, n=100)[-1]}


def _megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure(part):
    seconds = MOST_SECONDS_FOR_PHONES if part == "phones" else MOST_SECONDS
    # `timeout` kills its whole process group, even if this process is gone by then.
    command = ["timeout", "--signal=KILL", str(seconds), sys.executable, "-m", "tests.bench.window"]
    with subprocess.Popen([*command, part], stdout=subprocess.PIPE, process_group=0) as run:
        try:
            assert run.wait() == 0, f"{part} failed, or was not over in {seconds} s"
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
        return json.load(run.stdout)


async def _run(part, home):
    bench = Bench(home)
    await bench.rest(0.5)
    figures = await getattr(bench, part)()
    bench.shell.close()
    return figures


def main(part):
    room = Room()
    try:
        with tempfile.TemporaryDirectory() as home:
            os.environ["NIGHTCALL_HOME"] = home
            app = QApplication([])
            app.setQuitOnLastWindowClosed(False)
            with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(app)) as runner:
                print(json.dumps(runner.run(_run(part, Path(home)))))
    finally:
        room.close()


if __name__ == "__main__":
    main(sys.argv[1])
