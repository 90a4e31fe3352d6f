"""One evening: games are set up, played with every kind of mishap, and then played to the end."""

import random
import sys
import traceback
from collections import Counter, deque
from contextlib import ExitStack
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication

from gm_app import garbage
from gm_app.hidden.commands import GoOn, OpenBoard
from gm_app.play.commands import Redo, Undo
from gm_app.text.words import LANGUAGES

from ..phones.hands import among
from ..phones.handset import Handset, Table
from . import laptop, newcomers, setting_up
from .witness import Witness

GAMES_AN_EVENING = 4
_MOST_MISHAPS, _MOST_STEPS = 80, 2500
# These decide who holds which seat, so they are tapped only by those who tell the witness.
_SEATING = ("join", "be-", "claim-", "allow-", "code", "free-", "menu:join", "menu:replace")
_LEAVING = ("home", "again")
# These cut a game short, or stop the voice that the game waits for.
_SELDOM = ("menu:end", "menu:withdraw", "menu:cultist", "menu:redeal", "show-card", "pause")
_SELDOM += ("menu:concede-wolves", "menu:concede-good")


class Report(NamedTuple):
    passed: int
    done: Counter
    fault: str = ""


@cache
def start_worker():
    garbage.hold()
    return QCoreApplication([])


def play_in_a_worker(job):
    garbage.collect_what_is_due()
    return play_evening(*job)


def play_evening(seed, games):
    """A fault ends the evening, and the games that it had yet to play count as failed."""
    rng, raised = random.Random(seed), []
    random.seed(seed)
    with ExitStack() as patches:
        patches.enter_context(patch("secrets.randbits", rng.getrandbits))
        patches.enter_context(patch("gm_app.hidden.pacing.Random", lambda: random.Random(seed)))
        # Qt hands what is raised in a slot to this hook, and carries on.
        patches.enter_context(
            patch.object(sys, "excepthook", lambda *error: raised.append(error[1]))
        )
        evening = RandomEvening(rng, raised)
        patches.callback(lambda: evening.table.board.close())
        for passed in range(games):
            try:
                evening.play_a_game()
            except Exception:
                return Report(
                    passed, evening.done, "\n".join([*evening.log, traceback.format_exc()])
                )
    return Report(games, evening.done)


