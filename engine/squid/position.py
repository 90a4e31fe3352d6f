"""A game in play as it lies on a real table, and how that is written in the record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any, NamedTuple, Self

from ..questions import Each, One, Some, Value
from .box import CRACK, DALGONA_CARDS, HAND_SIZE, NUMBERS, PANES, SHAPES, TIMES
from .bridge import MOST_TILES

_FATES = One(("active", "safe", "out"))
_DOLL_CARDS = tuple(red for size in range(len(NUMBERS) + 1) for red in combinations(NUMBERS, size))
_TURNED: dict[str, Sequence[Value]] = {"red_light": _DOLL_CARDS, "dalgona": (*SHAPES, CRACK)}


class Piece(NamedTuple):
    """An active member with no place is waiting."""

    fate: str
    place: Any = None


class Fault(NamedTuple):
    """What is wrong with a position. One that is only `odd` can still be played on from."""

    reason: str
    members: tuple[int, ...] = ()
    place: Value = None
    teams: tuple[str, ...] = ()
    odd: bool = False


@dataclass(frozen=True)
class Position:
    """Each game uses the fields that it has. A `turn` of None is the start of a round.

    `turned` are the doll's cards since her shuffle, or the dalgona cards of this turn. `played`
    are the teams that have had their turn in this lap. `discards` include the cards on show.
    `broken` has the pane that breaks for each turned tile from the first, or "" if nobody knows.
    """

    members: Mapping[int, Piece]
    timer: int | None = None
    turn: str | None = None
    turned: tuple[Any, ...] = ()
    played: tuple[str, ...] = ()
    discards: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    broken: tuple[str, ...] = ()
    queued: bool = False
    speed: str | None = None

    def those(self, fate: str) -> list[int]:
        return [member for member, piece in self.members.items() if piece.fate == fate]

    def standing(self) -> dict[int, Any]:
        """Where the active members that are on the board stand."""
        places = ((member, self.members[member].place) for member in self.those("active"))
        return {member: place for member, place in places if place is not None}

    def waiting(self) -> list[int]:
        return [member for member in self.those("active") if self.members[member].place is None]

    def with_pieces(self, pieces: Mapping[int, Piece]) -> Self:
        return replace(self, members={**self.members, **pieces})

    def dropped(self) -> Self:
        """With the timer one step further down."""
        return replace(self, timer=TIMES[TIMES.index(self.timer) + 1] if self.timer else 0)

    def written(self, seats: Sequence[str]) -> Value:
        return (
            tuple((member, *piece) for member, piece in sorted(self.members.items())),
            self.timer,
            self.turn,
            _padded(self.turned, DALGONA_CARDS),
            self.played,
            tuple(_padded(self.discards.get(team, ()), HAND_SIZE) for team in seats),
            _padded(self.broken, MOST_TILES),
            self.queued,
            self.speed,
        )

    @classmethod
    def read(cls, written: Any, seats: Sequence[str]) -> Self:
        members, timer, turn, turned, played, discards, broken, queued, speed = written
        return cls(
            {member: Piece(fate, place) for member, fate, place in members},
            timer,
            turn,
            _unpadded(turned),
            played,
            dict(zip(seats, map(_unpadded, discards), strict=True)),
            _unpadded(broken),
            queued,
            speed,
        )


def shape_of(
    game: str, members: Sequence[int], places: Sequence[Value], seats: tuple[str, ...], timed: bool
) -> Each:
    """All that `Position.written` can be for these members, possible or not."""
    where, team = One((None, *places)), One((None, *seats))
    cards = _TURNED.get(game, ())
    return Each(
        (
            Each(tuple(Each((One((member,)), _FATES, where)) for member in sorted(members))),
            One(TIMES if timed else (None,)),
            team,
            _up_to(DALGONA_CARDS, cards),
            Some(seats, 0, len(seats)),
            Each((_up_to(HAND_SIZE, NUMBERS),) * len(seats)),
            _up_to(MOST_TILES, ("", *PANES)),
            One((False, True)),
            team,
        )
    )


def _up_to(most: int, options: Sequence[Value]) -> Each:
    return Each((One((None, *options)),) * most)


def _padded(values: Sequence[Value], length: int) -> tuple[Value, ...]:
    return (*values[-length:], *[None] * (length - len(values)))


def _unpadded(values: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(value for value in values if value is not None)
