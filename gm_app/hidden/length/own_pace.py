"""How long this host's games have taken, which later estimates go by."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, TypeAlias

import msgspec

from engine.hidden.game import HiddenGame
from engine.hidden.setup import Setup

from ...play.moderator_state import Host
from ...play.session import Session
from ...storage.library import Library, LibraryError
from ..aside import Aside
from .estimate import Estimate, Pace, estimate, timers_in

GAMES_NEEDED, _REMEMBERED = 3, 10
# Seconds with nothing done. Any more is a break, and no part of the game.
_LONGEST_WAIT = 15 * 60
# A game under so many seconds, or under this share of its estimate, was only clicked through.
_SHORTEST, _QUICKEST = 180, 0.2
_A_DAY = 86_400

_Seconds: TypeAlias = Annotated[float, msgspec.Meta(ge=1, le=_A_DAY)]


class _Timed(msgspec.Struct):
    """What a game `took`, what was `foreseen`, and what would have been for its nights."""

    game: str
    took: _Seconds
    foreseen: _Seconds
    for_its_nights: _Seconds


def pace_in(library: Library, game: str) -> Pace:
    timed = _kept(library, game)
    if len(timed) < GAMES_NEEDED:
        return Pace()
    took = sum(each.took for each in timed)
    by_night = took / sum(each.for_its_nights for each in timed)
    return Pace(len(timed), by_night, took / sum(each.foreseen for each in timed))


def estimate_for(host: Host, game: str, setup: Setup, pace: Pace | None = None) -> Estimate:
    """By this host's timers, voice and earlier games."""
    timers, voice = timers_in(host.preferences.now), host.voice.settings.now
    return estimate(game, setup, timers, voice, pace or pace_in(host.library, game))


class Stopwatch:
    """It runs while a game is in play, and keeps its time in the game's `aside`."""

    def __init__(self, host: Host, session: Session[HiddenGame], aside: Aside) -> None:
        self._host, self._session, self._aside = host, session, aside
        self._read_at, self._stopped = host.clock.now(), session.match.over
        # Of a game that was begun before games were timed, only a part could be.
        self._whole = bool(aside.played) or not session.match.game.public_view().round

    def read(self) -> None:
        """Call it whenever something is done."""
        now, over = self._host.clock.now(), self._session.match.over
        if self._whole and not self._stopped:
            waited = min(now - self._read_at, _LONGEST_WAIT)
            self._aside.played = min(self._aside.played + waited, _A_DAY)
            if over:
                self._remember()
        self._read_at, self._stopped = now, over

    def _remember(self) -> None:
        session, took = self._session, self._aside.played
        saved, view = session.saved, session.match.game.public_view()
        if took < _SHORTEST or (view.outcome and view.outcome.reason == "ruled"):
            return
        names = ("",) * len(view.deck)
        dealt = replace(view.setup, names=names, people=(), deck=view.deck)
        foreseen = estimate_for(self._host, saved.game, dealt, Pace())
        voted = any(tally.round == view.round for tally in view.tallies)
        for_its_nights = foreseen.lasting(view.round, to_the_vote=voted)
        if took >= _QUICKEST * for_its_nights:
            # Undo can bring a game to its end twice.
            others = [each for each in _kept(session.library, saved.game) if each.game != saved.id]
            timed = [*others, _Timed(saved.id, took, foreseen.likely, for_its_nights)]
            with suppress(LibraryError):
                session.library.keep("settings", f"pace-{saved.game}", timed[-_REMEMBERED:])


def _kept(library: Library, game: str) -> list[_Timed]:
    with suppress(LibraryError):
        return library.kept("settings", f"pace-{game}", list[_Timed]) or []
    return []
