"""At a real table a prompt also takes play out of turn, and several steps in one entry."""

from collections.abc import Sequence
from typing import Any

from engine.questions import Question
from engine.squid.box import CRACK, OPPOSITE, PANES, SHAPES, STOP

from ..play.commands import Answer
from ..play.prompt import Option, Prompt, Row, players
from ..text.words import tr
from .commands import Place, Spread
from .prompts import parts_of
from .wording import Wording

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
                _spread(prompt, str(question.actor), len(parts_of(question)[1]), words)
            case "helped":
                prompt.targets = {member: Answer(key, member) for member in options}
            case "cracked":
                prompt.onto = {(member, None): Answer(key, member) for member in options}
            case "won":
                prompt.targets = {each: Answer(key, each) for each in options} | (
                    {} if asked.kind == "pair" else prompt.targets
                )
                if asked.kind == "pair":
                    prompt.hint, prompt.notes = tr("squidtrack-ask-won"), []
            case "head":
                prompt.options = [
                    Option(f"head-{end}", tr(f"squidtrack-end-{end}"), Answer(key, end), digit=at)
                    for at, end in enumerate(options, 8)
                ]
            case "last_cards":
                prompt.main = Option("go", tr("squidtrack-last-cards"), Answer(key))
            case "bump":
                prompt.onto = {pair: Answer(key, pair) for pair in options}
                prompt.notes = [*prompt.notes, tr("squidtrack-ask-bump")]
            case "tread":
                _tread(prompt, key)


def _spread(prompt: Prompt, team: str, waiting: int, words: Wording) -> None:
    def option(shape: str, count: int, digit: int) -> Option:
        if count == 1:
            return Option(f"spread-{shape}=1", "1", Place((shape, 0)), 1, digit=digit)
        return Option(f"spread-{shape}={count}", str(count), Spread(shape, count), count)

    counts = range(1, min(waiting, _MOST_AT_ONCE) + 1)
    prompt.hint, prompt.options = tr("squidtrack-ask-spread"), []
    prompt.rows = [
        Row(
            f"{team}/{shape}",
            words.card(shape),
            tuple(option(shape, n, at) for n in counts),
            next_up=True,
            note=tr("squidtrack-spread-row"),
        )
        for at, shape in enumerate(SHAPES, 1)
    ]


def _sweets(prompt: Prompt, questions: Sequence[Question], words: Wording) -> None:
    """A row for each team. Entering the next team's card ends the present team's turn."""

    def row(question: Question) -> Row:
        team, on_turn = str(question.actor), question is questions[0]
        options = tuple(
            Option(
                f"option-{card}" if on_turn else f"sweet-{team}={card}",
                words.card(card),
                Answer(question.key, card) if card in question.options else None,
                words.card(card) if card == STOP else card,
                digit=digit,
            )
            for digit, card in enumerate(_SWEETS, 1)
        )
        return Row(question.key, words.team(team), options, team, on_turn)

    seats = list(words.names)
    prompt.rows = sorted(map(row, questions), key=lambda each: seats.index(each.team))
    prompt.title, prompt.team, prompt.options = "", "", []
    prompt.hint, prompt.notes = tr("squidtrack-ask-sweet"), [tr("squidtrack-ask-helped")]


def _tread(prompt: Prompt, key: str) -> None:
    outcomes = ((pane, held) for held in (True, False) for pane in PANES)
    prompt.hint = tr("squidtrack-ask-tread")
    prompt.options = [
        Option(
            f"tread-{pane}-{'held' if held else 'broke'}",
            tr("squidtrack-tread", pane=pane, held=held),
            Answer(key, (pane, OPPOSITE[pane] if held else pane)),
            digit=digit,
        )
        for digit, (pane, held) in enumerate(outcomes, 1)
    ]
