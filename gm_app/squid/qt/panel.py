"""The side panel: whose turn it is, what is asked, and the buttons that answer."""

from collections.abc import Iterator
from functools import cache, partial

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QSizePolicy

from engine.questions import Value
from engine.squid.box import COLOURS, CRACK, SHAPES

from ...play.commands import Stay
from ...play.prompt import Option, Prompt
from ...ui.widgets import kit
from ...ui.widgets.ahead import Chore
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.widgets.labels import OneLine
from ...ui.widgets.paint import disc
from ...ui.widgets.theme import px
from ..prompts import MOST_BUTTONS
from .card_grid import CardGrid
from .keyed_button import KeyedButton
from .paint import GO_GREEN, STOP_RED, TeamBadge, team_icon
from .scenes.candy import paint_sweet_face

_OPTION_ICON, _OPTION_TEXT = 20, 112
_CUT = Qt.TextElideMode.ElideMiddle


class Panel(QFrame):
    """Its widgets are made once and relabelled, which keeps a click quick."""

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self.cards = CardGrid()
        self.cards.picked.connect(self.picked)
        self._options: list[Option] = []
        self._main_option: Option | None = None
        self._badge = TeamBadge(28)
        self._title = OneLine("", "title")
        self._head = frame(row(self._badge, self._title, gap=8), "")
        self._text, self._note = label(), label("", "small")
        self._hint = label("", "small")
        self._hint.setObjectName("hint")
        self._hint.hide()
        self._main = button("", lambda: self.picked.emit(self._main_option), "primary", name="go")
        self._passing: Option | None = None
        self._pass = button("", lambda: self.picked.emit(self._passing), "large", name="cancel")
        self._buttons = [KeyedButton(partial(self._pick, at)) for at in range(MOST_BUTTONS + 2)]
        buttons = kit.grid(self._buttons, 2)
        for each in self._buttons:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            each.setFixedHeight(px(42))
            each.setIconSize(QSize(px(_OPTION_ICON), px(_OPTION_ICON)))
        self._choices = frame(buttons, "")
        inside = column(
            self._head, self._text, grow(self.cards, 100), self._choices, self._note, STRETCH, gap=8
        )
        self._scroll = kit.scrolled(inside, on_panel=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        whole = column(
            self._scroll, self._hint, row(self._pass, grow(self._main), gap=6), gap=6, margin=12
        )
        self._layouts = whole, inside, buttons
        self.setLayout(whole)

    def display(self, prompt: Prompt, remark: str) -> None:
        with kit.rearranging(*self._layouts):
            self._relabel(prompt)
            self.hint(remark, quiet=True)

    def _relabel(self, prompt: Prompt) -> None:
        self._head.setVisible(bool(prompt.title))
        self._title.setText(prompt.title)
        self._badge.setVisible(bool(prompt.team))
        self._badge.show_team(prompt.team)
        for shown, text in ((self._text, prompt.hint), (self._note, " ".join(prompt.notes))):
            kit.relabel(shown, text)
        self.cards.display(prompt.rows)
        self._main_option = prompt.main
        self._main.setVisible(prompt.main is not None)
        if prompt.main:
            kit.retitle(self._main, prompt.main.text)
        self._passing = prompt.passing
        self._pass.setVisible(prompt.passing is not None)
        if prompt.passing:
            kit.retitle(self._pass, prompt.passing.text)
        self._choices.setVisible(bool(prompt.options))
        before, self._options = self._options, prompt.options
        if list(map(_look, before)) != list(map(_look, prompt.options)):
            self._label_buttons()

    def making_ahead(self, teams: int) -> Iterator[Chore]:
        """Chores that make and style the buttons, which a click would otherwise wait for."""
        for lines in range(1, teams + 1):
            yield partial(self.cards.make_lines, lines)
        yield from (each.ensurePolished for each in self._buttons)

    def hint(self, text: str, *, quiet: bool = False) -> None:
        if text:
            kit.restyle(self._hint, "small" if quiet else "warning")
        kit.relabel(self._hint, text)

    def _pick(self, at: int) -> None:
        self.picked.emit(self._options[at])

    def _label_buttons(self) -> None:
        for at, each in enumerate(self._buttons):
            each.setVisible(at < len(self._options))
        for each, option in zip(self._buttons, self._options, strict=False):
            each.ensurePolished()
            text, icon = f" {option.text}", _icon(option.icon)
            room = px(_OPTION_TEXT) + (px(_OPTION_ICON) if icon.isNull() else 0)
            each.setText(kit.plain(each.fontMetrics().elidedText(text, _CUT, room)))
            each.setIcon(icon)
            each.show_key(option.digit)
            each.setEnabled(option.command is not None)
            each.setObjectName(option.name)
            each.setAccessibleName(option.text)


def _look(option: Option) -> object:
    return option._replace(command=option.command and Stay())


@cache
def _icon(what: Value) -> QIcon:
    if what in COLOURS:
        return team_icon(str(what))
    if not isinstance(what, tuple) and what not in (*SHAPES, CRACK):
        return QIcon()
    picture = QPixmap(60, 60)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(what, tuple):
            disc(painter, QPointF(30, 30), 22, STOP_RED if what else GO_GREEN)
        else:
            paint_sweet_face(painter, QPointF(30, 30), str(what))
    return QIcon(picture)
