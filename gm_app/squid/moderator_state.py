"""Squid Game at the laptop: which team has it, and the correction or match that is being made."""

from collections.abc import Sequence
from functools import partial

from engine.game import Event
from engine.match import Move
from engine.questions import MODERATOR, TABLE, One, Question, Some, Text, Value
from engine.squid.automatic import dice
from engine.squid.box import NUMBERS
from engine.squid.flick import distance_rolled
from engine.squid.game import SquidGame
from engine.squid.table import ANY, NAME_LIMIT

from ..play.commands import Answer, CancelFix, Command, Correct, Fix, Handed, Remark, TakeBack
from ..play.moderator_state import Host, ModeratorState
from ..play.prompt import Form, Option, Prompt, players
from ..play.session import Session
from ..play.sight import Device
from ..text.names import is_blank
from ..text.words import tr
from . import tutorial
from .commands import (
    Aim,
    AskRedCard,
    AskSurvivors,
    Change,
    Demonstrate,
    Flick,
    Lock,
    Mark,
    Place,
    Put,
    Spread,
    StepBack,
    TakeLaptop,
    ToggleSpeech,
    Unlock,
)
from .matching import Matching
from .preferences import squid_settings
from .prompts import Prompter, parts_of
from .scorekeeping import keeping_score
from .shortcuts import add_shortcuts
from .survivors import survivors_form
from .team_names import name_in_use
from .wording import Wording

