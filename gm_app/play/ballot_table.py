"""One vote as a table to read at a glance (票型), and as the items of a phone's page."""

from collections.abc import Iterator
from typing import NamedTuple

from ..text.words import tr
from .page import Item, group


class Voter(NamedTuple):
    """A seat's number, and what its ballot counts for."""

    number: int
    weight: float = 1

    @property
    def weight_in_words(self) -> str:
        return "" if self.weight == 1 else tr("phone-weight", weight=self.weight)


class BallotRow(NamedTuple):
    """A suspect who got votes. There are no `voters` if only hands were counted."""

    number: int
    name: str
    label: str
    votes: float
    voters: tuple[Voter, ...]


class BallotTable(NamedTuple):
    """The most votes come first. `sentence` says the same, where a table cannot be shown."""

    title: str
    rows: tuple[BallotRow, ...]
    abstained: tuple[Voter, ...]
    sentence: str = ""

    def cells(self) -> Iterator[tuple[str, str, tuple[Voter, ...]]]:
        """Who, how many votes, and whose. Those who abstained come last."""
        for row in self.rows:
            yield row.label, tr("hidden-votes", count=row.votes), row.voters
        if self.abstained:
            yield tr("phone-abstained"), "", self.abstained

    def as_item(self) -> Item:
        rows = []
        for row in self.rows:
            who = Item("text", row.name, look="target", value=str(row.number))
            votes = Item("text", tr("hidden-votes", count=row.votes), look="votes")
            rows.append(group("ballot", who, votes, _voters(row.voters)))
        if self.abstained:
            who = Item("text", tr("phone-abstained"), look="target")
            rows.append(group("ballot abstained", who, _voters(self.abstained)))
        return group("ballots", *rows, text=self.title)


def _voters(voters: tuple[Voter, ...]) -> Item:
    """Their numbers. One whose vote counts for more stands apart."""
    plain = " ".join(str(voter.number) for voter in voters if voter.weight == 1)
    weighty = [
        Item("text", str(voter.number), voter.weight_in_words, look="weighty")
        for voter in voters
        if voter.weight != 1
    ]
    return Item("text", plain, look="voters", items=weighty)
