"""Turns the open questions into what the panel says and what lights up on the board."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.questions import Each, One, Question, Value
from engine.squid.automatic import acting_team
from engine.squid.box import HAND_SIZE, NUMBERS, SHAPES
from engine.squid.bridge import PANES, ahead
from engine.squid.final import ACTIONS, next_place
from engine.squid.game import SquidGame
from engine.squid.table import ANY
from engine.squid.tug_of_war import OPPOSITE, ROPES, SIDES
from engine.squid.views import View

from ..text.words import tr
from .qt.card_grid import CardRow
from .qt.scenes.board import Offer
from .wording import Wording

# Answers of the screen's own, which the rules never see.
OTHER_RED, TAKE_LAPTOP, FLICK, CANCEL = "other-red", "take-laptop", "flick", "cancel"
NO_PUSHES = "no_pushes"
MOST_BUTTONS = 8
_TIES = ("first", "speed", "pusher", "leader")
_WORDS = ("sweet", "dare", "contest", "hide", "guess", "pane")


class Option(NamedTuple):
    """A button. `digit` is its key, if it has one; `icon` is a team, or a card's picture."""

    value: Value
    text: str
    digit: int | None = None
    icon: Value = None
    allowed: bool = True


@dataclass
class Prompt:
    """Buttons answer `question`, and the board answers `on_board`."""

    question: Question | None = None
    on_board: Question | None = None
    team: str = ""
    title: str = ""
    text: str = ""
    note: str = ""
    options: list[Option] = field(default_factory=list)
    rows: list[CardRow] = field(default_factory=list)
    main: Option | None = None
    offer: Offer = field(default_factory=Offer)


