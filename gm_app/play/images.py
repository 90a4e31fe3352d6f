"""A picture that a card holds, which may have come from anybody."""

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImage, QImageReader

from ..folders import PLAIN_PICTURE

# In pixels.
WIDEST = 1024


def decoded(url: str) -> QImage:
    """Null unless it is the kind of image that it claims to be, and is not too large."""
    kind, _, data = url.removeprefix("data:image/").partition(";base64,")
    file = QBuffer()
    file.setData(QByteArray.fromBase64(data.encode()))
    reader = QImageReader(file, kind.encode())
    reader.setAutoDetectImageFormat(False)
    size = reader.size()
    return reader.read() if 0 < max(size.width(), size.height()) <= WIDEST else QImage()


def is_damaged(picture: str) -> bool:
    return picture.startswith("data:") and decoded(picture).isNull()


def safe_picture(picture: str) -> str:
    """A data URL that is safe to show, or the name of our own art."""
    return PLAIN_PICTURE if is_damaged(picture) else picture
