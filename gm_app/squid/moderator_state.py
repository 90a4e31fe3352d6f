"""Squid Game at the laptop: which team has it, and the correction or match that is being made."""

from collections.abc import Sequence
from typing import Any

from engine.game import Event
from engine.match import Move
from engine.questions import MODERATOR, TABLE, One, Question, Some, Text
from engine.squid.automatic import dice
from engine.squid.box import NUMBERS
from engine.squid.game import SquidGame
from engine.squid.marbles import distance_rolled
from engine.squid.table import ANY, NAME_LIMIT

from ..play.moderator_state import Host, ModeratorState
from ..play.prompt import FIX, OPEN, Command, Form, Option, Prompt, answer, correct, players, remark
from ..play.session import Session
from ..play.sight import Device
from ..text.names import is_blank, name_key
from ..text.words import tr
from . import tutorial
from .matching import UNLOCK, Matching, is_about_a_member
from .preferences import squid_settings
from .prompts import Prompter, parts_of
from .scorekeeping import keeping_score
from .shortcuts import add_shortcuts
from .wording import Wording

_ICONS = {
    "survivors": "check",
    "move": "drag",
    "remove": "minus",
    "restore": "revive",
    "save": "shield",
    "timer": "timer",
    "withdraw": "left",
    "rename": "edit",
    "end": "trophy",
}
_ON_THE_BOARD = ("move", "remove", "restore", "save")


