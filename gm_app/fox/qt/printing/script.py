"""The paper moderator: the roles in this deck, then the script with its languages side by side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace

from PySide6.QtCore import QRectF, Qt

from engine.fox.cards import Cards
from engine.fox.deck import sides
from engine.fox.setup import FoxSetup, HouseRules
from engine.hidden.roles import Ability, Deck

from ....hidden.wording import letter
from ....text.lines import Line
from ....text.words import LANGUAGES
from ... import script
from ...wording import book_of
from .paper import HEIGHT, SHADES, WIDTH, Paper, Style, both, said

_MARGIN = 150
_BOTTOM = HEIGHT - 190
_TEXT_LEFT = _MARGIN + 220
_GAP = 50
_COLUMN = (WIDTH - _MARGIN - _TEXT_LEFT + _GAP) / len(LANGUAGES) - _GAP
_PAD = 16
_ART = 110

_BODY = Style(33)
_NAME = Style(35, bold=True)
_NOTE = Style(27, SHADES.muted)
_BADGE = Style(44, SHADES.accent, bold=True, align=Qt.AlignmentFlag.AlignHCenter)

# The same thing in each language, and how it is set.
Pair = tuple[list[str], Style]


def script_pdf(setup: FoxSetup) -> bytes:
    deck, rules, cards, book = setup.deck, setup.rules, setup.catalogue, book_of(setup.own_cards)
    pages = _Pages()
    pages.masthead(*sides(deck, cards))
    pages.heading("print-roles")
    for card, count in Counter(cards.in_box_order(deck)).items():
        names = [book.name(card, each) for each in LANGUAGES]
        powers = [book.power(card, each) for each in LANGUAGES]
        about = [(names, _NAME), (powers, replace(_BODY, size=29))]
        pages.entry(f"×{count}", book.art(card), about)
    pages.heading("print-rules")
    pages.entry("", "", _house_rules(deck, rules, cards))
    # On paper there is no app to deal.
    for section in script.sections(replace(setup, app_deals=False)):
        pages.heading(section.title)
        for step, lines in section.steps.items():
            role = cards.called_in.get(step, "")
            if step:
                pages.entry(
                    letter(step), role and book.art(role), _step(cards.ability_of(role), lines)
                )
            else:
                for breath in _breaths(lines):
                    pages.entry("", "", _spoken(breath))
    return pages.paper.finish()


def _spoken(lines: Sequence[Line]) -> list[Pair]:
    return [([line.text(language) for language in LANGUAGES], _BODY) for line in lines]


def _breaths(lines: Sequence[Line]) -> list[list[Line]]:
    """The opening is longer than a page, so it is parted where the narrator rests."""
    breaths: list[list[Line]] = [[]]
    for line in lines:
        breaths[-1].append(line)
        if line.rest > 0.5:
            breaths.append([])
    return [breath for breath in breaths if breath]


def _step(ability: Ability, lines: Sequence[Line]) -> list[Pair]:
    """What is said, with what the moderator does in silence before the eyes close."""
    pairs = _spoken(lines)
    for note, applies in (("print-tap", ability.taps), ("print-once", ability.uses)):
        if applies:
            sleep = next(at for at, line in enumerate(lines) if line.shuts)
            pairs.insert(sleep, (said(note), _NOTE))
    if ability.deed == "drag":
        pairs.insert(0, (said("cli-script-zombie"), _NOTE))
    return pairs


def _house_rules(deck: Deck, rules: HouseRules, cards: Cards) -> list[Pair]:
    matters = {
        "call_spent": any(cards[card].ability.uses for card in deck),
        "hen_repeats": bool(cards.among(deck, "shield")),
        "vanished_is_gone": bool(cards.among(deck, "vanish")),
        "roll_call": rules.brisk,
    }
    return [
        (said(f"print-rule-{name}", value=value), replace(_BODY, size=29))
        for name, value in asdict(rules).items()
        if matters.get(name, True)
    ]


class _Pages:
    """Entries flow down the pages. None is split, and no heading is left at the foot."""

    def __init__(self) -> None:
        self.paper = Paper(f"{both('home-fox')} · {both('print-script')}")
        self._y: float = _MARGIN
        self._page = 1
        self._section = ""
        self._heading_due = False
        self._foot()

    def masthead(self, foxes: int, chickens: int) -> None:
        paper = self.paper
        paper.art("app", QRectF(_MARGIN, _MARGIN, 180, 180))
        width = WIDTH - _MARGIN - _TEXT_LEFT
        y = paper.write(both("home-fox"), _TEXT_LEFT, _MARGIN, width, Style(76, bold=True))
        table = both("print-table", players=foxes + chickens, foxes=foxes, chickens=chickens)
        self._y = paper.write(table, _TEXT_LEFT, y, width, replace(_NOTE, size=34)) + 10

    def heading(self, key: str) -> None:
        self._section, self._heading_due = key, True

    def entry(self, badge: str, art: str, pairs: Sequence[Pair]) -> None:
        paper = self.paper
        heights = [
            max(paper.height_of(text, _COLUMN, style) for text in texts) for texts, style in pairs
        ]
        height = max(sum(heights), _ART if art else 64 if badge else 0) + 2 * _PAD
        # A section that would barely start on this page starts on the next.
        if self._y + height + 400 * self._heading_due > _BOTTOM:
            paper.turn()
            self._page, self._y, self._heading_due = self._page + 1, _MARGIN - 50, True
            self._foot()
        if self._heading_due:
            self._draw_heading()
        y = self._y + _PAD
        paper.write(badge, _MARGIN, self._y + height / 2 - 34, 90, _BADGE)
        if art:
            paper.art(art, QRectF(_MARGIN + 92, self._y + (height - _ART) / 2, _ART, _ART))
        for (texts, style), tall in zip(pairs, heights, strict=True):
            for at, text in enumerate(texts):
                paper.write(text, _TEXT_LEFT + at * (_COLUMN + _GAP), y, _COLUMN, style)
            y += tall
        self._y += height
        paper.rule(_MARGIN, self._y, WIDTH - _MARGIN, self._y)

    def _draw_heading(self) -> None:
        band = QRectF(_MARGIN, self._y + 44, WIDTH - 2 * _MARGIN, 84)
        self.paper.box(band, 18, fill=SHADES.background)
        style = Style(42, bold=True)
        for at, text in enumerate(said(self._section)):
            x = _TEXT_LEFT + at * (_COLUMN + _GAP)
            self.paper.write(text, x, band.top() + 10, _COLUMN, style)
        self._y, self._heading_due = band.bottom() + 4, False

    def _foot(self) -> None:
        style = replace(_NOTE, size=25, align=Qt.AlignmentFlag.AlignHCenter)
        self.paper.write(f"Nightcall · {self._page}", 0, HEIGHT - 150, WIDTH, style)
