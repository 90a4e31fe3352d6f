"""A game in which everybody passes, played to find out what a deck's script is."""

from collections.abc import Iterator

from ..game import Event, for_the_table
from ..questions import TABLE, One, Question, Shuffle, Some, Value, When
from .day import DayStage
from .game import HiddenGame
from .stage import NIGHT, OPENING
from .turn import Turn
from .waves import Wave


def calls(game: HiddenGame, nights: int) -> dict[When, list[Event]]:
    """What the table is told in the opening of a new game, and in each step of its first nights."""
    while game.table.round <= nights:
        if isinstance(game.stage, DayStage):
            game.outcome = None
            game.end_the_day()
        else:
            question = game.questions()[0]
            game.answer(question, _idle_answer(question))
    told: dict[When, list[Event]] = {}
    for when, event in _in_their_steps(game):
        if when.round <= nights:
            told.setdefault(when, []).append(event)
    return told


def waves(game: HiddenGame) -> list[Turn]:
    """Those of the first night of a new game whose nights are played all at once."""
    while not game.table.round:
        question = game.questions()[0]
        game.answer(question, _idle_answer(question))
    return [stage.turn(TABLE) for stage in game.stages if isinstance(stage, Wave)]


def _idle_answer(question: Question) -> Value:
    match question.shape:
        case Some(options, _, most):
            return options[:most] if question.kind == "pack" else ()
        case Shuffle(options):
            return options
        case One(options) if question.kind != "choice":
            return options[0]
    return None


def _in_their_steps(game: HiddenGame) -> Iterator[tuple[When, Event]]:
    """The news of a dawn is left out."""
    cards, when = game.table.cards, When(OPENING)
    for event in for_the_table(game.events):
        if event.kind == "nightfall":
            when = When(NIGHT, event["round"], cards.nightfall)
        elif event.kind == "wake":
            when = when._replace(step=event["step"])
        elif event.kind == "daybreak":
            when = when._replace(step=cards.dawn)
        elif when.step == cards.dawn:
            continue
        yield when, event
