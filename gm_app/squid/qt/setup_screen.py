"""Before a series: the teams, which games, and whether there is a box on the table."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.squid.table import SquidSetup

from ...play.host import GameHost
from ...text.lines import Phrase, line
from ...text.words import tr
from ...ui.screens.navigator import Navigator, phones_button
from ...ui.screens.sayings import show_sayings
from ...ui.widgets import kit
from ...ui.widgets.form import Form
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.widgets.theme import px
from ...ui.widgets.titled_screen import TitledScreen
from ...ui.window.stage import Builder, Stage
from ..box_file import assumed_box
from ..draft import SquidDraft
from ..evening import last_table
from ..preferences import squid_settings
from .box_screen import BoxScreen
from .paint import TeamBadge


def setting_up(stage: Stage, go: Navigator, host: GameHost, previous: SquidSetup | None) -> Builder:
    draft = SquidDraft.after(previous) if previous else host.lobby.unstarted.get("squid")
    draft = draft or SquidDraft.after(last_table(host.library))
    draft.change(box=draft.box or squid_settings(host.library).now.box, open_box=None)
    host.lobby.set_up("squid", draft)
    return lambda: (BoxScreen if draft.open_box else SetupScreen)(stage, go, host, draft)


class SetupScreen(TitledScreen):
    def __init__(self, stage: Stage, go: Navigator, host: GameHost, draft: SquidDraft) -> None:
        super().__init__(tr("squid-title"), go.go_home)
        self._stage, self._go, self._host, self._draft = stage, go, host, draft
        self._form = Form(self, host, draft)
        self._order = [team.colour for team in draft.teams]
        self._box = self._form.follow("box", button("", draft.show_box, name="box"))
        self._how, self._fault = label("", "muted"), label("", "warning")
        self._start = button(tr("squid-setup-start"), self._begin, "primary", name="start")
        self.body.addWidget(self._teams(), 1)
        self.body.addWidget(self._options())
        self.bar.addWidget(phones_button(go))
        host.lobby.edited.connect(self._on_edited)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._on_edited()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in kit.NEXT_KEYS and self.hasFocus() and not event.isAutoRepeat():
            self._start.click()
        else:
            super().keyPressEvent(event)

    def _teams(self) -> QWidget:
        aloud = kit.tool("voice", tr("voice-sayings"), self._sayings, name="sayings")
        inside = column(
            row(grow(label(tr("squid-setup-teams"), "title")), aloud),
            label(tr("squid-setup-teams-note"), "muted"),
            gap=8,
            margin=18,
        )
        for colour in self._order:
            inside.addWidget(self._team(colour), 1)
        return frame(inside)

    def _sayings(self) -> None:
        named = (team for team in self._draft.setup().teams if team.name)
        calls = {t.name: line(Phrase(f"squidsay-team-{t.colour}", name=t.name)) for t in named}
        show_sayings(self._stage, self._host.voice, calls)

    def _team(self, colour: str) -> QWidget:
        form = self._form
        plays = form.switch(f"team-{colour}")
        plays.setFixedWidth(px(100))
        name, size = form.text(f"name-{colour}"), form.number(f"size-{colour}")
        size.setKeyboardTracking(True)
        members = form.follow(
            f"size-{colour}", label(tr("squid-setup-members"), "muted", wrap=False)
        )
        members.setContentsMargins(0, 0, px(18), 0)
        bot = form.switch(f"bot-{colour}")
        moves = form.press(f"up-{colour}"), form.press(f"down-{colour}")
        parts = TeamBadge(40, colour), plays, grow(name), size, members, bot, *moves
        return frame(row(*parts, margin=8), "well")

    def _options(self) -> QWidget:
        form = self._form
        series, *games = form.options("game")
        own = (self._draft.box or assumed_box()) != assumed_box()
        confirmed = squid_settings(self._host.library).now.box_confirmed
        values = "own" if own else "confirmed" if confirmed else "assumed"
        whose = label(tr(f"squid-setup-box-{values}"), "small")
        inside = column(
            label(form["game"].title, "heading"),
            column(series, kit.grid(games, 2), gap=6),
            4,
            label(form["deals"].title, "heading"),
            row(*form.options("deals"), gap=6),
            row(*form.options("keeps-score"), gap=6),
            self._how,
            4,
            row(self._box, whose),
            form.switch("spoken"),
            form.switch("by-number"),
            STRETCH,
            self._fault,
            self._start,
            gap=8,
            margin=18,
        )
        return frame(inside, width=500)

    def _on_edited(self) -> None:
        draft = self._draft
        moved = self._order != [team.colour for team in draft.teams]
        if self._stage.page is self and (moved or draft.open_box):
            self._rebuild()
            return
        kit.relabel(self._how, self._form["deals" if draft.deals else "keeps-score"].note)
        kit.retitle(self._box, self._form["box"].title, icon="edit")
        self._fault.setText(fault := draft.problem(self._host))
        self._start.setEnabled(not fault)

    def _rebuild(self) -> None:
        """The keyboard goes back to the control that had it."""
        focused = self.focusWidget()
        name = focused.objectName() if focused and focused.hasFocus() else ""
        self._stage.rebuild()
        if name and (again := self._stage.page.findChild(QWidget, name)):
            again.setFocus()

    def _begin(self) -> None:
        self._draft.start(self._host, partial(self._go.start, "squid"))