class RandomEvening:
    def __init__(self, rng, raised):
        self.rng, self._raised = rng, raised
        self.table = Table(length=lambda line: 0.25)
        self.table.rng = rng
        self.table.host.preferences.change(
            pick_seconds=2,
            speech_seconds=2,
            discussion_seconds=3,
            hands_free=rng.random() < 0.2,
        )
        self.witness = Witness(self.table)
        self.done, self.log = Counter(), deque(maxlen=12)
        self.remote = self.table.remote(rng.choice(LANGUAGES))
        self.witness.moderators.add("remote")

    @property
    def phones(self):
        """Those that are connected."""
        here = self.table.board.seating.here
        return [phone for name, phone in self.table.handsets.items() if name in here]

    def new_phone(self):
        name = f"phone {len(self.table.handsets)}"
        return Handset(self.table, name, self.rng.choice(LANGUAGES))

    def note(self, what, detail=""):
        self.done[what] += 1
        self.log.append(f"  {what} {detail}")

    def tap(self, phone, name, value=""):
        self.log.append(f"  {phone.name} taps {name} {value}")
        self.witness.before_tap(phone, name)
        said = phone.tap(name, value)
        self.check()
        return said

    def send(self, command):
        self.log.append(f"  the laptop sends {command}")
        self.witness.before_laptop(command)
        self.table.send(command)
        self.check()

    def check(self):
        self.table.settle()
        if self._raised:
            raise self._raised[0]
        self.witness.look_round()

    def play_a_game(self):
        table, rng = self.table, self.rng
        setting_up.start_a_game(self)
        moves = {
            self._play_on: 50,
            self._tap_anything: 22,
            lambda: laptop.anything(self): 8,
            self._undo: 6,
            lambda: laptop.amend(self): 3,
            lambda: newcomers.arrive(self): 3,
            lambda: newcomers.change_phones(self): 2,
            self._lose_a_phone: 3,
            self._restart: 2,
        }
        # Some tables get well into the game before anything goes wrong.
        for move in [self._play_on] * rng.choice((0, 10, 30)):
            move()
        for move in rng.choices(list(moves), list(moves.values()), k=rng.randint(1, _MOST_MISHAPS)):
            move()
            if table.match.over and rng.random() < 0.2:
                return
        for _ in range(_MOST_STEPS):
            if table.match.over:
                return
            self._play_on()
        raise AssertionError(f"the game is stuck at {table.match.questions[:2]}")

    def _play_on(self):
        """What a sensible table would do next."""
        table, rng = self.table, self.rng
        state = table.host.state
        if table.match.over:
            return
        if table.voice.paused:
            table.voice.set_paused(False)
        if (closing := state.closing()) and not (table.match.behind or self._nobody_will_look()):
            self.send(closing.command)
        elif not state.closed:
            self._players_answer(0.3)
            if not table.match.over:
                laptop.step(self)
        elif self._nobody_will_look():
            self.send(OpenBoard())
        elif table.host.prompt.main.name == "go-on":
            self.send(GoOn())
        else:
            self._players_answer(0.8)
            table.clock.advance(rng.choice((2, 3, 10)) if table.host.room.view.vote else 2)
            self.check()

    def _nobody_will_look(self):
        return self.table.match.asking("look") and not any(
            among(phone.offers(), "seen", "cancel") and "remote" not in phone.page["look"]
            for phone in self.phones
        )

    def _players_answer(self, chance):
        wanted = ("seen", "spoken", "pick-", "seat-", "option-", "member-", "place-", "flick", "go")
        wanted += ("stand", "sit", "tear", "sure")
        for phone in self.phones:
            if "remote" in phone.page["look"] or self.rng.random() > chance:
                continue
            names = [name for name in phone.offers() if name.startswith(wanted) or "=" in name]
            names += among(phone.offers(), "cancel")
            if names := [name for name in names if not name.startswith(("going", "gone"))]:
                self.tap(phone, self.rng.choice(names), "80")

    def _tap_anything(self):
        rng = self.rng
        phone = self.remote if rng.random() < 0.5 else rng.choice(self.phones)
        for _ in range(rng.randint(1, 4)):
            self.table.clock.advance(rng.choice((0, 1)))
            self.check()
            barred = (*_LEAVING, *(_SELDOM if rng.random() < 0.9 else ()))
            if self.table.match.over:
                barred += ("next",)
            offers = [n for n in phone.offers() if not n.startswith(_SEATING) and n not in barred]
            # What takes several taps would seldom be seen through otherwise.
            liked = among(offers, "sure", "apply", "amend-", "choose-", "text", "gone-")
            liked += among(offers, "cut-in", "blast", "duel", "alone", "concede")
            if offers:
                self.note("taps")
                name = rng.choice(liked if liked and rng.random() < 0.6 else offers)
                self.tap(phone, name, rng.choice(("70", "Ann", "王小明", "")))

    def _undo(self):
        if not self.table.host.state.closed:
            for command in [Undo()] * self.rng.randint(1, 4) + [Redo()] * self.rng.randint(0, 3):
                if not self.table.host.state.closed:
                    self.note(type(command).__name__.lower())
                    self.send(command)

    def _lose_a_phone(self):
        """Or one that was lost comes back."""
        phone = self.rng.choice(list(self.table.handsets.values()))
        if phone in self.phones and phone is not self.remote:
            self.note("lost phones", phone.name)
            self.table.board.disconnect_phone(phone.name)
        else:
            phone.connect(self.rng.choice(LANGUAGES))
        self.check()

    def _restart(self):
        self.note("restarts")
        before = self._all_that_counts()
        self.witness.before_restart()
        self.table.restart([phone.name for phone in self.phones])
        self.remote = self.table.handsets["remote"]
        self.check()
        assert not self.table.host.state.session.diverged
        assert self._all_that_counts() == before, "the restart has changed the game"

    def _all_that_counts(self):
        state, match = self.table.host.state, self.table.match
        record = list(match.entries), list(match.undone), list(match.game.events)
        asked = [question.key for question in match.questions]
        return record, asked, state.closed, state.notes_in_words(), self.table.board.seating.held
