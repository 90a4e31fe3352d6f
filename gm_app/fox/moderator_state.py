"""Fox & Chicken at the laptop: who is looking at it, and what is half entered."""

from collections.abc import Sequence
from random import choice

from engine.fox.day import Day
from engine.fox.floor import may_speak
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.fox.opening import Opening
from engine.fox.views import View
from engine.game import Event
from engine.questions import MODERATOR, TABLE, Question, Tally, Viewer

from ..play.commands import (
    Answer,
    CancelFix,
    Command,
    Correct,
    Count,
    Fix,
    Handed,
    Released,
    Remark,
    TakeBack,
)
from ..play.moderator_state import Host, ModeratorState
from ..play.prompt import Form, Option, Prompt
from ..play.room import Extras
from ..play.session import Session
from ..play.sight import Device, sight
from ..text.lines import question
from ..text.words import tr
from . import corrections, day_prompts, finish, tutorial
from .aside import aside_of
from .commands import (
    Announce,
    Cast,
    ChooseSpeaker,
    CloseBoard,
    Conduct,
    CountDown,
    EndStep,
    NextSpeaker,
    Note,
    PassFloor,
    Peek,
    PrintScript,
    Recite,
    Show,
    SkipSpeeches,
    StartSpeeches,
    ToggleHandsFree,
    TurnPage,
    UndoSpeaker,
    Unseal,
    VoteBy,
)
from .conductor import Conductor
from .day_prompts import AS_COUNTS, BY_VOTER, ON_PHONES
from .floor import Floor
from .night_prompts import night_prompt, opening_prompt, unknown_card_prompt
from .own.looks import introduce
from .pacing import Pacer
from .private_prompts import card_prompt, vixen_prompt
from .recitals import Recital, with_ballots
from .stored import entries_kept_aside
from .wording import Wording


