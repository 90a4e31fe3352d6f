"""Fox & Chicken at the laptop: who is looking at it, and what is half entered."""

from collections.abc import Sequence
from random import choice
from typing import Any

from engine.fox.day import Day
from engine.fox.floor import may_speak
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.fox.opening import Opening
from engine.game import Event
from engine.questions import MODERATOR, TABLE, Question, Tally, Viewer

from ..play.moderator_state import Host, ModeratorState
from ..play.prompt import CONDUCT, OPEN, Command, Form, Option, Prompt, answer, correct, remark
from ..play.room import Extras
from ..play.session import Session
from ..text.lines import question
from ..text.words import tr
from . import corrections, day_prompts, finish, tutorial
from .aside import aside_of
from .ballot_box import BallotBox
from .conductor import Conductor
from .day_prompts import AS_COUNTS, BY_VOTER, FLOOR, ON_PHONES
from .floor import Floor
from .night_prompts import night_prompt, opening_prompt, unknown_card_prompt
from .own.looks import introduce
from .pacing import Pacer
from .private_prompts import card_prompt, vixen_prompt
from .recitals import RECITE, Recital, with_ballots
from .wording import Wording

PEEK = Command("peek")


class FoxState(ModeratorState[FoxGame]):
    def __init__(self, host: Host, session: Session[FoxGame]) -> None:
        super().__init__(host, session)
        introduce(self.match.setup.own_cards)
        self._aside = aside_of(session.saved)
        self.pacer = Pacer(host, self.match, self._aside.lengths)
        self.floor = Floor(host, session, self._aside)
        self.box = BallotBox(session, self._aside)
        self.conductor: Conductor | None = None
        if not self.match.setup.moderated:
            self.conductor = Conductor(host, session, self._aside, self.floor, self.box)
        self.peeking = self._was_day = self._handed = self._counted_down = False
        self._voter: int | None = None
        # The parts so far of a correction that waits for a seat, and what a player is shown.
        self._fixing: tuple[str, ...] = ()
        self._showing: str | int = ""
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
        if self.closed or (not way and 2 * len(seats) >= len(self.match.game.table.ring)):
            return ON_PHONES
        return way if way == BY_VOTER or (way == ON_PHONES and seats) else AS_COUNTS

    @property
    def taking_ballots(self) -> bool:
        part = self.match.game.part
        ruled = isinstance(part, Day) and part.ruling is not None
        return bool(self.box.voters) and self.way_to_vote == ON_PHONES and not ruled

    @property
    def viewer(self) -> Viewer:
        game = self.match.game
        if self.closed:
            return TABLE
        always = self.host.preferences.now.cards_by_day and game.table.round > 0
        return MODERATOR if self.peeking or always or game.over or not game.eyes_open else TABLE

    @property
    def notes(self) -> dict[int, str]:
        """The moderator's own, by player, while the laptop may show secrets."""
        return self._aside.notes if self.viewer == MODERATOR else {}

    def prompt(self) -> Prompt:
        if self.closed and self.conductor:
            return self.conductor.prompt()
        picking = self._gather(*self._fixing) if self._fixing else None
        prompt = picking if isinstance(picking, Prompt) else self._step()
        # A doubled key would skip what the room is owed: a dummy's time, or the discussion.
        prompt.advice, prompt.gate = tutorial.advice(self.match.game), True
        if self.peeking:
            wording, notes = Wording.of(self.match.game), self.notes.items()
            prompt.notes += [tr("fox-fate", player=wording.who(p), fate=note) for p, note in notes]
        shown = self._next_to_look() if self._showing == "look" else self._showing
        if isinstance(shown, int):
            prompt.private = card_prompt(self.match, shown, handed=self._handed)
        elif shown == "vixen":
            prompt.private = vixen_prompt(self.match, self.pacer)
        return prompt

    def menu(self) -> list[Option | None]:
        view, recitals = self.match.view_for(TABLE), []
        if self.match.game.eyes_open and not self.match.behind:
            recitals = [Option("teach", tr("fox-teach"), RECITE.given("teach"), "book")]
            ballots = Option("ballots", tr("fox-ballots"), RECITE.given("ballots"), "vote")
            recitals += [ballots] * bool(with_ballots(view))
        hands_free = tr("fox-menu-hands-free", on=self.pacer.hands_free)
        return [
            *corrections.menu(self.match.game),
            *recitals,
            Option("hands-free", hands_free, Command("hands-free"), "auto"),
            Option("print", tr("setup-print-script"), OPEN.given("print"), "print"),
        ]

    def closing(self) -> Option | None:
        close = Option("close-board", tr("phone-close-board"), CONDUCT.given("close"), "cover")
        return close if self.conductor and self.conductor.open and not self.match.over else None

    def own_undo(self) -> Option | None:
        if self._recital:
            return Option("recital", tr("fox-undo-recital"), RECITE.given(-1))
        if self.floor.can_undo:
            return Option("floor", tr("fox-undo-speaker"), FLOOR.given("undo"))
        return None

    def act(self, command: Command) -> Command | None:
        match command.words:
            case ["peek"]:
                self.peeking = not self.peeking
            case ["released"]:
                self.peeking = False
                self.pacer.disturb()
            case "fix", *parts:
                return self._fix(*parts)
            case "note", player, text:
                notes = self._aside.notes | {player: text}
                self._aside.notes = {player: text for player, text in notes.items() if text}
                self.session.save_aside()
            case "show", what:
                self._showing, self._handed = what, False
            case ["handed"]:
                self._handed, self._looking = True, self._next_to_look()
            case ["take-back"]:
                self._showing = ""
            case "vote-by", way, voter:
                self._aside.way, self._voter = way, voter
                self.session.save_aside()
            case "cast", voter, suspect:
                self._voter = None if voter == self._voter else self._voter
                return self.box.cast(voter, suspect)
            case ["unseal"]:
                return self.box.unseal()
            case "conduct", "close" if self.match.behind:
                return remark("phone-amend-first")
            case "conduct", *words if self.conductor:
                self.peeking, self._fixing, self._showing = False, (), ""
                self.conductor.act(*words)
            case "count", key, suspect, count:
                return self._count(key, suspect, count)
            case ["count-down"]:
                self._counted_down = True
                self.host.room.call([question("say-count-down", once=True)])
            case ["announce"]:
                if asked := self.match.asking("announce"):
                    return answer(asked.key)
                self.host.remark("fox-votes-wrong")
            case "floor", *words:
                self._pass_floor(*words)
            case "recite", what:
                self._recite(what)
            case "end-step", key:
                return self.pacer.end_step(key)
            case ["hands-free"]:
                self.host.preferences.change(hands_free=not self.pacer.hands_free)
        return None

    def form_for(self, command: Command) -> Form | None:
        asked = self._gather(*command.args) if command.do == "fix" and command.args else None
        return asked if isinstance(asked, Form) else None

    def follow(self, news: Sequence[Event] | None) -> None:
        game, host = self.match.game, self.host
        # Somebody who looks at their card on a phone does not disturb whoever has the laptop.
        self._handed &= self._showing == "look" and self._next_to_look() == self._looking
        self.peeking, self._fixing, self._voter = False, (), None
        self._showing = "" if self.closed else self._to_show(news or ())
        self._clockwise = self._recital = None
        # An undo or an amend can lead back into the night while the room's eyes are open.
        was_day, self._was_day = self._was_day, isinstance(game.part, Day)
        if was_day and not (game.eyes_open or host.preferences.now.cards_by_day or self.closed):
            host.cover()
        vote = game.part.vote if isinstance(game.part, Day) else None
        if vote and (vote.sealed or any(vote.raised.values())):
            self._aside.way = ON_PHONES if vote.sealed else BY_VOTER if vote.hands else AS_COUNTS
        self.box.follow()
        self._counted_down &= bool(vote) and not any(each.kind == "vote" for each in news or ())
        if game.over:
            self._score = finish.score(host.library, self.session.saved)
        host.voice.set_ambience(self.match.seen.public_view().phase == "night")
        self.floor.follow(jumped=news is None)
        (self.conductor or self.pacer).follow(jumped=news is None)
        self.floor.nudge()
        self._show_the_room()

    def nudge(self) -> None:
        if self._recital and self._recital.turns_by_itself and not self.host.held:
            self.host.carry_on(RECITE.given(self._recital.at + 1))
        self.floor.nudge()
        if self.conductor:
            self.conductor.nudge()
        else:
            self.pacer.nudge(held=self.host.held or bool(self._fixing or self._showing))
        # A poster is in the language of the screen, which may have changed.
        self._show_the_room()

    def tick(self) -> None:
        self.floor.tick()

    def leave(self) -> None:
        self.floor.tick(leaving=True)
        if self.conductor:
            self.conductor.leave()

    def _show_the_room(self) -> None:
        poster = self._recital.pages[self._recital.at].poster if self._recital else None
        if not poster and self.match.seen.over and self.match.seen.outcome:
            view = self.match.view_for(TABLE)
            poster = finish.victory_poster(view, self.match.seen.outcome, self._score)
        self.host.room.put_up(Extras(self.floor.speaker, poster))

    def _gather(self, *parts: Any) -> Prompt | Form | Command:
        return corrections.gather(self.session, self._aside.notes, *parts)

    def _fix(self, *parts: Any) -> Command | None:
        self._fixing = ()
        self.pacer.disturb()
        asked = self._gather(*parts) if parts else None
        if isinstance(asked, Prompt):
            self._fixing = parts
        elif isinstance(asked, Form):
            self.host.ask(asked)
        else:
            return asked
        return None

    def _pass_floor(self, what: str, which: Any = None) -> None:
        clockwise, self._clockwise = self._clockwise, which if what == "choose" else None
        if what == "start" and (allowed := may_speak(self.match.view_for(TABLE))):
            self.floor.start(which or choice(allowed), clockwise=clockwise is not False)
        elif what == "undo":
            self.floor.undo()
        elif what in ("on", "skip"):
            self.floor.pass_on(to_the_end=what == "skip")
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
                return "" if event["player"] in yet_to_look else int(event["player"])
        # The laptop goes round only as long as somebody has no phone to look at.
        following = self._next_to_look() if self._showing == "look" else None
        return (
            "look" if following and (self._handed or following not in self.host.lobby.seats) else ""
        )

    def _next_to_look(self) -> int | None:
        part, phones = self.match.game.part, self.host.lobby.seats
        waiting = part.yet_to_look if isinstance(part, Opening) else []
        return min(waiting, key=phones.__contains__, default=None)

    def _step(self) -> Prompt:
        match, pacer = self.match, self.pacer
        asked = match.game.questions_for(self.viewer)
        prompt = self._recital.prompt() if self._recital else self._part(asked)
        # While an amend asks again, nothing is said to the room.
        prompt.scripted &= not match.behind
        prompt.main = prompt.main or Option("next", tr("fox-next"), None)
        for each in (q for q in asked if q.kind in ("next", "walk", "announce", "victory")):
            if prompt.main.command or (each.kind == "announce" and self.taking_ballots):
                break
            text, go_on = prompt.main.text, pacer.next_command(each.key)
            if heard := match.announced_before():
                prompt.hint = tr("history-was-announced")
                prompt.options = [Option("keep", tr("fox-keep-announced"), correct(*heard))]
            if each.reveals:
                text = tr("fox-announce")
                go_on = Command("announce") if each.kind == "announce" else go_on
            elif pacer.goes_on_by_itself and self.host.pause.running:
                text = tr("fox-next-in", seconds=pacer.seconds)
            prompt.main = Option("next", text, go_on)
        return prompt

    def _part(self, asked: Sequence[Question]) -> Prompt:
        match, game, view = self.match, self.match.game, self.view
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
            return day_prompts.speeches_prompt(view, asked, floor, timing=timing)
        called = self._counted_down or match.behind
        way, phones = self.way_to_vote, self.host.lobby.seats
        if self.taking_ballots:
            prompt = day_prompts.ballot_prompt(view, self.box, phones, self._voter)
        else:
            prompt = day_prompts.vote_prompt(view, asked, way, self._voter, called=called)
        if phones:
            prompt.options.insert(2, day_prompts.way_option(ON_PHONES, way))
        return prompt

    def _count(self, key: str, suspect: int, count: int) -> Command | None:
        # A number that was half typed arrives when its box loses the focus, which may be too late.
        for asked in self.match.game.questions_for(self.viewer):
            if asked.key == key and isinstance(asked.shape, Tally):
                counts = dict(self.view.counts)
                most = asked.shape.total - sum(counts.values()) + counts[suspect]
                if (count := max(0, min(count, most))) != counts[suspect]:
                    return answer(key, tuple((counts | {suspect: count}).items()))
        return None
