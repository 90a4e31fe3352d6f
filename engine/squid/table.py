"""The teams and their members, which outlast each of the six games."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from ..game import Event
from ..questions import Refused, Value
from .box import COLOURS, TEAM_SIZE, Box

GAMES = ("red_light", "dalgona", "tug_of_war", "marbles", "bridge", "final")
FEWEST_TEAMS = 3
STARTERS = 7
NAME_LIMIT = 60
# An answer that leaves it to the app to pick among members that are alike.
ANY = "any"

Fate: TypeAlias = Literal["reserve", "active", "safe", "out"]


@dataclass(frozen=True)
class Team:
    """`size` members start; the rest wait in reserve. It has `wins` from earlier that evening.

    `person` is the id of whoever plays it, which means nothing to the rules.
    """

    colour: str
    name: str = ""
    size: int = STARTERS
    bot: bool = False
    wins: int = 0
    person: str = ""


@dataclass(frozen=True)
class SquidSetup:
    """Teams sit clockwise. Unless the app `deals`, it tracks a real table.

    `by_number` has the moderator name every member, even among those that are alike. One
    who `keeps_score` leaves the boards to the table, and enters only who is out.
    """

    box: Box
    teams: tuple[Team, ...]
    games: tuple[str, ...] = GAMES
    deals: bool = False
    by_number: bool = False
    seed: int = 0
    keeps_score: bool = False

    @property
    def real_numbers(self) -> bool:
        return all(team.colour in self.box.numbers for team in self.teams)

    @property
    def numbered(self) -> bool:
        """Whether a member's id is the number that the players see on it."""
        return self.deals or self.real_numbers

    @property
    def tells_apart(self) -> bool:
        return self.by_number and self.real_numbers and not self.deals

    def members(self, colour: str) -> tuple[int, ...]:
        if self.real_numbers:
            return self.box.numbers[colour]
        # Dealt out back and forth, so that no colour wins every tie.
        seat, seats = COLOURS.index(colour), len(COLOURS)
        return tuple(
            lap * seats + (seats - seat if lap % 2 else seat + 1) for lap in range(TEAM_SIZE)
        )

    def check(self) -> None:
        colours = [team.colour for team in self.teams]
        if len(colours) < FEWEST_TEAMS or len(set(colours) & set(COLOURS)) != len(colours):
            raise Refused("squid-teams")
        if not self.games or self.games != tuple(game for game in GAMES if game in self.games):
            raise Refused("squid-games")
        if self.deals:
            self.box.check_whole()
        else:
            self.box.check()
        for team in self.teams:
            if not 0 <= team.size <= len(self.members(team.colour)) <= TEAM_SIZE:
                raise Refused("squid-team-size")
            if team.bot and not self.deals:
                raise Refused("squid-bot-needs-deal")


class Table:
    def __init__(self, setup: SquidSetup) -> None:
        setup.check()
        self.setup = setup
        self.box = setup.box
        self.events: list[Event] = []
        self.seats = tuple(team.colour for team in setup.teams)
        self.names = {team.colour: team.name for team in setup.teams}
        self.members = {colour: setup.members(colour) for colour in self.seats}
        self.team_of = {member: team for team in self.seats for member in self.members[team]}
        self.fate: dict[int, Fate] = dict.fromkeys(self.team_of, "reserve")
        self.active: dict[str, list[int]] = {colour: [] for colour in self.seats}
        # Everyone who has taken part in the present game.
        self.entrants: set[int] = set()
        self.withdrawn: set[str] = set()
        # As they were set up, but that a team may have gone to a bot since, or come back.
        self.teams = setup.teams
        self.keeps_score = setup.keeps_score and not setup.deals
        # Active members that have no part in a disputed round. The rules see them as reserves.
        self.aside: list[int] = []
        # Teams of which we do not know which number stands where, and teams of which we do not
        # even know which numbers are still in.
        self.muddled = set() if setup.numbered else set(self.seats)
        self.unknown = set(self.muddled)
        for team in setup.teams:
            for member in self.members[team.colour][: team.size]:
                self.set_fate(member, "active")

    def tell(self, kind: str, /, **facts: Value) -> None:
        self.events.append(Event(kind, "table", facts))

    def set_bot(self, colour: str, bot: bool) -> None:
        self.teams = tuple(replace(t, bot=bot) if t.colour == colour else t for t in self.teams)
        self.tell("to_bot" if bot else "from_bot", team=colour)

    def set_fate(self, member: int, fate: Fate) -> None:
        team = self.team_of[member]
        active = self.active[team]
        if team in self.muddled and (fate == "out" or self.fate[member] == "reserve"):
            self.unknown.add(team)
        if self.fate[member] == "active":
            active.remove(member)
        if fate == "active":
            active.append(member)
            active.sort()
        if fate != "out":
            self.entrants.add(member)
        self.fate[member] = fate

    def fates_shown(self) -> dict[int, Fate]:
        return self.fate | dict.fromkeys(self.aside, "active")

    def set_aside(self, members: Iterable[int]) -> None:
        self.aside = list(members)
        for member in self.aside:
            self.set_fate(member, "reserve")

    def recall(self) -> None:
        while self.aside:
            self.set_fate(self.aside.pop(), "active")

    def those(self, *fates: Fate, team: str = "") -> list[int]:
        members = self.members[team] if team else self.fate
        return [member for member in members if self.fate[member] in fates]

    def playing(self) -> list[str]:
        """The teams that have an active member."""
        return [team for team in self.seats if self.active[team]]

    def staying(self) -> list[str]:
        return [team for team in self.seats if team not in self.withdrawn]

    def rivals(self, team: str) -> list[int]:
        return [member for other in self.seats if other != team for member in self.active[other]]

    def clockwise(self, start: str) -> tuple[str, ...]:
        seat = self.seats.index(start)
        return self.seats[seat:] + self.seats[:seat]

    def highest(self, tied: Mapping[str, Iterable[int]], *, whole: bool = False) -> str | None:
        """The team with the highest of these member numbers; None if only the table can tell.

        `whole` says that they are whole teams, so that it does not matter who stands where.
        """
        if len(tied) > 1 and not (self.unknown if whole else self.muddled).isdisjoint(tied):
            return None
        return max(tied, key=lambda team: max(tied[team]), default=None)

    def any_of(self, options: Iterable[Value]) -> int:
        """The app's pick among members that are alike. A real table may have taken another."""
        members = [option for option in options if isinstance(option, int)]
        if len(members) > 1 and not self.setup.deals:
            self.muddled.add(self.team_of[members[0]])
        return min(members)
