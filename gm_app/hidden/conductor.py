"""With no moderator, this takes the game from step to step. It goes by set times alone.

Nothing that it waits for is a secret, so the room learns nothing from how long a step takes.
"""

from engine.hidden import unmoderated
from engine.hidden.game import HiddenGame
from engine.hidden.turn import Turn
from engine.hidden.views import View
from engine.questions import TABLE

from ..play.commands import Answer
from ..play.moderator_state import Host
from ..play.prompt import Option, Prompt, players
from ..play.session import Session
from ..text.lines import Line, line
from ..text.words import tr
from .aside import Aside
from .commands import CloseBoard, Conduct, GoOn, Hold, NextSpeaker, OpenBoard, Spoken
from .floor import SAVED_EVERY, Floor
from .kind import kind_of
from .wording import Wording, time_of

# Seconds, once the voice has ended: for eyes to close or news to sink in, for the pack to see
# each other, to read a signal, and to vote. The pack gets so many times the time for a pick.
BREATH, TO_MEET, TO_READ, TO_VOTE, PACK_TIMES = 2, 6, 4, 30, 2
# To read all of a night's signals, when it is played all at once.
TO_READ_ALL = 6


class Conductor:
    """While it is `paused`, or the board is `open`, nothing goes on by itself."""

    def __init__(
        self, host: Host, session: Session[HiddenGame], aside: Aside, floor: Floor
    ) -> None:
        self._host, self._session, self._match = host, session, session.match
        self._aside, self._floor = aside, floor
        self.paused = self._timing = False
        # It names what is being timed, by what the table knows.
        self.stage = ""
        self._soon = host.clock.alarm(self.nudge)

    @property
    def open(self) -> bool:
        """What an amend asks again can be answered only on the open board."""
        return self._aside.board_open or self._match.behind

    @property
    def openings(self) -> int:
        return self._aside.openings

    def prompt(self) -> Prompt:
        view = self._view
        prompt = Prompt(time_of(view), "icons/phone", tr("phone-unmoderated"), gate=True)
        if self.paused:
            prompt.hint = tr("phone-paused")
            prompt.main = Option("go-on", tr("phone-go-on"), GoOn(), "play")
        else:
            prompt.main = Option("hold", tr("phone-hold"), Hold(), "pause")
        if waiting := self.waiting_for:
            prompt.notes = [tr("phone-waiting-for", who=Wording.at(view).in_brief(waiting))]
        prompt.notes += self.in_words()
        opening = Option("open-board", tr("phone-open-board"), OpenBoard(), "peek")
        prompt.passing = opening._replace(warning=tr("phone-open-board-note"))
        return prompt

    def in_words(self) -> list[str]:
        """What the table has said through its phones in this phase."""
        view, said = self._view, []
        if accused := sorted(set(view.fingers.values())):
            said.append(tr("phone-accused", who=Wording.at(view).in_brief(accused)))
        if self._is_free(view):
            needed = unmoderated.needed_to_vote(view)
            said.append(tr("phone-ready-count", count=len(view.ready), needed=needed))
        return said

    @property
    def waiting_for(self) -> tuple[int, ...]:
        vote = self._view.vote
        return vote.yet_to_hand_in if vote and not self._floor.waiting else self._turn.waiting_for

    def act(self, command: Conduct) -> None:
        match command:
            case Hold():
                self._hold()
            case OpenBoard():
                self._hold()
                self._aside.board_open = True
                self._aside.openings += 1
                self._host.cover(but=self._host.acting)
                self._host.voice.set_paused(False)
                self._host.room.say([line("say-board-opened")])
            case CloseBoard():
                self._go_on([line("say-board-closed")])
            case GoOn():
                self._go_on([])
            case Spoken() if self.paused:
                self._host.remark("phone-paused")
            case Spoken(player) if player == self._floor.speaker:
                self._end_speech()
        self._session.save_aside()

    def follow(self, *, jumped: bool) -> None:
        self._aside.board_open = self.open
        if (stage := self._stage()) != self.stage:
            self._stop_timing()
            self._aside.left.pop(self.stage, None)
            self.stage = stage
        if jumped:
            # A resumed game waits for the room.
            self._hold()
        self.nudge_soon()

    def leave(self) -> None:
        self._soon.stop()

    def nudge_soon(self) -> None:
        self._soon.start(0)

    def nudge(self) -> None:
        host, view = self._host, self._view
        # Nobody is hurried to look at their card: the last to do so brings on the next step.
        if self.paused or self.open or self._match.over or self._match.asking("look"):
            return
        if self._match.game.decided:
            self._floor.hold()
            if not host.voice.busy:
                self._next()
        elif self._floor.waiting or self._is_free(view):
            self._mind_the_floor()
        elif self._all_have_answered():
            self._end_step()
        else:
            # A wave's question is on the phones, so its time need not wait for the voice.
            if not self._timing and (self._turn.doing == "wave" or not host.voice.busy):
                self._timing = True
                host.pause.set(self._length(), run=True)
            if self._timing and not host.pause.running:
                self._timing = False
                self._end_step()

    def tick(self) -> None:
        """A vote keeps the time that it has left, through a pause and a restart."""
        pause = self._host.pause
        if self._timing and pause.is_set and self._view.vote:
            self._aside.left[self.stage] = pause.left
            if pause.seconds % SAVED_EVERY == 0:
                self._session.save_aside()

    @property
    def _view(self) -> View:
        view: View = self._match.view_for(TABLE)
        return view

    @property
    def _turn(self) -> Turn:
        return self._match.game.turn_for(TABLE)

    def _stage(self) -> str:
        turn, view = self._turn, self._view
        night = ("" if view.by_day else turn.when.step, turn.doing == "walk", turn.signalling)
        asked = () if turn.everyone_answers or not view.by_day else turn.waiting_for
        # Those who voted for a leaver vote again, so a vote with fewer suspects starts afresh.
        day = (view.speaker, view.runoff, view.suspects if view.vote else (), *asked)
        return "/".join(map(str, (view.round, view.phase, *night, *day)))

    def _length(self) -> float | None:
        """None goes on at once."""
        turn, view, pick = self._turn, self._view, self._host.preferences.now.pick_seconds
        match turn.doing:
            case "roll_call":
                return TO_MEET
            case "step" if turn.signalling:
                return TO_READ
            case "wave" if turn.signalling:
                return TO_READ_ALL
            case "step" | "wave":
                return pick * PACK_TIMES if turn.long else pick
            case "nightfall" if view.setup.at_once:
                return None
            case "walk" | "dawn" if not view.by_day:
                return None
        if view.vote:
            return self._aside.left.get(self.stage, TO_VOTE)
        return kind_of(view).seconds_for(view, pick) or BREATH

    def _is_free(self, view: View) -> bool:
        return Wording.at(view).is_free_discussion(view.phase)

    def _all_have_answered(self) -> bool:
        """Sealed answers that everybody gives need not wait for their time to run out."""
        vote = self._view.vote
        if vote:
            return self._vote_is_settled() or not vote.yet_to_hand_in
        return self._turn.everyone_answers and not self._turn.waiting_for

    def _vote_is_settled(self) -> bool:
        """While the board was open, somebody may have ruled on it."""
        vote = self._view.vote
        return vote is not None and (vote.ruled or vote.sealed)

    def _end_step(self) -> None:
        game, host, stage = self._match.game, self._host, self.stage
        if chosen := unmoderated.when_time_is_up(game):
            host.carry_on(Answer(chosen.key, chosen.value))
        if self.stage != stage or self._floor.waiting or game.decided:
            return
        if signal := game.mask_for("signal"):
            host.carry_on(Answer(signal.key))
        elif (unsealing := game.mask_for("unseal")) and not self._vote_is_settled():
            host.carry_on(Answer(unsealing.key, then="announce"))
        else:
            self._next()

    def _mind_the_floor(self) -> None:
        view, timer = self._view, self._host.timer
        over = timer.is_set and not timer.seconds
        if self._floor.waiting:
            if over:
                self._end_speech()
        elif over or len(view.ready) >= unmoderated.needed_to_vote(view):
            self._list_suspects(everyone=True)
            self._next()

    def _end_speech(self) -> None:
        view = self._view
        goes_on = view.vote or view.phase in Wording.at(view).after_speeches
        if len(self._floor.waiting) > 1 or (goes_on and not self._is_free(view)):
            self._host.carry_on(NextSpeaker())
        else:
            self._list_suspects(everyone=False)
            self._next()

    def _list_suspects(self, *, everyone: bool) -> None:
        if listing := self._match.asking("suspects"):
            listed, accused = self._view.suspects, self._view.fingers.values()
            if everyone or accused:
                value = unmoderated.suspects(listed, accused, players(listing.options))
                self._host.carry_on(Answer(listing.key, value))

    def _next(self) -> None:
        if asked := self._match.asking("next", "walk", "announce", "victory"):
            self._host.carry_on(Answer(asked.key))

    def _hold(self) -> None:
        self.paused = True
        self.tick()
        self._stop_timing()
        self._floor.hold()

    def _go_on(self, lines: list[Line]) -> None:
        """A night step starts over, with its whole time, since it is called again."""
        self._aside.board_open = self.paused = False
        self._host.voice.start_over([*lines, *self._host.room.script])
        self._floor.go_on()

    def _stop_timing(self) -> None:
        self._timing = False
        self._host.pause.set(None)
