"""The stage that takes a vote, as counts, voter by voter or as sealed ballots, and exiles by it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar

from ..questions import MODERATOR, One, Question, Some, Tally, Value, Viewer
from . import stored
from .day import Day, DayStage, Discussion
from .stage import OVER, Then
from .table import EXILED, Player, Tallied, ids
from .vote import Vote


class Poll(DayStage):
    """One that follows an `earlier` one, after somebody has gone, keeps its sealed ballots."""

    phase = "vote"
    # The step in the keys of the vote's questions, and in those of the runoff's.
    steps: ClassVar[tuple[str, str]] = ("vote", "runoff")
    # Whether a count of hands will do, or it matters who voted for whom.
    takes_counts: ClassVar[bool] = True
    vote: Vote

    def __init__(self, day: Day, *, runoff: bool = False, earlier: Vote | None = None) -> None:
        super().__init__(day, self.steps[runoff])
        self._runoff, self._earlier = runoff, earlier
        # Whom the moderator has ruled to have the most votes.
        self.ruling: tuple[int, ...] | None = None

    def begin(self) -> Then:
        day, earlier = self.day, self._earlier
        if not (day.has_vote or (self._runoff and not earlier)):
            return self.falls_on_nobody("no_vote")
        self.vote = Vote(self.table, day.suspects, self.electorate(), runoff=self._runoff)
        if not (self.vote.voters or self.speakers()):
            return self.falls_on_nobody("no_voters")
        if earlier and earlier.envelopes:
            self.vote.take_over(earlier)
            self.table.tell("ballots_stand", players=day.suspects)
        else:
            self.call_the_vote(players=day.suspects, runoff=self._runoff, again=bool(earlier))
        return None

    def leaders(self) -> tuple[int, ...] | None:
        """Who has the most votes, or whom the moderator ruled for; None while votes are missing."""
        if self.ruling is not None:
            return self.ruling
        return self.vote.leaders() if self.vote.whole else None

    def questions(self) -> list[Question]:
        return self._with_announcement(self._of_the_voters, whole=self.leaders() is not None)

    def questions_for(self, viewer: Viewer) -> list[Question]:
        """Only for the moderator does a vote that is in doubt wait for the very last voter."""
        if not self.vote.in_doubt:
            return self.questions()
        whole = self.leaders() is not None or (viewer != MODERATOR and self.vote.may_be_whole)
        return self._with_announcement(self._of_everyone, whole=whole)

    def masks(self) -> list[Question]:
        vote = self.vote
        masks = [
            *self._of_everyone,
            self.ask("others", "others", One(vote.suspects)),
            *self._sealed,
        ]
        if vote.may_abstain or len(vote.envelopes) == len(vote.called):
            masks.append(self.ask("unseal", "unseal"))
        if self.leaders() is not None:
            # After an amend the vote may be in doubt where it was not, or the other way round.
            masks.append(self._announcement(in_doubt=not vote.in_doubt))
        return masks

    def answer(self, question: Question, value: Any) -> Then:
        vote, voter = self.vote, question.actor
        match question.kind:
            case "announce":
                self.tell_the_tally(question)
                return self._give_the_verdict()
            case "envelope" if isinstance(voter, int):
                vote.envelopes[voter] = value
                return None
            case "counts":
                vote.count(dict(value))
            case "rest":
                vote.give_rest(value)
            case "others":
                vote.cast_the_others(value)
            case "ballot" if isinstance(voter, int):
                vote.cast(voter, value)
            case "unseal":
                vote.unseal(tuple(map(vote.envelopes.get, vote.called)))
            case "sealed":
                vote.unseal(value)
        self.ruling = None
        return None

    def corrections(self) -> list[Question]:
        eligible = self.eligible()
        return [Question("rule_vote", "rule_vote", Some(eligible, 0, len(eligible)))]

    def correct(self, correction: Question, value: Any) -> None:
        self.ruling = value

    def refit(self, gone: Player | None) -> Then:
        """An open vote is taken again, and sealed ballots stand."""
        super().refit(gone)
        day = self.day
        if self._runoff and len(day.suspects) < 2:
            return self.falls_on_nobody("lone_suspect")
        if day.has_vote and not day.suspects:
            return [Discussion(day), type(self)(day)]
        return [type(self)(day, runoff=self._runoff, earlier=self.vote)]

    def moment(self) -> tuple[int, ...]:
        return *super().moment()[:2], self._runoff

    # What a rule set may decide otherwise.

    def electorate(self) -> list[Player]:
        """Those who vote, unless their vote has no weight."""
        table = self.table
        tied = self.day.suspects if self._runoff and not table.setup.rules.tied_players_vote else ()
        return [player for player in table.present() if player.id not in tied]

    def eligible(self) -> tuple[int, ...]:
        """Those whom the moderator may rule to have the most votes."""
        return ids(self.table.present())

    def call_the_vote(self, **facts: Value) -> None:
        self.table.tell("vote", **facts)

    def tell_the_tie(self, tied: tuple[int, ...]) -> None:
        self.table.tell("tie", players=tied)

    def falls_on(self, player: Player) -> None:
        """This player alone has the most votes."""
        self.table.put_out(player, EXILED)
        self.table.tell("exiled", player=player.id, card=player.card if player.shown else None)

    def falls_on_nobody(self, reason: str) -> Then:
        self.table.tell("nobody_exiled", reason=reason)
        return OVER

    def tell_the_tally(self, announcement: Question) -> None:
        """The room is told what it saw, never a corrected tally; of a secret count, nothing."""
        table, vote = self.table, self.vote
        as_stored = stored.tells_the_tally(announcement, vote)
        counts, ballots = tuple(vote.raised.items()), tuple(vote.hands.items())
        if not vote.count_is_secret:
            table.tallies += (Tallied(table.round, vote.runoff, counts, ballots),)
        if as_stored and vote.in_doubt and not vote.sealed:
            counts, ballots = stored.corrected_tally(vote)
        if vote.count_is_secret and not as_stored:
            table.tell("only_the_verdict")
            table.note("tally", counts=counts, ballots=ballots)
        else:
            table.tell("tally", counts=counts, ballots=ballots)
        for voter, _ in ballots:
            if not vote.weights[voter]:
                table.note("uncounted", player=voter)

    @cached_property
    def _of_the_voters(self) -> list[Question]:
        return self._ways_to_vote("counts", "", self.vote.voters)

    @cached_property
    def _of_everyone(self) -> list[Question]:
        """The same, asked of all who are called, so that their shape does not tell who votes."""
        if not self.takes_counts:
            return []
        rest = self.ask("rest", "rest", One(self.vote.suspects))
        return [*self._ways_to_vote("raised", "hand", self.vote.called), rest]

    @cached_property
    def _sealed(self) -> list[Question]:
        ballot, called = One(self.vote.choices), self.vote.called
        envelopes = [self.ask(f"envelope{v}", "envelope", ballot, v, secret=True) for v in called]
        return [*envelopes, stored.all_ballots(self, self.vote)]

    def _ways_to_vote(self, counts: str, ballot: str, voters: Sequence[int]) -> list[Question]:
        choice = One((*self.vote.suspects, None))
        ballots = [self.ask(f"{ballot}{voter}", "ballot", choice, voter) for voter in voters]
        if not self.takes_counts:
            return ballots
        return [self.ask(counts, "counts", Tally(self.vote.suspects, len(voters))), *ballots]

    def _announcement(self, *, in_doubt: bool) -> Question:
        return self.ask("verdict" if in_doubt else "announce", "announce", reveals=True)

    def _with_announcement(self, entries: list[Question], *, whole: bool) -> list[Question]:
        """The first question is the likeliest, and that nobody votes at all is not."""
        vote = self.vote
        if not whole:
            return list(entries)
        announce = self._announcement(in_doubt=vote.in_doubt)
        begun = self.ruling is not None or vote.sealed or any(vote.raised.values())
        return [announce, *entries] if begun else [*entries, announce]

    def _give_the_verdict(self) -> Then:
        table, leaders = self.table, self.table.seated(self.leaders() or ())
        if ruled := self.ruling is not None:
            table.note("vote_overruled")
        if not leaders:
            unvoted = "abstained" if self.vote.voters else "no_voters"
            return self.falls_on_nobody("ruled" if ruled else unvoted)
        if len(leaders) == 1:
            self.falls_on(table.players[leaders[0]])
            return OVER
        self.tell_the_tie(leaders)
        self.day.suspects = leaders
        if self._runoff:
            return self.falls_on_nobody("second_tie")
        return [type(self)(self.day, runoff=True)]
