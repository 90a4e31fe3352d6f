"""The app's icon in each system's format, from its drawing."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

# The largest that macOS shows.
_SIZE = 1024
# Twice the size of the picture beside the installer's first and last page, for dense screens.
_PANEL = (328, 628)
_PANEL_ICON = 220
_NIGHT = "#141a2e"


def write_icons(drawing: Path, folder: Path) -> None:
    """Writes nightcall.png, nightcall.ico and nightcall.icns, and the installer's panel.bmp."""
    image = QImage(_SIZE, _SIZE, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(drawing)).render(painter)
    picture = Image.frombytes("RGBA", (_SIZE, _SIZE), bytes(image.constBits()))
    picture.resize((256, 256), Image.Resampling.LANCZOS).save(folder / "nightcall.png")
    picture.save(folder / "nightcall.ico")
    picture.save(folder / "nightcall.icns")

    panel = Image.new("RGB", _PANEL, _NIGHT)
    icon = picture.resize((_PANEL_ICON, _PANEL_ICON), Image.Resampling.LANCZOS)
    panel.paste(icon, ((panel.width - icon.width) // 2, panel.height // 5), icon)
    panel.save(folder / "panel.bmp")