class FoxState(ModeratorState[FoxGame]):
    def __init__(self, host: Host, session: Session[FoxGame]) -> None:
        super().__init__(host, session)
        introduce(self.match.setup.own_cards)
        kept_aside = entries_kept_aside(self.match.game, session.saved.aside)
        self._aside = aside_of(session.saved)
        if kept_aside:
            session.take_in(kept_aside)
            session.save()
        self.pacer = Pacer(host, self.match, self._aside.lengths)
        self.floor = Floor(host, session, self._aside)
        self.conductor: Conductor | None = None
        if not self.match.setup.moderated:
            self.conductor = Conductor(host, session, self._aside, self.floor)
        self._eyes_were_open = self._was_day = self._handed = self._counted_down = False
        self._voter: int | None = None
        # The parts so far of a correction that waits for a seat, and what a player is shown.
        self._fixing: Fix | None = None
        self._showing: str | int = ""
        # The device that has those two. No other shows them.
        self._busy = host.laptop
        self._looking: int | None = None
        # While the first speaker is being chosen: whether it will go clockwise.
        self._clockwise: bool | None = None
        self._recital: Recital | None = None
        self._score = finish.Score()

    @property
    def closed(self) -> bool:
        return bool(self.conductor and not (self.conductor.open or self.match.over))

    @property
    def way_to_vote(self) -> str:
        """Where most have a phone, it is by phone until the moderator says otherwise."""
        seats, way = self.host.lobby.seats, self._aside.way
        most = 2 * len(seats) >= len(self.match.game.table.ring)
        if self.closed or (not way and (most or self._ballots_are_in)):
            return ON_PHONES
        possible = way == BY_VOTER or (way == ON_PHONES and (seats or self._ballots_are_in))
        return way if possible else AS_COUNTS

    @property
    def taking_ballots(self) -> bool:
        day = self.match.game.part
        if not (isinstance(day, Day) and day.vote) or self.match.game.decided:
            return False
        return self.way_to_vote == ON_PHONES and day.ruling is None and not day.vote.sealed

    @property
    def _ballots_are_in(self) -> bool:
        day = self.match.game.part
        return isinstance(day, Day) and bool(day.vote and day.vote.envelopes)

    def in_the_open(self, device: Device) -> bool:
        game = self.match.game
        private = device is self.host.laptop and self.host.preferences.now.cards_by_day
        return game.eyes_open and not (game.over or (private and game.table.round > 0))

    def is_handed_over(self, device: Device) -> bool:
        return bool(self._showing) and device is self._busy

    def notes_for(self, viewer: Viewer) -> dict[int, str]:
        """The moderator's own, by player."""
        return self._aside.notes if viewer == MODERATOR else {}

    def notes_in_words(self) -> list[str]:
        who = Wording.of(self.match.game).who
        return [tr("fox-fate", player=who(p), fate=note) for p, note in self._aside.notes.items()]

    def prompt(self, device: Device) -> Prompt:
        if self.closed and self.conductor:
            return self.conductor.prompt()
        picking = self._gather(self._fixing) if self._fixing and device is self._busy else None
        prompt = picking if isinstance(picking, Prompt) else self._step(sight(device, self).viewer)
        # A doubled key would skip what the room is owed: a dummy's time, or the discussion.
        prompt.advice, prompt.gate = tutorial.advice(self.match.game), True
        if device.peeking:
            prompt.notes += self.notes_in_words()
        if self.is_handed_over(device):
            shown = self._next_to_look() if self._showing == "look" else self._showing
            if isinstance(shown, int):
                prompt.private = card_prompt(self.match, shown, handed=self._handed)
            elif shown == "vixen":
                prompt.private = vixen_prompt(self.match, self.pacer)
        return prompt

    def menu(self) -> list[Option | None]:
        view, recitals = self.match.view_for(TABLE), []
        if self.match.game.eyes_open and not self.match.behind:
            recitals = [Option("teach", tr("fox-teach"), Recite("teach"), "book")]
            ballots = Option("ballots", tr("fox-ballots"), Recite("ballots"), "vote")
            recitals += [ballots] * bool(with_ballots(view))
        hands_free = tr("fox-menu-hands-free", on=self.pacer.hands_free)
        return [
            *corrections.menu(self.match.game),
            *recitals,
            Option("hands-free", hands_free, ToggleHandsFree(), "auto"),
            Option("print", tr("setup-print-script"), PrintScript(), "print"),
        ]

    def closing(self) -> Option | None:
        close = Option("close-board", tr("phone-close-board"), CloseBoard(), "cover")
        return close if self.conductor and self.conductor.open and not self.match.over else None

    def own_undo(self) -> Option | None:
        if self._recital:
            return Option("recital", tr("fox-undo-recital"), TurnPage(-1))
        if self.floor.can_undo:
            return Option("floor", tr("fox-undo-speaker"), UndoSpeaker())
        return None

    def act(self, command: Command) -> Command | None:
        game, laptop = self.match.game, self.host.laptop
        match command:
            case Peek():
                laptop.peeking = not laptop.peeking
            case Released():
                laptop.peeking = False
                self.pacer.disturb()
            case Fix() | CancelFix():
                return self._fix(command)
            case Note(player, text):
                notes = self._aside.notes | {player: text}
                self._aside.notes = {player: text for player, text in notes.items() if text}
                self._fixing = None
                self.session.save_aside()
            case Show(what):
                self._show(what)
            case Handed():
                self._handed, self._looking = True, self._next_to_look()
            case TakeBack():
                self._showing = ""
            case VoteBy(way, voter):
                self._aside.way, self._voter = way, voter
                self.session.save_aside()
            case Cast(voter, backed):
                if ballot := game.mask_for("envelope", voter):
                    return Answer(ballot.key, backed)
            case Unseal() if unsealing := game.mask_for("unseal"):
                return Answer(unsealing.key, then="announce")
            case CloseBoard() if self.match.behind:
                return Remark("phone-amend-first")
            case Conduct() if self.conductor:
                laptop.peeking, self._fixing, self._showing = False, None, ""
                self.conductor.act(command)
            case Count(key, suspect, count):
                return self._count(key, suspect, count)
            case CountDown():
                self._counted_down = True
                self.host.room.call([question("say-count-down", once=True)])
            case Announce():
                if asked := self.match.asking("announce"):
                    return Answer(asked.key)
                self.host.remark("fox-votes-wrong")
            case PassFloor():
                self._pass_floor(command)
            case Recite(recital):
                self._recite(recital)
            case TurnPage(page):
                self._recite(page)
            case EndStep(key):
                return self.pacer.end_step(key)
            case ToggleHandsFree():
                self.host.preferences.change(hands_free=not self.pacer.hands_free)
        return None

    def form_for(self, command: Command) -> Form | None:
        asked = self._gather(command) if isinstance(command, Fix) else None
        return asked if isinstance(asked, Form) else None

    def follow(self, news: Sequence[Event] | None) -> None:
        game, host = self.match.game, self.host
        # Somebody who looks at their card on a phone does not disturb whoever has the laptop.
        self._handed &= self._showing == "look" and self._next_to_look() == self._looking
        host.laptop.peeking, self._fixing, self._voter = False, None, None
        self._cover_if_the_room_may_look(jumped=news is None)
        showing = "" if self.closed else self._to_show(news or ())
        if showing != "look":
            self._show(showing)
        self._clockwise = self._recital = None
        vote = game.part.vote if isinstance(game.part, Day) else None
        if vote and (vote.sealed or any(vote.raised.values())):
            self._aside.way = ON_PHONES if vote.sealed else BY_VOTER if vote.hands else AS_COUNTS
        self._counted_down &= bool(vote) and not any(each.kind == "vote" for each in news or ())
        if game.over:
            self._score = finish.score(host.library, self.session.saved)
        host.voice.set_ambience(self.match.seen.public_view().phase == "night")
        self.floor.follow(jumped=news is None)
        (self.conductor or self.pacer).follow(jumped=news is None)
        self.floor.nudge()
        self._show_the_room()

    def follow_player(self) -> None:
        if self.conductor:
            self.conductor.nudge_soon()

    def nudge(self) -> None:
        if self._recital and self._recital.turns_by_itself and not self.host.held:
            self.host.carry_on(TurnPage(self._recital.at + 1))
        self.floor.nudge()
        if self.conductor:
            self.conductor.nudge()
        else:
            self.pacer.nudge(held=self.host.held or bool(self._fixing or self._showing))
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

    def _cover_if_the_room_may_look(self, *, jumped: bool) -> None:
        """Undo, redo or an amend can lead into the night with no call for eyes to close."""
        game, host = self.match.game, self.host
        unwarned = self._was_day or (jumped and self._eyes_were_open)
        self._was_day = isinstance(game.part, Day)
        self._eyes_were_open = game.eyes_open and not game.over
        if unwarned and not (game.eyes_open or self.closed):
            host.cover(but=host.laptop if host.preferences.now.cards_by_day else None)

    def _show(self, what: str | int) -> None:
        """Whatever device a player has had in their hands comes back covered."""
        self._showing, self._handed = what, False
        if what:
            self._busy, self._fixing = self.host.acting, None
            self._busy.covered = True

    def _show_the_room(self) -> None:
        poster = self._recital.pages[self._recital.at].poster if self._recital else None
        if not poster and self.match.seen.over and self.match.seen.outcome:
            view = self.match.view_for(TABLE)
            poster = finish.victory_poster(view, self.match.seen.outcome, self._score)
        self.host.room.put_up(Extras(self.floor.speaker, poster))

    def _gather(self, fix: Fix) -> Prompt | Form | Command:
        return corrections.gather(self.session, self._aside.notes, self.host.lobby.waiting, fix)

    def _fix(self, fix: Fix | CancelFix) -> Command | None:
        self._fixing = None
        self.pacer.disturb()
        if isinstance(fix, CancelFix):
            return None
        asked = self._gather(fix)
        if isinstance(asked, Prompt):
            self._fixing, self._showing, self._busy = fix, "", self.host.acting
        elif isinstance(asked, Form):
            self.host.ask(asked)
        else:
            return asked
        return None

    def _pass_floor(self, command: PassFloor) -> None:
        clockwise, self._clockwise = self._clockwise, None
        match command:
            case ChooseSpeaker():
                self._clockwise = command.clockwise
            case StartSpeeches(first) if allowed := may_speak(self.match.view_for(TABLE)):
                self.floor.start(first or choice(allowed), clockwise=clockwise is not False)
            case UndoSpeaker():
                self.floor.undo()
            case NextSpeaker() | SkipSpeeches():
                self.floor.pass_on(to_the_end=isinstance(command, SkipSpeeches))
        self.floor.nudge()
        self._show_the_room()

    def _recite(self, what: str | int) -> None:
        if isinstance(what, str):
            self._recital = Recital(self.host, self.match.view_for(TABLE), what)
        elif self._recital and 0 <= what < len(self._recital.pages):
            self._recital.turn_to(what)
        else:
            self._recital = None
            self._show_the_room()
            self.host.room.tell(None)
            self.host.room.show(None)
        self._show_the_room()

    def _to_show(self, news: Sequence[Event]) -> str | int:
        part = self.match.game.part
        for event in news:
            if event.kind == "wake" and part.table.cards.deed_of(event["role"]) == "cancel":
                return "vixen"
            # A card that the app dealt lies at no seat, so a substitute has to be shown it.
            yet_to_look = part.yet_to_look if isinstance(part, Opening) else ()
            if event.kind == "replaced" and self.match.setup.app_deals:
                has_phone = part.table.players[event["player"]].person in self.host.lobby.people
                return "" if has_phone or event["player"] in yet_to_look else int(event["player"])
        # The laptop goes round only as long as somebody has no phone to look at.
        following = self._next_to_look() if self._showing == "look" else None
        return (
            "look" if following and (self._handed or following not in self.host.lobby.seats) else ""
        )

    def _next_to_look(self) -> int | None:
        part, phones = self.match.game.part, self.host.lobby.seats
        waiting = part.yet_to_look if isinstance(part, Opening) else []
        return min(waiting, key=phones.__contains__, default=None)

    def _step(self, viewer: Viewer) -> Prompt:
        match, pacer = self.match, self.pacer
        asked, view = match.game.questions_for(viewer), match.game.view_for(viewer)
        prompt = self._recital.prompt() if self._recital else self._part(view, asked)
        # While an amend asks again, nothing is said to the room.
        prompt.scripted &= not match.behind
        prompt.main = prompt.main or Option("next", tr("fox-next"), None)
        for each in (q for q in asked if q.kind in ("next", "walk", "announce", "victory")):
            if prompt.main.command or (each.kind == "announce" and self.taking_ballots):
                break
            text, go_on = prompt.main.text, pacer.next_command(each.key)
            if heard := match.announced_before():
                prompt.hint = tr("history-was-announced")
                prompt.options = [Option("keep", tr("fox-keep-announced"), Correct(*heard))]
            if each.reveals:
                text = tr("fox-announce")
                go_on = Announce() if each.kind == "announce" else go_on
            elif pacer.goes_on_by_itself and self.host.pause.running:
                text = tr("fox-next-in", seconds=pacer.seconds)
            prompt.main = Option("next", text, go_on)
        return prompt

    def _part(self, view: View, asked: Sequence[Question]) -> Prompt:
        match, game = self.match, self.match.game
        floor, timing = None if match.behind else self.floor, self.host.timer.running
        if game.outcome:
            return finish.outcome_prompt(view, game.outcome, self._score)
        if card := game.card_to_enter:
            return unknown_card_prompt(card, Wording.of(game))
        if isinstance(game.part, Opening):
            return opening_prompt(match, game.part, on_phones=bool(self.host.lobby.seats))
        if isinstance(game.part, Night):
            return night_prompt(match, game.part, self.pacer)
        if self._clockwise is not None:
            return day_prompts.order_prompt(view, clockwise=self._clockwise)
        if not view.vote:
            return day_prompts.day_prompt(view, asked, floor, timing=timing)
        if floor and floor.waiting:
            return day_prompts.speeches_prompt(view, floor, timing=timing)
        called = self._counted_down or match.behind
        way, phones = self.way_to_vote, self.host.lobby.seats
        if self.taking_ballots:
            # While an amend asks again, the phones stand still with the room.
            return day_prompts.ballot_prompt(
                view, frozenset() if match.behind else phones, self._voter
            )
        prompt = day_prompts.vote_prompt(view, asked, way, self._voter or None, called=called)
        if phones or view.vote.handed_in:
            prompt.options.insert(2, day_prompts.way_option(ON_PHONES, way))
        return prompt

    def _count(self, key: str, suspect: int, count: int) -> Command | None:
        # A number that was half typed arrives when its box loses the focus, which may be too late.
        game = self.match.game
        for asked in (*game.questions(), *game.masks()):
            if asked.key == key and isinstance(asked.shape, Tally):
                counts = dict(game.public_view().counts)
                most = asked.shape.total - sum(counts.values()) + counts[suspect]
                if (count := max(0, min(count, most))) != counts[suspect]:
                    return Answer(key, tuple((counts | {suspect: count}).items()))
        return None
