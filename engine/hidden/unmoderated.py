"""With no moderator: what the players' own picks come to, and what each of them gets to know."""

from collections import Counter
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from ..match import Entry
from ..questions import Some, Value
from .game import HiddenGame
from .steps import Step
from .views import View


class Finding(NamedTuple):
    """The signal that a player was given in a night."""

    round: int
    player: int
    about: str
    yes: bool


def choice(step: Step) -> Value:
    """No pick is a pass. The pack takes those whom most have picked, and a draw breaks a tie."""
    picks, table = step.standing_picks(), step.table
    if not isinstance(step.shape, Some):
        return next(iter(picks.values()), None)
    meant = [pick for by, pick in picks.items() if step.night.pick_counts(table.players[by])]
    counts = Counter(meant or picks.values())
    drawn = list(step.shape.options)
    Random(f"{table.setup.seed}/{step.ability.deed}/{table.round}").shuffle(drawn)
    ranked = sorted(filter(counts.__contains__, drawn), key=counts.__getitem__, reverse=True)
    return tuple(ranked[: step.shape.most])


def when_time_is_up(game: HiddenGame) -> Entry | None:
    """The choice that a step's picks come to.

    One that was entered on the open board stands, unless its player has picked since.
    """
    step, asked = game.stage, next((q for q in game.questions() if q.kind == "choice"), None)
    if (
        asked
        and isinstance(step, Step)
        and (step.picked_anew or step.role not in step.night.choices)
    ):
        return Entry("answer", asked.key, choice(step))
    return None


def findings(game: HiddenGame, player: int) -> list[Finding]:
    card, night = game.table.players[player].card, 0
    ability = game.table.cards.ability_of(card)
    found: list[Finding] = []
    for event in game.events if ability.signals else ():
        if event.kind == "nightfall":
            night = event["round"]
        elif event.kind == "redeal":
            found.clear()
        elif event.kind == "signal" and event["role"] == card:
            found.append(Finding(night, event["player"], ability.about, event["yes"]))
    return found


def needed_to_vote(view: View) -> int:
    """How many of those who are watching make a majority, which can end the discussion."""
    return sum(seat.watches for seat in view.seats) // 2 + 1


def suspects(listed: Collection[int], accused: Collection[int], legal: tuple[int, ...]) -> Value:
    """With no accusation, everyone is a suspect."""
    return tuple(each for each in legal if each in listed or each in accused) or legal
