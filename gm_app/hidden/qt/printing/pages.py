"""The pages of a printed script, with its languages side by side."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt

from ....text.lines import Line
from ....text.words import spoken_languages
from ....ui.widgets.art import square
from .paper import HEIGHT, SHADES, WIDTH, Paper, Style, both, said

_MARGIN = 150
_BOTTOM = HEIGHT - 190
_TEXT_LEFT = _MARGIN + 220
_GAP = 50
_PAD = 16
_ART, _ICON = 110, 64

_BODY = Style(33)
RULE = Style(29)
NAME = Style(35, bold=True)
NOTE = Style(27, SHADES.muted)
_BADGE = Style(44, SHADES.accent, bold=True, align=Qt.AlignmentFlag.AlignHCenter)

# The same thing in each language, and how it is set.
Pair = tuple[list[str], Style]


def spoken(lines: Sequence[Line]) -> list[Pair]:
    return [([line.text(language) for language in spoken_languages()], _BODY) for line in lines]


class Pages:
    """Entries flow down the pages. None is split, and no heading is left at the foot."""

    def __init__(self, game: str, table: str, emblem: str) -> None:
        self.paper = Paper(f"{game} · {both('print-script')}")
        self._y: float = _MARGIN
        self._column = (WIDTH - _MARGIN - _TEXT_LEFT + _GAP) / len(spoken_languages()) - _GAP
        self._page = 1
        self._section = ""
        self._heading_due = False
        self._foot()
        self._masthead(game, table, emblem)

    def _masthead(self, game: str, table: str, emblem: str) -> None:
        paper = self.paper
        paper.art(emblem, QRectF(_MARGIN, _MARGIN, 180, 180))
        width = WIDTH - _MARGIN - _TEXT_LEFT
        y = paper.write(game, _TEXT_LEFT, _MARGIN, width, Style(76, bold=True))
        self._y = paper.write(table, _TEXT_LEFT, y, width, replace(NOTE, size=34)) + 10

    def heading(self, key: str) -> None:
        self._section, self._heading_due = key, True

    def speech(self, lines: Sequence[Line]) -> None:
        """It may be longer than a page, so it is parted where the narrator rests."""
        breaths: list[list[Line]] = [[]]
        for line in lines:
            breaths[-1].append(line)
            if line.rest > 0.5:
                breaths.append([])
        for breath in filter(None, breaths):
            self.entry(spoken(breath))

    def entry(self, pairs: Sequence[Pair], badge: str = "", art: str = "") -> None:
        paper = self.paper
        heights = [
            max(paper.height_of(text, self._column, style) for text in texts)
            for texts, style in pairs
        ]
        size = _ICON if art.startswith("icons/") else _ART
        height = max(sum(heights), size if art else 64 if badge else 0) + 2 * _PAD
        # A section that would barely start on this page starts on the next.
        if self._y + height + 400 * self._heading_due > _BOTTOM:
            paper.turn()
            self._page, self._y, self._heading_due = self._page + 1, _MARGIN - 50, True
            self._foot()
        if self._heading_due:
            self._draw_heading()
        y = self._y + _PAD
        paper.write(badge, _MARGIN - 20, self._y + height / 2 - 34, 112, _BADGE)
        if art:
            centre = QPointF(_MARGIN + 92 + _ART / 2, self._y + height / 2)
            paper.art(art, square(centre, size / 2))
        for (texts, style), tall in zip(pairs, heights, strict=True):
            for at, text in enumerate(texts):
                paper.write(text, _TEXT_LEFT + at * (self._column + _GAP), y, self._column, style)
            y += tall
        self._y += height
        paper.rule(_MARGIN, self._y, WIDTH - _MARGIN, self._y)

    def _draw_heading(self) -> None:
        band = QRectF(_MARGIN, self._y + 44, WIDTH - 2 * _MARGIN, 84)
        self.paper.box(band, 18, fill=SHADES.background)
        style = Style(42, bold=True)
        for at, text in enumerate(said(self._section)):
            x = _TEXT_LEFT + at * (self._column + _GAP)
            self.paper.write(text, x, band.top() + 10, self._column, style)
        self._y, self._heading_due = band.bottom() + 4, False

    def _foot(self) -> None:
        style = replace(NOTE, size=25, align=Qt.AlignmentFlag.AlignHCenter)
        self.paper.write(f"Nightcall · {self._page}", 0, HEIGHT - 150, WIDTH, style)
