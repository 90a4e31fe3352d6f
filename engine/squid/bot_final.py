"""How a bot plays the final: it guesses each rival's card from its habits, and looks a round on.

The round that it imagines is a sketch of the rules, in which a team is only how far its members
are: -1 in the oval, 0 in the square, and then the triangle's spaces.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, TypeAlias

from .box import ACTIONS, LAST_SPACE
from .final import next_place
from .views import View

# Each team's members, the furthest last, clockwise from the speed token.
Field: TypeAlias = tuple[tuple[int, ...], ...]

_OVAL, _SQUARE, _HEAD = -1, 0, LAST_SPACE + 1
_IMAGINED_ROUNDS = 24
# How much less a past round counts for each way in which it was different.
_UNLIKE = 0.25
# How many rounds' worth of trust it puts in what players usually do.
_TRUST = 0.7
_REMEMBERED_ROUNDS = 30
# A card that looks this much worse, as a share of the best one's worth, is played 1/e as often.
_LOOSENESS = 0.05


class _Spot(NamedTuple):
    """What a player sees at a glance, and so what a habit may hang on."""

    rival_in_reach: bool
    rival_in_triangle: bool
    in_triangle: bool
    about_to_win: bool
    rival_about_to_win: bool


def far(place: Any) -> int:
    return int({"oval": _OVAL, "square": _SQUARE, "head": _HEAD}.get(place, place))


class FinalMind:
    def __init__(self, view: View, team: str) -> None:
        seats = list(view.names)
        start = seats.index(view.facts["speed"] or team)
        self.view = view
        self.seats = seats[start:] + seats[:start]
        self.seat = self.seats.index(team)
        self.places = {member.id: member.place for member in view.those("active")}

    def card(self, rng: Random) -> str:
        """Mostly the best card, and the others the more often the closer they come."""
        field, first = self._field(self.places), self.view.box.triangle_first
        guesses = [
            rng.choices(ACTIONS, odds, k=_IMAGINED_ROUNDS) if odds else [""] * _IMAGINED_ROUNDS
            for odds in self.expected()
        ]
        worth = dict.fromkeys(ACTIONS, 0.0)
        for cards, times in Counter(zip(*guesses, strict=True)).items():
            for card in ACTIONS:
                played = (*cards[: self.seat], card, *cards[self.seat + 1 :])
                worth[card] += times * _chance(_after(field, played, first), self.seat)
        best = max(worth.values()) or 1
        odds = [math.exp((worth[card] / best - 1) / _LOOSENESS) for card in ACTIONS]
        return rng.choices(ACTIONS, odds)[0]

    def member(self, kind: str, member: int) -> float:
        """The team's chance once this member has moved, or is out."""
        places = dict(self.places)
        if kind == "advance":
            places[member] = next_place(places[member], self.view.box.triangle_first)
        else:
            del places[member]
        return _chance(self._field(places), self.seat)

    def expected(self) -> list[list[float]]:
        """How likely each rival is to play each card; empty for a seat that needs no guess."""
        field, past = self._field(self.places), self.view.past[-_REMEMBERED_ROUNDS:]
        fields = [self._field(each.places) for each in past]
        expected: list[list[float]] = []
        for seat, team in enumerate(self.seats):
            if seat == self.seat or not field[seat]:
                expected.append([])
                continue
            now = _spot(field, seat)
            odds = {card: _TRUST * usual for card, usual in zip(ACTIONS, _usual(now), strict=True)}
            cards = [None, *(each.choices.get(team) for each in past)]
            for then, before, card in zip(fields, cards, cards[1:], strict=False):
                if card:
                    unlike = sum(a != b for a, b in zip(now, _spot(then, seat), strict=True))
                    odds[card] += _UNLIKE**unlike * (1.5 if before == cards[-1] else 0.75)
            expected.append(list(odds.values()))
        return expected

    def _field(self, places: Mapping[int, Any]) -> Field:
        teams: dict[str, list[int]] = {team: [] for team in self.seats}
        for member, place in places.items():
            teams[self.view.members[member].team].append(far(place))
        return tuple(tuple(sorted(team)) for team in teams.values())


@lru_cache(maxsize=1024)
def _spot(field: Field, seat: int) -> _Spot:
    own = field[seat]
    rivals = [each for at, team in enumerate(field) if at != seat for each in team]
    climbing, lead = max(own, default=_OVAL) > _SQUARE, max(rivals, default=_OVAL)
    reach = (climbing and lead > _SQUARE) or (_SQUARE in own and _SQUARE in rivals)
    return _Spot(reach, lead > _SQUARE, climbing, LAST_SPACE in own, lead == LAST_SPACE)


def _usual(spot: _Spot) -> tuple[float, ...]:
    """How often a stranger blocks, stabs, pushes and moves."""
    if not spot.rival_in_reach:
        return 0.04, 0.01, 0.03, 0.92
    if spot.about_to_win:
        return 0.2, 0.3, 0.05, 0.45
    return 0.22, 0.45, 0.13, 0.2


def _after(field: Field, cards: Sequence[str], first: int) -> Field:
    """The round played out, with each team hitting the foremost rival that it can."""
    teams = [list(team) for team in field]
    for action in ACTIONS[1:]:
        for seat, own in enumerate(teams):
            if cards[seat] != action or not own:
                continue
            if action != "move":
                _strike(teams, seat, cards)
            elif _advance(own, first) == _HEAD:
                return tuple(map(tuple, teams))
    return tuple(tuple([each + (_SQUARE < each < LAST_SPACE) for each in team]) for team in teams)


def _strike(teams: list[list[int]], seat: int, cards: Sequence[str]) -> None:
    own, pushing = teams[seat], cards[seat] == "push"
    targets = []
    for at, team in enumerate(teams):
        if at != seat and team and (cards[at] == "block") == pushing:
            if team[-1] > _SQUARE < own[-1]:
                targets.append((team[-1], len(team), at))
            elif _SQUARE in team and _SQUARE in own:
                targets.append((_SQUARE, len(team), at))
    if targets:
        place, _, at = max(targets)
        teams[at].remove(place)
    elif not pushing:
        own.remove(next((each for each in own if each != _OVAL), _OVAL))


def _advance(own: list[int], first: int) -> int:
    """The leader goes on, until the triangle carries it and another can follow it in."""
    following = [each for each in own if each <= _SQUARE]
    place = following[-1] if following and own[-1] < LAST_SPACE - 3 else own[-1]
    own.remove(place)
    own.append(first if place == _SQUARE else place + 1)
    own.sort()
    return own[-1]


def _chance(field: Field, seat: int) -> float:
    """A guess at how likely this seat is to win from here."""
    leads = [team[-1] if team else _OVAL - 1 for team in field]
    second, top = sorted(leads)[-2:]
    # A rival needs a round for each zone that it has to enter, and one more to stab.
    rounds_to_win = (LAST_SPACE - top + 1) // 2 + 1
    if top == _HEAD or (second <= _SQUARE < top and rounds_to_win < 2 - second):
        return float(leads[seat] == top)
    strengths = [_strength(team) for team in field]
    if second <= _SQUARE < top:
        strengths[leads.index(top)] *= 1 + 3 / (rounds_to_win + second) ** 2
    return strengths[seat] / (sum(strengths) or 1)


@lru_cache(maxsize=4096)
def _strength(team: tuple[int, ...]) -> float:
    worth = sum(1.3 + 0.08 * each if each > _SQUARE else 1.15 + 0.15 * each for each in team)
    return float(worth**1.5)
