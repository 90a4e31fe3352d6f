"""The election of the sheriff (警長), which comes before the first dawn is announced."""

from typing import Any

from ..hidden.stage import OVER, Then
from ..hidden.table import Player, ids
from ..hidden.turn import Turn
from ..questions import One, Question, Some, Value, Viewer
from . import blast, victory
from .day import ELECTION, WolfDay, WolfStage
from .night import WolfNight
from .polls import OpenPoll
from .table import Election, WolfTable


class Standing(WolfStage):
    """Players stand (上警) all at once. An election that was put off goes on without this."""

    phase = "standing"

    def __init__(self, day: WolfDay) -> None:
        super().__init__(day, ELECTION)
        self._entered = False
        # With no judge: who has said on their phone whether they stand. It stays sealed for now.
        self._said: dict[int, bool] = {}

    def begin(self) -> Then:
        table, day = self.table, self.day
        is_due = table.election or (table.round == 1 and table.rules.sheriff != "none")
        if not is_due or victory.decided(table, without=_going_at_dawn(day.night)):
            table.election = None
            return OVER
        day.had_election = True
        if table.election:
            table.tell("election_resumed", players=_running(table))
            return _go_on_with(day, Campaign(day))
        table.election = Election()
        table.tell("election")
        return None

    def questions(self) -> list[Question]:
        players = ids(self.table.in_game())
        who = self.ask("stand", "stand", Some(players, 0, len(players)))
        return [self.ask("stood", "next"), who] if self._entered else [who]

    def masks(self) -> list[Question]:
        asked = () if self.table.setup.moderated else ids(self.table.in_game())
        shape = One((True, False))
        return [self.ask(f"stands{seat}", "stands", shape, seat, secret=True) for seat in asked]

    def when_time_is_up(self) -> tuple[Question, Value]:
        """Those who were entered on the open board stand too, unless they have said otherwise."""
        stands = dict.fromkeys(_running(self.table), True) | self._said
        return self.questions()[-1], tuple(p for p in ids(self.table.in_game()) if stands.get(p))

    def turn(self, viewer: Viewer) -> Turn:
        silent = tuple(seat for seat in ids(self.table.in_game()) if seat not in self._said)
        own = {seat: stands for seat, stands in self._said.items() if seat == viewer}
        return Turn(self.doing, self.when, waiting_for=silent, everyone_answers=True, picks=own)

    def answer(self, question: Question, value: Any) -> Then:
        table = self.table
        if isinstance(question.actor, int):
            self._said[question.actor] = value
            return None
        if question.kind == "stand":
            table.election = Election(table.seated(value), table.seated(value))
            self._entered = True
            return None
        if running := _running(table):
            table.tell("candidates", players=running)
        return _go_on_with(self.day, Campaign(self.day))


class Campaign(WolfStage):
    """The candidates speak in a drawn order, and may withdraw (退水)."""

    phase = "campaign"

    def __init__(self, day: WolfDay) -> None:
        super().__init__(day)
        self._candidates = _running(day.table)
        election = day.table.election
        self._have_spoken = election is not None and election.put_off

    def speakers(self) -> tuple[int, ...]:
        if self._have_spoken:
            return ()
        dice = self.day.dice(ELECTION)
        last, clockwise = dice.choice(self._candidates), dice.choice((True, False))
        order, running = self.day.round_the_ring(last, clockwise=clockwise), _running(self.table)
        return tuple(seat for seat in order if seat in running)

    def interruptions(self) -> tuple[str, ...]:
        contested = len(_running(self.table)) > 1
        return (blast.BLAST,) if contested and blast.may_happen(self.day) else ()

    def questions(self) -> list[Question]:
        here = self._still_in()
        return [
            self.ask("next", "next"),
            self.ask("withdraw", "withdraw", Some(here, 0, len(here))),
        ]

    def masks(self) -> list[Question]:
        return [_blast_question(self)] if self.interruptions() else []

    def answer(self, question: Question, value: Any) -> Then:
        table, day = self.table, self.day
        assert table.election
        if question.kind == "withdraw":
            table.election.running = tuple(each for each in self._candidates if each not in value)
            return None
        if value is None:
            return None
        running = _running(table)
        if withdrawn := tuple(each for each in self._still_in() if each not in running):
            table.tell("withdrew", players=withdrawn)
        if question.kind == blast.BLAST:
            return _stop(day, *value)
        return _go_on_with(day, SheriffPoll(day))

    def _still_in(self) -> tuple[int, ...]:
        return tuple(each for each in self._candidates if not self.table.players[each].out)


class SheriffPoll(OpenPoll):
    """Those who never stood vote, in the runoff too."""

    steps = ("sheriff", "sheriff_runoff")
    is_election = True

    def begin(self) -> Then:
        table, day = self.table, self.day
        assert table.election
        if self._runoff:
            table.election.running = day.suspects
        day.suspects = _running(table)
        return super().begin()

    def refit(self, gone: Player | None) -> Then:
        day = self.day
        day.suspects = _running(self.table)
        return _go_on_with(day, SheriffPoll(day, runoff=self._runoff, earlier=self.vote))

    def electorate(self) -> list[Player]:
        election = self.table.election
        assert election
        return [player for player in self.table.in_game() if player.id not in election.stood]

    def eligible(self) -> tuple[int, ...]:
        return self.vote.suspects

    def blast_question(self) -> Question:
        return _blast_question(self)

    def explode(self, wolf: int, taken: int | None) -> Then:
        return _stop(self.day, wolf, taken)

    def falls_on(self, player: Player) -> None:
        _elect(self.day, player.id)

    def falls_on_nobody(self, reason: str) -> Then:
        return _lose_the_badge(self.day, reason)


def _running(table: WolfTable) -> tuple[int, ...]:
    running = table.election.running if table.election else ()
    return table.seated(each for each in running if not table.players[each].out)


def _going_at_dawn(night: WolfNight) -> list[int]:
    return [player for player, fate in night.fates_at_daybreak if fate != "back"]


def _blast_question(stage: WolfStage) -> Question:
    return blast.question(stage, _going_at_dawn(stage.day.night))


def _go_on_with(day: WolfDay, stage: WolfStage) -> Then:
    """Unless there is nothing left to contest."""
    match _running(day.table):
        case ():
            return _lose_the_badge(day, "no_candidates")
        case (only,):
            _elect(day, only)
            return OVER
    return [stage]


def _elect(day: WolfDay, player: int) -> None:
    table = day.table
    table.sheriff, table.election, day.suspects = player, None, ()
    table.tell("elected", player=player)


def _lose_the_badge(day: WolfDay, reason: str) -> Then:
    day.table.election, day.suspects = None, ()
    day.table.tell("badge_lost", reason=reason)
    return OVER


def _stop(day: WolfDay, wolf: int, taken: int | None) -> Then:
    """Under "double" the first self-destruct only puts the election off until the next morning."""
    table, election = day.table, day.table.election
    assert election
    blast.explode(day, wolf, taken)
    if table.rules.sheriff == "single" or election.put_off:
        return _lose_the_badge(day, blast.BLAST)
    election.put_off = True
    table.tell("election_put_off")
    return OVER
