"""What carries over from one series to the next: the teams, and the evening's score."""

import time
from collections import Counter
from dataclasses import replace

from engine.squid.table import SquidSetup

from ..storage.library import Library, LibraryError
from ..storage.standings import standings, tonight
from ..text.names import name_key
from .box_file import assumed_box
from .preferences import squid_settings


def last_table(library: Library) -> SquidSetup | None:
    """A set-up with the teams of the last series that was started, if there was one."""
    kept = squid_settings(library).now
    if not kept.teams:
        return None
    deals = any(team.bot for team in kept.teams)
    box = kept.box or assumed_box()
    return SquidSetup(box, kept.teams, deals=deals, keeps_score=kept.keeps_score)


def seated(library: Library, setup: SquidSetup) -> SquidSetup:
    """Remember these teams, and give each the series that it has won this evening.

    A team is known by its name, or by its colour if it has none.
    """
    squid_settings(library).change(teams=setup.teams, keeps_score=setup.keeps_score)
    try:
        evening = tonight(library.games(over=True), time.time())
    except LibraryError:
        evening = []
    by_name = {name_key(team.name): team.wins for team in standings(evening, "squid")}
    summaries = (listing.summary for listing in evening if listing.game == "squid")
    by_colour = Counter(summary.side for summary in summaries if not any(summary.winners))
    teams = (
        replace(
            team, wins=by_name.get(name_key(team.name), 0) if team.name else by_colour[team.colour]
        )
        for team in setup.teams
    )
    return replace(setup, teams=tuple(teams))
