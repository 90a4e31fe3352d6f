"""The table's view of a series: as it stands, or as it would with a position laid."""

from copy import copy, deepcopy
from dataclasses import replace

from .corrections import layout_of
from .position import Position
from .series import Series
from .views import Member, View, members_of


def look(series: Series, members: dict[int, Member]) -> View:
    table, board = series.table, series.shown_board()
    asked = series.asked[0] if series.asked else None
    actor = asked.actor if asked and asked.kind not in ("card", "count") else None
    return View(
        box=table.box,
        games=table.setup.games,
        game=board.name,
        stage=series.stage,
        names=dict(table.names),
        members=members,
        timer=board.timer,
        cards=dict(board.cards),
        facts=board.facts(),
        round=board.round,
        until_drop=(series.scorekeeper if table.keeps_score else board).until_drop(),
        turn=actor if isinstance(actor, str) and actor in table.seats else None,
        winner=board.winner,
        withdrawn=frozenset(table.withdrawn),
        scores=tuple(series.scores),
        teams=table.teams,
        deals=table.setup.deals,
        # A scorekeeper is not told which cards have been played.
        to_come=() if table.keeps_score else tuple(board.to_come()),
        hands={} if table.keeps_score else board.hands(),
        past=tuple(board.past),
        playing=tuple(table.playing()),
        first=series.board.first if board.opens_with == "first" else None,
        keeps_score=table.keeps_score,
        counted=dict(series.scorekeeper.counted),
        numbers_known=not table.unknown,
    )


def preview(series: Series, position: Position) -> View:
    """The board as it would lie, even if that is impossible. The game stays as it is."""
    trial, table = copy(series), series.table
    shared = {id(table.setup): table.setup, id(table.box): table.box}
    trial.board = deepcopy(series.board, {**shared, id(table.events): list(table.events)})
    trial.table, trial.stage, trial.asked = trial.board.table, "play", []
    trial.table.keeps_score = False
    layout_of(trial).lay(position)
    # So that a place for one more pair shows.
    trial.board.phase = "place"
    members = members_of(table.setup, trial.standings())
    return replace(look(trial, members), turn=position.turn)
