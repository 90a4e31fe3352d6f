"""With no moderator: what the players' own picks come to, and what each of them gets to know."""

from collections import Counter
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from ..questions import One, Some, Value
from .cards import PACK
from .game import FoxGame
from .night import Night
from .opening import Opening
from .table import ids
from .views import PublicView


class Finding(NamedTuple):
    """The signal that a player was given in a night."""

    round: int
    player: int
    yes: bool


def awake(game: FoxGame) -> tuple[int, ...]:
    """Who has been called and has something to do. In a dummy, nobody has."""
    part, table = game.part, game.table
    if isinstance(part, Night):
        return ids(part.actors()) if part.shape and not part.walking else ()
    if isinstance(part, Opening) and part.now == PACK:
        return ids(table.pack())
    if isinstance(part, Opening) and part.now in table.cards.with_power("paired"):
        return table.seated(ids(table.holding("paired")))
    return ()


def allowed(night: Night) -> tuple[Value, ...]:
    return night.shape.options if isinstance(night.shape, One | Some) else ()


def standing(night: Night) -> dict[int, Value]:
    """Those of everybody's picks that were made by someone awake, and are allowed."""
    legal, picks = allowed(night), night.picks
    return {each: picks[each] for each in ids(night.actors()) if picks.get(each, "") in legal}


def choice(night: Night) -> Value:
    """The answer to a step whose time is up. No pick is a pass."""
    picks, table = standing(night), night.table
    if not isinstance(night.shape, Some):
        return next(iter(picks.values()), None)
    foxes = (by for by in picks if table.cards.counts_as_fox(table.players[by].card))
    meant = [picks[fox] for fox in foxes]
    counts = Counter(meant or picks.values())
    drawn = list(night.shape.options)
    Random(f"{table.setup.seed}/bite/{table.round}").shuffle(drawn)
    ranked = sorted(filter(counts.__contains__, drawn), key=counts.__getitem__, reverse=True)
    return tuple(ranked[: night.bites])


def findings(game: FoxGame, player: int) -> list[Finding]:
    card, night = game.table.players[player].card, 0
    found: list[Finding] = []
    for event in game.events if card and game.table.cards[card].signals else ():
        if event.kind == "nightfall":
            night = event["round"]
        elif event.kind == "redeal":
            found.clear()
        elif event.kind == "signal" and event["role"] == card:
            found.append(Finding(night, event["player"], event["yes"]))
    return found


def may_end_discussion(view: PublicView) -> tuple[int, ...]:
    return tuple(seat.id for seat in view.seats if not (seat.out or seat.vanished))


def needed_to_vote(view: PublicView) -> int:
    """How many of them make a majority."""
    return len(may_end_discussion(view)) // 2 + 1


def suspects(listed: Collection[int], accused: Collection[int], legal: tuple[int, ...]) -> Value:
    """With no accusation, everyone is a suspect."""
    return tuple(each for each in legal if each in listed or each in accused) or legal


def may_show_card(game: FoxGame, player: int) -> bool:
    offered = any(each.kind == "cultist" for each in game.corrections())
    return offered and player in ids(game.table.holding("spoiler"))
