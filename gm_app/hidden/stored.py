"""Format 3 kept ballots and picks in a game's aside. They enter the record when it is resumed."""

from collections.abc import Iterator

import msgspec

from engine.hidden.game import HiddenGame
from engine.match import Entry
from engine.questions import MODERATOR, Value, Viewer


class _Aside(msgspec.Struct):
    """`vote` and `stage` say what the ballots, and the rest, were for."""

    vote: str = ""
    ballots: dict[int, int | None] = {}
    stage: str = ""
    picks: dict[int, int | str | None] = {}
    ready: set[int] = set()
    signalled: str = ""


def entries_kept_aside(game: HiddenGame, stored: object) -> list[Entry]:
    try:
        aside = msgspec.convert(stored, _Aside, str_keys=True)
    except msgspec.ValidationError:
        return []
    return [
        Entry("answer", question.key, value, own=kind != "signal")
        for kind, actor, value in _answers(game, aside)
        if (question := game.mask_for(kind, actor))
    ]


def _answers(game: HiddenGame, aside: _Aside) -> Iterator[tuple[str, Viewer, Value]]:
    view = game.public_view()
    vote = view.vote
    if vote and aside.vote == f"{view.round}/{view.runoff}/{view.suspects}/{vote.voters}":
        yield from (("envelope", voter, suspect) for voter, suspect in aside.ballots.items())
    stage = f"{view.round}/{view.phase}/{view.step}/False/{view.speaker}/{view.runoff}/False"
    if aside.stage == stage:
        kind = "finger" if view.by_day else "pick"
        yield from ((kind, player, pick) for player, pick in aside.picks.items())
        yield from (("ready", player, True) for player in aside.ready)
    if aside.signalled == stage:
        yield "signal", MODERATOR, True
