"""Set-ups, and ways to play them without a window."""

from dataclasses import replace
from random import Random

from engine.match import Match
from engine.squid.automatic import automatic
from engine.squid.box import COLOURS
from engine.squid.game import SquidGame
from engine.squid.table import GAMES, SquidSetup, Team
from gm_app.squid.box_file import assumed_box

from ..random_play import random_answer

REAL_NUMBERS = {colour: tuple(range(400 + at, 50, -30)) for at, colour in enumerate(COLOURS)}


def setup_of(teams=4, games=GAMES, *, size=7, bots=(), real_numbers=False, wins=(), **more):
    box = replace(assumed_box(), numbers=REAL_NUMBERS if real_numbers else {})
    seated = tuple(Team(colour, size=size, bot=colour in bots) for colour in COLOURS[:teams])
    scored = [replace(team, wins=won) for team, won in zip(seated, wins, strict=False)]
    seated = (*scored, *seated[len(scored) :])
    return SquidSetup(box, seated, tuple(games), **more)


def catch_up(match, bots=None):
    while entry := automatic(match.game, bots):
        match.enter(entry)
    return match


def give(match, kind, value=True):
    """Answer as the moderator does: what is forced follows by itself."""
    match.answer(match.asking(kind).key, value)
    return catch_up(match)


def begun(setup):
    return give(Match(SquidGame, setup), "begin")


def played_until(setup, until, seed=0):
    """A random game up to the first moment that `until(match)` holds; None if it never does."""
    match, rng = Match(SquidGame, setup), Random(seed)
    while not catch_up(match).over:
        if until(match):
            return match
        match.enter(random_answer(match, rng, match.questions[:1]))
    return match if until(match) else None
