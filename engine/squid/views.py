"""What the table can see. Cards that lie face down and hidden marbles are not in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..game import Event
from .box import Box
from .table import SquidSetup


class Member(NamedTuple):
    """`label` is its number, or its count within the team where the numbers are not known."""

    id: int
    team: str
    label: int
    fate: str
    place: Any
    in_this_game: bool


class Score(NamedTuple):
    game: str
    team: str
    started: int
    survived: int


@dataclass(frozen=True)
class View:
    """`stage` is "ready", "play", "result" or "over". `names` is by colour, in seat order.

    `members` come in the order placed. `cards` are the last that were shown.
    """

    box: Box
    games: tuple[str, ...]
    game: str
    stage: str
    names: Mapping[str, str]
    members: Mapping[int, Member]
    timer: int | None
    cards: Mapping[Any, Any]
    facts: Mapping[str, Any]
    round: int = 0
    until_drop: int = 0
    turn: str | None = None
    winner: str | None = None
    withdrawn: frozenset[str] = field(default_factory=frozenset)
    scores: tuple[Score, ...] = ()

    def those(self, fate: str, team: str = "") -> list[Member]:
        return [
            member
            for member in self.members.values()
            if member.fate == fate and team in ("", member.team)
        ]


def members_of(setup: SquidSetup, standings: Iterable[Any] = ()) -> dict[int, Member]:
    """From `(id, fate, place, in this game)`. With no standings, everyone is in reserve."""
    numbered = setup.numbered
    known = {
        member: (team.colour, member if numbered else count)
        for team in setup.teams
        for count, member in enumerate(setup.members(team.colour), 1)
    }
    standings = standings or [(member, "reserve", None, False) for member in known]
    return {each: Member(each, *known[each], *rest) for each, *rest in standings}


def pictured(setup: SquidSetup, names: Mapping[str, str], board: Event) -> View:
    """The view that a "board" event recorded, for a recap."""
    return View(
        box=setup.box,
        games=setup.games,
        game=board["game"],
        stage=board["stage"],
        names=dict(names),
        members=members_of(setup, board["members"]),
        timer=board["timer"],
        cards=dict(board["cards"]),
        facts=dict(board["facts"]),
        winner=board["winner"],
    )
