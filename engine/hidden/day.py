"""The stages of a day in which people speak: last words, the defence and the discussion."""

from typing import Any, ClassVar

from ..questions import One, Question, Some, When
from .stage import OVER, Stage, Then
from .table import Player, Table, ids
from .turn import Doing, Stop


class Day:
    """What the stages of one day share. `accusations` are by speaker, in last words."""

    # What the outline of a day shows. Stored amends rest on their order.
    parts: ClassVar[tuple[str, ...]] = (
        "morning",
        "last_words",
        "defence",
        "discussion",
        "vote",
        "dusk",
    )
    has_accusations: ClassVar[bool] = True

    def __init__(self, table: Table) -> None:
        self.table = table
        self.suspects: tuple[int, ...] = ()
        self.accusations: dict[int, int] = {}
        # Those who have gone out and have yet to be given their last words.
        self.departing: list[Player] = []

    @property
    def has_vote(self) -> bool:
        return len(self.table.present()) >= 2

    def part_of(self, phase: str) -> str:
        """The part of the day that a stage of this phase is in."""
        return phase

    def has_part(self, part: str) -> bool:
        return True


class DayStage(Stage):
    doing: ClassVar[Doing] = "day"
    # Whoever is saying their last words.
    speaker: int | None = None

    def __init__(self, day: Day, step: str = "") -> None:
        super().__init__(day.table, When("day", day.table.round, step or self.phase))
        self.day = day

    @property
    def part(self) -> str:
        return self.day.part_of(self.phase)

    def speakers(self) -> tuple[int, ...]:
        """Those who speak in turn now, where the rules give their order."""
        return ()

    def interruptions(self) -> tuple[str, ...]:
        """The kinds of answer that may cut in just now, for all the table knows."""
        return ()

    def refit(self, gone: Player | None) -> Then:
        day, present = self.day, ids(self.table.present())
        day.suspects = tuple(suspect for suspect in day.suspects if suspect in present)
        day.accusations = {by: who for by, who in day.accusations.items() if who in present}
        return None

    def moment(self) -> tuple[int, ...]:
        return self.table.round, self.day.parts.index(self.part), False

    def progress(self) -> tuple[int, ...]:
        return (-len(self.day.departing),)

    def outline(self) -> list[Stop]:
        parts = list(filter(self.day.has_part, self.day.parts))
        now = parts.index(self.part)
        return [
            Stop(
                self.when._replace(step=part),
                "",
                "done" if at < now else "ahead" if at > now else "now",
            )
            for at, part in enumerate(parts)
        ]


class Morning(DayStage):
    phase = "morning"


class LastWords(DayStage):
    """Each who has gone out may accuse somebody, who becomes a suspect when they have finished."""

    phase = "last_words"

    def begin(self) -> Then:
        return None if self._call_a_speaker() else OVER

    def questions(self) -> list[Question]:
        return self._asked(f"{self.speaker}/")

    def answer(self, question: Question, value: Any) -> Then:
        day, speaker = self.day, self.speaker
        if speaker is None:
            return OVER
        if question.kind == "accuse":
            day.accusations.pop(speaker, None)
            if value is not None:
                day.accusations[speaker] = value
            return None
        if speaker in day.accusations:
            self.table.tell("accused", by=speaker, player=day.accusations[speaker])
            day.suspects = self.table.seated((*day.suspects, day.accusations[speaker]))
        return None if self._call_a_speaker() else OVER

    def _asked(self, whose: str) -> list[Question]:
        go_on = self.ask(f"{whose}next", "next")
        if self.speaker is None or not self.day.has_accusations:
            return [go_on]
        others = ids(player for player in self.table.present() if player.id != self.speaker)
        return [go_on, self.ask(f"{whose}accuse", "accuse", One((*others, None)), self.speaker)]

    def _call_a_speaker(self) -> bool:
        self.speaker = None
        while self.day.departing and self.speaker is None:
            player = self.day.departing.pop(0)
            if player.out and self.table.has_last_words(player):
                self.speaker = player.id
                self.table.tell("last_words", player=player.id)
        return self.speaker is not None


class Dusk(LastWords):
    """It has the exile's last words, if there are any, and waits for a Next either way."""

    phase = "dusk"

    def begin(self) -> Then:
        self.day.suspects = ()
        self._call_a_speaker()
        return None

    def questions(self) -> list[Question]:
        return self._asked("")


class Speeches(DayStage):
    """The moderator lists the suspects while people speak.

    With no moderator, `fingers` has whom each player points at, and `ready` those who want to vote.
    """

    def __init__(self, day: Day) -> None:
        super().__init__(day)
        self.fingers: dict[int, int] = {}
        self.ready: set[int] = set()

    def questions(self) -> list[Question]:
        go_on, present = self.ask("next", "next"), ids(self.table.present())
        if len(present) < 2:
            return [go_on]
        listing = self.ask("suspects", "suspects", Some(present, 0, len(present)))
        return [go_on, listing] if self.day.suspects or self.phase == "defence" else [listing]

    def masks(self) -> list[Question]:
        """Whoever may speak may accuse. Those whose eyes are shut look at a phone only to vote."""
        table, asked = self.table, []
        present = ids(table.present()) if self.day.has_vote else ()
        for player in () if table.setup.moderated else filter(table.is_watching, table.in_game()):
            seat = player.id
            if present and table.may_speak(player):
                others = One((*(each for each in present if each != seat), None))
                asked.append(self.ask(f"finger{seat}", "finger", others, seat))
            if self.phase == "discussion":
                asked.append(self.ask(f"ready{seat}", "ready", One((True, False)), seat))
        return asked

    def answer(self, question: Question, value: Any) -> Then:
        match question.kind:
            case "suspects":
                self.day.suspects = self.table.seated(value)
            case "finger" if isinstance(question.actor, int):
                self.fingers.pop(question.actor, None)
                if value is not None:
                    self.fingers[question.actor] = value
            case "ready" if isinstance(question.actor, int):
                (self.ready.add if value else self.ready.discard)(question.actor)
            case _:
                return OVER
        return None

    def refit(self, gone: Player | None) -> Then:
        present = set(ids(self.table.present()))
        self.fingers = {by: who for by, who in self.fingers.items() if {by, who} <= present}
        self.ready &= present
        return super().refit(gone)


class Defence(Speeches):
    phase = "defence"

    def begin(self) -> Then:
        table = self.table
        answering = tuple(
            each for each in self.day.suspects if table.may_speak(table.players[each])
        )
        if not answering:
            return OVER
        table.tell("defence", players=answering)
        return None


class Discussion(Speeches):
    phase = "discussion"

    def begin(self) -> Then:
        self.table.tell("discussion")
        return None
