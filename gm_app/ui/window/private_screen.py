"""A private prompt: it fills the window while a player looks at the laptop, or is handed it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...play.commands import Command, TakeBack
from ...play.prompt import Option, Prompt
from ...text.words import in_both
from ..widgets import kit
from ..widgets.art import Picture
from ..widgets.kit import STRETCH, button, label, row
from ..widgets.theme import px
from .overlays import Shutter

# Characters. Only the text of an own card is longer.
_LONG = 160


class PrivateScreen(Shutter):
    """A card shows only while a button is held, so a double click cannot give one away."""

    def __init__(self, parent: QWidget, send: Callable[[Command], object]) -> None:
        super().__init__(parent)
        self.prompt = Prompt()
        self._send = send

    def show_prompt(self, prompt: Prompt, emblem: QWidget | None) -> None:
        self.prompt = prompt
        self.setAccessibleName(f"{prompt.subtitle} {prompt.title}")
        kit.clear(self.inside)
        self.art = Picture(prompt.art, *((270, 180) if prompt.art.endswith("cover") else (180,)))
        self._name, self._note = label("", "title", centre=True), label("", "large", centre=True)
        # The same for every card, so that the layout gives none away.
        self._note.setFixedHeight(px(134 if prompt.cue else 64))
        self._main = self._button(prompt.main) if prompt.main else None
        harms = [self._button(option) for option in prompt.options]
        for each in harms:
            each.setIconSize(each.iconSize() * 2)
            each.setMinimumSize(px(140), px(96))
        foot = [self._button(prompt.passing)] if prompt.passing else []
        if prompt.cue:
            foot = [hold := self._button(Option("hold", in_both("app-hold-to-look"), None, "peek"))]
            hold.pressed.connect(partial(self._turn, face_up=True))
            hold.released.connect(partial(self._turn, face_up=False))
        kit.add(self.inside, STRETCH, row(STRETCH, emblem or self.art, STRETCH))
        for text, look in ((prompt.subtitle, "large"), (prompt.title, "display")):
            if text:
                kit.add(self.inside, label(text, look, centre=True))
        if prompt.cue:
            kit.add(self.inside, self._name)
        kit.add(self.inside, self._note)
        for buttons in (harms, [*foot, *filter(None, [self._main])]):
            kit.add(self.inside, row(STRETCH, *buttons, STRETCH, gap=24))
        kit.add(self.inside, STRETCH, label(" ".join(prompt.notes), "small", centre=True))
        self._turn(face_up=False)
        if self._main:
            self._main.setEnabled(not prompt.cue)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.isAutoRepeat():
            return
        if kit.shortcut(event) == "lift" or (key == Qt.Key.Key_Escape and self.prompt.team):
            self._send(TakeBack())
        elif key == Qt.Key.Key_Space and self.prompt.cue:
            self._turn(face_up=True)
        elif self._main and key in (kit.NEXT_KEYS if self.prompt.team else kit.ENTER_KEYS):
            self._main.click()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._turn(face_up=False)

    def _button(self, option: Option) -> kit.Button:
        action = partial(self._send, option.command) if option.command else None
        look = "primary" if option.name == "handed" else "large"
        made = button(option.text, action, look, icon=str(option.icon), name=option.name)
        # The only keys here are those above; Darth Vixen's choice may be tabbed to.
        if self.prompt.main:
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return made

    def _turn(self, *, face_up: bool) -> None:
        card = self.prompt.cue if face_up else None
        self.art.show_art(card.art if card else self.prompt.art)
        self._name.setText(card.text if card else "")
        self._note.setText(card.note if card else self.prompt.hint)
        kit.restyle(self._note, "caption" if len(self._note.text()) > _LONG else "large")
        if card and self._main:
            self._main.setEnabled(True)
