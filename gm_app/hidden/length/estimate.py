"""A game's course in seconds, if every timer is used to its end."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from engine.hidden.setup import Setup

from ...play.preferences import Preferences
from ...play.registry import game_kind, game_part
from ...speech.lengths import spoken_seconds
from ...speech.preferences import VoiceSettings
from ...text.lines import Line
from . import night
from .course import Chances, Course, Round

# Seconds for the table and for each player: to draw cards from the box, to look at them on the
# laptop, to look at them on phones; and to take a vote by hands, and on phones.
_DRAW, _LOOK, _LOOK_ON_PHONES = (20, 2), (10, 5), (30, 0)
_HANDS, _BALLOTS = (10, 0.5), (15, 0.3)
# Seconds between one thing and the next by day, and how many things a day has besides speeches.
_GAP, _STAGES = 2, 4
# The share of games that are over by the `longest` time.
_NEARLY_ALL = 0.9


class Timers(NamedTuple):
    """In seconds. A `pick` is timed only with no moderator."""

    discussion: int
    speech: int
    pick: int


class Pace(NamedTuple):
    """This host's `games` against their estimates: night for night, and as a `whole`."""

    games: int = 0
    by_night: float = 1
    whole: float = 1


def timers_in(preferences: Preferences) -> Timers:
    now = preferences
    return Timers(now.discussion_seconds, now.speech_seconds, now.pick_seconds)


@dataclass(frozen=True)
class Estimate:
    """All times are in seconds."""

    setup: Setup
    course: Course
    timers: Timers
    voice: VoiceSettings
    nights: night.Nights
    pace: Pace
    _days: dict[int, float] = field(default_factory=dict, init=False, compare=False)

    @property
    def likely(self) -> float:
        """The average game."""
        total = self._deal() + sum(
            chance.night * self.night(number) + chance.vote * self.day(number)
            for number, chance in enumerate(self._chances, 1)
        )
        return min(total * self.pace.whole, self.longest)

    @property
    def longest(self) -> float:
        """With a limit on rounds, a game that reaches it. Without, nine in ten are over by then."""
        if self.setup.most_rounds:
            return self.lasting(len(self._chances))
        return self.lasting(sum(each.night > 1 - _NEARLY_ALL for each in self._chances))

    @property
    def likely_nights(self) -> float:
        return sum(each.night for each in self._chances)

    def lasting(self, rounds: int, *, to_the_vote: bool = True) -> float:
        """A game of so many rounds. The last may end at dawn."""
        played = sum(self.night(number) + self.day(number) for number in range(1, rounds + 1))
        spared = 0 if to_the_vote else self.day(rounds)
        return (self._deal() + played - spared) * self.pace.by_night

    def night(self, number: int) -> float:
        """The first has the roll call too."""
        if number == 1:
            return self.nights.first
        return self.nights.later - self.nights.roles * (1 - self.course.round(number).called)

    def day(self, number: int) -> float:
        if number not in self._days:
            self._days[number] = self._day(number)
        return self._days[number]

    def _day(self, number: int) -> float:
        day, timers = self.course.round(number), self.timers
        return (
            day.speeches * (timers.speech + _GAP)
            + day.discussions * timers.discussion
            + sum(times * self._said(line) for times, line in day.said)
            + self._voting_and_waiting(day)
            + _STAGES * _GAP
        )

    @property
    def _chances(self) -> Sequence[Chances]:
        return self.course.chances[: self.setup.most_rounds or None]

    def _voting_and_waiting(self, day: Round) -> float:
        if self.setup.moderated:
            return day.votes * _for(day.players, _HANDS)
        return day.votes * _for(day.players, _BALLOTS) + day.picks * self.timers.pick + day.waits

    def _deal(self) -> float:
        setup = self.setup
        how = _LOOK_ON_PHONES if not setup.moderated else _LOOK if setup.app_deals else _DRAW
        return _for(len(setup.deck), how)

    def _said(self, line: Line) -> float:
        return _seconds_of(line, _heard(self.voice))


def estimate(game: str, setup: Setup, timers: Timers, voice: VoiceSettings, pace: Pace) -> Estimate:
    """It raises `Refused` for a set-up that makes no game."""
    nameless = replace(setup, names=("",) * len(setup.names), people=(), seed=0)
    course, nights = _worked_out(game, nameless, timers.pick, _heard(voice))
    return Estimate(setup, course, timers, voice, nights, pace)


# What of a voice decides its time: each language that is spoken, with its rate.
_Heard = tuple[tuple[str, int], ...]


def _heard(voice: VoiceSettings) -> _Heard:
    return tuple((language, voice.rate(language)) for language in voice.languages)


def _voice(heard: _Heard) -> VoiceSettings:
    return VoiceSettings(languages=tuple(dict(heard)), rates=dict(heard))


@lru_cache(maxsize=32)
def _worked_out(game: str, setup: Setup, pick: int, heard: _Heard) -> tuple[Course, night.Nights]:
    setup.check()
    course: Course = game_part(game, "course")(setup)
    if setup.at_once:
        return course, night.at_once(game_kind(game).rules(setup), pick)
    return course, night.called(setup, course.script, _voice(heard), pick)


@lru_cache(maxsize=128)
def _seconds_of(line: Line, heard: _Heard) -> float:
    return spoken_seconds(line, _voice(heard)) + line.rest


def _for(players: float, seconds: tuple[float, float]) -> float:
    table, each = seconds
    return table + each * players
