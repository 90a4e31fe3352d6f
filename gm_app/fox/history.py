"""The history by night and day, as the players would tell it."""

from collections.abc import Sequence

from engine.fox.game import FoxGame
from engine.game import Event, for_the_table
from engine.match import Match, Move

from ..play.kind import Record
from ..text.words import tr
from .wording import UNTOLD, Wording

_CHOICES = ("chose", "passed", "forecast", "cancel")


def history(match: Match[FoxGame], known: Sequence[Move]) -> list[Record]:
    """The `known` moves, with what was announced between them."""
    wording, listed, records = Wording.of(match.game), set(map(id, known)), []
    # A choice is told in full only once its step has ended.
    told: dict[tuple[int, object], Event] = {
        (move.moment[0], event["role"]): event
        for move in match.moves
        for event in move.events
        if event.kind in _CHOICES
    }
    for move in match.moves:
        (night, *day), question = move.moment, move.question
        chapter = tr("fox-day" if day else "fox-night" if night else "fox-opening", round=night)
        if id(move) in listed:
            event = told.get((night, question.actor)) if question.kind == "choice" else None
            text = wording.sentence(event) if event else wording.move(move, timed=False)
            records.append(Record(chapter, text, move if move.entry.kind == "answer" else None))
        if question.reveals:
            news = (event for event in for_the_table(move.events) if event.kind not in UNTOLD)
            records += [Record(chapter, wording.sentence(event), None) for event in news]
    return records
