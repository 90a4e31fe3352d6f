"""The history by night and day, as the players would tell it."""

from collections.abc import Sequence

from engine.game import Event, for_the_table
from engine.hidden.game import HiddenGame
from engine.match import Match, Move

from ..play.kind import Record
from ..text.words import tr
from .wording import Wording


def history(match: Match[HiddenGame], known: Sequence[Move]) -> list[Record]:
    """The `known` moves, with what was announced between them."""
    words, listed, records = Wording.of(match.game), set(map(id, known)), []
    # A choice is told in full only once its step has ended.
    told: dict[tuple[int, object], Event] = {
        (move.moment[0], event["role"]): event
        for move in match.moves
        for event in move.events
        if event.kind in ("chose", "passed") or "choice" in event.facts
    }
    for move in match.moves:
        (night, *day), question = move.moment, move.question
        chapter = tr(
            "hidden-day" if day else "hidden-night" if night else "hidden-opening", round=night
        )
        if id(move) in listed:
            event = told.get((night, question.actor)) if question.kind == "choice" else None
            text = words.sentence(event) if event else words.move(move, timed=False)
            records.append(Record(chapter, text, move if move.entry.kind == "answer" else None))
        if question.reveals:
            news = (event for event in for_the_table(move.events) if event.kind not in words.untold)
            records += [Record(chapter, words.sentence(event), None) for event in news]
    return records
