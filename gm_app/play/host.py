"""The one door: it runs a game of either kind, and needs no window to do so."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.game import Event, for_the_table
from engine.match import Entry, Move
from engine.questions import Refused, Value

from ..speech.narrator import Narrator
from ..storage.library import Library
from ..storage.settings import Settings
from ..text.lines import question
from ..text.words import refusal_key, tr
from .clock import Clock, Countdown
from .commands import (
    AddTime,
    Amend,
    Answer,
    Command,
    Correct,
    Open,
    OwnAnswer,
    Redo,
    Released,
    Remark,
    Repeat,
    ToggleTimer,
    Undo,
)
from .lobby import Lobby
from .moderator_state import ModeratorState
from .preferences import Preferences
from .prompt import Form, Prompt
from .registry import game_part
from .room import Room
from .session import Session
from .sight import Device, sight

DOUBLE_CLICK = 0.5
_RETRY_MS = 5000


class GameHost(QObject):
    """Screens show its `prompt` and its `room`, and `send` back what was picked.

    >>> host.play(Session.start(host.library, game_kind("fox"), setup), fresh=True)
    >>> host.send(host.prompt.main.command)

    `timer` is the table's, and `pause` the time left in a night step. `acting` is the one of the
    moderator's devices that was used last.
    """

    # It carries the new events, or None if there is nothing to animate.
    changed = Signal(object)
    ticked = Signal()
    # Another game is in play, or none. It carries whether that game is fresh.
    switched = Signal(bool)
    saving_changed = Signal()
    # What a window should do: show a `Form`, an `Open` command, or a text.
    asked = Signal(object)
    opened = Signal(object)
    remarked = Signal(str)
    # The moderator's screens must be covered. It carries the one device that need not be, if any.
    exposed = Signal(object)

    def __init__(
        self,
        library: Library,
        voice: Narrator,
        clock: Clock,
        preferences: Settings[Preferences] | None = None,
    ) -> None:
        super().__init__()
        self.library, self.voice, self.clock = library, voice, clock
        self.preferences = preferences or Settings(library, "app", Preferences)
        self.room = Room(voice)
        self.playing: ModeratorState[Any] | None = None
        # Whether the moderator is busy with something that lies over the game.
        self.held = False
        self.lobby = Lobby()
        self.laptop = self.acting = Device(moderates=True)
        # It words the remark anew, for a phone in another language.
        self.last_remark: Callable[[], str] | None = None
        self._prompt: Prompt | None = None
        self._changing = self._for_a_player = False
        self._went_on = -DOUBLE_CLICK
        self.timer = Countdown(clock, self._tick, self._time_up)
        self.pause = Countdown(clock, self._tick, self._nudge)
        self._retry, self._soon = clock.alarm(self.save_again), clock.alarm(self._nudge)
        library.watch_failures(self._retry_later)
        self.preferences.watch(self._nudge_soon)
        for signal in (voice.idle, voice.state_changed):
            # These can come in the middle of a change.
            signal.connect(self._nudge_soon)

    @property
    def state(self) -> ModeratorState[Any]:
        assert self.playing
        return self.playing

    @property
    def prompt(self) -> Prompt:
        if self._prompt is None:
            self._prompt = self.state.prompt(self.laptop)
        return self._prompt

    @property
    def table_clock(self) -> str:
        """With no moderator every step has a set time, so all may see how much is left."""
        closed = self.playing is not None and self.playing.closed
        return self.timer.text or (self.pause.text if closed else "")

    def play(self, session: Session[Any], *, fresh: bool = False) -> None:
        """A `fresh` game is called aloud. One that is resumed waits in silence."""
        self.leave()
        self.room.watch(session)
        self.laptop.covered = not fresh
        self.playing = game_part(session.saved.game, "state")(self, session)
        self.switched.emit(fresh)
        self._change(session.match.game.events if fresh else None)

    def leave(self) -> None:
        if self.playing:
            self.playing.leave()
        self.lobby.set_up()
        self.playing = None
        self.switched.emit(False)
        self.room.watch(None)
        self.voice.stop()
        self.voice.set_ambience(False)
        self.timer.set(None)
        self.pause.set(None)
        self.room.show(None)

    def send(self, command: Command, device: Device | None = None) -> None:
        """From the laptop or a remote. What is refused changes nothing, and is remarked on."""
        if self.playing is None:
            return
        self.acting = device or self.laptop
        prompt = self.state.prompt(device) if device else self.prompt
        shown = prompt.private or prompt
        going_on = shown.main is not None and command == shown.main.command
        if going_on and shown.gate and self.clock.now() - self._went_on < DOUBLE_CLICK:
            self.last_remark = partial(tr, "phone-too-soon")
            return
        self.carry_on(command)
        if going_on:
            self._went_on = self.clock.now()

    def carry_on(self, command: Command) -> None:
        """As `send`, for what the game does by itself, which is never half of a double click."""
        try:
            self._do(command)
        except Refused as error:
            self.remark(refusal_key(error), **error.facts)

    def take(self, command: Command) -> None:
        """From a player's phone. A remark on it is for that phone alone."""
        self._for_a_player = True
        try:
            self.carry_on(command)
        finally:
            self._for_a_player = False

    def pick(self, target: int, *, back: bool = False) -> None:
        """A click on a seat or a member."""
        if command := (self.prompt.back if back else self.prompt.targets).get(target):
            self.send(command)

    def hold(self, held: bool) -> None:
        self.held = held
        if self.playing and not held:
            self.carry_on(Released())

    def caption(self, way: str, device: Device | None = None) -> str:
        """What "undo" or "redo" would do, as far as that screen may say; empty if nothing."""
        session, match = self.state.session, self.state.match
        if way == "undo" and (own := self.state.own_undo()):
            return tr("app-undo", what=own.text)
        what = session.to_undo() if way == "undo" else session.to_redo()
        if not isinstance(what, Move):
            return tr(f"app-{way}", what=tr("app-an-amendment")) if what else ""
        known = match.may_know(sight(device or self.laptop, self.state).viewer, what)
        return tr(f"app-{way}", what=session.kind.describe(match, what, known=known))

    def save_again(self) -> None:
        """Try what could not be saved, now and every few seconds, in or out of a game."""
        self.library.save_again()
        self._watch_saving()

    def ask(self, form: Form) -> None:
        self.asked.emit(form)

    def remark(self, key: str, /, **facts: Value) -> None:
        self.last_remark = partial(tr, key, **facts)
        if not self._for_a_player:
            self.remarked.emit(self.last_remark())

    def forget_prompt(self) -> None:
        """It is worded anew when it is next asked for."""
        self._prompt = None

    def refresh(self) -> None:
        """The prompt may differ, though no command was sent."""
        self.forget_prompt()
        if self.playing and not self._changing:
            self.changed.emit(None)

    def cover(self, but: Device | None = None) -> None:
        """The laptop and every remote are about to have more to show than they had."""
        self.laptop.covered = but is not self.laptop
        self.exposed.emit(but)

    def _do(self, command: Command) -> None:
        if command == Undo() and (own := self.state.own_undo()) and own.command:
            command = own.command
        session = self.state.session
        match command:
            case Answer(key, value, then):
                self._change(session.enter(Entry("answer", key, value), then=then))
            case OwnAnswer(key, value):
                self._take_own(Entry("answer", key, value, own=True))
            case Correct(key, value):
                self._change(session.enter(Entry("correction", key, value)), correcting=True)
            case Amend(changes, keep_announced):
                amend = session.match.amendment(dict(changes), keep_announced=keep_announced)
                self._change(session.enter(amend), correcting=True)
            case Undo():
                if session.to_undo():
                    session.undo()
                    self._change(None, retraced=True)
            case Redo():
                if session.to_redo():
                    session.redo()
                    self._change(None, retraced=True)
            case Repeat():
                self.room.repeat()
            case ToggleTimer():
                self.timer.toggle()
            case AddTime(seconds):
                self.timer.add(seconds)
            case Remark(key, facts):
                self.remark(key, **facts)
            case Open():
                self.opened.emit(command)
            case _:
                before = self._shown()
                if further := self.state.act(command):
                    self._do(further)
                # An entry has been drawn already. Drawing it again would cut its animation short.
                if not isinstance(further, Answer | Correct):
                    self.forget_prompt()
                    if self.playing and self._shown() != before:
                        self.changed.emit(None)
                self._nudge_soon()

    def _shown(self) -> object:
        state = self.state
        return self.prompt, state.viewer, state.own_undo(), state.is_handed_over(self.acting)

    def _take_own(self, entry: Entry) -> None:
        if (news := self.state.session.enter(entry)) != []:
            self._change(news)
            return
        self.state.follow_player()
        self.forget_prompt()
        self.changed.emit([])
        self.room.show([])
        self._watch_saving()

    def _change(
        self, news: Sequence[Event] | None, *, retraced: bool = False, correcting: bool = False
    ) -> None:
        self._changing, self._prompt = True, None
        if for_the_table(news or ()):
            self._went_on = self.clock.now()
        try:
            self.room.tell(news, retraced=retraced, correcting=correcting)
            self.state.follow(news)
        finally:
            self._changing, self._prompt = False, None
        self.changed.emit(news)
        self.room.show(news)
        self._watch_saving()

    def _watch_saving(self) -> None:
        self._retry_later()
        self.saving_changed.emit()

    def _retry_later(self) -> None:
        if self.library.waiting and not self._retry.isActive():
            self._retry.start(_RETRY_MS)

    def _tick(self) -> None:
        self.forget_prompt()
        if self.playing and not self._changing:
            self.playing.tick()
            self.ticked.emit()

    def _time_up(self) -> None:
        self.room.say([question("say-time-up")])
        self._nudge_soon()

    def _nudge_soon(self) -> None:
        self.forget_prompt()
        self._soon.start(0)

    def _nudge(self) -> None:
        if self.playing:
            self.playing.nudge()
