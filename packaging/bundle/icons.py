"""The app's icon in each system's format, from its drawing."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

# The largest that macOS shows.
_SIZE = 1024


def write_icons(drawing: Path, folder: Path) -> None:
    """Writes nightcall.png, nightcall.ico and nightcall.icns."""
    image = QImage(_SIZE, _SIZE, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(drawing)).render(painter)
    picture = Image.frombytes("RGBA", (_SIZE, _SIZE), bytes(image.constBits()))
    picture.resize((256, 256), Image.Resampling.LANCZOS).save(folder / "nightcall.png")
    picture.save(folder / "nightcall.ico")
    picture.save(folder / "nightcall.icns")
