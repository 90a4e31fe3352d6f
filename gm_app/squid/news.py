"""What has just happened, for the line under the board."""

from collections.abc import Sequence
from itertools import takewhile

from engine.game import Event, for_the_table
from engine.match import Move
from engine.squid.views import View

from .wording import is_told

# Bots can play many turns between two clicks. The recap has the rest.
_MOST_SENTENCES = 16


def latest_news(view: View, moves: Sequence[Move]) -> list[Event]:
    """Ropes that the board does not show yet are not told, and nor is what came after them."""
    events = _latest(moves)
    if view.game != "tug_of_war":
        return events
    shown = [result[0] for result in view.facts.get("results", ())]
    return list(takewhile(lambda e: e.kind != "rope" or e["rope"] in shown, events))


def _latest(moves: Sequence[Move]) -> list[Event]:
    """From the record, so that it holds after undo or a restart."""
    told: list[Event] = []
    for move in reversed(moves):
        told[:0] = (event for event in for_the_table(move.events) if _is_worth_a_line(event, move))
        if (told and not move.entry.follows) or move.question.kind == "begin":
            break
    return told[-_MOST_SENTENCES:]


def _is_worth_a_line(event: Event, move: Move) -> bool:
    """The board shows well enough who steps up and who falls, and they would hide the reasons."""
    return is_told(event) and move.question.kind != "enter" and event.facts.get("cause") != "rope"
