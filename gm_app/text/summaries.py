"""A stored game in a few words."""

from collections.abc import Sequence

from engine.game import Summary

from .words import tr


def names(players: Sequence[str]) -> str:
    return tr("app-comma").join(filter(None, players))


def result(game: str, summary: Summary) -> str:
    """How a game ended, or how far it has got."""
    if not summary.over:
        return tr(f"home-{game}-progress", at=summary.progress, players=len(summary.players))
    winners = names(summary.winners)
    return tr(f"home-{game}-result", side=summary.side, winners=winners, named=bool(winners))
