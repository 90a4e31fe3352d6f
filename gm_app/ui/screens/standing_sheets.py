"""Wins by side and by card: of all the games, or of one player, whose names can be merged."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QComboBox, QLabel, QLayout, QProgressBar

from ...play.league import League, Narrowing, Results, most_played_first
from ...storage.library import Library, LibraryError
from ...storage.spellings import kept_spellings, merge, part
from ...storage.standings import Record, Standing
from ...text.names import name_key
from ...text.words import tr
from ..widgets import kit
from ..widgets.art import Picture
from ..widgets.kit import STRETCH, button, column, frame, grow, label, row
from ..widgets.labels import OneLine
from ..widgets.theme import px
from ..window.stage import Stage

_WIDTH, _HEIGHT = 900, 600
_LONGEST_TITLE = 40


def cell(text: str, look: str, width: int) -> QLabel:
    made = label(text, look, wrap=False)
    made.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    made.setFixedWidth(px(width))
    return made


def show_totals(stage: Stage, league: League, about: str) -> None:
    body = column(
        OneLine(about, "muted"), kit.scrolled(_splits(league.sides, league.cards, league))
    )
    stage.open_sheet(tr("standings-totals"), body, width=_WIDTH, height=_HEIGHT)


class PlayerSheet:
    """`recount` is called after a merge or a parting, and gives the new standings."""

    def __init__(
        self,
        stage: Stage,
        library: Library,
        results: Results,
        recount: Callable[[], League],
        player: Standing,
    ) -> None:
        self._stage, self._library, self._results = stage, library, results
        self._recount, self._player = recount, player

    def open(self, league: League) -> None:
        player = self._player
        facts = [tr("library-games", count=player.games), tr("library-wins", count=player.wins)]
        if player.best:
            facts.append(tr("standings-best", count=player.best))
        splits = _splits(player.sides, player.cards, league)
        body = column(label(" · ".join(facts), "accent"), grow(kit.scrolled(splits)))
        # A namesake's line is for one game, and is nobody's in particular.
        if player.shared_on is None:
            with suppress(LibraryError):
                splits.insertLayout(0, self._merged())
                body.addLayout(self._merging())
        self._stage.open_sheet(player.name[:_LONGEST_TITLE], body, width=_WIDTH, height=_HEIGHT)

    def _merged(self) -> QLayout:
        rows = column(gap=4)
        for name in kept_spellings(self._library).others(self._player.name):
            undo = partial(self._change, partial(part, self._library, name))
            apart = button(tr("standings-part"), undo, name=f"part-{name}")
            kit.add(rows, row(grow(OneLine(tr("standings-merged", name=name))), apart))
        return rows

    def _merging(self) -> QLayout:
        """It offers names from every table and time, the most alike first."""
        name = self._player.name
        everyone = self._results.league(Narrowing()).players
        others = {each.name for each in everyone if each.shared_on is None}
        names = sorted(
            self._results.never_with(name, others),
            key=lambda other: (-_likeness(name, other), other),
        )
        if not names:
            return row(label(tr("standings-nobody-to-merge"), "small"))
        box = kit.named(QComboBox(), "other-spelling", tr("standings-same-as"))
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setPlaceholderText(tr("standings-pick-a-name"))
        box.addItems(names)

        def join() -> None:
            self._change(partial(merge, self._library, names[box.currentIndex()], name))

        go = button(tr("standings-merge"), join, name="merge")
        go.setEnabled(False)
        box.currentIndexChanged.connect(lambda at: go.setEnabled(at >= 0))
        return row(label(tr("standings-same-as"), "muted", wrap=False), grow(box), go)

    def _change(self, write: kit.Action) -> None:
        try:
            write()
        except LibraryError as error:
            self._stage.notify(error.message)
        self._stage.close_sheets()
        league, key = self._recount(), name_key(self._player.name)
        for player in league.players:
            if player.shared_on is None and name_key(player.name) == key:
                self._player = player
                self.open(league)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, name_key(one), name_key(other)).ratio()


def _splits(sides: Mapping[str, Record], cards: Mapping[str, Record], league: League) -> QBoxLayout:
    made = column(gap=6, margin=(0, 0, 6, 0))
    for title, records, art in (("by-side", sides, {}), ("by-card", cards, league.art)):
        if records:
            lines = (_line(*each, art.get(each[0], "")) for each in most_played_first(records))
            grid = kit.grid((frame(line, "well") for line in lines), 2)
            for at in range(2):
                grid.setColumnStretch(at, 1)
            kit.add(made, 4, label(tr(f"standings-{title}"), "heading"), grid)
    kit.add(made, STRETCH)
    return made


def _line(name: str, record: Record, art: str) -> QLayout:
    share = QProgressBar(maximum=record.games, textVisible=False)
    share.setValue(record.wins)
    share.setFixedWidth(px(70))
    share.setAccessibleName(tr("library-share"))
    line = row(gap=8, margin=(10, 4, 12, 4))
    line.addStrut(px(30))
    if art:
        line.addWidget(Picture(art, 30))
    score = label(f"{record.wins}/{record.games}", wrap=False)
    rate = cell(f"{record.wins / record.games:.0%}", "muted", 44)
    kit.add(line, grow(OneLine(name)), score, share, rate)
    return line
