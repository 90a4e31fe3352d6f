"""With no moderator: what the players' own taps come to when a stage's time is up."""

from collections.abc import Collection

from ..match import Entry
from ..questions import Value
from .game import HiddenGame
from .views import View


def when_time_is_up(game: HiddenGame) -> Entry | None:
    closing = None if game.decided else game.stage.when_time_is_up()
    return Entry("answer", closing[0].key, closing[1]) if closing else None


def needed_to_vote(view: View) -> int:
    """How many of those who are watching make a majority, which can end the discussion."""
    return sum(seat.watches for seat in view.seats) // 2 + 1


def suspects(listed: Collection[int], accused: Collection[int], legal: tuple[int, ...]) -> Value:
    """With no accusation, everyone is a suspect."""
    return tuple(each for each in legal if each in listed or each in accused) or legal
