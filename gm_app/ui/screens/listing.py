"""A stored game in a few words, for the home screen, the library and the recap."""

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from ...play.registry import GAMES
from ...play.summaries import game_name, names, result
from ...storage.library import Listing
from ...text.words import interface_language, tr
from ..widgets.art import Picture
from ..widgets.kit import frame, grow, label, row
from ..widgets.labels import OneLine
from ..widgets.theme import px


def moment(seconds: float, *, long: bool = False) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(seconds))
    return QLocale(interface_language()).toString(when, tr("home-date" if long else "home-time"))


def listing_row(listing: Listing, *controls: QWidget) -> QWidget:
    """Which game, how far, who and when."""
    game = label(game_name(listing.game), "heading", wrap=False)
    game.setMinimumWidth(px(130))
    state = OneLine(result(listing.game, listing.summary))
    players = OneLine(names(listing.summary.players), "muted")
    when = label(moment(listing.updated), "small", wrap=False)
    when.setMinimumWidth(px(120))
    art = f"games/{listing.game}" if listing.game in GAMES else "app"
    cells = Picture(art, 64, 32), game, grow(state), grow(players), when
    return frame(row(*cells, row(*controls, gap=2), gap=14, margin=(12, 5, 8, 5)), "well")
