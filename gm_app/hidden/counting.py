"""How the moderator takes a vote: as counts, voter by voter, or as sealed ballots."""

from collections.abc import Sequence

from engine.game import Event
from engine.hidden.game import HiddenGame
from engine.hidden.views import View
from engine.questions import TABLE, Question, Tally

from ..play.commands import Answer, Command, Count, Remark
from ..play.moderator_state import Host
from ..play.prompt import Prompt
from ..play.session import Session
from ..text.lines import question
from . import vote_prompts
from .aside import Aside
from .commands import Announce, Cast, CountDown, TakeVote, Unseal, VoteBy
from .vote_prompts import AS_COUNTS, BY_VOTER, ON_PHONES


class Counting:
    def __init__(self, host: Host, session: Session[HiddenGame], aside: Aside) -> None:
        self._host, self._session, self._match, self._aside = host, session, session.match, aside
        # Whom the moderator has turned to, and whether hands have been called for.
        self._voter: int | None = None
        self._counted_down = False

    @property
    def way(self) -> str:
        """Where most have a phone, it is by phone until the moderator says otherwise."""
        view, chosen, phones = self._view, self._aside.way, self._host.lobby.seats
        ballots_are_in = bool(view.vote and view.vote.handed_in)
        if not (view.moderated or self._aside.board_open):
            return ON_PHONES
        if not chosen:
            return ON_PHONES if ballots_are_in or 2 * len(phones) >= len(view.seats) else AS_COUNTS
        return AS_COUNTS if chosen == ON_PHONES and not (phones or ballots_are_in) else chosen

    @property
    def taking_ballots(self) -> bool:
        vote = self._view.vote
        still_open = vote and not (vote.ruled or vote.sealed or self._match.game.decided)
        return bool(still_open) and self.way == ON_PHONES

    def prompt(self, view: View, asked: Sequence[Question]) -> Prompt:
        assert view.vote
        behind, way, phones = self._match.behind, self.way, self._host.lobby.seats
        if self.taking_ballots:
            # While an amend asks again, the phones stand still with the room.
            return vote_prompts.ballot_prompt(view, frozenset() if behind else phones, self._voter)
        called = self._counted_down or behind
        prompt = vote_prompts.vote_prompt(view, asked, way, self._voter or None, called=called)
        if phones or view.vote.handed_in:
            prompt.options.insert(2, vote_prompts.way_option(ON_PHONES, way))
        return prompt

    def act(self, command: TakeVote | Count) -> Command | None:
        game = self._match.game
        match command:
            case VoteBy(way, voter):
                self._aside.way, self._voter = way, voter
                self._session.save_aside()
            case Cast(voter, backed) if ballot := game.mask_for("envelope", voter):
                return Answer(ballot.key, backed)
            case Unseal() if unsealing := game.mask_for("unseal"):
                return Answer(unsealing.key, then="announce")
            case Count():
                return self._count(command)
            case CountDown():
                self._counted_down = True
                self._host.room.call([question("say-count-down", once=True)])
            case Announce():
                asked = self._match.asking("announce")
                return Answer(asked.key) if asked else Remark("hidden-votes-wrong")
        return None

    def follow(self, news: Sequence[Event]) -> None:
        """After an undo or a resume, it goes on in the way that the vote was begun."""
        view, self._voter = self._view, None
        if view.vote and view.vote.sealed:
            self._aside.way = ON_PHONES
        elif view.vote and any(count for _, count in view.counts):
            self._aside.way = BY_VOTER if view.vote.ballots else AS_COUNTS
        if not view.vote or any(each.kind == "vote" for each in news):
            self._counted_down = False

    @property
    def _view(self) -> View:
        return self._match.game.view_for(TABLE)

    def _count(self, typed: Count) -> Command | None:
        # A number that was half typed arrives when its box loses the focus, which may be too late.
        game, counts = self._match.game, dict(self._view.counts)
        for asked in (*game.questions(), *game.masks()):
            if asked.key == typed.key and isinstance(asked.shape, Tally) and typed.option in counts:
                most = asked.shape.total - sum(counts.values()) + counts[typed.option]
                if (count := max(0, min(typed.number, most))) != counts[typed.option]:
                    return Answer(typed.key, tuple((counts | {typed.option: count}).items()))
        return None
