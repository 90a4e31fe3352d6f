"""Lines of narration in both languages, as escaped rich text."""

import html
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from ..lines import Line
from ..words import LANGUAGES, interface_language
from .kit import label
from .theme import colours


def rich_label() -> QLabel:
    """Only for text made of `paragraph`s."""
    made = label()
    made.setTextFormat(Qt.TextFormat.RichText)
    made.setAlignment(Qt.AlignmentFlag.AlignTop)
    return made


def paragraph(text: str, size: float, colour: str, *, bold: bool = False, after: float = 0) -> str:
    style = f"font-size:{round(size)}px; color:{colour}; margin:0 0 {round(after)}px 0;"
    style += " font-weight:700;" if bold else ""
    return f'<p style="{style}">{html.escape(text)}</p>'


def script_text(lines: Sequence[Line], size: float, speaking: Line | None = None) -> str:
    """The interface language first. The line being spoken stands out."""
    first, *others = sorted(LANGUAGES, key=lambda language: language != interface_language())
    shades, made = colours(), []
    for line in lines:
        ink = shades.accent if line == speaking else shades.text
        made.append(paragraph(line.text(first), size, ink, bold=True))
        made += [
            paragraph(line.text(other), size * 0.8, shades.muted, after=size * 0.45)
            for other in others
        ]
    return "".join(made)
