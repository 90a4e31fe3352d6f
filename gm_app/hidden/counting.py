"""How the moderator takes a vote: as counts, by target, voter by voter, or as sealed ballots."""

from collections.abc import Sequence

from engine.game import Event
from engine.hidden.game import HiddenGame
from engine.hidden.views import View
from engine.questions import TABLE, Question, Tally

from ..play.commands import Answer, Command, Count, Remark
from ..play.moderator_state import Host
from ..play.prompt import Option, Prompt
from ..play.session import Session
from ..text.lines import question
from ..text.words import tr
from . import vote_prompts
from .aside import Aside
from .commands import Announce, Cast, CountDown, TakeVote, Unseal, VoteBy
from .kind import kind_of
from .vote_prompts import AS_COUNTS, BY_TARGET, BY_VOTER, ON_PHONES


class Counting:
    def __init__(self, host: Host, session: Session[HiddenGame], aside: Aside) -> None:
        self._host, self._session, self._match, self._aside = host, session, session.match, aside
        # The voter or the target that the moderator has turned to.
        self._seat: int | None = None
        self._counted_down = False
        self._by_hand = kind_of(self._view).ways_to_vote

    @property
    def way(self) -> str:
        """Where most have a phone, it is by phone until the moderator says otherwise."""
        view, chosen, phones = self._view, self._aside.way, self._host.lobby.seats
        ballots_are_in = bool(view.vote and view.vote.handed_in)
        if not (view.moderated or self._aside.board_open):
            return ON_PHONES
        usual = self._by_hand[0]
        if chosen not in (*self._by_hand, ON_PHONES):
            return ON_PHONES if ballots_are_in or 2 * len(phones) >= len(view.seats) else usual
        return usual if chosen == ON_PHONES and not (phones or ballots_are_in) else chosen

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
            prompt = vote_prompts.ballot_prompt(view, frozenset() if behind else phones, self._seat)
        else:
            asked = [*asked, *filter(None, [self._match.game.mask_for("others")])]
            called = self._counted_down or behind
            # A vote by phone that was overruled has no opened ballots to show.
            shown = self._by_hand[0] if way == ON_PHONES and not view.vote.sealed else way
            prompt = vote_prompts.vote_prompt(view, asked, shown, self._seat or None, called=called)
        with_phones = phones or view.vote.handed_in or way == ON_PHONES
        ways = (*self._by_hand, ON_PHONES) if with_phones else self._by_hand
        if len(ways) > 1:
            prompt.options[:0] = [
                Option(each, tr(f"hidden-{each}"), VoteBy(each), on=each == way) for each in ways
            ]
        return prompt

    def act(self, command: TakeVote | Count) -> Command | None:
        game = self._match.game
        match command:
            case VoteBy(way, seat):
                self._aside.way, self._seat = way, seat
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
        view = self._view
        if view.vote and view.vote.sealed:
            self._aside.way = ON_PHONES
        elif view.vote and any(count for _, count in view.counts):
            by_name = BY_VOTER if BY_VOTER in self._by_hand and self.way != BY_TARGET else BY_TARGET
            self._aside.way = by_name if view.vote.ballots else AS_COUNTS
        anew = not view.vote or any(each.kind == "vote" for each in news)
        if anew:
            self._counted_down = False
        if anew or self.way != BY_TARGET or self._seat not in view.suspects:
            self._seat = None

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
