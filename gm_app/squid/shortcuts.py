"""At a real table a prompt also takes play out of turn, and several steps in one entry."""

from collections.abc import Sequence
from typing import Any

from engine.questions import Question
from engine.squid.box import CRACK, SHAPES
from engine.squid.bridge import PANES
from engine.squid.dalgona import STOP
from engine.squid.tug_of_war import OPPOSITE

from ..play.prompt import Command, Option, Prompt, Row, answer, players
from ..text.words import tr
from .prompts import PLACE, parts_of
from .wording import Wording

# It is given a shape and a count, then the member in hand.
SPREAD = Command("spread")
_MOST_AT_ONCE = 7
_SWEETS = (*SHAPES, CRACK, STOP)


def add_shortcuts(
    prompt: Prompt, asked: Question, instead: Sequence[Question], words: Wording
) -> None:
    if asked.kind == "sweet":
        _sweets(prompt, [asked, *(each for each in instead if each.kind == "sweet")], words)
    for question in instead:
        key = question.key
        options: Any = question.options
        match question.kind:
            case "place":
                prompt.unlit += players(parts_of(question)[0])
            case "spread" if question.actor == asked.actor:
                _spread(prompt, len(parts_of(question)[1]), words)
            case "helped":
                prompt.targets = {member: answer(key, member) for member in options}
                prompt.notes = [tr("squidtrack-ask-helped")]
            case "paired":
                pairs = ((one, other) for one in options for other in options if one != other)
                prompt.onto = {pair: answer(key, pair) for pair in pairs}
                prompt.notes = [tr("squidtrack-ask-paired")]
            case "won":
                prompt.targets = {each: answer(key, each) for each in options} | (
                    {} if asked.kind == "pair" else prompt.targets
                )
                if asked.kind == "pair":
                    prompt.hint, prompt.notes = tr("squidtrack-ask-won"), []
            case "head":
                prompt.notes = [tr("squidtrack-ask-head")]
                prompt.options = [
                    Option(f"head-{end}", tr(f"squidtrack-end-{end}"), answer(key, end), digit=at)
                    for at, end in enumerate(options, 8)
                ]
            case "last_cards":
                prompt.main = Option("go", tr("squidtrack-last-cards"), answer(key))
            case "bump":
                prompt.onto = {pair: answer(key, pair) for pair in options}
                prompt.notes = [*prompt.notes, tr("squidtrack-ask-bump")]
            case "tread":
                _tread(prompt, key)


def _spread(prompt: Prompt, waiting: int, words: Wording) -> None:
    def option(shape: str, count: int, digit: int) -> Option:
        if count == 1:
            return Option(f"spread-{shape}=1", "1", PLACE.given((shape, 0)), 1, digit=digit)
        return Option(f"spread-{shape}={count}", str(count), SPREAD.given(shape, count), count)

    counts = range(1, min(waiting, _MOST_AT_ONCE) + 1)
    prompt.hint, prompt.options = tr("squidtrack-ask-spread"), []
    prompt.rows = [
        Row(shape, words.card(shape), tuple(option(shape, n, at) for n in counts), next_up=True)
        for at, shape in enumerate(SHAPES, 1)
    ]


def _sweets(prompt: Prompt, questions: Sequence[Question], words: Wording) -> None:
    """A row for each team, so that the next team's card also says that this one has stopped."""

    def row(question: Question) -> Row:
        team, on_turn = str(question.actor), question is questions[0]
        options = tuple(
            Option(
                f"option-{card}" if on_turn else f"sweet-{team}={card}",
                words.card(card),
                answer(question.key, card) if card in question.options else None,
                words.card(card) if card == STOP else card,
                digit=digit,
            )
            for digit, card in enumerate(_SWEETS, 1)
        )
        return Row(question.key, words.team(team), options, team, on_turn)

    seats = list(words.names)
    prompt.rows = sorted(map(row, questions), key=lambda each: seats.index(each.team))
    prompt.title, prompt.team, prompt.options = "", "", []
    prompt.hint = tr("squidtrack-ask-sweet")


def _tread(prompt: Prompt, key: str) -> None:
    outcomes = ((pane, held) for held in (True, False) for pane in PANES)
    prompt.hint = tr("squidtrack-ask-tread")
    prompt.options = [
        Option(
            f"tread-{pane}-{'held' if held else 'broke'}",
            tr("squidtrack-tread", pane=pane, held=held),
            answer(key, (pane, OPPOSITE[pane] if held else pane)),
            digit=digit,
        )
        for digit, (pane, held) in enumerate(outcomes, 1)
    ]
