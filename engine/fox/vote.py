"""One vote or runoff, entered as counts or voter by voter."""

from ..questions import One, Question, Tally
from .table import Table, ids


class Vote:
    def __init__(self, table: Table, suspects: tuple[int, ...], *, runoff: bool) -> None:
        self.suspects = suspects
        self.runoff = runoff
        abstain = suspects if runoff and not table.rules.tied_players_vote else ()
        self.voters = ids(
            player
            for player in table.present()
            if player.card != "companion_egg" and player.id not in abstain
        )
        self.counts = dict.fromkeys(suspects, 0)
        self.ballots: dict[int, int] = {}
        self.key = f"day{table.round}/{'runoff' if runoff else 'vote'}"
        choice = One((*suspects, None))
        self.questions = [
            Question(f"{self.key}/counts", "counts", Tally(suspects, len(self.voters))),
            *(Question(f"{self.key}/{voter}", "ballot", choice, voter) for voter in self.voters),
        ]

    @property
    def missing(self) -> int:
        return len(self.voters) - sum(self.counts.values())

    def count(self, counts: dict[int, int]) -> None:
        self.ballots.clear()
        self.counts = {suspect: counts.get(suspect, 0) for suspect in self.suspects}

    def cast(self, voter: int, suspect: int | None) -> None:
        """Ballots replace counts that were entered as such, since nobody knows whose those were."""
        self.ballots.pop(voter, None)
        if suspect is not None:
            self.ballots[voter] = suspect
        self.counts = counts = dict.fromkeys(self.suspects, 0)
        for backed in self.ballots.values():
            counts[backed] += 1

    def leaders(self) -> tuple[int, ...]:
        most = max(self.counts.values())
        return tuple(suspect for suspect in self.suspects if self.counts[suspect] == most)
