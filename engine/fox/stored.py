"""Questions that are no longer asked, but that games of formats 1 to 3 have answers to."""

from dataclasses import replace

from ..questions import Each, One, Question
from . import people
from .table import Table
from .vote import Vote

_ONCE_CALLED = {"join": "latecomer", "replace": "substitute"}


def correction(table: Table, key: str) -> Question | None:
    """A latecomer or a substitute had a name, and no id."""
    for offered in people.corrections(table) if key in _ONCE_CALLED else ():
        if offered.key == _ONCE_CALLED[key] and isinstance(offered.shape, Each):
            return replace(offered, key=key, shape=Each(offered.shape.parts[:2]))
    return None


def all_ballots(vote: Vote) -> Question:
    """The sealed ballots came as one answer, from all who were called to vote, in seat order."""
    ballot = One(vote.choices)
    return Question(f"{vote.key}/sealed", "sealed", Each((ballot,) * len(vote.called)))


def tells_the_tally(question: Question, vote: Vote) -> bool:
    """Whether this announcement was made before tallies were kept from giving the Egg away."""
    return question.key.endswith("/announce") and not vote.envelopes
