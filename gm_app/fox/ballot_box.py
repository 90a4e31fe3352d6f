"""A secret ballot. What comes in is kept aside, and enters the record all at once."""

from engine.fox.game import FoxGame
from engine.fox.views import View
from engine.questions import TABLE

from ..play.prompt import Command, answer
from ..play.session import Session
from .aside import Aside

# It is given a voter and a suspect, or None to abstain; and with it the missing abstain.
CAST, UNSEAL = Command("cast"), Command("unseal")


class BallotBox:
    def __init__(self, session: Session[FoxGame], aside: Aside) -> None:
        self._session, self._aside = session, aside
        self._view: View = session.match.view_for(TABLE)

    @property
    def ballots(self) -> dict[int, int | None]:
        return self._aside.ballots

    @property
    def voters(self) -> tuple[int, ...]:
        """All who may still hand one in or change theirs."""
        vote = self._view.vote
        return vote.voters if vote and not (vote.sealed or self._session.match.behind) else ()

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(voter for voter in self.voters if voter not in self.ballots)

    def follow(self) -> None:
        """A vote that is taken again starts with an empty box."""
        view = self._view = self._session.match.view_for(TABLE)
        vote = f"{view.round}/{view.runoff}/{view.suspects}/{self.voters}" if self.voters else ""
        if vote != self._aside.vote:
            self._aside.vote, self._aside.ballots = vote, {}

    def cast(self, voter: int, suspect: int | None) -> Command | None:
        """The last ballot opens them all."""
        allowed = suspect in self._view.suspects or (suspect is None and self._view.rules.abstain)
        if voter not in self.voters or not allowed:
            return None
        self.ballots[voter] = suspect
        self._session.save_aside()
        return None if self.waiting else self.unseal()

    def unseal(self) -> Command | None:
        sealing = self._session.match.game.sealed_vote()
        if not (sealing and self.voters):
            return None
        return answer(sealing.key, tuple(map(self.ballots.get, self.voters)))
