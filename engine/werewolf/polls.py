"""Werewolf's votes, in which it is public who voted for whom; and the one for exile."""

from typing import Any, ClassVar

from ..hidden.poll import Poll
from ..hidden.stage import OVER, Then
from ..hidden.table import EXILED, Player, Tallied, ids
from ..questions import Question, Value
from . import blast
from .blows import strike
from .day import VOTE, WolfStage


class OpenPoll(Poll, WolfStage):
    """Until the first ballot is in, people are still speaking, so a wolf may self-destruct."""

    takes_counts = False
    is_election: ClassVar[bool] = False

    def speakers(self) -> tuple[int, ...]:
        """Before a runoff (PK) the tied speak again, even if nobody is left to vote in it."""
        return self.vote.suspects if self.vote.runoff else ()

    def interruptions(self) -> tuple[str, ...]:
        being_cast = self.vote.hands or self.vote.envelopes
        return (blast.BLAST,) if blast.may_happen(self.day) and not being_cast else ()

    def masks(self) -> list[Question]:
        return [*super().masks(), *([self.blast_question()] if self.interruptions() else [])]

    def answer(self, question: Question, value: Any) -> Then:
        if question.kind != blast.BLAST:
            return super().answer(question, value)
        return None if value is None else self.explode(*value)

    def blast_question(self) -> Question:
        return blast.question(self)

    def explode(self, wolf: int, taken: int | None) -> Then:
        blast.explode(self.day, wolf, taken)
        return OVER

    def call_the_vote(self, **facts: Value) -> None:
        super().call_the_vote(**facts, election=self.is_election)

    def tell_the_tie(self, tied: tuple[int, ...]) -> None:
        self.table.tell("tie", players=tied, election=self.is_election)

    def tell_the_tally(self, announcement: Question) -> None:
        """The event counts ballots, and names in `half` who has the sheriff's extra half vote."""
        table, vote = self.table, self.vote
        counts = tuple((suspect, count) for suspect, count in vote.raised.items() if count)
        ballots = tuple((voter, vote.hands[voter]) for voter in vote.voters if voter in vote.hands)
        abstained = tuple(voter for voter in vote.voters if voter not in vote.hands)
        weights, election = vote.known_weights, self.is_election
        table.tallies += (
            Tallied(table.round, vote.runoff, counts, ballots, abstained, weights, election),
        )
        table.tell(
            "tally",
            counts=counts,
            ballots=ballots,
            abstained=abstained,
            election=election,
            half=vote.hands.get(table.sheriff or 0),
        )


class Exile(OpenPoll):
    """Everyone who can vote can be voted for."""

    def begin(self) -> Then:
        day = self.day
        if day.cut_short:
            return OVER
        day.part = VOTE
        if not self._runoff:
            day.suspects = self.eligible()
        return super().begin() if day.suspects else self.falls_on_nobody("no_vote")

    def refit(self, gone: Player | None) -> Then:
        """An open vote is taken again."""
        day = self.day
        day.suspects = tuple(each for each in day.suspects if each in self.eligible())
        if self._runoff and len(day.suspects) < 2:
            return self.falls_on_nobody("lone_suspect")
        return [Exile(day, runoff=self._runoff, earlier=self.vote)]

    def eligible(self) -> tuple[int, ...]:
        return ids(self.table.can_vote())

    def falls_on(self, player: Player) -> None:
        table = self.table
        self.day.suspects = ()
        last_knife = player.card == "blood_moon" and table.is_last_wolf(player)
        if last_knife or player.card == "idiot":
            player.shown = True
        if player.card == "idiot" and table.rules.idiot != "leaves":
            table.spared = player.id
            table.tell("idiot", player=player.id)
            return
        table.exiles[table.round] = player.id
        strike(self.day, {player.id: EXILED}, last_words=True)
        if last_knife:
            table.last_knife_night = table.round + 1
            table.tell("last_knife", player=player.id)

    def falls_on_nobody(self, reason: str) -> Then:
        self.day.suspects = ()
        return super().falls_on_nobody(reason)
