"""What the stages of one day of Werewolf share."""

from random import Random

from ..hidden.day import Day, DayStage
from .night import WolfNight
from .table import WolfTable

ELECTION, MORNING, DISCUSSION, VOTE, DUSK = "election", "morning", "discussion", "vote", "dusk"


class WolfDay(Day):
    """Shots, last words and the badge can come in any `part` of the day, so the day keeps that."""

    parts = (ELECTION, MORNING, DISCUSSION, VOTE, DUSK)
    has_accusations = False

    table: WolfTable

    def __init__(self, night: WolfNight) -> None:
        super().__init__(night.table)
        self.night = night
        self.part = ELECTION
        self.had_election = False
        # A self-destruct, or a duel that the Knight has won, leaves no more speeches and no vote.
        self.cut_short = False
        self.out_at_dawn: tuple[int, ...] = ()
        self.growl_is_due = False
        # Those who have gone out, and have yet to be asked whether they use a power.
        self.to_ask: list[int] = []

    def part_of(self, phase: str) -> str:
        return self.part

    def has_part(self, part: str) -> bool:
        return part != ELECTION or self.had_election

    def forget_going_out(self, player: int) -> None:
        """One who is put back is no longer owed a shot or last words."""
        self.to_ask = [each for each in self.to_ask if each != player]
        self.departing = [each for each in self.departing if each.id != player]

    def dice(self, purpose: str) -> Random:
        """Undo gives the same draw again."""
        return Random(f"{self.table.setup.seed}/{purpose}/{self.table.round}")

    def round_the_ring(self, after: int, *, clockwise: bool) -> tuple[int, ...]:
        """Every seat once, from the one beside this player's, and theirs last."""
        ring = [player.id for player in self.table.ring]
        if not clockwise:
            ring.reverse()
        start = ring.index(after) + 1
        return (*ring[start:], *ring[:start])


class WolfStage(DayStage):
    table: WolfTable
    day: WolfDay
