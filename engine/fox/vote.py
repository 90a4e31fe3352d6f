"""One vote or runoff, entered as counts, voter by voter, or as sealed ballots."""

from functools import cached_property

from ..questions import One, Question, Tally
from .table import Table, ids


class Vote:
    """`voters`, `counts` and `ballots` are what decides it.

    The Companion Egg does not vote, and the table must not learn who that is, or whether it is
    still in. So the table sees those `called` to vote, and the `raised` counts and the `hands` as
    they were entered. While the Egg is `in_doubt`, they are entered through the `masks`.

    `envelopes` are the sealed ballots that have been handed in, the Egg's too. None abstains.
    They count for nothing until they are opened, which makes the vote a `sealed` one.
    """

    def __init__(self, table: Table, suspects: tuple[int, ...], *, runoff: bool) -> None:
        self.suspects = suspects
        self.runoff = runoff
        self.may_abstain = table.rules.abstain
        tied = suspects if runoff and not table.rules.tied_players_vote else ()
        present = [player for player in table.present() if player.id not in tied]
        egg = next(iter(table.holding("voteless")), None)
        self.voters = ids(player for player in present if player is not egg)
        self.in_doubt = egg is not None and not egg.shown
        self.called = ids(present) if self.in_doubt else self.voters
        self.counts = self.raised = dict.fromkeys(suspects, 0)
        self.ballots: dict[int, int] = {}
        self.hands: dict[int, int] = {}
        self.envelopes: dict[int, int | None] = {}
        self.sealed = False
        self._rest: int | None = None
        self.key = f"day{table.round}/{'runoff' if runoff else 'vote'}"
        self.questions = self._ask("counts", "", self.voters)

    @cached_property
    def masks(self) -> list[Question]:
        rest = Question(f"{self.key}/rest", "rest", One(self.suspects))
        return [*self._ask("raised", "hand", self.called), rest]

    @cached_property
    def sealed_ballots(self) -> dict[int, Question]:
        """By voter."""
        ballot = One(self.choices)
        return {
            voter: Question(f"{self.key}/envelope{voter}", "envelope", ballot, voter, secret=True)
            for voter in self.called
        }

    @property
    def unsealing(self) -> Question | None:
        """Opens the envelopes. Where voters may abstain, those who have handed none in do so."""
        ready = self.may_abstain or len(self.envelopes) == len(self.called)
        return Question(f"{self.key}/unseal", "unseal") if ready else None

    @property
    def choices(self) -> tuple[int | None, ...]:
        return (*self.suspects, None) if self.may_abstain else self.suspects

    @property
    def count_is_secret(self) -> bool:
        """Counts or ballots of a sealed vote would give the Egg away."""
        return self.sealed and self.in_doubt

    @property
    def missing(self) -> int:
        return len(self.voters) - sum(self.counts.values())

    @property
    def whole(self) -> bool:
        return self.missing >= 0 if self.may_abstain else not self.missing

    @property
    def may_be_whole(self) -> bool:
        """Whether every vote could be in, for all that the table knows."""
        return self.may_abstain or len(self.called) - sum(self.raised.values()) <= self.in_doubt

    def count(self, counts: dict[int, int]) -> None:
        self.ballots, self.hands, self.sealed = {}, {}, False
        before = self.raised
        self.counts = self.raised = {suspect: counts.get(suspect, 0) for suspect in self.suspects}
        if self._rest is not None and before[self._rest] != self.raised[self._rest]:
            self._rest = None
        self._leave_out_the_egg()

    def give_rest(self, suspect: int) -> None:
        """Whoever has not been counted votes for this suspect."""
        rest = len(self.called) - sum(self.raised.values())
        self.count(self.raised | {suspect: self.raised[suspect] + rest})
        self._rest = suspect
        self._leave_out_the_egg()

    def cast(self, voter: int, suspect: int | None) -> None:
        """Ballots replace counts that were entered as such, since nobody knows whose those were."""
        if not self.hands:
            self.counts = dict.fromkeys(self.suspects, 0)
            self._rest, self.raised = None, dict(self.counts)
        counted = voter in self.voters
        for backed, change in ((self.hands.pop(voter, None), -1), (suspect, 1)):
            if backed is not None:
                self.raised[backed] += change
                self.counts[backed] += change * counted
        self.ballots.pop(voter, None)
        if suspect is not None:
            self.hands[voter] = suspect
            if counted:
                self.ballots[voter] = suspect

    def unseal(self, ballots: tuple[int | None, ...]) -> None:
        self.count({})
        for voter, suspect in zip(self.called, ballots, strict=True):
            self.cast(voter, suspect)
        self.sealed = True

    def take_over(self, earlier: "Vote") -> None:
        """Sealed ballots stand, but for those of a player who has gone and those for them."""
        self.envelopes = {
            voter: suspect
            for voter, suspect in earlier.envelopes.items()
            if voter in self.called and suspect in self.choices
        }

    def leaders(self) -> tuple[int, ...]:
        most = max(self.counts.values())
        if self.may_abstain and not most:
            return ()
        return tuple(suspect for suspect in self.suspects if self.counts[suspect] == most)

    def verdict(self, leaders: tuple[int, ...]) -> str:
        """ "exile", "tie" if a runoff follows, or "nobody"."""
        if len(leaders) == 1:
            return "exile"
        return "tie" if leaders and not self.runoff else "nobody"

    def _ask(self, counts: str, ballot: str, voters: tuple[int, ...]) -> list[Question]:
        choice = One((*self.suspects, None))
        return [
            Question(f"{self.key}/{counts}", "counts", Tally(self.suspects, len(voters))),
            *(Question(f"{self.key}/{ballot}{voter}", "ballot", choice, voter) for voter in voters),
        ]

    def _leave_out_the_egg(self) -> None:
        """It raised no hand, so it was taken for one of the rest."""
        if self._rest is not None and self.missing < 0 < self.counts[self._rest]:
            self.counts = self.counts | {self._rest: self.counts[self._rest] - 1}
