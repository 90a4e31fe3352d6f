"""What a viewer can see. The table sees no card that lies face down, and no hidden marble."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ..game import Event
from ..questions import Question, Value
from .board import Round
from .box import CRACK, Box
from .bridge import ahead
from .final import next_place
from .table import SquidSetup, Team

# The back of a card.
FACE_DOWN = "face-down"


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

    `members` come in the order placed. `cards` are the last that were shown. `face_down` are those
    laid since, by team or member; it has FACE_DOWN for each that the viewer may not know.

    `to_come` is what is left of the deck, `hands` what the discards show each team to hold, and
    `past` this game's earlier rounds. `teams` are as they were set up, but for which are bots.

    `playing` are the teams in this round, and `first` the one that places first. A scorekeeper has
    `counted` so many out of each team so far. Unless `numbers_known`, only counts are certain.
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
    face_down: Mapping[Any, Any] = field(default_factory=dict, kw_only=True)
    teams: tuple[Team, ...] = field(default=(), kw_only=True)
    deals: bool = field(default=False, kw_only=True)
    # These follow from the moves so far, and a recap's picture of the same position has none.
    to_come: tuple[Any, ...] = field(default=(), kw_only=True, compare=False)
    hands: Mapping[str, tuple[Any, ...]] = field(default_factory=dict, kw_only=True, compare=False)
    past: tuple[Round, ...] = field(default=(), kw_only=True, compare=False)
    playing: tuple[str, ...] = field(default=(), kw_only=True, compare=False)
    first: str | None = field(default=None, kw_only=True, compare=False)
    keeps_score: bool = field(default=False, kw_only=True, compare=False)
    counted: Mapping[str, int] = field(default_factory=dict, kw_only=True, compare=False)
    numbers_known: bool = field(default=False, kw_only=True, compare=False)

    @property
    def bots(self) -> frozenset[str]:
        return frozenset(team.colour for team in self.teams if team.bot)

    @property
    def wins(self) -> dict[str, int]:
        """The evening's score, with this series once it is over."""
        winner = self.winner if self.stage == "over" else None
        return {team.colour: team.wins + (team.colour == winner) for team in self.teams}

    @property
    def crack_odds(self) -> tuple[int, int]:
        """How many cracks are left in the dalgona deck, and how many cards in all."""
        return self.to_come.count(CRACK), len(self.to_come)

    def those(self, fate: str, team: str = "") -> list[Member]:
        return [
            member
            for member in self.members.values()
            if member.fate == fate and team in ("", member.team)
        ]


def destination(view: View, question: Question, member: int) -> Value:
    """Where a member goes if it is the answer; None if it goes nowhere on the board."""
    place = view.members[member].place
    match question.kind:
        case "enter":
            return "square" if view.game == "final" else 0
        case "advance":
            return next_place(place, view.box.triangle_first)
        case "carve" | "help":
            return place[0], (place[1] + 1) % view.box.dalgona_steps[place[0]]
        case "walk" | "shove" | "displace":
            kind, number = ahead(
                place, view.cards[question.actor] if question.kind == "walk" else 1
            )
            return kind, min(number, view.facts["tiles"] + 1) if kind == "tile" else number
    return None


def before_ropes(view: View, ropes: Collection[int]) -> View:
    """Tug of War as it stood before these ropes were pulled."""
    results = view.facts.get("results", ())
    untold = {result[0] for result in results if result[0] in ropes}
    if not untold:
        return view
    pulling = {
        member.id: member._replace(fate="active")
        for member in view.members.values()
        if member.place and member.place[0] in untold
    }
    hidden = {each: FACE_DOWN for each in pulling if view.cards.get(each) is not None}
    return replace(
        view,
        stage="play",
        members={**view.members, **pulling},
        cards={**view.cards, **hidden},
        facts={**view.facts, "results": tuple(each for each in results if each[0] not in untold)},
    )


def with_backs(view: View) -> View:
    """Once every card is down, their backs take the place of the last round's cards."""
    if not awaits_turning(view):
        return view
    facts = {**view.facts, "doll": None} if view.game == "red_light" else view.facts
    return replace(view, cards=dict.fromkeys(view.playing, FACE_DOWN), facts=facts)


def awaits_turning(view: View) -> bool:
    """Whether every team's card is down, and the last round has been seen.

    Bots that play on alone lay theirs the moment that a round is settled.
    """
    all_down = bool(view.playing) and all(team in view.face_down for team in view.playing)
    return all_down and not (view.cards and view.bots.issuperset(view.playing))


def as_heard(shown: View, view: View, unheard: Sequence[Event]) -> View:
    """A rope is shown no sooner than it is called."""
    return before_ropes(view, {event["rope"] for event in unheard if event.kind == "rope"})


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
        teams=setup.teams,
        deals=setup.deals,
    )
