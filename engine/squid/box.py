"""The values printed on the components, which differ from box to box for all we know."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from ..questions import Refused

COLOURS = ("white", "pink", "red", "yellow", "green", "blue")
SHAPES = ("triangle", "circle", "star", "umbrella")
CRACK = "crack"
NUMBERS = (0, 1, 2, 3, 4)
TEAM_SIZE = 12
HAND_SIZE = 6
DOLL_CARDS = 7
DALGONA_CARDS = 11
LAST_SPACE = 8
HIGHEST_NUMBER = 999
# The most that a board can be drawn with. The rules themselves take more.
LONGEST_FIELD = 12
LONGEST_OUTLINE = 6
_ANY_LENGTH, _ANY_NUMBER = 999, 999_999
TIMES = (15, 10, 5, 0)
# What a team says in Dalgona in place of turning another card.
STOP = "stop"
ROPES = (1, 2, 3)
SIDES = ("left", "right")
SIDE_SIZE = 4
OPPOSITE = {"left": "right", "right": "left"}
PANES = ("left", "right")
# The places on one piece of the row in front of the bridge.
ROW_PIECE = 6
# The final's cards, in the order in which they resolve.
ACTIONS = ("block", "stab", "push", "move")

T = TypeVar("T")


@dataclass(frozen=True)
class Box:
    """A doll card is its red numbers, so a green one is empty. `numbers` is by team colour."""

    hand: tuple[int, ...]
    doll_cards: tuple[tuple[int, ...], ...]
    red_light_finish: int
    dalgona_cards: dict[str, int]
    dalgona_steps: dict[str, int]
    dalgona_moves: str
    triangle_first: int
    numbers: dict[str, tuple[int, ...]] = field(default_factory=dict)

    def check(self) -> None:
        """Refuse a value that cannot be played with, and name it."""
        _within("hand", self.hand, 0, NUMBERS[-1])
        for card in self.doll_cards:
            _within("doll_cards", card, 0, NUMBERS[-1])
            _no_repeats("doll_cards", card)
        _within("red_light_finish", [self.red_light_finish], 1, _ANY_LENGTH)
        _named("dalgona_cards", self.dalgona_cards, (*SHAPES, CRACK))
        _within("dalgona_cards", self.dalgona_cards.values(), 0, _ANY_LENGTH)
        _named("dalgona_steps", self.dalgona_steps, SHAPES)
        _within("dalgona_steps", self.dalgona_steps.values(), 1, _ANY_LENGTH)
        _among("dalgona_moves", [self.dalgona_moves], ("all", "one"))
        _within("triangle_first", [self.triangle_first], 1, LAST_SPACE)
        _among("numbers", self.numbers, COLOURS)
        everyone = [number for team in self.numbers.values() for number in team]
        _within("numbers", everyone, 0, _ANY_NUMBER)
        _no_repeats("numbers", everyone)

    def check_whole(self) -> None:
        """Also refuse a box with a part too many or too few, which could not be dealt from."""
        # These ranges come first, since they are narrower than those of `check`.
        _within("red_light_finish", [self.red_light_finish], 2, LONGEST_FIELD)
        for shape, steps in self.dalgona_steps.items():
            _within(f"dalgona_steps.{shape}", [steps], 1, LONGEST_OUTLINE)
        self.check()
        _counted("hand", len(self.hand), HAND_SIZE)
        _counted("doll_cards", len(self.doll_cards), DOLL_CARDS)
        _counted(f"dalgona_cards.{CRACK}", self.dalgona_cards[CRACK], 1)
        _counted("dalgona_cards", sum(self.dalgona_cards.values()), DALGONA_CARDS)
        for shape in SHAPES:
            _within(f"dalgona_cards.{shape}", [self.dalgona_cards[shape]], 1, DALGONA_CARDS)
        for colour, numbers in self.numbers.items():
            _counted(f"numbers.{colour}", len(numbers), TEAM_SIZE)
            _within(f"numbers.{colour}", numbers, 0, HIGHEST_NUMBER)


def _within(key: str, values: Iterable[int], least: int, most: int) -> None:
    for value in values:
        if type(value) is not int or not least <= value <= most:
            raise Refused("squid-box-range", name=key, value=str(value), least=least, most=most)


def _no_repeats(key: str, values: Iterable[int]) -> None:
    for value, count in Counter(values).items():
        if count > 1:
            raise Refused("squid-box-twice", name=key, value=str(value))


def _among(key: str, values: Iterable[str], known: tuple[str, ...]) -> None:
    for value in values:
        if value not in known:
            raise Refused("squid-box-unknown", name=key, value=value, known=", ".join(known))


def _named(key: str, table: dict[str, int], names: tuple[str, ...]) -> None:
    _among(key, table, names)
    for name in names:
        if name not in table:
            raise Refused("squid-box-missing", name=f"{key}.{name}")


def _counted(key: str, count: int, wanted: int) -> None:
    if count != wanted:
        raise Refused("squid-box-count", name=key, count=count, wanted=wanted)


def without(cards: Iterable[T], used: Iterable[T]) -> list[T]:
    """What is left of a hand or a deck. A real table may have used cards that it lacks."""
    left = list(cards)
    for card in used:
        if card in left:
            left.remove(card)
    return left
