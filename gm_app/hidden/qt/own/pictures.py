"""A picture file, made small enough to live inside a card."""

from base64 import b64encode
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter

from engine.hidden.setup import LONGEST_PICTURE

from ....play.labelled import FileRefused, read
from ....ui.widgets.paint import around
from .upright import upright

MEGABYTES, MEGAPIXELS = 30, 50
# An SVG is left out, since it can name other files.
_KINDS = (b"png", b"jpeg", b"webp", b"gif", b"bmp")
# At the last of these even pure noise fits in a card.
_SIDES = (256, 192, 128)


def picture_in(path: Path) -> str:
    """A data URL, with none of the file's metadata. Raises `FileRefused`."""
    image = _opened(path)
    alpha = image.scaled(64, 64).convertToFormat(QImage.Format.Format_Alpha8)
    cut_out = image.hasAlphaChannel() and min(bytes(alpha.constBits())) < 255
    urls = (_as_url(image, side, cut_out=cut_out) for side in _SIDES)
    return next(url for url in urls if len(url) <= LONGEST_PICTURE)


def _opened(path: Path) -> QImage:
    file, data = QBuffer(), read(path, MEGABYTES * 2**20)
    file.setData(data)
    reader = QImageReader(file)
    reader.setAutoTransform(True)
    size = reader.size() if reader.format().data() in _KINDS else QSize()
    if file.size() > MEGABYTES * 2**20 or size.width() * size.height() > MEGAPIXELS * 2**20:
        limits = {"megabytes": MEGABYTES, "megapixels": MEGAPIXELS}
        raise FileRefused("picture-too-large", name=path.name, **limits)
    if size.isEmpty() or (image := reader.read()).isNull():
        raise FileRefused("not-a-picture", name=path.name)
    if image.colorSpace().isValid():
        # The card keeps no colour profile, and a screen takes it for sRGB.
        usual = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
        converted = image.convertedToColorSpace(usual, QImage.Format.Format_ARGB32)
        image = image if converted.isNull() else converted
    return upright(image, data)


def _as_url(image: QImage, side: int, *, cut_out: bool) -> str:
    """All of a drawing with no background, and the middle of a photograph."""
    if not cut_out:
        short = min(image.width(), image.height())
        image = image.copy(around(QRectF(image.rect()).center(), short, short).toRect())
    fit = Qt.AspectRatioMode.KeepAspectRatio
    image = image.scaled(side, side, fit, Qt.TransformationMode.SmoothTransformation)
    square = QImage(side, side, QImage.Format.Format_ARGB32)
    square.fill(0)
    with QPainter(square) as painter:
        painter.drawImage(around(QPointF(side / 2, side / 2), image.width(), image.height()), image)
    kind, file = "png" if cut_out else "jpeg", QBuffer()
    writer = QImageWriter(file, kind.encode())
    writer.setQuality(-1 if cut_out else 85)
    writer.write(square)
    return f"data:image/{kind};base64,{b64encode(file.data().data()).decode()}"
