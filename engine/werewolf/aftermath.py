"""The news of the dawn, and what follows every blow: shots, last words, and the badge."""

from typing import Any

from ..hidden.day import LastWords
from ..hidden.stage import OVER, Then
from ..hidden.table import Player, ids
from ..hidden.turn import Turn
from ..questions import MODERATOR, One, Question, Value, Viewer
from . import victory
from .blows import break_the_news, gun_works, strike
from .day import DUSK, MORNING, WolfDay, WolfStage
from .table import KNIFED, SHOT


class News(WolfStage):
    """After an election the moderator announces the dawn, and may still overrule it."""

    phase = "news"

    def begin(self) -> Then:
        self.day.part = MORNING
        return None if self.day.had_election else self._announce()

    def questions(self) -> list[Question]:
        return [self.ask("announce", "announce", reveals=True)]

    def answer(self, question: Question, value: Any) -> Then:
        return self._announce()

    def corrections(self) -> list[Question]:
        return [self.day.night.ruling_question()]

    def correct(self, correction: Question, value: Any) -> None:
        night = self.day.night
        if night.ruling is None:
            self.table.note("dawn_overruled")
        night.ruling = value

    def turn(self, viewer: Viewer) -> Turn:
        return Turn(
            "dawn", self.when, dawn=self.day.night.result() if viewer == MODERATOR else None
        )

    def _announce(self) -> Then:
        table, night = self.table, self.day.night
        # Whom a self-destruct took first has a shot only if the dawn would have allowed one too.
        for seat, cause in night.fates_at_daybreak:
            if table.players[seat].out and not gun_works(table, table.players[seat], cause):
                table.armed.discard(seat)
        break_the_news(self.day, night.result().fates)
        self.day.growl_is_due = "bear" in table.deck
        return OVER


class Aftermath(WolfStage):
    """It hands over to one stage at a time, and comes back for the next.

    It stays only if the game is won, since then nothing follows.
    """

    phase = "morning"

    def __init__(self, day: WolfDay, *, ends_the_day: bool = False) -> None:
        super().__init__(day, "aftermath")
        self._ends_the_day = ends_the_day

    def begin(self) -> Then:
        table, day = self.table, self.day
        if self._ends_the_day or day.cut_short:
            day.part = DUSK
        if victory.judge(table):
            return None
        if table.last_knife_night == table.round:
            # The game has outlasted that dawn, so a later tie goes by the house rule.
            table.last_knife_night = 0
        if day.growl_is_due:
            day.growl_is_due = False
            table.tell("growl", yes=self._bear_growls())
        if day.to_ask:
            return [Power(day, table.players[day.to_ask.pop(0)]), self]
        speakers = [each for each in day.departing if table.has_last_words(each)]
        sheriff = table.players[table.sheriff] if table.sheriff else None
        if sheriff in table.can_vote():
            sheriff = None
        # The day's very last speech is left for the dusk, whose Next then brings the night.
        left_for_dusk = day.part == DUSK and len(speakers) == 1 and not sheriff
        if speakers and not left_for_dusk:
            return [LastWords(day), self]
        return [Badge(day, sheriff), self] if sheriff else OVER

    def answer(self, question: Question, value: Any) -> Then:
        """A correction has taken the victory back."""
        return [self]

    def _bear_growls(self) -> bool:
        table = self.table
        bear, ring = table.holders["bear"], table.in_game()
        if bear.out or bear.id in table.latest_night.frightened:
            return False
        at = ring.index(bear)
        beside = ring[at - 1], ring[(at + 1) % len(ring)]
        return not all(table.looks_good(player.id) for player in beside)


class Power(WolfStage):
    """A player who has gone out shoots, or does not. The table cannot tell who could."""

    phase = "power"

    def __init__(self, day: WolfDay, gone: Player) -> None:
        super().__init__(day)
        self._gone = gone
        # With no judge: whom they have picked, with a gun or without. It counts when time is up.
        self._aim: dict[int, Value] = {}

    def begin(self) -> Then:
        self.table.tell("any_power", player=self._gone.id)
        return None

    def questions(self) -> list[Question]:
        return self._asked(armed=self._gone.id in self.table.armed)

    def questions_for(self, viewer: Viewer) -> list[Question]:
        return self.questions() if viewer in (MODERATOR, self._gone.id) else self._asked(armed=True)

    def masks(self) -> list[Question]:
        seat, anybody = self._gone.id, self._asked(armed=True)[0].shape
        aim = self.ask(f"aim{seat}", "aim", anybody, seat, secret=True)
        return [] if self.table.setup.moderated else [aim]

    def when_time_is_up(self) -> tuple[Question, Value]:
        (shot,), aim = self.questions(), self._aim.get(self._gone.id)
        return shot, aim if shot.shape.fits(aim) else None

    def turn(self, viewer: Viewer) -> Turn:
        seat = self._gone.id
        own = dict(self._aim) if viewer == seat else {}
        return Turn(self.doing, self.when, waiting_for=(seat,), picks=own)

    def answer(self, question: Question, value: Any) -> Then:
        table, shooter = self.table, self._gone
        if question.kind == "aim":
            self._aim[shooter.id] = value
            return None
        table.armed.discard(shooter.id)
        if value is not None:
            shooter.used += (SHOT,)
            hurt = not (shooter.out == KNIFED and value == table.holder("ghost_rider"))
            table.tell("shot", by=shooter.id, player=value, hurt=hurt)
            if hurt:
                strike(self.day, {value: SHOT}, last_words=table.has_last_words(shooter))
        return OVER

    def refit(self, gone: Player | None) -> Then:
        return None if self._gone.out else OVER

    def _asked(self, *, armed: bool) -> list[Question]:
        seat, targets = self._gone.id, ids(self.table.in_game()) if armed else ()
        return [self.ask(str(seat), "shot", One((*targets, None)), seat, reveals=True)]


class Badge(WolfStage):
    """A sheriff who can no longer vote passes the badge, or tears it."""

    phase = "badge"

    def __init__(self, day: WolfDay, sheriff: Player) -> None:
        super().__init__(day)
        self._sheriff = sheriff

    def begin(self) -> Then:
        self.table.tell("badge_asked", player=self._sheriff.id)
        return None

    def questions(self) -> list[Question]:
        seat, heirs = self._sheriff.id, ids(self.table.can_vote())
        return [self.ask(str(seat), "heir", One((*heirs, None)), seat)]

    def when_time_is_up(self) -> tuple[Question, Value]:
        return self.questions()[0], None

    def turn(self, viewer: Viewer) -> Turn:
        return Turn(self.doing, self.when, waiting_for=(self._sheriff.id,))

    def answer(self, question: Question, value: Any) -> Then:
        table = self.table
        table.sheriff = value
        if value is None:
            table.tell("badge_torn", player=self._sheriff.id)
        else:
            table.tell("badge_passed", by=self._sheriff.id, player=value)
        return OVER

    def refit(self, gone: Player | None) -> Then:
        table, sheriff = self.table, self._sheriff
        return None if table.sheriff == sheriff.id and sheriff not in table.can_vote() else OVER