class Prompter:
    """`holder` is the team that has the laptop, where the app deals."""

    def __init__(self, game: SquidGame, view: View, holder: str) -> None:
        self.game = game
        self.view = view
        self.words = Wording(view.names, view.members, view.game)
        self.setup = game.table.setup
        self.holder = holder

    def for_correction(self, question: Question) -> Prompt:
        return Prompt(
            question,
            question,
            title=tr(f"squid-fix-{question.kind}"),
            text=tr(f"squid-ask-{question.kind}"),
            options=[Option(CANCEL, tr("app-cancel"), 0)],
            offer=self._offer(question),
        )

    def for_questions(self, questions: Sequence[Question]) -> Prompt:
        if self.setup.deals and questions[0].secret:
            # A team lays all its cards before the laptop goes on.
            own = [each for each in questions if acting_team(self.game, each) == self.holder]
            questions = own or questions
        question = questions[0]
        kind, team = question.kind, acting_team(self.game, question)
        if kind in ("begin", "next"):
            return self._between(question)
        prompt = Prompt(question, team=team, title=self.words.team(team) if team else "")
        if question.secret and self.setup.deals and self.holder != team:
            prompt.text = tr("squid-ask-secret")
            prompt.main = Option(TAKE_LAPTOP, tr("squid-pass-start"))
            return prompt
        if kind in ("card", "lay"):
            return self._cards(prompt, questions)
        no_pushes = questions[-1].kind == NO_PUSHES
        questions = questions[:1] if no_pushes else questions
        prompt.text = tr(f"squid-ask-{kind}", card=self.view.cards.get(team))
        if kind in ("show", "watch"):
            prompt.main = Option(True, tr(f"squid-{kind}"))
        elif kind == "roll" and self.setup.deals:
            prompt.main = Option(FLICK, tr("squid-flick"))
        elif kind == "roll":
            prompt.question, prompt.text = questions[-1], tr("squid-ask-winner")
            prompt.team = prompt.title = ""
            prompt.options = self._options(questions[-1])
        else:
            prompt.options = self._options(question)
            prompt.note = tr("squid-ask-or-winner") if questions[1:] else ""
        if no_pushes:
            prompt.options.append(Option(NO_PUSHES, tr("squid-no-pushes"), 9))
        if kind == "dare":
            prompt.main = prompt.options.pop(0)
        prompt.on_board = questions[-1]
        prompt.offer = self._offer(questions[-1])
        if len(prompt.offer.members) > MOST_BUTTONS and not prompt.offer.places:
            prompt.note = tr("squid-ask-on-board")
        return prompt

    def _between(self, question: Question) -> Prompt:
        view, words = self.view, self.words
        if question.kind == "begin":
            facts = {name: view.facts.get(name) for name in ("tiles", "row")}
            text = tr(f"squidrules-ready-{view.game}", **facts)
            main = Option(True, tr("squid-begin"))
            return Prompt(question, title=tr("squid-ready"), text=text, main=main)
        last = view.game == view.games[-1]
        counts = (
            tr("squid-survived", team=words.team(team), count=len(view.those("safe", team)))
            for team in view.names
            if team not in view.withdrawn
        )
        winner = view.winner
        return Prompt(
            question,
            team=winner or "",
            title=tr("squidlog-won", team=words.team(winner)) if winner else tr("squid-result"),
            text="" if winner else "\n".join(counts),
            note="" if last else tr("squid-result-next"),
            main=Option(True, tr("squid-see-result" if last else "squid-next")),
        )

    def _cards(self, prompt: Prompt, questions: Sequence[Question]) -> Prompt:
        view, board, first = self.view, self.game.board, questions[0]
        deals, lay = self.setup.deals, first.kind == "lay"
        actors: list[Any] = [prompt.team] if deals else self.game.table.playing()
        if lay:
            rope = board.at[int(str(first.actor))][0]
            pulling = sorted(view.those("active"), key=lambda member: member.place)
            actors = [
                member.id
                for member in pulling
                if (member.team == prompt.team if deals else member.place[0] == rope)
            ]
            prompt.offer = Offer(marked=[int(str(first.actor))])
        asked = {question.actor: question for question in questions}
        prompt.rows = [self._row(actor, asked.get(actor), actor == first.actor) for actor in actors]
        prompt.text = tr("squid-ask-own-card" if deals else f"squid-ask-{first.kind}")
        if not deals:
            prompt.team = prompt.title = ""
        if view.game == "final":
            keys = (f"{at} {self.words.card(card)}" for at, card in enumerate(ACTIONS, 1))
            prompt.note = " · ".join(keys)
        return prompt

    def _row(self, actor: Any, question: Question | None, next_up: bool) -> CardRow:
        board, words = self.game.board, self.words
        team = self.game.table.team_of.get(actor, actor)
        cards: tuple[Value, ...] = ACTIONS if self.view.game == "final" else NUMBERS
        chosen = (board.face_down[actor],) if question is None else ()
        if isinstance(actor, int) and len(self.game.table.active[team]) > HAND_SIZE:
            cards += (None,)
        allowed = question.options if question else chosen if self.setup.deals else cards
        faces = tuple(
            (card, "–" if card is None else words.card(card), words.card(card), card in allowed)
            for card in cards
        )
        name = words.team(team)
        if isinstance(actor, int):
            label, (rope, side) = self.view.members[actor].label, board.at[actor]
            name = tr("squid-puller", number=label, rope=rope, side=side)
        return CardRow(board.card_key(actor), team, name, faces, chosen, next_up)

    def _options(self, question: Question) -> list[Option]:
        view, words, kind = self.view, self.words, question.kind
        values: list[Any] = [value for value in question.options if value != ANY]
        if kind == "doll":
            cards = dict.fromkeys(tuple(sorted(card)) for card in ((), *view.box.doll_cards))
            options = [Option(card, words.card(card), icon=card) for card in cards]
            options.append(Option(OTHER_RED, tr("squid-other-red")))
        elif kind == "breaks":
            pane = view.facts["pane"]
            options = [Option(OPPOSITE[pane], tr("squid-held")), Option(pane, tr("squid-broke"))]
        elif kind == "place":
            options = self._places(question)
        elif kind in _TIES:
            options = [Option(team, words.team(team), icon=team) for team in values]
        elif kind in _WORDS:
            options = [Option(each, words.answer(question, each), icon=each) for each in values]
        else:
            members = [view.members[each] for each in values if each is not None]
            options = [Option(each.id, words.who(each.id), icon=each.team) for each in members]
            options = options if len(options) <= MOST_BUTTONS else []
        options = [option._replace(digit=at) for at, option in enumerate(options, 1)]
        if kind == "doll":
            options = [option._replace(digit=at) for at, option in enumerate(options)]
        if None in values:
            options.append(Option(None, tr("squid-nobody"), 0))
        return options

    def _places(self, question: Question) -> list[Option]:
        """Places that are always the same get buttons, so that their digits are too."""
        legal = _parts(question)[1]
        texts: dict[Any, str] = {}
        if self.view.game == "dalgona":
            texts = {(shape, 0): self.words.card(shape) for shape in SHAPES}
        elif self.view.game == "tug_of_war":
            sides = ((rope, side) for rope in ROPES for side in SIDES)
            texts = {place: tr("squid-side", rope=place[0], side=place[1]) for place in sides}
        elif self.view.game == "marbles":
            return [Option((ANY, legal[-1]), tr("squid-board-alone"))]
        return [
            Option((ANY, place), text, icon=place[0], allowed=place in legal)
            for place, text in texts.items()
        ]

    def _offer(self, question: Question) -> Offer:
        view, kind = self.view, question.kind
        mover = [] if view.facts.get("mover") is None else [view.facts["mover"]]
        if isinstance(question.shape, Each):
            members, places = _parts(question)
            return Offer([each for each in members if isinstance(each, int)], places)
        if kind == "pane":
            return Offer(places=PANES, marked=mover)
        if kind in (*_TIES, *_WORDS, "doll", "roll", "show", "watch", "breaks"):
            return Offer(marked=mover)
        chosen = [each for each in question.options if isinstance(each, int)]
        aims = {member: self._aim(question, view.members[member].place) for member in chosen}
        return Offer(chosen, (), {m: aim for m, aim in aims.items() if aim is not None}, mover)

    def _aim(self, question: Question, place: Any) -> Value:
        view = self.view
        match question.kind:
            case "enter":
                return "square" if view.game == "final" else 0
            case "advance":
                return next_place(place, view.box.triangle_first)
            case "carve" | "help":
                return place[0], (place[1] + 1) % view.box.dalgona_steps[place[0]]
            case "walk" | "shove" | "displace":
                steps = view.cards[question.actor] if question.kind == "walk" else 1
                kind, number = ahead(place, steps)
                return kind, min(number, view.facts["tiles"] + 1) if kind == "tile" else number
        return None


def _parts(question: Question) -> list[tuple[Value, ...]]:
    assert isinstance(question.shape, Each)
    return [part.options for part in question.shape.parts if isinstance(part, One)]
