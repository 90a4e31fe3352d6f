"""A deck to cut out: nine cards of 63 × 88 mm to a page, each page followed by its backs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt

from .paper import HEIGHT, SHADES, WIDTH, Paper, Style, both

_WIDE, _TALL = 630, 880
# The grid is centred, so that the backs meet the faces when both sides are printed.
_LEFT, _TOP = (WIDTH - 3 * _WIDE) / 2, (HEIGHT - 3 * _TALL) / 2
_PLACES = [
    QRectF(_LEFT + across * _WIDE, _TOP + down * _TALL, _WIDE, _TALL)
    for down in range(3)
    for across in range(3)
]
_SMALL = Style(24, SHADES.muted, align=Qt.AlignmentFlag.AlignHCenter)


class Card(NamedTuple):
    """`names` and `powers` have an item for each language."""

    side: str
    art: str
    names: list[str]
    codename: str
    powers: list[str]


def cards_pdf(cards: Sequence[Card], emblem: str) -> bytes:
    paper = Paper(both("print-cards"))
    for first in range(0, len(cards), len(_PLACES)):
        if first:
            paper.turn()
        _cutting_lines(paper)
        places = list(zip(cards[first:], _PLACES, strict=False))
        for card, place in places:
            _face(paper, card, place)
        paper.turn()
        for _, place in places:
            _back(paper, emblem, place.translated(WIDTH - place.right() - place.left(), 0))
    return paper.finish()


def _cutting_lines(paper: Paper) -> None:
    for line in range(4):
        x, y = _LEFT + line * _WIDE, _TOP + line * _TALL
        paper.rule(x, _TOP - 30, x, HEIGHT - _TOP + 30)
        paper.rule(_LEFT - 30, y, WIDTH - _LEFT + 30, y)
    paper.write(both("print-cut"), 0, _TOP - 80, WIDTH, _SMALL)


def _face(paper: Paper, card: Card, place: QRectF) -> None:
    # Every frame has the same ink, so that no side shows through thin paper.
    inside = place.adjusted(28, 28, -28, -28)
    paper.box(inside, 30, edge=SHADES.line)
    x, width, middle = inside.left() + 26, inside.width() - 52, place.center().x()
    paper.write(card.side, x, inside.top() + 22, width, replace(_SMALL, bold=True))
    paper.box(QRectF(middle - 190, place.top() + 100, 380, 380), 190, fill=SHADES.background)
    paper.art(card.art, QRectF(middle - 165, place.top() + 122, 330, 330))
    y = place.top() + 486
    for name, size in zip(dict.fromkeys(card.names), (54, 38), strict=False):
        style = replace(_SMALL, size=size, colour=SHADES.text, bold=True)
        style = replace(style, size=min(size, int(size * width / paper.width_of(name, style))))
        y = paper.write(name, x, y, width, style) - 6
    if card.codename:
        y = paper.write(card.codename, x, y + 6, width, replace(_SMALL, size=26, bold=True)) - 6
    paper.rule(middle - 60, y + 20, middle + 60, y + 20, SHADES.accent)
    power = "\n".join(dict.fromkeys(card.powers))
    style = replace(_SMALL, size=26, colour=SHADES.text)
    y += 36
    while paper.height_of(power, width, style) > inside.bottom() - 12 - y and style.size > 12:
        style = replace(style, size=style.size - 1)
    paper.write(power, x, y, width, style)


def _back(paper: Paper, emblem: str, place: QRectF) -> None:
    paper.box(place.adjusted(40, 40, -40, -40), 30, fill=SHADES.raised)
    paper.box(place.adjusted(66, 66, -66, -66), 18, edge=SHADES.panel)
    paper.art(emblem, QRectF(place.center().x() - 170, place.center().y() - 170, 340, 340))
