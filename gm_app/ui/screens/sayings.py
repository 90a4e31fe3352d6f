"""How each name is said: a field to spell it another way, and a button to hear it."""

from collections.abc import Mapping

from PySide6.QtWidgets import QLayout, QLineEdit

from ...speech import model
from ...speech.narrator import Narrator
from ...text.lines import Line
from ...text.words import interface_language, tr
from ..widgets import kit
from ..widgets.kit import STRETCH, button, column, grow, label, row, scrolled
from ..widgets.labels import OneLine
from ..window.stage import Stage
from .model_panel import ModelPanel

_LONGEST = 60


def show_sayings(stage: Stage, voice: Narrator, calls: Mapping[str, Line]) -> None:
    """`calls` has, by name, the line that calls it."""
    rows = [_row(voice, at, *each) for at, each in enumerate(calls.items(), 1)]
    note = label(tr("voice-sayings-note" if rows else "voice-sayings-none"), "muted")
    body = column(note, grow(scrolled(column(*rows, STRETCH, gap=6, margin=(0, 0, 8, 0)))))
    if model.extra_installed() and not model.usable(voice.settings.now.model):
        body.addWidget(ModelPanel(voice))
    stage.open_sheet(tr("voice-sayings"), body, width=680, height=620)


def say_as(voice: Narrator, sayings: Mapping[str, str]) -> None:
    """An empty one is said as it is written."""
    changed = {
        name: said for name, said in (voice.settings.now.sayings | dict(sayings)).items() if said
    }
    if changed != voice.settings.now.sayings:
        voice.settings.change(sayings=changed)


def _row(voice: Narrator, at: int, name: str, call: Line) -> QLayout:
    said = voice.settings.now.sayings.get(name, "")
    field = QLineEdit(said, maxLength=_LONGEST, placeholderText=tr("voice-sayings-field"))
    kit.named(field, f"say-{at}", f"{name}: {tr('voice-sayings-field')}")

    def keep() -> None:
        say_as(voice, {name: field.text().strip()})

    def hear() -> None:
        keep()
        voice.audition(call, voice.settings.now.languages[:1] or [interface_language()])

    field.editingFinished.connect(keep)
    field.returnPressed.connect(hear)
    listen = button(tr("voice-wording-hear"), hear, icon="voice", name=f"hear-{at}")
    listen.setAccessibleName(f"{tr('voice-wording-hear')}: {name}")
    return row(grow(OneLine(name, "large")), grow(field), listen)
