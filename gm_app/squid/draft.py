"""A series that is being set up."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from engine.squid.box import COLOURS, Box
from engine.squid.table import GAMES, STARTERS, SquidSetup, Team

from ..play.people import new_person
from ..text.names import is_blank
from .box_file import assumed_box
from .kind import new_seed

SERIES = "series"


@dataclass
class Draft:
    """All six colours are kept, in seat order, so that unticking a team loses nothing."""

    teams: list[Team] = field(default_factory=lambda: [Team(colour) for colour in COLOURS])
    playing: set[str] = field(default_factory=lambda: set(COLOURS[:4]))
    game: str = SERIES
    deals: bool = False
    by_number: bool = False
    box: Box | None = None
    keeps_score: bool = False

    @classmethod
    def after(cls, setup: SquidSetup | None) -> Self:
        if setup is None:
            return cls()
        playing = {team.colour for team in setup.teams}
        teams = [*setup.teams, *(Team(colour) for colour in COLOURS if colour not in playing)]
        game = setup.games[0] if len(setup.games) == 1 else SERIES
        return cls(teams, playing, game, setup.deals, setup.by_number, setup.box, setup.keeps_score)

    def setup(self) -> SquidSetup:
        series = self.game == SERIES
        teams = tuple(
            Team(
                team.colour,
                "" if is_blank(team.name) else " ".join(team.name.split()),
                STARTERS if series else team.size,
                team.bot and self.deals,
                person=team.person or new_person(),
            )
            for team in self.teams
            if team.colour in self.playing
        )
        games = GAMES if series else (self.game,)
        box = self.box or assumed_box()
        keeps_score = self.keeps_score and not self.deals
        return SquidSetup(box, teams, games, self.deals, self.by_number, new_seed(), keeps_score)

    def change_team(self, colour: str, **changes: Any) -> None:
        self.teams = [replace(t, **changes) if t.colour == colour else t for t in self.teams]
