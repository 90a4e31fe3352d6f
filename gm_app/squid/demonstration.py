"""A short demonstration of each game: real moves by the rules, and a spoken line for each part."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from engine.game import Event, for_the_table
from engine.match import Entry, Match
from engine.questions import TABLE
from engine.squid.automatic import automatic
from engine.squid.box import ROPES
from engine.squid.flick import OFF_THE_WALL
from engine.squid.game import SquidGame
from engine.squid.table import ANY, SquidSetup, Team
from engine.squid.views import View, before_ropes

from ..text.lines import Line, line
from .box_file import assumed_box

_TEAMS = ("red", "yellow", "blue")
_SIZES = {"tug_of_war": (4, 4, 4), "marbles": (2, 2, 2), "bridge": (2, 1, 1)}


@dataclass(frozen=True, eq=False)
class Frame:
    """The table's view, and what has just led to it."""

    view: View
    news: tuple[Event, ...]


class Part(NamedTuple):
    line: Line
    frames: tuple[Frame, ...]


class _Who(NamedTuple):
    team: str
    label: int


# A kind of question and its answer, or "rope" and the rope to show.
_Step = tuple[str, Any]


def _each(kind: str, *answers: Any) -> list[_Step]:
    return [(kind, answer) for answer in answers]


def _place(*places: Any) -> list[_Step]:
    return [("place", (ANY, place)) for place in places]


def _cards(*cards: Any) -> list[_Step]:
    return [*_each("card", *cards), ("show", True)]


def _glass(pane: str, breaks: str) -> list[_Step]:
    return [("pane", pane), ("breaks", breaks)]


_RED, _YELLOW, _BLUE = (_Who(team, 1) for team in _TEAMS)
_RED_2, _YELLOW_2, _BLUE_2 = (_Who(team, 2) for team in _TEAMS)
_SPREAD = ("triangle", "triangle", "star", "circle", "circle", "star", "star", *["umbrella"] * 2)
_SCRIPTS: dict[str, list[list[_Step]]] = {
    "red_light": [
        [*_cards(3, 2, 1), ("doll", ())],
        [*_cards(4, 2, 1), ("doll", (4,))],
        [*_cards(2, 1, 0), ("doll", ()), ("push", _YELLOW_2)],
        [*_cards(3, 2, 2), ("doll", (4,))],
    ],
    "dalgona": [
        _place(*((shape, 0) for shape in _SPREAD)),
        _each("sweet", "triangle", "star", "triangle"),
        [*_each("sweet", "stop", "circle", "crack"), ("crack", _YELLOW_2)],
        _each("sweet", "umbrella", "stop", "triangle"),
    ],
    "tug_of_war": [
        _place(*((rope, side) for rope in ROPES for side in ("left", "right") * 2)),
        _each("lay", 4, 3, 2, 1, 3, 4, 0, 2, 2, 1, 4, 3),
        [("rope", 1)],
        _each("rope", 2, 3),
    ],
    "marbles": [
        _place(1, 1, 2, 2, 3, 3),
        [("pair", _RED), ("contest", "guess"), ("hide", 1), ("guess", "odd")],
        [("pair", _YELLOW_2), ("contest", "roll"), *_each("roll", 190, 50)],
        [("pair", _BLUE), ("contest", "roll"), ("roll", OFF_THE_WALL)],
    ],
    "bridge": [
        [*_place(*(("row", n) for n in (1, 2, 3, 4))), *_cards(1, 2, 0)],
        [*_cards(2, 1, 1), ("walk", _RED), *_glass("left", "right")],
        [*_glass("left", "left"), *_each("walk", _YELLOW, _BLUE)],
        [*_cards(4, 3, 2), ("walk", _RED_2), ("displace", _YELLOW)],
        [*_glass("right", "left"), *_glass("left", "right")],
    ],
    "final": [
        [*_cards("move", "move", "block"), *_each("advance", _RED, _YELLOW)],
        [*_cards("stab", "block", "move"), ("stab_own", _RED), ("advance", _BLUE)],
        [*_cards("move", "stab", "move"), ("stab", _BLUE), *_each("advance", _BLUE_2, _RED_2)],
        [*_cards("push", "move", "block"), ("topple", _BLUE_2), ("advance", _YELLOW)],
        [*_cards("block", "move", "block"), ("advance", _YELLOW)] * 2,
    ],
}


@cache
def demonstration(game: str) -> tuple[Part, ...]:
    """It opens with the game's name, over the board as it is set up."""
    sizes = _SIZES.get(game, (3, 3, 3))
    teams = tuple(Team(team, size=size) for team, size in zip(_TEAMS, sizes, strict=True))
    player = _Player(SquidSetup(assumed_box(), teams, (game,)))
    parts = [Part(line(f"squidsay-game-{game}"), tuple(player.play([("begin", True)])))]
    for at, steps in enumerate(_SCRIPTS[game], 1):
        said = line(f"squidsay-demo-{game}-{at}", rest=0.6)
        parts.append(Part(said, tuple(player.play(steps))))
    return tuple(parts)


class _Player:
    def __init__(self, setup: SquidSetup) -> None:
        self._match = Match(SquidGame, setup)
        self._unpulled = set(ROPES)

    def play(self, steps: list[_Step]) -> Iterator[Frame]:
        match = self._match
        for kind, value in steps:
            while not match.asking("next" if kind == "rope" else kind):
                yield from self._enter(automatic(match.game) or self._tie())
            if kind == "rope":
                self._unpulled.remove(value)
                yield self._frame([])
                continue
            question = match.asking(kind)
            assert question
            if isinstance(value, _Who):
                value = match.setup.members(value.team)[value.label - 1]
            yield from self._enter(Entry("answer", question.key, value))

    def _tie(self) -> Entry:
        """The highest member number, which a demonstration has no need to go into."""
        question = self._match.asking("first", "speed", "pusher", "leader")
        assert question, self._match.questions
        return Entry("answer", question.key, question.options[0])

    def _enter(self, entry: Entry) -> Iterator[Frame]:
        news = for_the_table(self._match.enter(entry))
        if news or self._match.moves[-1].question.kind == "lay":
            yield self._frame([] if any(event.kind == "rope" for event in news) else news)

    def _frame(self, news: list[Event]) -> Frame:
        return Frame(before_ropes(self._match.view_for(TABLE), self._unpulled), tuple(news))
