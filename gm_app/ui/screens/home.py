"""The first screen: the games, what is unfinished, and the way to everything else."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ...play.preferences import Preferences
from ...play.registry import GAMES
from ...storage.library import Library, LibraryError
from ...storage.settings import Settings
from ...text.words import tr
from ..widgets.ahead import loading, when_idle
from ..widgets.art import Picture, pixmap
from ..widgets.kit import STRETCH, add, button, column, frame, grow, label, row, tool
from ..widgets.labels import OneLine
from ..widgets.theme import colours, px
from ..window.overlays import Cover
from ..window.stage import Stage
from .listing import listing_row
from .navigator import Navigator, phones_button
from .rescue import trouble

# The rest are in the library.
_MOST_LISTED = 2
_SETTLED_MS = 200


class Banner(QAbstractButton):
    """A game's picture with round corners. The keyboard has the button below it instead."""

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self.setObjectName(f"banner-{game}")
        self.setAccessibleName(tr(f"home-{game}"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumHeight(px(60))
        self.setMaximumHeight(px(220))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(px(360), self.maximumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        density = self.devicePixelRatioF()
        size = self.size() * density
        # The art is twice as wide as it is tall, and is cropped rather than stretched.
        tall = max(size.height(), (size.width() + 1) // 2)
        brush = QBrush(pixmap(f"games/{self._game}", 2 * tall, tall))
        placing = QTransform.fromScale(1 / density, 1 / density)
        brush.setTransform(placing.translate(size.width() // 2 - tall, (size.height() - tall) // 2))
        edge = QPen(QColor(colours().accent), 3) if self.underMouse() else QPen(Qt.PenStyle.NoPen)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(edge)
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), px(10), px(10))


class Home(QWidget):
    def __init__(
        self, stage: Stage, go: Navigator, library: Library, preferences: Settings[Preferences]
    ) -> None:
        super().__init__()
        self._stage, self._go, self._library, self._preferences = stage, go, library, preferences
        unfinished = self._unfinished()
        whole = column(self._head(), gap=14, margin=(56, 20, 56, 24))
        troubled = library.fault or library.damage
        if troubled:
            self.manual_page = "trouble"
            whole.addWidget(trouble(stage, library, go.start_over))
        add(whole, STRETCH, row(*map(self._game, GAMES), gap=20))
        if not (preferences.now.sample_offered or troubled):
            whole.addWidget(self._sample_offer())
        add(whole, unfinished, STRETCH)
        self.setLayout(whole)

    def _head(self) -> QWidget:
        go = self._go
        title = column(
            label("Nightcall", "title"), label(tr("home-motto"), "muted", wrap=False), gap=0
        )
        head = row(Picture("app", 56), 10, title, STRETCH, gap=2)
        add(
            head,
            phones_button(go),
            button(tr("home-library"), go.show_library, "quiet", icon="book", name="library"),
            button(tr("app-other-language"), self._stage.switch_language, "quiet", icon="language"),
            button(tr("app-settings"), go.show_settings, "quiet", icon="settings", name="settings"),
            tool("help", tr("app-manual"), go.show_manual, name="manual"),
        )
        return frame(head, "")

    def _game(self, game: str) -> QWidget:
        start = button(
            tr("home-new"), partial(self._go.set_up, game), "primary", name=f"new-{game}"
        )
        start.setAccessibleName(f"{tr('home-new')}: {tr(f'home-{game}')}")
        banner = Banner(game)
        banner.clicked.connect(start.click)
        title = label(tr(f"home-{game}"), "title", wrap=False)
        players = label(tr(f"home-{game}-players"), "accent", wrap=False)
        head = row(title, STRETCH, players, gap=6)
        ways = row(grow(start), gap=6)
        if self._preferences.now.sample_offered:
            add(ways, self._sample(game, tr("home-sample"), "quiet"))
        note = OneLine(tr(f"home-{game}-note"), "muted")
        foot = column(head, note, 6, ways, gap=0, margin=(4, 0, 4, 2))
        card = frame(column(banner, foot, gap=6, margin=12))
        card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return card

    def _sample(self, game: str, text: str, look: str) -> QWidget:
        name = f"sample-{game}"
        start = button(text, partial(self._go.start_sample, game), look, icon="play", name=name)
        start.setAccessibleName(f"{tr('home-sample')}: {tr(f'home-{game}')}")
        return start

    def _sample_offer(self) -> QWidget:
        words = column(
            label(tr("home-sample-title"), "heading"), label(tr("home-sample-note"), "muted"), gap=0
        )
        line = row(
            Picture("cards/little_chick", 54),
            grow(words),
            *(self._sample(game, tr(f"home-{game}"), "primary") for game in GAMES),
            tool("close", tr("home-sample-later"), self._decline, name="no-sample"),
            gap=14,
            margin=(14, 8, 10, 8),
        )
        return frame(line, "notice")

    def _unfinished(self) -> QWidget:
        try:
            listings = self._library.games(over=False, limit=_MOST_LISTED + 1)
        except LibraryError as error:
            self._stage.notify(error.message)
            listings = []
        if not listings:
            saving = not self._library.fault
            return label(tr("home-nothing-unfinished") if saving else "", "small", centre=True)
        head = row(label(tr("home-unfinished"), "heading", wrap=False), STRETCH)
        if len(listings) > _MOST_LISTED:
            every = partial(self._go.show_library, "unfinished")
            add(head, button(tr("home-all"), every, "quiet", name="all-unfinished"))
        rows = column(head, gap=6)
        for listing in listings[:_MOST_LISTED]:
            resume = partial(self._go.open_game, listing.id)
            go = button(tr("home-resume"), resume, icon="play", name="resume")
            rows.addWidget(listing_row(listing, go))
        # The latest is the likeliest to be resumed.
        if listings[0].game in GAMES:
            QTimer.singleShot(_SETTLED_MS, self, partial(self._get_ready, listings[0].game))
        return frame(rows, "")

    def _get_ready(self, game: str) -> None:
        when_idle(self, [*loading(game), partial(Cover.rehearse, self._stage)])

    def _decline(self) -> None:
        self._preferences.change(sample_offered=True)
        self._stage.rebuild()
