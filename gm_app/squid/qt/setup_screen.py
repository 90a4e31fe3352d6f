"""Before a series: the teams, which games, and whether there is a box on the table."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.questions import Refused
from engine.squid.box import TEAM_SIZE, Box
from engine.squid.table import GAMES, NAME_LIMIT, SquidSetup

from ...play.host import GameHost
from ...text.lines import Phrase, line
from ...text.words import refusal, tr
from ...ui.screens.navigator import Navigator, phones_button
from ...ui.screens.sayings import show_sayings
from ...ui.widgets import kit
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.widgets.theme import px
from ...ui.widgets.titled_screen import TitledScreen
from ...ui.window.stage import Builder, Stage
from ..box_file import assumed_box
from ..draft import SERIES, Draft
from ..evening import last_table, seated
from ..preferences import squid_settings
from .box_screen import BoxDraft, BoxScreen
from .paint import TeamBadge


def setting_up(stage: Stage, go: Navigator, host: GameHost, previous: SquidSetup | None) -> Builder:
    draft = Draft.after(previous) if previous else host.lobby.unstarted.get("squid")
    draft = draft or Draft.after(last_table(host.library))
    draft.box = draft.box or squid_settings(host.library).now.box
    host.lobby.set_up("squid", draft)
    return partial(SetupScreen, stage, go, host, draft)


class SetupScreen(TitledScreen):
    def __init__(self, stage: Stage, go: Navigator, host: GameHost, draft: Draft) -> None:
        super().__init__(tr("squid-title"), go.go_home)
        self._stage, self._go, self._draft, self._library = stage, go, draft, host.library
        self._settings, self._voice = squid_settings(host.library), host.voice
        self._fault = label("", "warning")
        self._start = button(tr("squid-setup-start"), self._begin, "primary", name="start")
        self.body.addWidget(self._teams(), 1)
        self.body.addWidget(self._options())
        self.bar.addWidget(phones_button(go))
        host.lobby.edited.connect(self._on_edited)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._check()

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
        for seat in range(len(self._draft.teams)):
            inside.addWidget(self._team(seat), 1)
        return frame(inside)

    def _sayings(self) -> None:
        named = (team for team in self._draft.setup().teams if team.name)
        calls = {t.name: line(Phrase(f"squidsay-team-{t.colour}", name=t.name)) for t in named}
        show_sayings(self._stage, self._voice, calls)

    def _team(self, seat: int) -> QWidget:
        draft, team = self._draft, self._draft.teams[seat]
        colour, title = team.colour, tr(f"squid-team-{team.colour}")
        change = partial(draft.change_team, colour)
        name = QLineEdit(team.name, maxLength=NAME_LIMIT, placeholderText=tr("squid-setup-name"))
        name.textChanged.connect(lambda text: change(name=text))
        details = row(kit.named(name, f"name-{colour}", f"{title}: {tr('squid-setup-name')}"))
        if draft.game != SERIES:
            about = tr("squid-setup-size", team=title)
            size = kit.number_box(about, team.size, lambda n: change(size=n), name=f"size-{colour}")
            size.setRange(1, TEAM_SIZE)
            size.setKeyboardTracking(True)
            kit.add(details, size, label(tr("squid-setup-members"), "muted", wrap=False))
        if draft.deals:
            bot = kit.switch(tr("squid-setup-bot"), team.bot, lambda on: change(bot=on))
            kit.add(
                details, 18, kit.named(bot, f"bot-{colour}", f"{title}: {tr('squid-setup-bot')}")
            )
        more = frame(details, "")
        more.setEnabled(colour in draft.playing)

        def join(on: bool) -> None:
            (draft.playing.add if on else draft.playing.discard)(colour)
            more.setEnabled(on)
            self._check()

        plays = kit.switch(title, colour in draft.playing, join, name=f"team-{colour}")
        plays.setFixedWidth(px(100))
        parts = row(TeamBadge(40, colour), plays, grow(more), margin=8)
        for icon, text, by in (("up", "earlier", -1), ("down", "later", 1)):
            about = tr(f"squid-setup-{text}", team=title)
            kit.add(
                parts, kit.tool(icon, about, partial(self._swap, seat, by), name=f"{icon}-{colour}")
            )
        return frame(parts, "well")

    def _options(self) -> QWidget:
        draft = self._draft
        titles = {game: f"{at} · {tr(f'squid-game-{game}')}" for at, game in enumerate(GAMES, 1)}
        series, *games = (
            kit.toggle(text, partial(self._change, name, game=g), on=g == draft.game, name=name)
            for g, text in ({SERIES: tr("squid-setup-series")} | titles).items()
            for name in [f"game-{g}"]
        )
        ways = {False: tr("squid-setup-tracks"), True: tr("squid-setup-deals")}
        own = (draft.box or assumed_box()) != assumed_box()
        spoken = self._settings.now.spoken
        self._by_number = kit.switch(
            tr("squid-setup-by-number"),
            draft.by_number,
            partial(setattr, draft, "by_number"),
            name="by-number",
        )
        inside = column(
            label(tr("squid-setup-play"), "heading"),
            column(series, kit.grid(games, 2), gap=6),
            4,
            label(tr("squid-setup-how"), "heading"),
            kit.choices(
                ways, draft.deals, lambda on: self._change(f"deals-{on}", deals=on), name="deals"
            ),
            *self._way(),
            4,
            row(
                button(
                    tr("squid-setup-values" if draft.deals else "squid-setup-box"),
                    self._match_box,
                    icon="edit",
                    name="box",
                ),
                label(tr("squid-setup-box-own" if own else "squid-setup-box-assumed"), "small"),
            ),
            kit.switch(
                tr("squid-speech-on"),
                spoken,
                lambda on: self._settings.change(spoken=on),
                name="spoken",
            ),
            self._by_number,
            STRETCH,
            self._fault,
            self._start,
            gap=8,
            margin=18,
        )
        return frame(inside, width=500)

    def _way(self) -> list[kit.Item]:
        if self._draft.deals:
            return [label(tr("squid-setup-deals-note"), "muted")]
        ways, keeps = {False: "referee", True: "scorekeeper"}, self._draft.keeps_score
        texts = {way: tr(f"squidtrack-{name}") for way, name in ways.items()}

        def choose(way: bool) -> None:
            self._change(f"keeps-score-{way}", keeps_score=way)

        return [
            kit.choices(texts, keeps, choose, name="keeps-score"),
            label(tr(f"squidtrack-{ways[keeps]}-note"), "muted"),
        ]

    def _on_edited(self) -> None:
        if self._stage.page is self:
            self._stage.rebuild()

    def _swap(self, seat: int, by: int) -> None:
        teams = self._draft.teams
        moved, other = teams[seat], (seat + by) % len(teams)
        teams[seat], teams[other] = teams[other], moved
        self._change(f"{'up' if by < 0 else 'down'}-{moved.colour}")

    def _change(self, control: str, **changes: object) -> None:
        """Rebuild the screen, and give the keyboard back to the control that had it."""
        for name, value in changes.items():
            setattr(self._draft, name, value)
        focused = self.focusWidget()
        by_keyboard = focused is not None and focused.objectName() == control
        self._stage.rebuild()
        if by_keyboard and (again := self._stage.page.findChild(QWidget, control)):
            again.setFocus()

    def _check(self) -> None:
        setup, fault = self._draft.setup(), ""
        try:
            setup.check()
        except Refused as error:
            fault = refusal(error)
        self._fault.setText(fault)
        self._start.setEnabled(not fault)
        self._by_number.setHidden(not setup.real_numbers or setup.deals)

    def _match_box(self) -> None:
        draft, settings = self._draft, self._settings

        def use(box: Box) -> None:
            draft.box = box
            settings.change(box=None if box == assumed_box() else box)

        typed = BoxDraft.of(draft.box or assumed_box())
        self._stage.visit(partial(BoxScreen, self._stage, typed, use))

    def _begin(self) -> None:
        self._go.start("squid", seated(self._library, self._draft.setup()))
