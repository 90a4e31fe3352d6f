"""The first screen: both games, and everything unfinished."""

from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from ..games import GAMES, game_kind
from ..storage.library import LibraryError, Listing
from ..words import interface_language, tr
from .art import Picture, pixmap
from .kit import STRETCH, OneLine, add, button, column, frame, label, row, scrolled
from .shell import Shell
from .theme import px

# The rest are in the library.
_MOST_LISTED = 6


class Banner(QWidget):
    """A game's picture with round corners. A click on it starts the game."""

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self.setMinimumHeight(px(110))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        density = self.devicePixelRatioF()
        size = self.size() * density
        brush = QBrush(pixmap(f"games/{self._game}", size.width(), size.height()))
        brush.setTransform(QTransform.fromScale(1 / density, 1 / density))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(self.rect()), px(10), px(10))


class Home(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        title = column(label("Nightcall", "title"), label(tr("home-motto"), "muted", wrap=False))
        title.setSpacing(0)
        head = row(
            Picture("app", 56),
            title,
            STRETCH,
            button(tr("app-other-language"), shell.switch_language, "quiet", icon="language"),
            button(tr("app-settings"), self._settings, "quiet", icon="settings", name="settings"),
        )
        games = row(*(self._game(game) for game in GAMES), gap=20)
        whole = column(head, games, self._unfinished(), gap=16)
        whole.setStretch(1, 1)
        whole.setContentsMargins(px(56), px(22), px(56), px(22))
        self.setLayout(whole)

    def _game(self, game: str) -> QWidget:
        start = button(tr("home-new"), partial(self._set_up, game), "primary", name=f"new-{game}")
        start.setAccessibleName(f"{tr('home-new')}: {tr(f'home-{game}')}")
        about = column(label(tr(f"home-{game}"), "title"), label(tr(f"home-{game}-note"), "muted"))
        about.setSpacing(0)
        foot = row(about, start, gap=16)
        foot.setStretch(0, 1)
        card = frame(column(Banner(game), foot, gap=12, margin=14))
        card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return card

    def _unfinished(self) -> QWidget:
        try:
            listings = self._shell.library.games(over=False, limit=_MOST_LISTED)
        except LibraryError as error:
            self._shell.report(error)
            listings = []
        rows = column(gap=6)
        for listing in listings:
            resume = partial(self._shell.open_game, listing.id)
            go = button(tr("home-resume"), resume, icon="play", name="resume")
            rows.addWidget(frame(listing_row(listing, go), "well"))
        if not listings:
            rows.addWidget(label(tr("home-nothing-unfinished"), "muted"))
        add(rows, STRETCH)
        part = frame(column(label(tr("home-unfinished"), "heading"), scrolled(rows), gap=6), "")
        part.setFixedHeight(px(36 + 56 * min(3, max(1, len(listings)))))
        return part

    def _set_up(self, game: str) -> None:
        self._shell.show_screen(game_kind(game).setup_screen(self._shell))

    def _settings(self) -> None:
        from .settings_screen import SettingsScreen

        self._shell.visit(partial(SettingsScreen, self._shell))


def listing_row(listing: Listing, *controls: QWidget) -> QLayout:
    """One stored game in a line: which, how far, who and when."""
    summary = listing.summary
    progress = tr(
        f"home-{listing.game}-progress", at=summary.progress, players=len(summary.players)
    )
    moment = QDateTime.fromSecsSinceEpoch(int(listing.updated))
    when = QLocale(interface_language()).toString(moment, QLocale.FormatType.ShortFormat)
    names = OneLine(tr("app-comma").join(filter(None, summary.players)), "muted")
    line = row(
        Picture("cards/fox" if listing.game == "fox" else "games/squid", 34),
        label(tr(f"home-{listing.game}"), "heading", wrap=False),
        label(progress, wrap=False),
        names,
        label(when, "small", wrap=False),
        *controls,
        gap=14,
    )
    line.setStretchFactor(names, 1)
    line.setContentsMargins(px(12), px(6), px(8), px(6))
    return line