# By group of the More menu: the corrections, with their icons.
_FIXES = {
    "": {"survivors": "check"},
    "people": {"to_bot": "auto", "from_bot": "person", "withdraw": "left", "rename": "edit"},
    "rulings": {
        "move": "drag",
        "remove": "minus",
        "restore": "revive",
        "save": "shield",
        "timer": "timer",
        "end": "trophy",
    },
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
        """Whether a score sheet takes the place of the board just now."""
        view = self.match.game.public_view()
        return view.keeps_score and view.stage == "play" and not (self.matching or self.fixing)

    def unlocking(self) -> Option | None:
        """The button that frees the board, so that it can be matched to the table."""
        ways = () if self.matching else self.match.game.ways_to_change()
        key = next((key for key in ("dispute", "match") if key in ways), "")
        art = "swap" if key == "match" else "gavel"
        return Option("unlock", tr(f"squidtrack-{key}"), Unlock(key), art) if key else None

    def quiet_note(self) -> str:
        """A note if the last entry was out of turn, or a card that the box does not have."""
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
            back = StepBack(changes - 1)
            return Option("undo", tr("squidtrack-last-change"), back)
        return Option("undo", tr(f"squidtrack-{self.matching.key}"), CancelFix())

    def prompt(self, device: Device) -> Prompt:
        match = self.match
        if match.over:
            return Prompt()
        if self.matching:
            return self.matching.prompt()
        people = [team.colour for team in match.game.public_view().teams if not team.bot]
        phones = self.host.lobby.seats
        holder = people[0] if len(people) == 1 and not phones else self.holder
        view = match.game.view_for(holder) if holder and match.setup.deals else self.view
        prompter, fixing = Prompter(match.game, view, holder, phones), match.offering(self.fixing)
        if fixing:
            prompt = prompter.for_correction(fixing)
        elif self.keeping_score:
            prompt = keeping_score(view, match.questions, match.game.masks())
        else:
            prompt = prompter.for_questions(match.questions)
            add_shortcuts(prompt, match.questions[0], match.game.masks(), prompter.words)
        prompt.advice = tutorial.advice(match)
        if team := self._passing_to:
            title = tr("squid-pass-to", team=self.words.team(team))
            take = Option("handed", tr("squid-pass-lift"), Handed())
            prompt.private = Prompt(title, team=team, hint=tr("squid-ask-secret"), main=take)
        return prompt

    def menu(self) -> list[Option]:
        game, spoken = self.match.game, self._settings.now.spoken
        offered = {question.kind for question in (*game.corrections(), *game.handovers())}
        names = {"end": "winner"} if game.public_view().game == "final" else {}
        fixes = [
            Option(kind, tr(f"squid-fix-{names.get(kind, kind)}"), Fix(kind), icon, group=group)
            for group, icons in _FIXES.items()
            for kind, icon in icons.items()
            if kind in offered
        ]
        text, icon = ("squid-speech-off", "mute") if spoken else ("squid-speech-on", "voice")
        speech = Option("speech", tr(text), ToggleSpeech(), icon, group="laptop")
        demo = Option("demonstration", tr("squid-demo"), Demonstrate(), "play", group="guides")
        if self.matching:
            return [demo, speech]
        return [*self._tracking(), *fixes, demo, speech]

    def act(self, command: Command) -> Command | None:
        match command:
            case Unlock(key):
                self.matching, self.fixing = Matching(self.match.game, key), ""
            case Put(member=None) | Mark(member=None) if self.matching:
                return Remark("squidtrack-member-first")
            case Put() | Mark() | Change() if self.matching:
                self.matching.change(command)
            case StepBack(changes) if self.matching:
                self.matching.step_back(changes)
            case Lock() if self.matching:
                return self.matching.finish()
            case Spread(shape, count, member=member):
                return Answer(self._placing("spread", member).key, (shape, count))
            case CancelFix():
                self.matching, self.fixing = None, ""
            case Fix(kind) if kind in _ON_THE_BOARD:
                self.matching, self.fixing = None, kind
            case Fix():
                self.matching, self.fixing = None, ""
                if not isinstance(asked := self._gather(command), Form):
                    return asked
                self.host.ask(asked)
            case TakeLaptop(team):
                self._passing_to = team
            case Handed():
                self.holder, self._passing_to = self._passing_to, ""
            case TakeBack():
                self.holder = self._passing_to = ""
            case Place(place, member=member):
                return self._place(place, member)
            case Flick(back, aside):
                roll = self.match.questions[0]
                return Answer(roll.key, distance_rolled(back, aside, dice(self.match.game, roll)))
            case Aim():
                self.host.remark("squid-refused-pull")
            case ToggleSpeech():
                self._settings.change(spoken=not self._settings.now.spoken)
                self.host.room.speaks = self._settings.now.spoken
                self.host.room.tell(None)
                self.host.room.show(None)
        return None

    def form_for(self, command: Command) -> Form | None:
        match command:
            case AskRedCard(key):
                numbers = {number: str(number) for number in NUMBERS}
                shape = Some(NUMBERS, 0, len(NUMBERS))
                return Form(tr("squid-other-red-title"), partial(Answer, key), shape, numbers)
            case AskSurvivors() | Fix("survivors") if asked := self.match.offering("survivors"):
                return survivors_form(asked, self.match.game.public_view())
            case Fix(kind) if kind not in _ON_THE_BOARD:
                return form if isinstance(form := self._gather(command), Form) else None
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

    def _tracking(self) -> list[Option]:
        """Menu entries to switch between refereeing and keeping score, and to end a lap."""
        game, options = self.match.game, []
        ways, keeps = game.ways_to_change(), game.public_view().keeps_score
        if keeps or game.disputing:
            take_over = Unlock("match") if "match" in ways else Correct("keep_score", False)
            options.append(Option("referee", tr("squidtrack-to-referee"), take_over, "gavel"))
        if not keeps:
            text = tr("squidtrack-to-scorekeeper")
            options.append(Option("scorekeeper", text, Correct("keep_score"), "chart"))
        for lap in game.masks():
            if lap.kind == "end_lap":
                options.append(Option("lap", tr("squidtrack-end-lap"), Answer(lap.key), "next"))
        return options if ways else []

    def _placing(self, kind: str, member: int | None) -> Question:
        """The question for the team of the member in hand, or else for the team on turn."""
        match = self.match
        members, asked = match.game.public_view().members, match.questions[-1]
        team = members[member].team if member is not None else asked.actor
        open_ = (*match.questions, *match.game.masks())
        return next((q for q in open_ if (q.kind, q.actor) == (kind, team)), asked)

    def _place(self, place: Value, held: int | None) -> Command | None:
        question = self.match.offering(self.fixing) or self._placing("place", held)
        member: Value = held
        members = players(parts_of(question)[0])
        if member is None and not (self.fixing or self.match.setup.tells_apart):
            member = ANY
        elif member is None and len(members) == 1:
            member = members[0]
        if member is None:
            return Remark("squid-refused-member-first")
        return (Correct if self.fixing else Answer)(question.key, (member, place))

    def _gather(self, fix: Fix) -> Form | Command:
        """Ask for a correction's next part on a sheet, or return the whole of it."""
        kind, given = fix.kind, fix.parts
        question, words = self.match.offering(kind), self.words
        title = tr("squid-fix-end-note" if kind == "end" else f"squid-fix-{kind}").rstrip("…")
        match fix:
            case Fix("rename", (team, str(typed))):
                name = "" if is_blank(typed) else typed
                if shared := name_in_use({**words.names, str(team): name}, str(team)):
                    return Remark("app-name-in-use", {"name": shared})
                given = (team, name)
        if question is None or len(given) == 1 + (kind == "rename"):
            return Correct(kind, given[0] if len(given) == 1 else given)
        if kind == "survivors":
            return AskSurvivors()
        if given:
            return Form(title, fix.with_part, Text(NAME_LIMIT), value=words.names[str(given[0])])
        texts = {
            option: tr("squid-fix-no-winner") if option is None else words.answer(question, option)
            for option in question.options or words.names
        }
        return Form(title, fix.with_part, One(tuple(texts)), texts)
