"""The recap as one tall picture, to post in a chat."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QLinearGradient, QPainter

from ...play.digest import Beat, Passage, Portrait
from ...play.recap import digest_of
from ...play.registry import game_part
from ...play.summaries import game_name
from ...storage.saved import SavedGame
from ...text.words import tr
from ..widgets import art
from ..widgets.art import square
from ..widgets.paint import LEFT, RIGHT, disc, pen, slab, stroke, write
from ..widgets.theme import THEMES, faded, font
from .listing import moment

# It is laid out 720 wide, and comes out 1,080 pixels wide.
_WIDTH, _DENSITY, _MARGIN = 720, 1.5, 28
_INSIDE = _WIDTH - 2 * _MARGIN
# Whatever the window's theme: it is seen elsewhere.
_SHADES = THEMES["dark"]
_NIGHT_SKY = "#201c33"
# The size of a card's name.
_CARD = 16
# A passage: the width of its title, the height of a line, and the sizes of its two kinds of text.
_TITLE, _LINE, _RESULT, _ASIDE = 128, 32, 19, 16
_BEAT_ART, _BEAT_GAP, _SMALLEST_RESULT = 34, 20, 14
# A chat shrinks a very tall picture, so a game with more passages gives each a single line.
_MOST_ROOMY = 16


def recap_picture(saved: SavedGame) -> QImage:
    poster = _Poster(saved)
    # It is painted once on a sliver, to learn its height.
    height = poster.paint_on(_canvas(1))
    poster.paint_on(image := _canvas(height))
    return image


def as_png(image: QImage) -> bytes:
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())


def _canvas(height: float) -> QImage:
    image = QImage(round(_WIDTH * _DENSITY), round(height * _DENSITY), QImage.Format.Format_RGB32)
    image.fill(QColor(_SHADES.background))
    return image


def _width(text: str, size: float, *, bold: bool = True) -> float:
    return math.ceil(QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text))


def _beat_width(beat: Beat, size: int) -> float:
    """With the gap after it."""
    return _width(beat.text, size) + (_BEAT_ART if beat.art else 0) + _BEAT_GAP


def _in_lines(beats: Sequence[Beat], size: int, room: float) -> list[list[Beat]]:
    lines: list[list[Beat]] = []
    left = 0.0
    for beat in beats:
        if _beat_width(beat, size) - _BEAT_GAP > left:
            lines.append([])
            left = room
        lines[-1].append(beat)
        left -= _beat_width(beat, size)
    return lines


def _size_for_two_lines(beats: Sequence[Beat], room: float) -> int:
    sizes = range(_RESULT, _SMALLEST_RESULT, -1)
    fitting = (size for size in sizes if len(_in_lines(beats, size, room)) <= 2)
    return next(fitting, _SMALLEST_RESULT)


def _card_in_lines(name: str, room: float) -> list[str]:
    """A name that would have to shrink too far is broken at the space nearest its middle."""
    spaces = [at for at, letter in enumerate(name) if letter == " "]
    if not spaces or _width(name, _CARD - 2, bold=False) <= room:
        return [name] if name else []
    middle = min(spaces, key=lambda at: abs(2 * at - len(name)))
    return [name[:middle], name[middle + 1 :]]


def _as_many_as_fit(asides: Sequence[str], room: float) -> str:
    line = ""
    for aside in asides:
        longer = f"{line}  ·  {aside}" if line else aside
        if _width(longer, _ASIDE, bold=False) <= room:
            line = longer
    return line


class _Poster:
    """Each part is painted at `_top`, and moves it down."""

    def __init__(self, saved: SavedGame) -> None:
        self._saved, self._digest = saved, digest_of(saved)
        self._paint_art = game_part(saved.game, "table").paint_art
        self._top = 0.0

    def paint_on(self, image: QImage) -> float:
        """Returns the height that it took."""
        digest, best, self._top = self._digest, self._saved.best, 0
        winners = [each for each in digest.portraits if each.won]
        others = [each for each in digest.portraits if not each.won]
        with QPainter(image) as self._painter:
            self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._painter.scale(_DENSITY, _DENSITY)
            self._head()
            if best is not None:
                self._best(digest.portraits[best])
            self._gallery(tr("recap-winners", count=len(winners)), winners)
            self._gallery(tr("recap-others" if winners else "recap-everyone"), others)
            if digest.passages:
                self._heading(tr("recap-course"))
            for passage in digest.passages:
                self._passage(passage)
            self._foot()
        return self._top

    def _strip(self, height: float, gap: float = 0) -> QRectF:
        area = QRectF(_MARGIN, self._top, _INSIDE, height)
        self._top += height + gap
        return area

    def _head(self) -> None:
        painter, digest, saved = self._painter, self._digest, self._saved
        banner = QRectF(0, 0, _WIDTH, _WIDTH / 2)
        art.draw(painter, f"games/{saved.game}", banner)
        dusk = QLinearGradient(0, 250, 0, banner.bottom())
        dusk.setColorAt(0, faded(_SHADES.background, 0))
        dusk.setColorAt(1, QColor(_SHADES.background))
        painter.fillRect(banner, dusk)
        centre = QPointF(_WIDTH / 2, banner.bottom() - 6)
        disc(painter, centre, 66, _SHADES.panel, pen(_SHADES.accent, 4))
        self._paint_art(painter, digest.art, square(centre, 52))
        self._top = centre.y() + 76
        write(painter, self._strip(64), digest.won, 46, _SHADES.accent)
        if digest.why:
            write(painter, self._strip(34), digest.why, 21, _SHADES.text, bold=False)
        about = f"{game_name(saved.game)}  ·  {moment(saved.started, long=True)}"
        write(painter, self._strip(32, 8), about, 17, _SHADES.muted, bold=False)

    def _best(self, best: Portrait) -> None:
        painter, text = self._painter, tr("recap-best-is", player=best.label)
        width = min(_INSIDE, _width(text, 23) + 104)
        self._top += 8
        area = self._strip(60, 4)
        area = QRectF(area.center().x() - width / 2, area.top(), width, area.height())
        slab(painter, area, _SHADES.accent, 30)
        centre = QPointF(area.left() + 30, area.center().y())
        disc(painter, centre, 26, _SHADES.panel)
        self._paint_art(painter, best.art, square(centre, 21))
        write(painter, area.adjusted(66, 0, -24, 0), text, 23, _SHADES.on_accent)

    def _heading(self, text: str) -> None:
        self._top += 14
        area = self._strip(36, 10)
        write(self._painter, area, text, 20, _SHADES.muted)
        clear, middle = _width(text, 20) / 2 + 18, area.center()
        for side, end in ((-1, area.left()), (1, area.right())):
            ends = (middle.x() + side * clear, middle.y()), (end, middle.y())
            stroke(self._painter, pen(_SHADES.line, 1.5), *ends)

    def _gallery(self, title: str, portraits: Sequence[Portrait]) -> None:
        if not portraits:
            return
        self._heading(title)
        everyone = len(self._digest.portraits)
        most = 6 if everyone > 24 else 5 if everyone > 12 or len(portraits) == 5 else 4
        width, radius = (_INSIDE + 8) / most, {4: 44, 5: 34, 6: 28}[most]
        across = math.ceil(len(portraits) / math.ceil(len(portraits) / most))
        for first in range(0, len(portraits), across):
            row = portraits[first : first + across]
            lines = max(len(_card_in_lines(p.card, width - 18)) + bool(p.fate) for p in row)
            strip = self._strip(2 * radius + 52 + 22 * lines, 8)
            left = strip.center().x() - (len(row) * width - 8) / 2
            for at, portrait in enumerate(row):
                tile = QRectF(left + at * width, strip.top(), width - 8, strip.height())
                self._portrait(portrait, tile, radius)

    def _portrait(self, portrait: Portrait, tile: QRectF, radius: float) -> None:
        painter, won = self._painter, portrait.won
        slab(painter, tile, _SHADES.panel, 14, pen(_SHADES.accent, 1.5) if won else None)
        centre = QPointF(tile.center().x(), tile.top() + 12 + radius)
        disc(painter, centre, radius, _SHADES.raised)
        self._paint_art(painter, portrait.art, square(centre, radius * 0.86))
        if portrait.number:
            corner = tile.topLeft() + QPointF(18, 18)
            disc(painter, corner, 13, _SHADES.accent if won else _SHADES.line)
            ink = _SHADES.on_accent if won else _SHADES.text
            write(painter, square(corner, 14), portrait.number, 15, ink)
        line = QRectF(tile.left() + 5, centre.y() + radius + 4, tile.width() - 10, 28)
        write(painter, line, portrait.name, 20, _SHADES.text)
        line = QRectF(line.left(), line.bottom(), line.width(), 22)
        card_ink = _SHADES.accent if won else _SHADES.chicken
        for text in _card_in_lines(portrait.card, line.width()):
            write(painter, line, text, _CARD, card_ink, bold=False)
            line.translate(0, 22)
        write(painter, line, portrait.fate, 14, _SHADES.muted, bold=False)

    def _passage(self, passage: Passage) -> None:
        painter, room = self._painter, _INSIDE - _TITLE - 26
        size = _size_for_two_lines(passage.results, room)
        lines = _in_lines(passage.results, size, room)
        roomy = len(self._digest.passages) <= _MOST_ROOMY
        below = _as_many_as_fit(passage.asides, room) if roomy and len(lines) == 1 else ""
        padding = 8 if roomy else 2
        area = self._strip(_LINE * len(lines) + (24 if below else 0) + 2 * padding, 4)
        slab(painter, area, _NIGHT_SKY if passage.by_night else _SHADES.panel, 12)
        ink = _SHADES.magic if passage.by_night else _SHADES.accent
        title = QRectF(area.left() + 14, area.top() + padding, _TITLE - 10, _LINE)
        if passage.icon:
            icon = square(QPointF(title.left() + 10, title.center().y()), 10)
            art.draw(painter, f"icons/{passage.icon}", icon, ink)
            title.setLeft(title.left() + 28)
        write(painter, title, passage.title, 18, ink, LEFT)
        line = QRectF(area.left() + _TITLE + 14, title.top(), room, _LINE)
        for beats in lines:
            rest = self._beats(beats, size, line)
            line.translate(0, _LINE)
        if below:
            line.setHeight(22)
            write(painter, line, below, _ASIDE, _SHADES.muted, LEFT, bold=False)
        elif beside := _as_many_as_fit(passage.asides, rest.width()):
            write(painter, rest, beside, _ASIDE, _SHADES.muted, RIGHT, bold=False)

    def _beats(self, beats: Sequence[Beat], size: int, line: QRectF) -> QRectF:
        """Returns what is left of the line."""
        rest = QRectF(line)
        for beat in beats:
            words = QRectF(rest)
            if beat.art:
                place = square(QPointF(rest.left() + 14, rest.center().y()), 14)
                self._paint_art(self._painter, beat.art, place)
                words.setLeft(rest.left() + _BEAT_ART)
            write(self._painter, words, beat.text, size, _SHADES.text, LEFT)
            rest.setLeft(rest.left() + _beat_width(beat, size))
        return rest

    def _foot(self) -> None:
        self._top += 16
        area, made = self._strip(32, 22), tr("recap-made")
        left = area.center().x() - (_width(made, 16, bold=False) + 38) / 2
        art.draw(self._painter, "app", QRectF(left, area.top() + 2, 28, 28))
        area.setLeft(left + 38)
        write(self._painter, area, made, 16, _SHADES.muted, LEFT, bold=False)
