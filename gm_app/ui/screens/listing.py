"""A stored game in a few words, for the home screen, the library and the recap."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from engine.game import Summary

from ...storage.library import Listing
from ...text.words import interface_language, tr
from ..widgets.art import Picture
from ..widgets.kit import frame, label, row
from ..widgets.labels import OneLine
from ..widgets.theme import px


def moment(seconds: float, *, long: bool = False) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(seconds))
    return QLocale(interface_language()).toString(when, tr("home-date" if long else "home-time"))


def names(players: Sequence[str]) -> str:
    return tr("app-comma").join(filter(None, players))


def result(game: str, summary: Summary) -> str:
    """How a game ended, or how far it has got."""
    if not summary.over:
        return tr(f"home-{game}-progress", at=summary.progress, players=len(summary.players))
    winners = names(summary.winners)
    return tr(f"home-{game}-result", side=summary.side, winners=winners, named=bool(winners))


def listing_row(listing: Listing, *controls: QWidget) -> QWidget:
    """Which game, how far, who and when."""
    game = label(tr(f"home-{listing.game}"), "heading", wrap=False)
    game.setMinimumWidth(px(130))
    state = OneLine(result(listing.game, listing.summary))
    players = OneLine(names(listing.summary.players), "muted")
    when = label(moment(listing.updated), "small", wrap=False)
    when.setMinimumWidth(px(120))
    line = row(Picture(f"games/{listing.game}", 64, 32), game, state, players, when, gap=14)
    line.setStretchFactor(state, 3)
    line.setStretchFactor(players, 3)
    line.addLayout(row(*controls, gap=2))
    line.setContentsMargins(px(12), px(5), px(8), px(5))
    return frame(line, "well")
