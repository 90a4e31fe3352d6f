"""Every stored game, and each player's games and wins. Only one page of rows is ever built."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QWidget

from ...play.league import Narrowing
from ...play.registry import GAMES
from ...play.summaries import game_name, names, result
from ...storage.library import Library, LibraryError, Listing
from ...storage.saved import SavedGame
from ...text.words import tr
from ..widgets import kit
from ..widgets.art import Picture
from ..widgets.kit import STRETCH, button, column, frame, label, row
from ..widgets.labels import OneLine
from ..widgets.theme import px
from ..widgets.titled_screen import TitledScreen
from ..window.files import ask_to_open, export_game
from ..window.stage import Stage
from .listing import listing_row, moment
from .navigator import Navigator
from .standings import Standings

ROWS = 10


@dataclass
class Place:
    """`tab` is "finished", "unfinished", or the game whose players are listed."""

    tab: str
    page: int = 0
    narrowing: Narrowing = field(default_factory=Narrowing)


class LibraryScreen(TitledScreen):
    manual_page = "more"

    def __init__(self, stage: Stage, go: Navigator, library: Library, place: Place) -> None:
        super().__init__(tr("library-title"), go.go_home)
        self._stage, self._go, self._library, self._place = stage, go, library, place
        tabs = {tab: tr(f"library-tab-{tab}") for tab in ("finished", "unfinished", *GAMES)}
        self.show_tabs(tabs, place.tab, self._open)
        choose = partial(ask_to_open, stage, tr("file-import"), "*.json", go.open_file)
        self._import = button(tr("file-import"), choose, icon="import", name="import")
        self._standings = Standings(stage, library, place.narrowing, self._fill)
        kit.add(self.bar, self._import, self._standings.menu)
        self._rows = column(gap=6)
        self._range = label("", "muted", wrap=False)
        self._earlier = kit.tool(
            "back", tr("library-previous"), partial(self._turn, -1), name="prior"
        )
        self._later = kit.tool("next", tr("library-next"), partial(self._turn, 1), name="later")
        self._pager = frame(row(STRETCH, self._earlier, self._range, self._later, STRETCH), "")
        self.body.addLayout(column(kit.scrolled(self._rows), self._pager, gap=4))
        self.body.setContentsMargins(px(40), px(16), px(40), px(8))
        self._fill()

    def _open(self, tab: str) -> None:
        self._place.tab, self._place.page = tab, 0
        self._fill()

    def _turn(self, by: int) -> None:
        self._place.page += by
        self._fill()

    def _fill(self) -> None:
        kit.clear(self._rows)
        of_players = self._place.tab in GAMES
        self._import.setHidden(of_players)
        self._standings.menu.setHidden(not of_players)
        try:
            rows = self._players() if of_players else self._games()
        except LibraryError as error:
            self._stage.notify(error.message)
            self._page_of(0)
            return
        if not rows:
            nothing = tr("library-empty", tab=self._place.tab)
            art = row(STRETCH, Picture("cover", 270, 180), STRETCH)
            kit.add(self._rows, STRETCH, art, label(nothing, "muted", centre=True))
        kit.add(self._rows, *rows, STRETCH)

    def _page_of(self, count: int) -> int:
        """Set the pager for this many rows, and return the first row to show."""
        self._place.page = max(0, min(self._place.page, (count - 1) // ROWS))
        first = self._place.page * ROWS
        last = min(first + ROWS, count)
        self._range.setText(tr("library-range", first=first + 1, last=last, count=count))
        self._earlier.setEnabled(first > 0)
        self._later.setEnabled(last < count)
        self._pager.setHidden(count <= ROWS)
        return first

    def _games(self) -> list[QWidget]:
        library, over = self._library, self._place.tab == "finished"
        first = self._page_of(library.count(over=over))
        return [self._game(each) for each in library.games(over=over, limit=ROWS, skip=first)]

    def _game(self, listing: Listing) -> QWidget:
        if listing.summary.over:
            recap = partial(self._with_game, listing, self._go.show_recap)
            main = button(tr("library-recap"), recap, icon="book", name="recap")
        else:
            resume = partial(self._go.open_game, listing.id)
            main = button(tr("home-resume"), resume, icon="play", name="resume")
        export = partial(self._with_game, listing, partial(export_game, self._stage))
        return listing_row(
            listing,
            main,
            kit.tool("export", tr("file-export"), export),
            kit.tool("trash", tr("library-delete"), partial(self._ask, listing), name="delete"),
        )

    def _with_game(self, listing: Listing, action: Callable[[SavedGame], None]) -> None:
        try:
            saved = self._library.load(listing.id)
        except LibraryError as error:
            self._stage.notify(error.message)
        else:
            action(saved)

    def _ask(self, listing: Listing) -> None:
        which = f"{game_name(listing.game)} · {moment(listing.updated)}"
        delete = partial(self._delete, listing)
        body = column(
            label(which, "heading"),
            OneLine(result(listing.game, listing.summary)),
            OneLine(names(listing.summary.players), "muted"),
            label(tr("library-delete-warning"), "warning"),
            row(
                STRETCH,
                button(tr("library-keep"), self._stage.close_sheets, "large", name="keep"),
                button(tr("library-delete"), delete, "large", icon="trash", name="really-delete"),
            ),
        )
        self._stage.open_sheet(tr("library-delete-title"), body)

    def _delete(self, listing: Listing) -> None:
        self._stage.close_sheets()
        try:
            self._library.delete(listing.id)
        except LibraryError as error:
            self._stage.notify(error.message)
        self._standings.forget()
        self._fill()

    def _players(self) -> list[QWidget]:
        standings = self._standings
        first = self._page_of(len(standings.count(self._place.tab).players))
        return standings.rows(first, ROWS)
