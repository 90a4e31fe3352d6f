"""The panel beside the board. Its widgets stay and only their text changes, which is quick."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from ...play.commands import Command
from ...play.prompt import Option, Prompt
from ...text.lines import Line
from ...text.names import unbroken
from ...text.words import tr
from ...ui.widgets import kit
from ...ui.widgets.art import Picture
from ...ui.widgets.kit import STRETCH, button, column, frame, grow, label, row
from ...ui.widgets.script_text import Passage, bullet, script_text
from ...ui.widgets.theme import colours, px
from .vote_counter import VoteCounter

_MOST_OPTIONS = 6
_COUNT_ROW, _FEW_SUSPECTS = 42, 5


class Panel(QFrame):
    def __init__(self, send: Callable[[Command], object]) -> None:
        super().__init__()
        self.prompt, self.counter, self._send = Prompt(), VoteCounter(send), send
        self._lines: Sequence[Line] = ()
        self._speaking: Line | None = None
        self._counter = kit.scrolled(column(row(self.counter, 4, gap=0), STRETCH))
        self._art = Picture("cards/back", 60, colour=colours().accent)
        self._title, self._subtitle = label("", "title"), label("", "muted")
        self._holder = label("", "heading")
        self._words = Passage()
        self._cue_art = Picture("cards/back", 84, colour=colours().muted)
        self._cue_text, self._cue_note = label("", "display"), label("", "large")
        self._hint, self._remark = label("", "accent"), label("", "warning")
        self._options = [button("", partial(self._choose, at)) for at in range(_MOST_OPTIONS)]
        self._pass = button("", partial(self._choose, -1), "large")
        self._next = button("", self._go_on, "primary", name="next")

        names = column(self._title, self._subtitle, self._holder, gap=0)
        cue = column(STRETCH, self._cue_text, self._cue_note, STRETCH, gap=0)
        self._cue = frame(row(self._cue_art, grow(cue), margin=10), "well")
        self._whole = column(row(self._art, grow(names), gap=12), gap=9, margin=16)
        kit.add(self._whole, grow(self._counter, 100), grow(self._words), self._cue, self._hint)
        kit.add(self._whole, self._remark)
        kit.add(self._whole, kit.grid(self._options, 2), row(self._pass, grow(self._next)))
        self.setLayout(self._whole)
        self._remark.hide()
        self.setProperty("look", "panel")
        self.setFixedWidth(px(410))

    def show_prompt(self, prompt: Prompt, lines: Sequence[Line]) -> None:
        with kit.rearranging(self._whole):
            self._relabel(prompt, lines)
        self._show_words()

    def _relabel(self, prompt: Prompt, lines: Sequence[Line]) -> None:
        if prompt.title != self.prompt.title:
            self._words.verticalScrollBar().setValue(0)
        self.prompt, self._lines = prompt, lines if prompt.scripted else ()
        self._art.show_art(prompt.art)
        kit.relabel(self._title, prompt.title)
        kit.relabel(self._subtitle, prompt.subtitle)
        kit.relabel(self._holder, prompt.holder)
        self._hint.setText(unbroken(prompt.hint))
        self._hint.setVisible(bool(prompt.hint) and self._remark.isHidden())
        if prompt.rows:
            self.counter.show_rows(prompt.rows)
        elif self.counter.isAncestorOf(self.window().focusWidget() or self):
            self.counter.finished.emit()
        self._counter.setVisible(bool(prompt.rows))
        self._counter.setMaximumHeight(len(prompt.rows) * px(_COUNT_ROW))
        self._words.setVisible(len(prompt.rows) <= _FEW_SUSPECTS)
        self._cue.setVisible(prompt.cue is not None)
        if cue := prompt.cue:
            self._cue_art.setVisible(bool(cue.art))
            self._cue_art.show_art(cue.art or "cards/back")
            kit.restyle(self._cue_text, "display" if cue.art and len(cue.text) < 15 else "title")
            kit.relabel(self._cue_text, cue.text)
            kit.restyle(self._cue_note, "large" if len(cue.note) < 60 else "")
            kit.relabel(self._cue_note, cue.note)
        for at, control in enumerate(self._options):
            _dress(control, prompt.options[at] if at < len(prompt.options) else None)
        _dress(self._pass, prompt.passing)
        kit.retitle(self._next, prompt.main.text if prompt.main else tr("hidden-next"))
        self._next.setEnabled(bool(prompt.main and prompt.main.command))
        kit.restyle(self._next, "primary" if prompt.lit else "large")

    def remark(self, text: str) -> None:
        """It stands in for the hint until the game moves on, so the board need not make room."""
        kit.relabel(self._remark, text)
        self._hint.setVisible(bool(self.prompt.hint and not text))

    def show_speaking(self, line: Line | None) -> None:
        self._speaking = line
        self._show_words()

    def _go_on(self) -> None:
        if self.prompt.main and self.prompt.main.command:
            self._send(self.prompt.main.command)

    def _choose(self, at: int) -> None:
        option = [*self.prompt.options, self.prompt.passing][at]
        if option and option.command:
            # The click has toggled the button, but the prompt decides.
            [*self._options, self._pass][at].setChecked(option.on)
            self._send(option.command)

    def _show_words(self) -> None:
        crowded = len(self._lines) + len(self.prompt.notes) > 3
        text = script_text(self._lines, px(17 if crowded else 19), self._speaking)
        for note in self.prompt.notes:
            text += bullet(note, px(16))
        self._words.show_text(text)


def _dress(control: kit.Button, option: Option | None) -> None:
    control.setVisible(option is not None)
    if option:
        control.setObjectName(option.name)
        kit.retitle(control, option.text, icon=str(option.icon))
        control.setCheckable(True)
        control.setChecked(option.on)
