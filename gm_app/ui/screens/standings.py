"""The library's standings: their rows, and the menu that narrows and exports them."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QDateEdit, QMenu, QWidget

from ...play.groups import Group, names_of
from ...play.league import PERIODS, League, Narrowing, Results, most_played_first
from ...play.league_csv import BYTE_ORDER_MARK, league_csv
from ...storage.library import Library, LibraryError
from ...storage.standings import Standing
from ...text.words import tr
from ..widgets import kit
from ..widgets.art import icon
from ..widgets.kit import STRETCH, button, column, grow, label, row
from ..widgets.labels import OneLine
from ..widgets.theme import px
from ..window.files import save_as
from ..window.stage import Stage
from .listing import moment
from .standing_sheets import PlayerSheet, cell, show_totals


class Standings:
    """`changed` is called when the rows need to be shown anew."""

    def __init__(
        self, stage: Stage, library: Library, narrowing: Narrowing, changed: kit.Action
    ) -> None:
        self._stage, self._library, self._narrowing = stage, library, narrowing
        self._changed = changed
        self._results: Results | None = None
        self._league: League | None = None
        self.menu = button(tr("standings-menu"), icon="chart", name="standings")
        menu = QMenu(self.menu)
        self._groups = QMenu(tr("standings-group"), menu)
        self._periods = QMenu(tr("standings-period"), menu)
        menu.aboutToShow.connect(partial(self._fill, menu))
        self.menu.setMenu(menu)

    def count(self, game: str) -> League:
        if not (self._results and self._results.game == game):
            self.forget()
            self._results = Results(self._library, game)
        self._league = self._league or self._results.league(self._narrowing)
        return self._league

    def forget(self) -> None:
        """The library's games have changed."""
        self._results = self._league = None

    def rows(self, first: int, most: int) -> list[QWidget]:
        """Of what was last counted. A line above them says how that is narrowed, if it is."""
        league, narrowing = self._league, self._narrowing
        assert league
        shown = list(zip(league.places(), league.players, strict=True))[first : first + most]
        rows = [self._row(place, player) for place, player in shown]
        if not narrowing.group and narrowing.period == "all":
            return rows
        none = label(tr("standings-none" if league.games else "standings-no-games"), centre=True)
        return [OneLine(self._in_words(league), "accent"), *(rows or [none])]

    def _in_words(self, league: League) -> str:
        narrowing = self._narrowing
        period = tr(f"standings-period-{narrowing.period}")
        if narrowing.period == "dates":
            period = " – ".join(day.isoformat() for day in narrowing.days())
        games = tr("library-games", count=league.games)
        return " · ".join((narrowing.group or tr("standings-everyone"), period, games))

    def _row(self, place: int, player: Standing) -> QWidget:
        line = row(cell(str(place), "muted", 36), gap=14, margin=(8, 0, 18, 0))
        kit.add(line, grow(OneLine(player.name, "heading"), 2))
        if player.shared_on is not None:
            note = tr("library-namesake", when=moment(player.shared_on))
            line.addWidget(label(note, "small", wrap=False))
        sides = sorted(most_played_first(player.sides)[:2])
        by_side = [f"{side} {each.wins}/{each.games}" for side, each in sides]
        kit.add(
            line,
            cell(tr("standings-best", count=player.best) if player.best else "", "accent", 90),
            cell(tr("library-games", count=player.games), "", 100),
            cell(tr("library-wins", count=player.wins), "accent" if player.wins else "muted", 100),
            cell(f"{player.wins / player.games:.0%}", "muted", 48),
            *(cell(text, "muted", 140) for text in [*by_side, "", ""][:2]),
        )
        made = button("", partial(self._open, player), name=f"player-{player.name}")
        kit.describe(made, tr("standings-open", name=player.name))
        made.setLayout(line)
        made.setFixedHeight(px(44))
        return made

    def _open(self, player: Standing) -> None:
        assert self._results
        PlayerSheet(self._stage, self._library, self._results, self._recount, player).open(
            self.count(self._results.game)
        )

    def _recount(self) -> League:
        assert self._results
        self._league = None
        self._changed()
        return self.count(self._results.game)

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        narrowing, league = self._narrowing, self._league
        try:
            saved = sorted(self._library.names("groups"), key=str.casefold)
        except LibraryError:
            saved = []
        groups = {"": tr("standings-everyone")} | {name: name for name in saved}
        _offer(self._groups, groups, narrowing.group, self._narrow_to_group)
        if not saved:
            self._groups.addAction(tr("standings-no-groups")).setEnabled(False)
        periods = {period: tr(f"standings-period-{period}") for period in PERIODS}
        _offer(self._periods, periods, narrowing.period, self._narrow_to_period)
        menu.addMenu(self._groups).setIcon(icon("people"))
        menu.addMenu(self._periods).setIcon(icon("timer"))
        if league:
            menu.addSeparator()
            totals = partial(show_totals, self._stage, league, self._in_words(league))
            menu.addAction(icon("chart"), tr("standings-totals"), totals).setEnabled(
                league.games > 0
            )
            export = menu.addAction(icon("export"), tr("standings-export"), self._export)
            export.setEnabled(bool(league.players))

    def _narrow_to_group(self, name: str) -> None:
        try:
            group = self._library.kept("groups", name, Group) if name else None
        except LibraryError as error:
            self._stage.notify(error.message)
            return
        self._narrowing.group, self._narrowing.members = name, names_of(group or [])
        self._recount()

    def _narrow_to_period(self, period: str) -> None:
        if period == "dates":
            self._ask_for_dates()
        else:
            self._narrowing.period = period
            self._recount()

    def _ask_for_dates(self) -> None:
        narrowing, today = self._narrowing, date.today()
        chosen = narrowing.last != date.max
        first = _date_box("first", narrowing.first if chosen else today.replace(day=1))
        last = _date_box("last", narrowing.last if chosen else today)

        def apply() -> None:
            days = (date(*box.date().getDate()) for box in (first, last))
            narrowing.period, (narrowing.first, narrowing.last) = "dates", sorted(days)
            self._stage.close_sheets()
            self._recount()

        boxes = row(grow(first), label("–", wrap=False), grow(last))
        done = button(tr("app-done"), apply, "primary", name="done")
        self._stage.open_sheet(tr("standings-period"), column(boxes, row(STRETCH, done)), width=440)

    def _export(self) -> None:
        assert self._results and self._league
        text = BYTE_ORDER_MARK + league_csv(self._league, "\r\n")
        name = f"nightcall-{self._results.game}-standings-{date.today().isoformat()}.csv"
        save_as(self._stage, tr("standings-export"), name, text.encode)


def _offer(menu: QMenu, texts: dict[str, str], now: str, choose: Callable[[str], object]) -> None:
    menu.clear()
    for value, text in texts.items():
        action = menu.addAction(kit.plain(text), partial(choose, value))
        action.setCheckable(True)
        action.setChecked(value == now)


def _date_box(end: str, day: date) -> QDateEdit:
    box = QDateEdit(QDate(day.year, day.month, day.day))
    box.setDisplayFormat("yyyy-MM-dd")
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setButtonSymbols(QDateEdit.ButtonSymbols.NoButtons)
    box.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
    return kit.named(box, f"{end}-day", tr(f"standings-{end}-day"))