class SquidState(ModeratorState[SquidGame]):
    """Without the box every player sees the screen, so a secret is kept until it is turned."""

    def __init__(self, host: Host, session: Session[SquidGame]) -> None:
        super().__init__(host, session)
        self.at_most = TABLE if self.match.setup.deals else MODERATOR
        self._settings = squid_settings(host.library)
        host.room.speaks = self._settings.now.spoken
        # The team that has the laptop, and the one that it is on its way to.
        self.holder = self._passing_to = self.fixing = ""
        self.matching: Matching | None = None

    @property
    def words(self) -> Wording:
        view = self.match.game.public_view()
        return Wording(view.names, view.members, view.game)

    @property
    def keeping_score(self) -> bool:
        """Whether the laptop has no use for the board just now."""
        game = self.match.game
        return (
            game.table.keeps_score and game.stage == "play" and not (self.matching or self.fixing)
        )

    def unlocking(self) -> Option | None:
        """The one button that frees the board."""
        ways = () if self.matching else self.match.game.ways_to_change()
        key = next((key for key in ("dispute", "match") if key in ways), "")
        art = "swap" if key == "match" else "gavel"
        return Option("unlock", tr(f"squidtrack-{key}"), UNLOCK.given(key), art) if key else None

    def quiet_note(self) -> str:
        """What was not as the rules or the box have it in the last entry, which stands."""
        for move in () if self.matching else reversed(self.match.moves):
            for event in move.events:
                if event.kind == "unlisted":
                    return tr("squid-unlisted")
                if event.kind == "early":
                    return tr("squidtrack-early", team=self.words.team(event["team"]))
            if not move.entry.follows:
                break
        return ""

    def own_undo(self) -> Option | None:
        if not self.matching:
            return None
        if changes := len(self.matching.earlier):
            back = Command("step-back", (changes - 1,))
            return Option("undo", tr("squidtrack-last-change"), back)
        return Option("undo", tr(f"squidtrack-{self.matching.key}"), FIX)

    def prompt(self, device: Device) -> Prompt:
        match = self.match
        if match.over:
            return Prompt()
        if self.matching:
            return self.matching.prompt()
        people = [team.colour for team in match.setup.teams if not team.bot]
        phones = self.host.lobby.seats
        holder = people[0] if len(people) == 1 and not phones else self.holder
        view = match.game.view_for(holder) if holder and match.setup.deals else self.view
        prompter, fixing = Prompter(match.game, view, holder, phones), match.offering(self.fixing)
        if fixing:
            prompt = prompter.for_correction(fixing)
        elif self.keeping_score:
            prompt = keeping_score(match.game, prompter.words)
        else:
            prompt = prompter.for_questions(match.questions)
            add_shortcuts(prompt, match.questions[0], match.game.masks(), prompter.words)
        prompt.advice = tutorial.advice(match.game)
        if team := self._passing_to:
            title = tr("squid-pass-to", team=self.words.team(team))
            take = Option("handed", tr("squid-pass-lift"), Command("handed"))
            prompt.private = Prompt(title, team=team, hint=tr("squid-ask-secret"), main=take)
        return prompt

    def menu(self) -> list[Option | None]:
        game, spoken = self.match.game, self._settings.now.spoken
        offered = {question.kind for question in game.corrections()}
        names = {"end": "winner"} if game.board.name == "final" else {}
        fixes = [
            Option(kind, tr(f"squid-fix-{names.get(kind, kind)}"), FIX.given(kind), icon)
            for kind, icon in _ICONS.items()
            if kind in offered
        ]
        text, icon = ("squid-speech-off", "mute") if spoken else ("squid-speech-on", "voice")
        speech = Option("speech", tr(text), Command("speech"), icon)
        demo = Option("demonstration", tr("squid-demo"), OPEN.given("demonstration"), "play")
        if self.matching:
            return [demo, speech]
        return [*self._tracking(), *fixes, None, demo, speech]

    def act(self, command: Command) -> Command | None:
        match command.words:
            case "unlock", key:
                self.matching, self.fixing = Matching(self.match.game, key), ""
            case "change", what, *given if self.matching:
                if is_about_a_member(command) and given[-1] is None:
                    return remark("squidtrack-member-first")
                self.matching.change(what, *given)
            case "step-back", changes if self.matching:
                self.matching.step_back(changes)
            case ["lock"] if self.matching:
                return self.matching.finish()
            case "spread", shape, count, member:
                question = self._placing("spread", member)
                return answer(question.key, (shape, count))
            case "fix", *parts:
                self.matching = None
                self.fixing = parts[0] if parts and parts[0] in _ON_THE_BOARD else ""
                asked = self._gather(*parts) if parts and not self.fixing else None
                if not isinstance(asked, Form):
                    return asked
                self.host.ask(asked)
            case "take-laptop", team:
                self._passing_to = team
            case ["handed" | "take-back" as how]:
                self.holder, self._passing_to = self._passing_to if how == "handed" else "", ""
            case "place", place, *member:
                return self._place(place, *member)
            case "flick", back, aside:
                roll = self.match.questions[0]
                return answer(roll.key, distance_rolled(back, aside, dice(self.match.game, roll)))
            case ["flick"]:
                self.host.remark("squid-refused-pull")
            case ["speech"]:
                self._settings.change(spoken=not self._settings.now.spoken)
                self.host.room.speaks = self._settings.now.spoken
                self.host.room.tell(None)
                self.host.room.show(None)
        return None

    def form_for(self, command: Command) -> Form | None:
        match command.words:
            case "open", "red-card", key:
                numbers = {number: str(number) for number in NUMBERS}
                shape = Some(NUMBERS, 0, len(NUMBERS))
                return Form(tr("squid-other-red-title"), Command("answer", (key,)), shape, numbers)
            case "open" | "fix", "survivors" if asked := self.match.offering("survivors"):
                who = {each: self.words.who(each) for each in players(asked.options)}
                title = tr("squid-fix-survivors-numbers")
                return Form(title, Command("correct", (asked.key,)), asked.shape, who)
            case "fix", kind, *given if kind not in _ON_THE_BOARD:
                return form if isinstance(form := self._gather(kind, *given), Form) else None
        return None

    def follow(self, news: Sequence[Event] | None) -> None:
        holder, self.fixing, self._passing_to = self.holder, "", ""
        self.matching = None
        if holder and not any(each.secret for each in self.match.game.questions_for(holder)):
            self.holder, last = "", self.session.to_undo()
            if news is not None and isinstance(last, Move) and last.question.secret:
                self._passing_to = (
                    team if (team := self.prompt(self.host.laptop).team) != holder else ""
                )

    def _tracking(self) -> list[Option | None]:
        """The other way of tracking, and the end of a lap."""
        game, options = self.match.game, []
        ways, keeps = game.ways_to_change(), game.table.keeps_score
        if keeps or game.disputing:
            take_over = UNLOCK.given("match") if "match" in ways else correct("keep_score", False)
            options.append(Option("referee", tr("squidtrack-to-referee"), take_over, "gavel"))
        if not keeps:
            text = tr("squidtrack-to-scorekeeper")
            options.append(Option("scorekeeper", text, correct("keep_score"), "chart"))
        for lap in game.masks():
            if lap.kind == "end_lap":
                options.append(Option("lap", tr("squidtrack-end-lap"), answer(lap.key), "next"))
        return [*options, None] if ways else []

    def _placing(self, kind: str, member: int | str | None) -> Question:
        """The question for the team of the member in hand, or else for the team on turn."""
        match = self.match
        team_of, asked = match.game.table.team_of, match.questions[-1]
        team = team_of[member] if isinstance(member, int) else asked.actor
        open_ = (*match.questions, *match.game.masks())
        return next((q for q in open_ if (q.kind, q.actor) == (kind, team)), asked)

    def _place(self, place: Any, member: int | str | None = None) -> Command | None:
        question = self.match.offering(self.fixing) or self._placing("place", member)
        members = players(parts_of(question)[0])
        if member is None and not (self.fixing or self.match.setup.tells_apart):
            member = ANY
        elif member is None and len(members) == 1:
            member = members[0]
        if member is None:
            return remark("squid-refused-member-first")
        return (correct if self.fixing else answer)(question.key, (member, place))

    def _gather(self, kind: str, *given: Any) -> Form | Command:
        """Ask for a correction's next part on a sheet, or return the whole of it."""
        question, words, further = self.match.offering(kind), self.words, FIX.given(kind, *given)
        title = tr("squid-fix-end-note" if kind == "end" else f"squid-fix-{kind}").rstrip("…")
        if kind == "rename" and len(given) == 2:
            given = (given[0], "" if is_blank(given[1]) else given[1])
            others = (name for team, name in words.names.items() if team != given[0] and name)
            if name_key(given[1]) in map(name_key, others):
                return remark("app-name-in-use", name=given[1])
        if question is None or len(given) == 1 + (kind == "rename"):
            return correct(kind, given[0] if len(given) == 1 else given)
        if kind == "survivors":
            return OPEN.given(kind)
        if given:
            return Form(title, further, Text(NAME_LIMIT), value=words.names[given[0]])
        texts = {
            option: tr("squid-fix-no-winner") if option is None else words.answer(question, option)
            for option in question.options or words.names
        }
        return Form(title, further, One(tuple(texts)), texts)
