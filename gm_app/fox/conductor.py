"""With no moderator, this takes the game from step to step. It goes by set times alone.

Nothing that it waits for is a secret, so the room learns nothing from how long a step takes.
"""

from engine.fox import unmoderated
from engine.fox.cards import PACK
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.fox.opening import Opening
from engine.fox.views import View
from engine.questions import TABLE

from ..play.moderator_state import Host
from ..play.prompt import CONDUCT, Command, Option, Prompt, answer, players
from ..play.session import Session
from ..text.lines import Line, line
from ..text.words import tr
from .aside import Aside
from .ballot_box import BallotBox
from .board_state import time_of
from .floor import Floor
from .wording import Wording

# Seconds, once the voice has ended: for eyes to close or news to sink in, for the pack to see
# each other, to read a signal, and to vote. The pack gets so many times the time for a pick.
BREATH, TO_MEET, TO_READ, TO_VOTE, PACK_TIMES = 2, 6, 4, 30, 2


class Conductor:
    """While it is `paused`, or the board is `open`, nothing goes on by itself."""

    def __init__(
        self, host: Host, session: Session[FoxGame], aside: Aside, floor: Floor, box: BallotBox
    ) -> None:
        self._host, self._session, self._match = host, session, session.match
        self.aside, self._floor, self._box = aside, floor, box
        self.open = self.paused = False
        # Whether picking is over in this step, and the signal is on the phone.
        self.signalling = self._timing = False
        self._soon = host.clock.alarm(self.nudge)

    def prompt(self) -> Prompt:
        view = self._view
        prompt = Prompt(time_of(view), "icons/phone", tr("phone-unmoderated"), gate=True)
        if self.paused:
            prompt.hint = tr("phone-paused")
            prompt.main = Option("go-on", tr("phone-go-on"), CONDUCT.given("go-on"), "play")
        else:
            prompt.main = Option("hold", tr("phone-hold"), CONDUCT.given("hold"), "pause")
        if waiting := self.waiting_for:
            prompt.notes = [tr("phone-waiting-for", who=Wording.at(view).in_brief(waiting))]
        prompt.notes += self.in_words()
        prompt.passing = Option("open-board", tr("phone-open-board"), CONDUCT.given("open"), "peek")
        return prompt

    def in_words(self) -> list[str]:
        """What the table has said through its phones, and is not in the record yet."""
        view, said = self._view, []
        if accused := sorted(set(self.accusations.values())):
            said.append(tr("phone-accused", who=Wording.at(view).in_brief(accused)))
        if view.phase == "discussion":
            needed = unmoderated.needed_to_vote(view)
            said.append(tr("phone-ready-count", count=len(self.aside.ready), needed=needed))
        return said

    @property
    def accusations(self) -> dict[int, int]:
        """By day a pick is an accusation, and is public."""
        picks = self.aside.picks if self._view.phase in ("defence", "discussion") else {}
        return {by: who for by, who in picks.items() if isinstance(who, int)}

    @property
    def waiting_for(self) -> tuple[int, ...]:
        part = self._match.game.part
        if isinstance(part, Opening):
            return tuple(part.yet_to_look)
        return () if self._floor.waiting else self._box.waiting

    def act(self, what: str, player: int = 0, value: int | str | None = None) -> None:
        aside = self.aside
        match what:
            case "hold":
                self._hold()
            case "open":
                self._hold()
                self.open, aside.openings = True, aside.openings + 1
                self._host.voice.set_paused(False)
                self._host.room.say([line("say-board-opened")])
            case "close" | "go-on":
                self._go_on([line("say-board-closed")] if what == "close" else [])
            case "pick":
                aside.picks[player] = value
            case "ready":
                aside.ready = aside.ready | {player} if value else aside.ready - {player}
            case "spoken" if player == self._floor.speaker:
                self._end_speech()
        self._session.save_aside()

    def follow(self, *, jumped: bool) -> None:
        stage = self._stage()
        if stage != self.aside.stage:
            self.aside.stage, self.aside.picks, self.aside.ready = stage, {}, set()
            self.signalling = False
            self._stop_timing()
        if jumped:
            # A resumed game waits for the room. A signal that was being read is shown again.
            night = self._match.game.part
            self.signalling = isinstance(night, Night) and self.aside.signalled == stage
            self._hold()
        self._soon.start(0)

    def leave(self) -> None:
        self._soon.stop()

    def nudge(self) -> None:
        host = self._host
        # Nobody is hurried to look at their card: the last to do so brings on the next step.
        if self.paused or self.open or self._match.over or self._match.asking("look"):
            return
        if self._floor.waiting or self._view.phase == "discussion":
            self._mind_the_floor()
        elif not (self._timing or host.voice.busy):
            self._timing = True
            host.pause.set(self._length(), run=True)
        if self._timing and not host.pause.running:
            self._timing = False
            self._end_step()
        elif self._match.asking("announce") and self._view.vote and self._view.vote.sealed:
            self._next()

    @property
    def _view(self) -> View:
        view: View = self._match.view_for(TABLE)
        return view

    def _stage(self) -> str:
        game, view = self._match.game, self._view
        step = game.part.now if isinstance(game.part, Opening) else view.step
        walking = isinstance(game.part, Night) and game.part.walking
        facts = (view.round, view.phase, step, walking, view.speaker, view.runoff, game.decided)
        return "/".join(map(str, facts))

    def _length(self) -> float | None:
        """None goes on at once."""
        part, pick = self._match.game.part, self._host.preferences.now.pick_seconds
        if self._match.game.decided:
            return None
        if isinstance(part, Opening):
            return TO_MEET if part.now in part.roles else BREATH
        if not isinstance(part, Night):
            return TO_VOTE if self._view.vote else BREATH
        if part.walking or part.step == "O":
            return None
        if not part.role:
            return BREATH
        return TO_READ if self.signalling else pick * (PACK_TIMES if part.role == PACK else 1)

    def _end_step(self) -> None:
        part, host = self._match.game.part, self._host
        if isinstance(part, Night) and part.role and not (part.walking or self.signalling):
            if asked := self._match.asking("choice"):
                host.carry_on(answer(asked.key, unmoderated.choice(part, self.aside.picks)))
            if part.role != PACK and part.table.cards[part.role].signals:
                self.signalling, self.aside.signalled = True, self.aside.stage
                self._session.save_aside()
                host.refresh()
                self.nudge()
                return
        if unseal := None if self._match.game.decided else self._box.unseal():
            host.carry_on(unseal)
        self._next()

    def _mind_the_floor(self) -> None:
        view, timer = self._view, self._host.timer
        over = timer.is_set and not timer.seconds
        if self._floor.waiting:
            if over:
                self._end_speech()
        elif over or len(self.aside.ready) >= unmoderated.needed_to_vote(view):
            self._list_suspects(everyone=True)
            self._next()

    def _end_speech(self) -> None:
        view = self._view
        if len(self._floor.waiting) > 1 or view.vote:
            self._host.carry_on(Command("floor", ("on",)))
        else:
            self._list_suspects(everyone=False)
            self._next()

    def _list_suspects(self, *, everyone: bool) -> None:
        if listing := self._match.asking("suspects"):
            listed, accused = self._view.suspects, self.accusations.values()
            if everyone or accused:
                value = unmoderated.suspects(listed, accused, players(listing.options))
                self._host.carry_on(answer(listing.key, value))

    def _next(self) -> None:
        if asked := self._match.asking("next", "walk", "announce", "victory"):
            self._host.carry_on(answer(asked.key))

    def _hold(self) -> None:
        self.paused = True
        self._stop_timing()
        self._floor.hold()

    def _go_on(self, lines: list[Line]) -> None:
        """The step starts over, with its whole time."""
        self.open = self.paused = False
        self._host.voice.start_over([*lines, *self._host.room.script])
        self._floor.go_on()

    def _stop_timing(self) -> None:
        self._timing = False
        self._host.pause.set(None)
