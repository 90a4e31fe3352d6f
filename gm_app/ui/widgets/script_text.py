"""Lines of narration in both languages, as escaped rich text."""

import html
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QLabel, QTextEdit

from ...text.lines import Line
from ...text.names import unbroken
from ...text.words import interface_first
from .kit import label
from .theme import colours, font


def rich_label() -> QLabel:
    """Only for text that has been escaped, as a `paragraph` is."""
    made = label()
    made.setTextFormat(Qt.TextFormat.RichText)
    made.setAlignment(Qt.AlignmentFlag.AlignTop)
    return made


class Passage(QTextEdit):
    """Paragraphs that scroll. It lays new text out once, where a label would do so many times."""

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setProperty("look", "passage")
        self.document().setDocumentMargin(0)

    def show_text(self, text: str) -> None:
        if text != self._text:
            self._text, place = text, self.verticalScrollBar().value()
            self.setHtml(text)
            self.verticalScrollBar().setValue(place)


def paragraph(
    text: str, size: float, colour: str, *, bold: bool = False, after: float = 0, hang: int = 0
) -> str:
    style = f"font-size:{round(size)}px; color:{colour}; margin:0 0 {round(after)}px 0;"
    style += " font-weight:700;" if bold else ""
    style += f" margin-left:{hang}px; text-indent:-{hang}px;" if hang else ""
    return f'<p style="{style}">{html.escape(unbroken(text))}</p>'


def bullet(text: str, size: int) -> str:
    """Its later lines start under its first word."""
    indent = round(QFontMetricsF(font(size)).horizontalAdvance("• "))
    return paragraph(f"• {text}", size, colours().text, after=size // 4, hang=indent)


def script_text(lines: Sequence[Line], size: float, speaking: Line | None = None) -> str:
    """The interface language first. The line being spoken stands out."""
    first, *others = interface_first()
    shades, made, gap = colours(), [], 0 if others else size * 0.45
    for line in lines:
        ink = shades.accent if line == speaking else shades.text
        made.append(paragraph(line.text(first), size, ink, bold=True, after=gap))
        made += [
            paragraph(line.text(other), size * 0.8, shades.muted, after=size * 0.45)
            for other in others
        ]
    return "".join(made)
