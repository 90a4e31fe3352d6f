"""Ballots as a judge reads them: by target, with the most votes first."""

from collections.abc import Iterable

from engine.game import Event
from engine.hidden.table import Tallied
from engine.hidden.views import View

from ..play.ballot_table import BallotRow, BallotTable, Voter
from ..text.words import tr
from .wording import Wording


def so_far(view: View) -> Tallied:
    """The vote that is being taken."""
    vote = view.vote
    assert vote
    ballots = tuple(vote.ballots.items())
    return Tallied(view.round, view.runoff, view.counts, ballots, weights=vote.weights)


def tally_of(event: Event, round: int = 0, *, runoff: bool = False) -> Tallied:
    """The vote that a "tally" event tells of."""
    abstained, weights = event.facts.get("abstained", ()), event.facts.get("weights", ())
    election = event.facts.get("election", False)
    return Tallied(round, runoff, event["counts"], event["ballots"], abstained, weights, election)


def totals(tally: Tallied) -> dict[int, float]:
    """The counts, with each ballot at the weight that the table knows it to have."""
    weighed: dict[int, float] = dict(tally.counts)
    ballots = dict(tally.ballots)
    for voter, weight in tally.weights:
        if voter in ballots:
            weighed[ballots[voter]] += weight - 1
    return weighed


def most_first(tally: Tallied) -> list[tuple[int, float]]:
    """Without those who got no vote."""
    return sorted((each for each in totals(tally).items() if each[1]), key=lambda each: -each[1])


def backers(suspect: int, ballots: Iterable[tuple[int, int]]) -> list[int]:
    return [voter for voter, backed in ballots if backed == suspect]


def by_target(tally: Tallied, words: Wording) -> list[str]:
    """A line for each who got a vote, and one for those who abstained."""
    lines = [
        tr(
            "hidden-votes-for",
            player=words.who(suspect),
            count=count,
            voters=words.numbers(backers(suspect, tally.ballots)),
        )
        for suspect, count in most_first(tally)
    ]
    if tally.abstained:
        lines.append(tr("hidden-abstained", voters=words.numbers(tally.abstained)))
    return lines


def as_table(tally: Tallied, words: Wording) -> BallotTable:
    def voters(players: Iterable[int], weights: dict[int, float]) -> tuple[Voter, ...]:
        return tuple(sorted(Voter(words.number(each), weights.get(each, 1)) for each in players))

    rows = tuple(
        BallotRow(
            words.number(suspect),
            words.name(suspect),
            words.who(suspect),
            count,
            voters(backers(suspect, tally.ballots), dict(tally.weights)),
        )
        for suspect, count in most_first(tally)
    )
    title = words.tr("ballots-of", round=tally.round, runoff=tally.runoff, election=tally.election)
    return BallotTable(title, rows, voters(tally.abstained, {}))
