"""One day: last words, the defence, discussion, the vote and exile."""

from typing import Any

from ..questions import One, Question, Some
from . import stored
from .table import Player, Table, Tallied, ids
from .vote import Vote

PHASES = ("morning", "last_words", "defence", "discussion", "vote", "dusk")


class Day:
    """With no moderator, `fingers` has whom each player points at in this phase, and `ready` those
    who want to end the discussion.
    """

    def __init__(self, table: Table, out_at_dawn: tuple[int, ...]) -> None:
        self.table = table
        self.done = False
        self.phase = "morning"
        self.speakers = list(out_at_dawn)
        self.speaker: int | None = None
        self.accusations: dict[int, int] = {}
        self.suspects: tuple[int, ...] = ()
        self.vote: Vote | None = None
        self.ruling: tuple[int, ...] | None = None
        self.fingers: dict[int, int] = {}
        self.ready: set[int] = set()

    @property
    def has_vote(self) -> bool:
        return len(self.table.present()) >= 2

    def questions(self) -> list[Question]:
        key = f"day{self.table.round}/{self.phase}"
        if self.vote:
            return self._announcing(self.vote, self.leaders() is not None, self.vote.questions)
        if self.phase == "last_words":
            key = f"{key}/{self.speaker}"
        go_on = Question(f"{key}/next", "next")
        if self.speaker is not None:
            others = ids(p for p in self.table.present() if p.id != self.speaker)
            return [go_on, Question(f"{key}/accuse", "accuse", One((*others, None)), self.speaker)]
        if self.phase in ("defence", "discussion") and self.has_vote:
            present = ids(self.table.present())
            listing = Question(f"{key}/suspects", "suspects", Some(present, 0, len(present)))
            return [go_on, listing] if self.suspects or self.phase == "defence" else [listing]
        return [go_on]

    def masked_questions(self, *, knowing: bool) -> list[Question]:
        """The open questions, with nothing in their shape that the table may not know.

        Only for someone `knowing` the cards does the announcement wait for the very last vote.
        """
        vote = self.vote
        if not (vote and vote.in_doubt):
            return self.questions()
        whole = self.leaders() is not None if knowing else vote.may_be_whole
        return self._announcing(vote, whole or self.ruling is not None, vote.masks)

    def masks(self) -> list[Question]:
        """The other ways to enter a vote, and what the players say on their own phones."""
        vote = self.vote
        if vote is None:
            return [] if self.table.setup.moderated else self._open_floor()
        masks = [*vote.masks, *vote.sealed_ballots.values(), stored.all_ballots(vote)]
        if unsealing := vote.unsealing:
            masks.append(unsealing)
        if self.leaders() is not None:
            # After an amend the Egg may be in doubt where it was not, or the other way round.
            masks.append(_announcement(vote, in_doubt=not vote.in_doubt))
        return masks

    def answer(self, question: Question, value: Any) -> None:
        match question.kind:
            case "accuse" if self.speaker is not None:
                self.accusations.pop(self.speaker, None)
                if value is not None:
                    self.accusations[self.speaker] = value
            case "suspects":
                self.suspects = self.table.seated(value)
            case "counts" if self.vote:
                self.vote.count(dict(value))
                self.ruling = None
            case "rest" if self.vote:
                self.vote.give_rest(value)
                self.ruling = None
            case "ballot" if self.vote and isinstance(question.actor, int):
                self.vote.cast(question.actor, value)
                self.ruling = None
            case "sealed" if self.vote:
                self.vote.unseal(value)
                self.ruling = None
            case "envelope" if self.vote and isinstance(question.actor, int):
                self.vote.envelopes[question.actor] = value
            case "unseal" if self.vote:
                self.vote.unseal(tuple(map(self.vote.envelopes.get, self.vote.called)))
                self.ruling = None
            case "finger" if isinstance(question.actor, int):
                self.fingers.pop(question.actor, None)
                if value is not None:
                    self.fingers[question.actor] = value
            case "ready" if isinstance(question.actor, int):
                (self.ready.add if value else self.ready.discard)(question.actor)
            case "announce" if self.vote:
                self._tell_the_tally(self.vote, stored.tells_the_tally(question, self.vote))
                self._announce(self.vote)
            case _:
                self._go_on()

    def corrections(self) -> list[Question]:
        offered = []
        if self.vote:
            present = ids(self.table.present())
            offered.append(Question("rule_vote", "rule_vote", Some(present, 0, len(present))))
        if self.table.still_in("spoiler"):
            offered.append(Question("cultist", "cultist"))
        return offered

    def leaders(self) -> tuple[int, ...] | None:
        """Who has the most votes, or whom the moderator ruled for; None while votes are missing."""
        if self.ruling is not None:
            return self.ruling
        return self.vote.leaders() if self.vote and self.vote.whole else None

    def refit(self, gone: Player | None) -> None:
        """After a player has gone or come back: an open vote is retaken; sealed ballots stand."""
        present = ids(self.table.present())
        self.suspects = tuple(suspect for suspect in self.suspects if suspect in present)
        self.accusations = {by: who for by, who in self.accusations.items() if who in present}
        self.fingers = {by: who for by, who in self.fingers.items() if {by, who} <= {*present}}
        self.ready &= {*present}
        if self.vote is None:
            return
        earlier, self.vote, self.ruling = self.vote, None, None
        runoff = earlier.runoff
        if runoff and len(self.suspects) < 2:
            self._exile_nobody("lone_suspect")
        elif not self.has_vote:
            self._exile_nobody("no_vote")
        elif not self.suspects:
            self._discuss()
        else:
            self._hold_vote(runoff=runoff, earlier=earlier)

    def _announcing(self, vote: Vote, whole: bool, entries: list[Question]) -> list[Question]:
        """The first question is the likeliest, and that nobody votes at all is not."""
        if not whole:
            return list(entries)
        announce = _announcement(vote, in_doubt=vote.in_doubt)
        begun = self.ruling is not None or vote.sealed or any(vote.raised.values())
        return [announce, *entries] if begun else [*entries, announce]

    def _open_floor(self) -> list[Question]:
        """Whoever may speak may accuse. The vanished look at their phones only to vote."""
        if self.phase not in ("defence", "discussion"):
            return []
        key, asked = f"day{self.table.round}/{self.phase}", []
        present = ids(self.table.present()) if self.has_vote else ()
        for player in self.table.in_game():
            seat = player.id
            if present and not (player.vanished or player.silenced):
                others = One((*(each for each in present if each != seat), None))
                asked.append(Question(f"{key}/finger{seat}", "finger", others, seat))
            if self.phase == "discussion" and not player.vanished:
                asked.append(Question(f"{key}/ready{seat}", "ready", One((True, False)), seat))
        return asked

    def _go_on(self) -> None:
        self.fingers, self.ready = {}, set()
        if self.speaker in self.accusations:
            accused = self.accusations[self.speaker]
            self.table.tell("accused", by=self.speaker, player=accused)
            self.suspects = self.table.seated((*self.suspects, accused))
        self.speaker = None
        if self.phase in ("morning", "last_words"):
            self._hear_next()
        elif self.phase == "defence":
            self._discuss()
        elif self.phase == "dusk":
            self.done = True
        elif self.has_vote:
            self._hold_vote()
        else:
            self._exile_nobody("no_vote")

    def _hear_next(self) -> None:
        table = self.table
        while self.speakers:
            if self._give_last_words(table.players[self.speakers.pop(0)]):
                self.phase = "last_words"
                return
        if answering := tuple(p for p in self.suspects if not table.players[p].silenced):
            self.phase = "defence"
            table.tell("defence", players=answering)
        else:
            self._discuss()

    def _give_last_words(self, player: Player) -> bool:
        if player.out and not (player.silenced or player.saw_pack):
            self.speaker = player.id
            self.table.tell("last_words", player=player.id)
        return self.speaker is not None

    def _discuss(self) -> None:
        self.phase = "discussion"
        self.table.tell("discussion")

    def _hold_vote(self, *, runoff: bool = False, earlier: Vote | None = None) -> None:
        vote = Vote(self.table, self.suspects, runoff=runoff)
        if not vote.voters:
            self._exile_nobody("no_voters")
            return
        self.phase, self.vote = "vote", vote
        if earlier and earlier.envelopes:
            vote.take_over(earlier)
            self.table.tell("ballots_stand", players=self.suspects)
        else:
            self.table.tell("vote", players=self.suspects, runoff=runoff, again=bool(earlier))

    def _tell_the_tally(self, vote: Vote, as_stored: bool) -> None:
        """The room is told what it saw, Egg and all, or of a sealed vote perhaps nothing."""
        table = self.table
        counts, ballots = tuple(vote.raised.items()), tuple(vote.hands.items())
        if not vote.count_is_secret:
            table.tallies += (Tallied(table.round, vote.runoff, counts, ballots),)
        if as_stored and not vote.sealed:
            counts, ballots = tuple(vote.counts.items()), tuple(vote.ballots.items())
        if vote.count_is_secret and not as_stored:
            table.tell("only_the_verdict")
            table.note("tally", counts=counts, ballots=ballots)
        else:
            table.tell("tally", counts=counts, ballots=ballots)
        for egg in dict(ballots).keys() - vote.ballots.keys():
            table.note("uncounted", player=egg)

    def _announce(self, vote: Vote) -> None:
        table, leaders = self.table, self.table.seated(self.leaders() or ())
        if ruled := self.ruling is not None:
            table.note("vote_overruled")
        self.vote = self.ruling = None
        if len(leaders) == 1:
            self._exile(table.players[leaders[0]])
        elif not leaders:
            self._exile_nobody("ruled" if ruled else "abstained")
        else:
            table.tell("tie", players=leaders)
            self.suspects = leaders
            if vote.runoff:
                self._exile_nobody("second_tie")
            else:
                self._hold_vote(runoff=True)

    def _exile(self, player: Player) -> None:
        self.phase, self.suspects = "dusk", ()
        self.table.put_out(player, "exiled", show=self.table.rules.reveal == "all")
        self.table.tell("exiled", player=player.id, card=player.card if player.shown else None)
        self._give_last_words(player)

    def _exile_nobody(self, reason: str) -> None:
        self.phase, self.suspects = "dusk", ()
        self.table.tell("nobody_exiled", reason=reason)


def _announcement(vote: Vote, *, in_doubt: bool) -> Question:
    return Question(f"{vote.key}/{'verdict' if in_doubt else 'announce'}", "announce", reveals=True)
