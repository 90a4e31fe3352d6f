"""The count of one vote: ballots, and a weight for each voter."""

from .table import Player, Table, ids


class Vote:
    """`counts` decide it. The table sees the `raised` counts and the `hands` as they were entered.

    The two differ if a voter's weight is not one. Where that is a secret, the vote is `in_doubt`,
    and everyone is `called` to vote, even those who are not among the `voters`.

    `envelopes` are the sealed ballots that have been handed in. None abstains. They count for
    nothing until they are opened, which makes the vote a `sealed` one.
    """

    def __init__(
        self, table: Table, suspects: tuple[int, ...], present: list[Player], *, runoff: bool
    ) -> None:
        self.suspects, self.runoff, self.may_abstain = suspects, runoff, table.may_abstain
        self.weights = {player.id: table.weight(player) for player in present}
        self.voters = tuple([voter for voter, weight in self.weights.items() if weight])
        self.in_doubt = table.weights_are_secret()
        self.called = ids(present) if self.in_doubt else self.voters
        self.raised = dict.fromkeys(suspects, 0)
        self.counts: dict[int, float] = dict(self.raised)
        self.hands: dict[int, int] = {}
        self.envelopes: dict[int, int | None] = {}
        self.sealed = False
        # The suspect who was given all the votes that had not been counted.
        self._rest: int | None = None

    @property
    def choices(self) -> tuple[int | None, ...]:
        return (*self.suspects, None) if self.may_abstain else self.suspects

    @property
    def ballots(self) -> dict[int, int]:
        """The hands that count."""
        return {voter: suspect for voter, suspect in self.hands.items() if self.weights[voter]}

    @property
    def known_weights(self) -> tuple[tuple[int, float], ...]:
        """Those above one, unless they are a secret."""
        weights = () if self.in_doubt else self.weights.items()
        return tuple([(voter, weight) for voter, weight in weights if weight > 1])

    @property
    def count_is_secret(self) -> bool:
        return self.sealed and self.in_doubt

    @property
    def missing(self) -> int:
        cast = len(self.ballots) if self.hands else int(sum(self.counts.values()))
        return len(self.voters) - cast

    @property
    def whole(self) -> bool:
        return self.missing >= 0 if self.may_abstain else not self.missing

    @property
    def may_be_whole(self) -> bool:
        """Whether every vote could be in, for all that the table knows."""
        return self.may_abstain or len(self.called) - sum(self.raised.values()) <= self.in_doubt

    def count(self, counts: dict[int, int]) -> None:
        self.hands, self.sealed, before = {}, False, self.raised
        self.raised = {suspect: counts.get(suspect, 0) for suspect in self.suspects}
        self.counts = dict(self.raised)
        if self._rest is not None and before[self._rest] != self.raised[self._rest]:
            self._rest = None
        self._correct_the_rest()

    def give_rest(self, suspect: int) -> None:
        """Whoever has not been counted votes for this suspect."""
        rest = len(self.called) - sum(self.raised.values())
        self.count(self.raised | {suspect: self.raised[suspect] + rest})
        self._rest = suspect
        self._correct_the_rest()

    def cast(self, voter: int, suspect: int | None) -> None:
        """Ballots replace counts that were entered as such, since nobody knows whose those were."""
        if not self.hands:
            self._rest, self.raised = None, dict.fromkeys(self.suspects, 0)
            self.counts = dict(self.raised)
        for backed, change in ((self.hands.pop(voter, None), -1), (suspect, 1)):
            if backed is not None:
                self.raised[backed] += change
                self.counts[backed] += change * self.weights[voter]
        if suspect is not None:
            self.hands[voter] = suspect

    def cast_the_others(self, suspect: int) -> None:
        """Everyone else who has no ballot yet votes for this suspect."""
        for voter in self.called:
            if voter not in self.hands and voter != suspect:
                self.cast(voter, suspect)

    def unseal(self, ballots: tuple[int | None, ...]) -> None:
        """One for each who is called."""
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
        return tuple([suspect for suspect in self.suspects if self.counts[suspect] == most])

    def verdict(self, leaders: tuple[int, ...]) -> str:
        """Returns "exile", "tie" if a runoff follows, or "nobody"."""
        if len(leaders) == 1:
            return "exile"
        return "tie" if leaders and not self.runoff else "nobody"

    def _correct_the_rest(self) -> None:
        """A player with no vote raised no hand, and so was taken for one of the rest."""
        if self._rest is not None and self.missing < 0 < self.counts[self._rest]:
            self.counts[self._rest] -= 1
