"""A stored game in a few words."""

from collections.abc import Sequence

from engine.game import Summary

from ..text.words import tr
from .registry import GAMES


def names(players: Sequence[str]) -> str:
    return tr("app-comma").join(filter(None, players))


def game_name(game: str) -> str:
    """A game that only a newer Nightcall has goes by its id."""
    return tr(f"home-{game}") if game in GAMES else game


def result(game: str, summary: Summary) -> str:
    """How a game ended, or how far it has got."""
    if game not in GAMES:
        return tr("home-needs-newer")
    if not summary.over:
        return tr(f"home-{game}-progress", at=summary.progress, players=len(summary.players))
    winners = names(summary.winners)
    return tr(f"home-{game}-result", side=summary.side, winners=winners, named=bool(winners))
