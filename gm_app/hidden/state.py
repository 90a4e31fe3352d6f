"""A hidden-role game in play. It hands each command and each change to the part whose job it is."""

from collections.abc import Sequence
from random import choice

from engine.game import Event
from engine.hidden.floor import may_speak
from engine.hidden.game import HiddenGame
from engine.hidden.views import View
from engine.questions import MODERATOR, TABLE, Viewer

from ..play.commands import CancelFix, Command, Count, Fix, Handed, Released, Remark, TakeBack
from ..play.moderator_state import Host, ModeratorState
from ..play.prompt import Form, Option, Prompt
from ..play.room import Extras
from ..play.session import Session
from ..play.sight import Device, sight
from ..text.words import tr
from . import commands as do
from . import corrections, day_prompts, finish, private_prompts
from .aside import aside_of
from .conductor import Conductor
from .counting import Counting
from .floor import Floor
from .kind import kind_of
from .length.own_pace import Stopwatch
from .modes import ChoosingSpeaker, Fixing, HandedOver, Mode
from .pacing import Pacer
from .prompter import Prompter
from .recitals import Recital, ballots
from .stored import entries_kept_aside
from .wording import Wording


class HiddenState(ModeratorState[HiddenGame]):
    def __init__(self, host: Host, session: Session[HiddenGame]) -> None:
        super().__init__(host, session)
        match = self.match
        kept_aside = entries_kept_aside(match.game, session.saved.aside)
        self._aside = aside = aside_of(session.saved)
        if kept_aside:
            session.take_in(kept_aside)
            session.save()
        self.kind = kind_of(self._public)
        self.pacer = Pacer(host, match, aside.lengths)
        self.floor = Floor(host, session, aside)
        self.counting = Counting(host, session, aside)
        self.prompter = Prompter(host, match, self.pacer, self.floor, self.counting)
        self.conductor = (
            None if match.setup.moderated else Conductor(host, session, aside, self.floor)
        )
        self._stopwatch = Stopwatch(host, session, aside)
        self.mode: Mode = None
        # The table's view before the latest change, if eyes were open then.
        self._in_the_light: View | None = None

    @property
    def closed(self) -> bool:
        return bool(self.conductor and not (self.conductor.open or self.match.over))

    def in_the_open(self, device: Device) -> bool:
        game = self.match.game
        private = device is self.host.laptop and self.host.preferences.now.cards_by_day
        return game.eyes_open and not (game.over or (private and self._public.round > 0))

    def is_handed_over(self, device: Device) -> bool:
        return isinstance(self.mode, HandedOver) and self.mode.device is device

    def notes_for(self, viewer: Viewer) -> dict[int, str]:
        """The moderator's own, by player."""
        return self._aside.notes if viewer == MODERATOR else {}

    def notes_in_words(self) -> list[str]:
        who = Wording.at(self._public).who
        return [
            tr("hidden-fate", player=who(p), fate=note) for p, note in self._aside.notes.items()
        ]

    def prompt(self, device: Device) -> Prompt:
        if self.closed and self.conductor:
            return self.conductor.prompt()
        match, mode = self.match, self.mode
        prompt = self._prompt_of_the_mode(device) or self.prompter.prompt_for(
            sight(device, self).viewer
        )
        prompt.advice = self.kind.advice(match)
        # A doubled key would skip what the room is owed: a dummy's time, or the discussion.
        prompt.gate = True
        if device.peeking:
            prompt.notes += self.notes_in_words()
        if isinstance(mode, HandedOver) and mode.device is device:
            if player := self._player_to_show(mode):
                prompt.private = private_prompts.card_prompt(
                    match, player, handed=mode.holder == player
                )
            elif mode.what == "step" and match.game.turn_for(TABLE).ability.on_screen:
                prompt.private = private_prompts.step_prompt(match, self.pacer)
            elif mode.what == "step" and match.asking("next"):
                prompt.private = private_prompts.shown_card_prompt(match, self.pacer)
        return prompt

    def menu(self) -> list[Option]:
        game = self.match.game
        items = [*self.kind.menu(game), *corrections.menu(game)]
        if game.eyes_open and not self.match.behind:
            items += day_prompts.earlier_ballots(self._public)
            teach = do.Recite("teach")
            items.append(Option("teach", tr("hidden-teach"), teach, "book", group="guides"))
        hands_free = tr("hidden-menu-hands-free", on=self.pacer.hands_free)
        return [
            *items,
            Option("print", tr("setup-print-script"), do.PrintScript(), "print", group="guides"),
            Option("hands-free", hands_free, do.ToggleHandsFree(), "auto", group="laptop"),
        ]

    def closing(self) -> Option | None:
        close = Option("close-board", tr("phone-close-board"), do.CloseBoard(), "cover")
        return close if self.conductor and self.conductor.open and not self.match.over else None

    def own_undo(self) -> Option | None:
        if isinstance(self.mode, Recital):
            return Option("recital", tr("hidden-undo-recital"), do.TurnPage(-1))
        if self.floor.can_undo:
            return Option("floor", tr("hidden-undo-speaker"), do.UndoSpeaker())
        return None

    def act(self, command: Command) -> Command | None:
        laptop, mode = self.host.laptop, self.mode
        self._stopwatch.read()
        match command:
            case do.Peek():
                laptop.peeking = not laptop.peeking
            case Released():
                laptop.peeking = False
                self.pacer.disturb()
            case Fix() | CancelFix():
                return self._fix(command)
            case do.Note(player, text):
                notes = self._aside.notes | {player: text}
                self._aside.notes = {player: text for player, text in notes.items() if text}
                self.mode = None if isinstance(mode, Fixing) else mode
                self.session.save_aside()
            case do.Show(what):
                self._hand_over(what)
            case Handed() if isinstance(mode, HandedOver):
                mode.holder = self._player_to_show(mode)
            case TakeBack() if isinstance(mode, HandedOver):
                self.mode = None
            case do.TakeVote() | Count():
                return self.counting.act(command)
            case do.CloseBoard() if self.match.behind:
                return Remark("phone-amend-first")
            case do.Conduct() if self.conductor:
                laptop.peeking, self.mode = False, None
                self.conductor.act(command)
            case do.PassFloor():
                self._pass_floor(command)
            case do.Recite() | do.TurnPage():
                self._recite(command)
            case do.EndStep(key):
                return self.pacer.end_step(key)
            case do.ToggleHandsFree():
                self.host.preferences.change(hands_free=not self.pacer.hands_free)
        return None

    def form_for(self, command: Command) -> Form | None:
        asked = self._gather(command) if isinstance(command, Fix) else None
        return asked if isinstance(asked, Form) else None

    def follow(self, news: Sequence[Event] | None) -> None:
        host, jumped = self.host, news is None
        host.laptop.peeking = False
        self._stopwatch.read()
        self._cover_if_the_room_may_look(jumped=jumped)
        self.mode = self.mode if self._goes_on_round(self.mode) else None
        if not self.closed and (what := self._to_hand_over(news or ())):
            self._hand_over(what)
        self.counting.follow(news or ())
        if self.match.over:
            self.prompter.score = finish.score(host.library, self.session.saved)
        host.voice.set_ambience(self.match.view_for(TABLE).phase == "night")
        self.floor.follow(jumped=jumped)
        (self.conductor or self.pacer).follow(jumped=jumped)
        self.floor.nudge()
        self._show_the_room()

    def follow_player(self) -> None:
        if self.conductor:
            self.conductor.nudge_soon()

    def nudge(self) -> None:
        mode, held = self.mode, self.host.held
        if isinstance(mode, Recital) and mode.turns_by_itself and not held:
            self.host.carry_on(do.TurnPage(mode.at + 1))
        self.floor.nudge()
        if self.conductor:
            self.conductor.nudge()
        else:
            self.pacer.nudge(held=held or isinstance(mode, Fixing | HandedOver))
        # A poster is in the language of the screen, which may have changed.
        self._show_the_room()

    def tick(self) -> None:
        self.floor.tick()
        if self.conductor:
            self.conductor.tick()

    def leave(self) -> None:
        self.floor.tick(leaving=True)
        if self.conductor:
            self.conductor.leave()

    @property
    def _public(self) -> View:
        return self.match.game.view_for(TABLE)

    def _prompt_of_the_mode(self, device: Device) -> Prompt | None:
        match self.mode:
            case Fixing(fix) if self.mode.device is device:
                return picking if isinstance(picking := self._gather(fix), Prompt) else None
            case ChoosingSpeaker(clockwise):
                return day_prompts.order_prompt(self._public, clockwise=clockwise)
            case Recital():
                return self.mode.prompt()
        return None

    def _cover_if_the_room_may_look(self, *, jumped: bool) -> None:
        """Undo, redo or an amend can lead into the night with no call for eyes to close."""
        game, host, before = self.match.game, self.host, self._in_the_light
        self._in_the_light = self._public if game.eyes_open and not game.over else None
        if before and (jumped or before.by_day) and not (game.eyes_open or self.closed):
            host.cover(but=host.laptop if host.preferences.now.cards_by_day else None)

    def _show_the_room(self) -> None:
        view, poster = self.match.view_for(TABLE), None
        if isinstance(self.mode, Recital):
            poster = self.mode.slides[self.mode.at].poster
        elif view.outcome:
            poster = finish.victory_poster(view, view.outcome, self.prompter.score)
        self.host.room.put_up(Extras(self.floor.speaker, poster))

    def _gather(self, fix: Fix) -> Prompt | Form | Command:
        if own := self.kind.gather(self.match.game, fix):
            return own
        return corrections.gather(self.session, self._aside.notes, self.host.lobby.waiting, fix)

    def _fix(self, fix: Fix | CancelFix) -> Command | None:
        asked = self._gather(fix) if isinstance(fix, Fix) else None
        if self._interrupting and isinstance(asked, Remark):
            return asked
        if self._interrupting and asked is None:
            self.floor.go_on()
        self.mode = None if isinstance(self.mode, Fixing) else self.mode
        self.pacer.disturb()
        if isinstance(asked, Form):
            self.host.ask(asked)
        elif isinstance(asked, Prompt) and isinstance(fix, Fix):
            self.mode = Fixing(fix, self.host.acting)
        if self._interrupting:
            self.floor.hold()
            self.host.voice.stop()
        return asked if isinstance(asked, Command) else None

    @property
    def _interrupting(self) -> bool:
        """Whether a player has cut into the speeches, and the moderator is entering that."""
        return isinstance(self.mode, Fixing) and self.mode.fix.kind in self._public.interruptions

    def _pass_floor(self, command: do.PassFloor) -> None:
        clockwise = self.mode.clockwise if isinstance(self.mode, ChoosingSpeaker) else True
        self.mode = None if isinstance(self.mode, ChoosingSpeaker) else self.mode
        match command:
            case do.ChooseSpeaker(bool(direction)):
                self.mode = ChoosingSpeaker(direction)
            case do.StartSpeeches(first) if allowed := may_speak(self._public):
                self.floor.start(first or choice(allowed), clockwise=clockwise)
            case do.UndoSpeaker():
                self.floor.undo()
            case do.NextSpeaker() | do.SkipSpeeches():
                self.floor.pass_on(to_the_end=isinstance(command, do.SkipSpeeches))
        self.floor.nudge()
        self._show_the_room()

    def _recite(self, command: do.Recite | do.TurnPage) -> None:
        if isinstance(command, do.Recite):
            slides = self.kind.lessons if command.what == "teach" else ballots
            self.mode = Recital(self.host, self.match.view_for(TABLE), command.what, slides)
        elif isinstance(self.mode, Recital) and 0 <= command.page < len(self.mode.slides):
            self.mode.turn_to(command.page)
        else:
            self.mode = None
            self._show_the_room()
            self.host.room.tell(None)
            self.host.room.show(None)
        self._show_the_room()

    def _hand_over(self, what: do.Shown) -> None:
        """Whatever device a player has had in their hands comes back covered."""
        self.mode = HandedOver(what, self.host.acting)
        self.host.acting.covered = True

    def _to_hand_over(self, news: Sequence[Event]) -> do.Shown | None:
        turn = self.match.game.turn_for(TABLE)
        for event in news:
            if event.kind == "wake" and turn.ability.on_screen:
                return "step"
            # A card that the app dealt lies at no seat, so a substitute has to be shown it.
            if event.kind == "replaced" and self.match.setup.app_deals:
                seat = next(each for each in self._public.seats if each.id == event["player"])
                shown_anyway = seat.person in self.host.lobby.people or seat.id in turn.waiting_for
                return None if shown_anyway else seat.id
        return None

    def _goes_on_round(self, mode: Mode) -> bool:
        """The cards go round as long as somebody has no phone to look at.

        Somebody else who looks at their card on a phone does not disturb whoever has the laptop.
        """
        if not (isinstance(mode, HandedOver) and mode.what == "look") or self.closed:
            return False
        following = self._player_to_show(mode)
        return following is not None and (
            mode.holder == following or following not in self.host.lobby.seats
        )

    def _player_to_show(self, mode: HandedOver) -> int | None:
        if mode.what != "look":
            return mode.what if isinstance(mode.what, int) else None
        waiting = self.match.game.turn_for(TABLE).waiting_for
        return min(waiting, key=self.host.lobby.seats.__contains__, default=None)
