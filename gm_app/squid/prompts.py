"""Turns the open questions into what the panel says and what lights up on the board."""

from collections.abc import Callable, Iterable, Sequence, Set
from functools import partial
from itertools import count
from typing import Any

from engine.questions import Each, One, Question, Value, Viewer
from engine.squid.box import ACTIONS, HAND_SIZE, NUMBERS, OPPOSITE, PANES, ROPES, SHAPES, SIDES
from engine.squid.game import SquidGame
from engine.squid.table import ANY
from engine.squid.views import View, awaits_turning, destination

from ..play.commands import Amend, Answer, CancelFix, Command, Correct, Stay
from ..play.prompt import Option, Prompt, Row, players
from ..text.words import tr
from .commands import Aim, AskRedCard, Place, TakeLaptop
from .keys import keys_for
from .wording import Wording

MOST_BUTTONS = 8
_NO_CARD_KEY, _LAST_KEY = 5, 9
_TIES = ("first", "speed", "pusher", "leader")
_WORDS = ("sweet", "dare", "contest", "hide", "guess", "pane")


def _option(value: Value, text: str, command: Command | None, icon: Value = None) -> Option:
    return Option(f"option-{value}", text, command, icon)


class Prompter:
    """Where the app deals, `holder` is the team that has the screen, and `view` is that team's.

    The screen is the laptop or a remote, unless it is the holder's `own_phone`. `phones` are the
    teams that have one.
    """

    def __init__(
        self,
        game: SquidGame,
        view: View,
        holder: str,
        phones: Set[Viewer] = frozenset(),
        *,
        own_phone: bool = False,
    ) -> None:
        self.game, self.view, self.holder = game, view, holder
        self.words = Wording(view.names, view.members, view.game)
        self._phones, self._own_phone = phones, own_phone

    def for_correction(self, question: Question) -> Prompt:
        prompt = Prompt(tr(f"squid-fix-{question.kind}"), hint=tr(f"squid-ask-{question.kind}"))
        prompt.options = [Option("cancel", tr("app-cancel"), CancelFix(), None, digit=0)]
        self._light(prompt, question, partial(Correct, question.key))
        return prompt

    def for_questions(self, questions: Sequence[Question]) -> Prompt:
        if self.view.deals and questions[0].secret:
            # A team lays all its cards before the laptop goes on.
            own = self.game.questions_for(self.holder or "nobody")
            questions = own or sorted(questions, key=self._is_on_a_phone)
        question = questions[0]
        kind, team = question.kind, self.game.acting_team(question)
        if kind in ("begin", "next"):
            return self._between(question)
        if kind == "ruled":
            back = Option("go", tr("squidtrack-ruled-done"), Answer(question.key))
            return Prompt(tr("squidtrack-ruled"), hint=tr("squidtrack-ruled-hint"), main=back)
        prompt = Prompt(self.words.team(team) if team else "", team=team)
        if question.secret and self.view.deals and self.holder != team:
            if self._is_on_a_phone(question):
                return self._waiting(questions)
            prompt.hint = tr("squid-ask-secret")
            prompt.main = Option("go", tr("squid-pass-start"), TakeLaptop(team))
            return prompt
        if kind in ("card", "lay"):
            return self._cards(prompt, questions)
        last = questions[-1]
        on_board = question if last.kind == "no_pushes" else last
        prompt.hint = tr(f"squid-ask-{kind}", card=self.view.cards.get(team))
        if kind == "show" and self.view.game != "tug_of_war" and not awaits_turning(self.view):
            prompt.hint = tr("squid-ask-show-bots")
        if kind in ("show", "watch"):
            prompt.main = Option("go", tr(f"squid-{kind}"), Answer(question.key))
        elif kind == "roll" and self.view.deals:
            prompt.main = Option("go", tr("squid-flick"), Aim())
        elif kind == "roll":
            prompt.hint, prompt.team, prompt.title = tr("squid-ask-winner"), "", ""
            prompt.options = self._options(last)
        else:
            prompt.options = self._options(question)
            prompt.notes = [tr("squid-ask-or-winner")] if on_board is not question else []
        if last.kind == "no_pushes":
            nobody = _option(last.kind, tr("squid-no-pushes"), Answer(last.key))
            prompt.options.append(nobody._replace(digit=_LAST_KEY))
        if kind == "dare":
            prompt.main = prompt.options.pop(0)
        self._light(prompt, on_board, partial(self._answer, on_board.key))
        if len(prompt.targets) > MOST_BUTTONS and not prompt.places:
            prompt.notes = [tr("squid-ask-on-board")]
        return prompt

    def _answer(self, key: str, value: Value) -> Answer:
        """On phones, the last card to be laid turns them all."""
        return Answer(key, value, then="show" if self._own_phone else "")

    def _place(self, question: Question, place: Value) -> Command:
        """A team's phone has no member in hand, and no part in the moderator's corrections."""
        return Answer(question.key, (ANY, place)) if self._own_phone else Place(place)

    def _is_on_a_phone(self, question: Question) -> bool:
        return self.game.acting_team(question) in self._phones

    def _waiting(self, questions: Sequence[Question]) -> Prompt:
        teams = dict.fromkeys(filter(None, map(self.game.acting_team, questions)))
        names = {team: self.words.team(team) for team in teams}
        prompt = Prompt(tr("phone-choosing"), hint=tr("phone-answer-for"))
        prompt.options = [_option(t, name, TakeLaptop(t), t) for t, name in names.items()]
        return prompt

    def _between(self, question: Question) -> Prompt:
        view, words, go_on = self.view, self.words, Answer(question.key)
        if question.kind == "begin":
            facts = {name: view.facts.get(name) for name in ("tiles", "row")}
            text = tr(f"squidrules-{'dealt' if view.deals else 'ready'}-{view.game}", **facts)
            title = tr("squid-ready-dealt" if view.deals else "squid-ready")
            return Prompt(title, hint=text, main=Option("go", tr("squid-begin"), go_on))
        last, winner = view.game == view.games[-1], view.winner
        counts = (
            tr("squid-survived", team=words.team(team), count=len(view.those("safe", team)))
            for team in view.names
            if team not in view.withdrawn
        )
        return Prompt(
            tr("squidlog-won", team=words.team(winner)) if winner else tr("squid-result"),
            team=winner or "",
            hint="" if winner else "\n".join(counts),
            notes=[] if last else [tr("squid-result-next")],
            main=Option("go", tr("squid-see-result" if last else "squid-next"), go_on),
        )

    def _cards(self, prompt: Prompt, questions: Sequence[Question]) -> Prompt:
        view, first = self.view, questions[0]
        deals = self.view.deals
        actors: list[Any] = [prompt.team] if deals else list(view.playing)
        if first.kind == "lay":
            prompt.picked = players((first.actor,))
            rope = view.members[prompt.picked[0]].place[0]
            placed = (member for member in view.those("active") if member.place)
            pulling = sorted(placed, key=lambda member: member.place)
            actors = [
                member.id
                for member in pulling
                if (member.team == prompt.team if deals else member.place[0] == rope)
            ]
        asked = {question.actor: question for question in questions}
        # If one row needs a place for "no card", all have it, so that the columns line up.
        no_card = first.kind == "lay" and any(self._is_short(view.members[a].team) for a in actors)
        prompt.rows = [
            self._row(actor, asked.get(actor), actor == first.actor, no_card) for actor in actors
        ]
        prompt.hint = tr("squid-ask-own-card" if deals else f"squid-ask-{first.kind}")
        if not deals:
            prompt.team = prompt.title = ""
        if view.game == "final":
            keys = (f"{at} {self.words.card(card)}" for at, card in enumerate(ACTIONS, 1))
            prompt.notes = [" · ".join(keys)]
        return prompt

    def _is_short(self, team: str) -> bool:
        """Whether it has more members on the ropes than cards."""
        return len(self.view.those("active", team)) > HAND_SIZE

    def _row(self, actor: Any, question: Question | None, next_up: bool, no_card: bool) -> Row:
        view, words, key = self.view, self.words, self.game.card_key(actor)
        team = view.members[actor].team if isinstance(actor, int) else actor
        keyed = (
            enumerate(ACTIONS, 1) if view.game == "final" else zip(NUMBERS, NUMBERS, strict=True)
        )
        cards: dict[Value, int] = {card: digit for digit, card in keyed}
        name = words.team(team)
        if isinstance(actor, int):
            member = view.members[actor]
            rope, side = member.place
            name = tr("squid-puller", number=member.label, rope=rope, side=side)
            if no_card:
                cards[None] = _NO_CARD_KEY

        def option(card: Value, digit: int) -> Option:
            laid = question is None and view.face_down[actor] == card
            command: Command | None = Stay() if laid else None
            if question and card in question.options:
                command = self._answer(key, card)
            elif not (question or laid or view.deals) and (
                card is not None or self._is_short(team)
            ):
                command = Amend(((key, card),))
            face = "–" if card is None else words.card(card)
            return Option(f"{key}={card}", words.card(card), command, face, laid, digit)

        return Row(key, name, tuple(map(option, cards, cards.values())), team, next_up)

    def _options(self, question: Question) -> list[Option]:
        view, words, kind = self.view, self.words, question.kind
        values: list[Any] = [value for value in question.options if value != ANY]

        def option(value: Value, text: str, icon: Value = None) -> Option:
            return _option(value, text, self._answer(question.key, value), icon)

        if kind == "doll":
            reds = sorted({tuple(sorted(card)) for card in view.box.doll_cards if card})
            keys = {(): 0, **dict(zip(reds, keys_for(reds, NUMBERS), strict=True))}
            options = [option(c, words.card(c), c)._replace(digit=key) for c, key in keys.items()]
            other = _option("other-red", tr("squid-other-red"), AskRedCard(question.key))
            return [*options, other._replace(digit=_LAST_KEY)]
        digits: Iterable[int | None] = count(1)
        if kind == "breaks":
            pane = view.facts["pane"]
            options = [option(OPPOSITE[pane], tr("squid-held")), option(pane, tr("squid-broke"))]
        elif kind == "place":
            options = self._places(question)
        elif kind in _TIES:
            options = [option(team, words.team(team), team) for team in values]
        elif kind in _WORDS:
            options = [option(each, words.answer(question, each), each) for each in values]
        else:
            members = [view.members[each] for each in values if each is not None]
            options = [option(each.id, words.who(each.id), each.team) for each in members]
            options = options if len(options) <= MOST_BUTTONS else []
            digits = keys_for([(each.label,) for each in members], ())
        options = [each._replace(digit=key) for each, key in zip(options, digits, strict=False)]
        if None in values:
            options.append(option(None, tr("squid-nobody"))._replace(digit=0))
        return options

    def _places(self, question: Question) -> list[Option]:
        """Fixed places always get a button, on or off, so that each keeps its digit."""
        legal = parts_of(question)[1]
        texts: dict[Any, str] = {}
        if self.view.game == "dalgona":
            texts = {(shape, 0): self.words.card(shape) for shape in SHAPES}
        elif self.view.game == "tug_of_war":
            sides = ((rope, side) for rope in ROPES for side in SIDES)
            texts = {place: tr("squid-side", rope=place[0], side=place[1]) for place in sides}
        elif self.view.game == "marbles":
            return [
                _option((ANY, legal[-1]), tr("squid-board-alone"), self._place(question, legal[-1]))
            ]
        return [
            _option(
                (ANY, place),
                text,
                self._place(question, place) if place in legal else None,
                place[0],
            )
            for place, text in texts.items()
        ]

    def _light(
        self, prompt: Prompt, question: Question, command: Callable[[Value], Command]
    ) -> None:
        view, kind = self.view, question.kind
        prompt.about = kind
        if isinstance(question.shape, Each):
            # A member is only taken in hand, until a place is picked.
            members, places = parts_of(question)
            prompt.targets = dict.fromkeys(players(members), Stay())
            prompt.places = {place: self._place(question, place) for place in places}
            return
        prompt.picked = players((view.facts.get("mover"),))
        if kind == "pane":
            prompt.places = {pane: command(pane) for pane in PANES}
        elif kind not in (*_TIES, *_WORDS, "doll", "roll", "show", "watch", "breaks"):
            prompt.targets = {each: command(each) for each in players(question.options)}
            aims = {member: destination(view, question, member) for member in prompt.targets}
            prompt.aims = {member: aim for member, aim in aims.items() if aim is not None}


def parts_of(question: Question) -> list[tuple[Value, ...]]:
    assert isinstance(question.shape, Each)
    return [part.options for part in question.shape.parts if isinstance(part, One)]
