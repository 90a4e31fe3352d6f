"""Every vote that the table may know, as tables to read at a glance (票型)."""

from collections.abc import Collection, Iterator, Mapping

from engine.hidden.table import Tallied
from engine.hidden.views import View

from ...play.page import Item, group, texts
from ...text.words import tr
from ..ballots import backers, most_first
from ..wording import Wording


def ballot_tables(view: View, words: Wording, look: str = "") -> list[Item]:
    """The latest comes first."""
    tables = [
        group("ballots", *rows, text=_title(tally, words))
        for tally in reversed(view.tallies)
        if (rows := list(_rows(tally, view)))
    ]
    if not tables:
        return []
    caveats = texts("small", *words.caveats_on_a_tally(view))
    return [
        Item("fold", tr("phone-ballots"), art="icons/vote", look=look, items=[*tables, *caveats])
    ]


def _title(tally: Tallied, words: Wording) -> str:
    return words.tr("ballots-of", round=tally.round, runoff=tally.runoff, election=tally.election)


def _rows(tally: Tallied, view: View) -> Iterator[Item]:
    """A row for each who got a vote, and one for those who abstained."""
    seats = {seat.id: seat for seat in view.seats}
    for target, count in most_first(tally):
        seat, voters = seats[target], backers(target, tally.ballots)
        who = Item("text", seat.name, look="target", value=str(seat.number))
        votes = Item("text", tr("hidden-votes", count=count), look="votes")
        yield group("ballot", who, votes, _voters(voters, view, dict(tally.weights)))
    if tally.abstained:
        who = Item("text", tr("phone-abstained"), look="target")
        yield group("ballot abstained", who, _voters(tally.abstained, view, {}))


def _voters(voters: Collection[int], view: View, weights: Mapping[int, float]) -> Item:
    """Their numbers. One whose vote counts for more stands apart."""
    seats = [seat for seat in view.seats if seat.id in voters]
    plain = " ".join(str(seat.number) for seat in seats if seat.id not in weights)
    weighty = [
        Item("text", str(seat.number), tr("phone-weight", weight=weights[seat.id]), look="weighty")
        for seat in seats
        if seat.id in weights
    ]
    return Item("text", plain, look="voters", items=weighty)
