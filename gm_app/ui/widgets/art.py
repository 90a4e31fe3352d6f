"""Our SVG art and the table's own pictures, drawn once for each size and colour."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QIcon,
    QImage,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from ...folders import RESOURCES
from ...play.images import decoded, safe_picture
from .paint import Bitmaps, around
from .theme import colours, px

_kept = Bitmaps(400)


def pixmap(name: str, width: int, height: int, colour: str = "") -> QPixmap:
    """`name` is a path under resources/art, such as "cards/fox", or a data URL.

    `colour` inks a line icon.
    """
    return _kept.get(QRectF(0, 0, width, height), 1, paint, name, colour)


def paint(painter: QPainter, area: QRectF, name: str, colour: str = "") -> None:
    """As `draw`, with no bitmap in between."""
    name = safe_picture(name)
    if name.startswith("data:"):
        _paint_image(painter, area, decoded(name))
    else:
        source = (RESOURCES / "art" / f"{name}.svg").read_bytes()
        QSvgRenderer(source.replace(b"currentColor", colour.encode())).render(painter, area)


def _paint_image(painter: QPainter, area: QRectF, image: QImage) -> None:
    """A photograph is cut round. A drawing with no background keeps its own outline."""
    size = image.size().toSizeF().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
    place, outline = around(area.center(), size.width(), size.height()), QPainterPath()
    outline.addRect(place) if image.hasAlphaChannel() else outline.addEllipse(place)
    pixels = painter.deviceTransform().mapRect(place).size().toSize()
    image = image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
    painter.save()
    painter.translate(place.topLeft())
    painter.fillPath(outline.translated(-place.topLeft()), QBrush(image))
    painter.restore()


def draw(painter: QPainter, name: str, area: QRectF, colour: str = "") -> None:
    """Paint art sharply, whatever the painter's scale and the screen's density."""
    shown = painter.deviceTransform().mapRect(area)
    picture = pixmap(name, max(1, round(shown.width())), max(1, round(shown.height())), colour)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(area, picture, QRectF(picture.rect()))


def square(centre: QPointF, radius: float) -> QRectF:
    return around(centre, 2 * radius, 2 * radius)


def icon(name: str, colour: str = "") -> QIcon:
    return _icon(name, px(22) * 2, colour or colours().text, colours().faint) if name else QIcon()


@lru_cache(maxsize=200)
def _icon(name: str, size: int, colour: str, disabled: str) -> QIcon:
    made = QIcon(pixmap(f"icons/{name}", size, size, colour))
    made.addPixmap(pixmap(f"icons/{name}", size, size, disabled), QIcon.Mode.Disabled)
    return made


class Picture(QWidget):
    """A piece of art at a fixed size, given for 1280×720."""

    def __init__(self, name: str, width: int, height: int = 0, colour: str = "") -> None:
        super().__init__()
        self.name = name
        self._colour = colour or colours().text
        self.setFixedSize(px(width), px(height or width))

    def show_art(self, name: str) -> None:
        if name != self.name:
            self.name = name
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw(painter, self.name, QRectF(self.rect()), self._colour)
