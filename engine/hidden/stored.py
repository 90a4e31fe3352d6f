"""What games of formats 1 to 3 have answers to, or were told, and today's games are not."""

from dataclasses import replace

from ..questions import Each, One, Question
from . import people
from .stage import Stage
from .table import Table
from .vote import Vote

_ONCE_CALLED = {"join": "latecomer", "replace": "substitute"}
_Pairs = tuple[tuple[int, int], ...]


def correction(table: Table, key: str) -> Question | None:
    """A latecomer or a substitute had a name, and no id."""
    for offered in people.corrections(table) if key in _ONCE_CALLED else ():
        if offered.key == _ONCE_CALLED[key] and isinstance(offered.shape, Each):
            return replace(offered, key=key, shape=Each(offered.shape.parts[:2]))
    return None


def all_ballots(poll: Stage, vote: Vote) -> Question:
    """The sealed ballots came as one answer, from all who were called to vote, in seat order."""
    return poll.ask("sealed", "sealed", Each((One(vote.choices),) * len(vote.called)))


def tells_the_tally(question: Question, vote: Vote) -> bool:
    """Whether this announcement was made before tallies were kept from giving a card away."""
    return question.key.endswith("/announce") and not vote.envelopes


def corrected_tally(vote: Vote) -> tuple[_Pairs, _Pairs]:
    """Such an announcement told the counts and ballots that counted."""
    counts = tuple((suspect, int(count)) for suspect, count in vote.counts.items())
    return counts, tuple(vote.ballots.items())
