"""Runs games through the host alone, by what its prompts offer: `python -m tests.evening`."""

import json
import sys
from random import Random

from msgspec.structs import astuple

from gm_app.hidden.commands import Show
from gm_app.play.commands import (
    AddTime,
    Amend,
    CancelFix,
    Command,
    Correct,
    Fix,
    Open,
    Remark,
    Repeat,
    Stay,
    ToggleTimer,
)
from gm_app.play.host import GameHost
from gm_app.play.prompt import Prompt
from gm_app.play.registry import game_kind
from gm_app.play.session import Session
from gm_app.speech.preferences import VoiceSettings
from gm_app.squid.commands import Aim, Flick, Place
from gm_app.storage.library import Library
from gm_app.storage.settings import Settings

from .clock import HeldClock, Voice
from .fox.tables import random_setup, with_any_night
from .setups import SETTLED_IN
from .squid.tables import setup_of

_ATOMS = (str, int, float, type(None))
# These take the game no further.
_IDLE = (Stay, Fix, CancelFix, Open, Remark, Repeat, Correct, Amend, ToggleTimer, AddTime, Show)
# What a player claims in Werewolf goes the way of a correction, but it is play.
_CLAIMS = ("shot", "blast", "duel")


class Evening:
    def __init__(self, library=None, seed=0, **voice):
        self.rng, self.clock = Random(seed), HeldClock()
        self.remarks, self._voice = [], voice
        self.launch(library or Library(None))

    def launch(self, library):
        self.voice = Voice(self.clock, **self._voice)
        self.voice.settings = Settings(library, "voice", VoiceSettings)
        self.host = GameHost(library, self.voice, self.clock)
        self.host.preferences.change(**SETTLED_IN)
        self.host.remarked.connect(self.remarks.append)

    @property
    def match(self):
        return self.host.state.match

    def start(self, game, setup):
        self.host.play(Session.start(self.host.library, game_kind(game), setup), fresh=True)
        return self

    def resume(self):
        library = self.host.library
        self.host.play(Session.resume(library, library.load(self.host.state.session.saved.id)))

    def send(self, command, seconds=1):
        self.clock.advance(seconds)
        self.host.send(command)
        self.clock.advance(0)

    def go_on(self, times=1):
        for _ in range(times):
            self.send((self.host.prompt.private or self.host.prompt).main.command)

    def listen(self):
        self.clock.run_until(lambda: not self.voice.busy)

    def step(self, seconds=1):
        self.send(self.next_command(), seconds)

    def next_command(self):
        """One of the commands on offer, mostly the obvious one."""
        prompt, rng = self.host.prompt.private or self.host.prompt, self.rng
        main = prompt.main and prompt.main.command
        options = [*prompt.options, prompt.passing, *(o for r in prompt.rows for o in r.options)]
        others = [option.command for option in options if option and option.command]
        others += [*prompt.targets.values(), *prompt.places.values()]
        claims = [each for each in others if isinstance(each, Fix) and each.kind in _CLAIMS]
        others = [command for command in others if not isinstance(command, _IDLE)]
        if claims and rng.random() < 0.3:
            return rng.choice(claims)
        # A correction that waits for a seat is called off.
        main = main or (None if others else CancelFix())
        command = main if main and (not others or rng.random() < 0.6) else rng.choice(others)
        if isinstance(command, Place):
            command = command.on(rng.choice([*prompt.targets, None]))
        if isinstance(command, Aim):
            command = Flick(rng.uniform(60, 110), 0)
        return command

    def play_out(self):
        for _ in range(20_000):
            if self.match.over:
                return
            assert is_plain(self.host.prompt)
            self.step()
        raise AssertionError(f"stuck at {self.host.prompt}")


def is_plain(prompt):
    """Whether it is data that could be sent anywhere."""

    def plain(value):
        if isinstance(value, Command):
            return plain(astuple(value))
        if isinstance(value, dict):
            return all(map(plain, (*value, *value.values())))
        if isinstance(value, list | tuple):
            return all(map(plain, value))
        return is_plain(value) if isinstance(value, Prompt) else isinstance(value, _ATOMS)

    return plain(vars(prompt))


def main():
    evening, rng = Evening(), Random(1)
    evening.host.preferences.change(hands_free=True)
    games = [("fox", with_any_night(random_setup(rng, most=15), rng)) for _ in range(4)]
    games += [("squid", setup_of(4)), ("squid", setup_of(3, deals=True, bots=["red"], seed=1))]
    for game, setup in games:
        evening.start(game, setup).play_out()
        evening.listen()
        evening.host.leave()
    report = {
        "finished": [listing.game for listing in evening.host.library.games(over=True)],
        "minutes": evening.clock.now() / 60,
        "said": sorted({line.parts[-1].key for _, line in evening.voice.heard}),
        "qt": sorted(name for name in sys.modules if name.startswith("PySide6.Qt")),
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main()
