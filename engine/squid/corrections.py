"""What the moderator can put right out of turn, and what each correction does."""

from collections.abc import Sequence
from typing import Any

from ..questions import Each, One, Question, Refused, Some, Text, Value
from .box import TIMES
from .bridge_layout import BridgeLayout
from .final import Final
from .layout import Layout
from .layouts import DalgonaLayout, FinalLayout, MarblesLayout, RedLightLayout, TugOfWarLayout
from .position import Position
from .series import Series
from .table import NAME_LIMIT, Table

_LAYOUTS: dict[str, type[Layout[Any]]] = {
    "red_light": RedLightLayout,
    "dalgona": DalgonaLayout,
    "tug_of_war": TugOfWarLayout,
    "marbles": MarblesLayout,
    "bridge": BridgeLayout,
    "final": FinalLayout,
}


def offered(series: Series) -> Sequence[Question]:
    if series.stage == "over":
        return []
    table, board = series.table, series.board
    teams = tuple(table.staying())
    questions = [
        Question("rename", "rename", Each((One(table.seats), Text(NAME_LIMIT)))),
        Question("end", "end", One((*teams, None))),
    ]
    final = isinstance(board, Final)
    if final and series.stage == "result":
        return questions
    members: dict[str, tuple[Value, ...]] = {"withdraw": teams}
    members["remove"] = tuple(table.those("active", "safe"))
    members["restore"] = _of_staying(table, table.those("out", "safe"))
    if not final:
        entrants = _of_staying(table, sorted(table.entrants))
        questions.append(Question("survivors", "survivors", Some(entrants, 0, len(entrants))))
        if series.stage != "ready":
            members["save"] = _of_staying(table, table.those("active", "out"))
    questions += [Question(kind, kind, One(some)) for kind, some in members.items() if some]
    if series.stage == "play":
        movable, places = tuple(board.movable()), tuple(board.free_places())
        if movable and places and not table.keeps_score:
            questions.append(Question("move", "move", Each((One(movable), One(places)))))
        if board.timed:
            questions.append(Question("timer", "timer", One(TIMES)))
    return questions


def ways_to_change(series: Series) -> list[str]:
    """The keys of the corrections that are built `on_request`.

    "keep_score" switches the way of tracking. "match" takes a position and referees from
    there, and "dispute" referees one round of it. A game in play is taken over only so.
    """
    if series.stage == "over" or series.table.setup.deals:
        return []
    if series.table.keeps_score:
        return ["match", "dispute"] if series.stage == "play" else ["keep_score"]
    if series.asked[0].kind == "recruit":
        return ["keep_score"]
    return ["keep_score", "match", *(["dispute"] if series.disputing else [])]


def handovers(series: Series) -> list[Question]:
    """Where the app deals, a team can be handed to a bot, and taken back."""
    table = series.table
    if series.stage == "over" or not table.setup.deals:
        return []
    staying = [team for team in table.teams if team.colour not in table.withdrawn]
    ways = {
        "to_bot": tuple(team.colour for team in staying if not team.bot),
        "from_bot": tuple(team.colour for team in staying if team.bot),
    }
    return [Question(kind, kind, One(teams)) for kind, teams in ways.items() if teams]


def on_request(series: Series, key: str) -> Question | None:
    if key not in ways_to_change(series):
        return next((question for question in handovers(series) if question.key == key), None)
    switch = One((not series.table.keeps_score,))
    return Question(key, key, switch if key == "keep_score" else layout_of(series).shape())


def layout_of(series: Series, *, partial: bool = False) -> Layout[Any]:
    return _LAYOUTS[series.board.name](series.board, partial=partial)


def make(series: Series, correction: Question, value: Any) -> None:
    table, board = series.table, series.board
    if series.disputing and correction.kind in ("end", "withdraw", "survivors"):
        series.keep_score(True)
    match correction.kind:
        case "keep_score":
            series.keep_score(value)
            table.tell("tracking", keeps_score=value)
        case "match" | "dispute":
            _match(series, Position.read(value, table.seats), correction.kind == "dispute")
        case "rename":
            table.names[value[0]] = value[1]
            table.tell("renamed", team=value[0], name=value[1])
        case "to_bot" | "from_bot":
            table.set_bot(value, correction.kind == "to_bot")
        case "end":
            series.call_it(value)
        case "withdraw":
            table.withdrawn.add(value)
            table.tell("withdrew", team=value)
            board.put_out(table.those("active", "safe", team=value), "withdrew")
            if len(table.staying()) == 1:
                series.call_it(table.staying()[0])
        case "survivors":
            board.keep_only(value, "ruled")
            series.stage = "play"
        case "remove":
            board.put_out([value], "ruled")
        case "save":
            board.save([value], "ruled")
        case "restore":
            _restore(series, value)
        case "move":
            board.put(*value)
            table.tell("moved", member=value[0], place=value[1])
        case "timer":
            board.set_timer(value, "ruled")
    if series.stage == "result":
        series.record_picture()
    series.settle()


def _match(series: Series, position: Position, disputed: bool) -> None:
    layout = layout_of(series, partial=disputed)
    if not all(fault.odd for fault in layout.faults(position)):
        raise Refused("squid-position")
    if series.stage == "ready":
        series.begin()
    series.table.tell("matched", disputed=disputed)
    layout.lay(position)
    series.keep_score(False)
    layout.play_on(position)
    series.stage = "play"
    series.disputed_after = series.board.rounds_played() if disputed else None


def _restore(series: Series, member: int) -> None:
    series.table.set_fate(member, "active")
    series.table.tell("restored", member=member)
    if series.stage != "ready":
        series.stage = "play"
        series.board.put_back(member)
        if series.board.timer == 0:
            series.board.set_timer(TIMES[-2], "ruled")


def _of_staying(table: Table, members: Sequence[int]) -> tuple[Any, ...]:
    if not table.withdrawn:
        return tuple(members)
    return tuple(each for each in members if table.team_of[each] not in table.withdrawn)
