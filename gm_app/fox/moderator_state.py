"""Fox & Chicken at the laptop: who is looking at it, and what is half entered."""

from collections.abc import Sequence

from engine.fox.day import Day
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.fox.opening import Opening
from engine.game import Event
from engine.questions import MODERATOR, TABLE, Tally, Viewer

from ..play.moderator_state import Host, ModeratorState
from ..play.prompt import OPEN, Command, Form, Option, Prompt, answer, correct
from ..play.session import Session
from ..text.words import tr
from . import corrections, tutorial
from .day_prompts import day_prompt, outcome_prompt, vote_prompt
from .night_prompts import night_prompt, opening_prompt
from .pacing import Pacer
from .private_prompts import card_prompt, vixen_prompt

PEEK = Command("peek")


class FoxState(ModeratorState[FoxGame]):
    def __init__(self, host: Host, session: Session[FoxGame]) -> None:
        super().__init__(host, session)
        self.pacer = Pacer(host, self.match)
        self.peeking = self._by_voter = self._was_day = self._handed = False
        self._voter: int | None = None
        # The parts so far of a correction that waits for a seat, and what a player is shown.
        self._fixing: tuple[str, ...] = ()
        self._showing: str | int = ""

    @property
    def viewer(self) -> Viewer:
        game = self.match.game
        always = self.host.preferences.now.cards_by_day and game.table.round > 0
        return MODERATOR if self.peeking or always or game.over or not game.eyes_open else TABLE

    def prompt(self) -> Prompt:
        picking = corrections.gather(self.match, *self._fixing) if self._fixing else None
        prompt = picking if isinstance(picking, Prompt) else self._step()
        prompt.advice = tutorial.advice(self.match.game)
        look = self.match.asking("look")
        shown = look.actor if look and self._showing == "look" else self._showing
        if isinstance(shown, int):
            prompt.private = card_prompt(self.match, shown, handed=self._handed)
        elif shown == "vixen":
            prompt.private = vixen_prompt(self.match)
        return prompt

    def menu(self) -> list[Option | None]:
        hands_free = tr("fox-menu-hands-free", on=self.pacer.hands_free)
        return [
            *corrections.menu(self.match.game),
            Option("hands-free", hands_free, Command("hands-free"), "auto"),
            Option("print", tr("setup-print-script"), OPEN.given("print"), "print"),
        ]

    def act(self, command: Command) -> Command | None:
        match command.words:
            case ["peek" | "released"]:
                self.peeking = command == PEEK and not self.peeking
            case "fix", *parts:
                self._fixing = ()
                asked = corrections.gather(self.match, *parts) if parts else None
                if isinstance(asked, Prompt):
                    self._fixing = tuple(parts)
                elif isinstance(asked, Form):
                    self.host.ask(asked)
                else:
                    return asked
            case "show", what:
                self._showing, self._handed = what, False
            case ["handed"]:
                self._handed = True
            case ["take-back"]:
                self._showing = ""
            case "by-voter", by_voter, voter:
                self._by_voter, self._voter = by_voter, voter
            case "count", key, suspect, count:
                return self._count(key, suspect, count)
            case ["announce"]:
                if question := self.match.asking("announce"):
                    return answer(question.key)
                self.host.remark(tr("fox-votes-wrong"))
            case ["hands-free"]:
                self.host.preferences.change(hands_free=not self.pacer.hands_free)
        return None

    def follow(self, news: Sequence[Event] | None) -> None:
        game, host, seen = self.match.game, self.host, self.match.view_for(TABLE)
        self.peeking, self._fixing, self._voter, self._handed = False, (), None, False
        self._showing = self._to_show(news or ())
        # An undo or an amend can lead back into the night while the room's eyes are open.
        was_day, self._was_day = self._was_day, isinstance(game.part, Day)
        if was_day and not (game.eyes_open or host.preferences.now.cards_by_day):
            host.cover()
        if isinstance(game.part, Day) and (vote := game.part.vote) and any(vote.raised.values()):
            self._by_voter = bool(vote.hands)
        if seen.phase != "discussion":
            host.timer.set(None)
        elif not host.timer.is_set:
            host.timer.set(host.preferences.now.discussion_seconds, run=news is not None)
        host.voice.set_ambience(seen.phase == "night")
        self.pacer.follow(jumped=news is None)

    def nudge(self) -> None:
        self.pacer.nudge(held=self.host.held or bool(self._fixing or self._showing))

    def _to_show(self, news: Sequence[Event]) -> str | int:
        part = self.match.game.part
        for event in news:
            if event.kind == "wake" and event["role"] == "darth_vixen":
                return "vixen"
            # A card that the app dealt lies at no seat, so a substitute has to be shown it.
            yet_to_look = part.yet_to_look if isinstance(part, Opening) else ()
            if event.kind == "replaced" and self.match.setup.app_deals:
                return "" if event["player"] in yet_to_look else int(event["player"])
        return "look" if self._showing == "look" and self.match.asking("look") else ""

    def _step(self) -> Prompt:
        match, game, pacer = self.match, self.match.game, self.pacer
        view, asked = self.view, game.questions_for(self.viewer)
        if game.outcome:
            prompt = outcome_prompt(view, game.outcome)
        elif isinstance(game.part, Opening):
            prompt = opening_prompt(match, game.part)
        elif isinstance(game.part, Night):
            prompt = night_prompt(match, game.part, pacer)
        elif view.vote:
            prompt = vote_prompt(view, asked, self._by_voter, self._voter)
        else:
            prompt = day_prompt(view, asked, match.setup.rules, timing=self.host.timer.running)
        # While an amend asks again, nothing is said to the room.
        prompt.scripted &= not match.behind
        prompt.main = prompt.main or Option("next", tr("fox-next"), None)
        for question in (q for q in asked if q.kind in ("next", "walk", "announce", "victory")):
            text, go_on = prompt.main.text, answer(question.key)
            if heard := match.announced_before():
                prompt.hint = tr("history-was-announced")
                prompt.options = [Option("keep", tr("fox-keep-announced"), correct(*heard))]
            if question.reveals:
                text, prompt.gate = tr("fox-announce"), True
                go_on = Command("announce") if question.kind == "announce" else go_on
            elif pacer.goes_on_by_itself and self.host.pause.running:
                text = tr("fox-next-in", seconds=pacer.seconds)
            prompt.main = Option("next", text, go_on)
        return prompt

    def _count(self, key: str, suspect: int, count: int) -> Command | None:
        # A number that was half typed arrives when its box loses the focus, which may be too late.
        for question in self.match.game.questions_for(self.viewer):
            if question.key == key and isinstance(question.shape, Tally):
                counts = dict(self.view.counts)
                most = question.shape.total - sum(counts.values()) + counts[suspect]
                if (count := max(0, min(count, most))) != counts[suspect]:
                    return answer(key, tuple((counts | {suspect: count}).items()))
        return None
