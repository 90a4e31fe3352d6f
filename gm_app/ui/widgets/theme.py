"""Colours, type and zoom. Screens are built anew when any of them changes."""

import re
from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from ...folders import RESOURCES

# Asked for by name: the fallback for Chinese is the Japanese face.
FAMILIES = ["Noto Sans CJK TC", "PingFang TC", "Microsoft JhengHei"]
# What a 1366×768 laptop at 125% leaves between its title bar and its task bar.
SMALLEST = 1024, 540


# Hashed by identity, since every kept bitmap has the theme in its key.
@dataclass(frozen=True, eq=False)
class Colours:
    background: str
    panel: str
    raised: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    accent_hover: str
    # The accent, for thin type on a raised surface.
    chosen: str
    on_accent: str
    fox: str
    chicken: str
    danger: str
    good: str
    magic: str


THEMES = {
    "dark": Colours(
        background="#191412",
        panel="#241c19",
        raised="#332823",
        line="#463730",
        text="#f6ead9",
        muted="#b8a591",
        faint="#7c6a5c",
        accent="#f2b04e",
        accent_hover="#ffc56c",
        chosen="#f2b04e",
        on_accent="#241505",
        fox="#ee7d3d",
        chicken="#e9d9a8",
        danger="#f2705f",
        good="#58b8a8",
        magic="#b39ae3",
    ),
    "light": Colours(
        background="#f5ecdd",
        panel="#fffaf1",
        raised="#ede0cb",
        line="#d9c7ab",
        text="#2e2119",
        muted="#6b5847",
        faint="#a08d78",
        accent="#b8650a",
        accent_hover="#cf7712",
        chosen="#6e3800",
        on_accent="#fffaf1",
        fox="#c4501a",
        chicken="#8a7326",
        danger="#bd3324",
        good="#1c7d6e",
        magic="#6d4bb3",
    ),
}

_name = "dark"
_zoom = 1.0


def colours() -> Colours:
    return THEMES[_name]


def px(size: float) -> int:
    """A size drawn up for 1280×720, at the window's present zoom."""
    return round(size * _zoom)


def font(pixels: float, *, bold: bool = False) -> QFont:
    """For painting; the size is taken as it is, without the zoom."""
    face = QFont(FAMILIES)
    face.setPixelSize(max(1, round(pixels)))
    face.setBold(bold)
    return face


def faded(colour: str, opacity: float) -> QColor:
    shade = QColor(colour)
    shade.setAlphaF(opacity)
    return shade


def zoom_for(width: int, height: int) -> float:
    """In quarters, so that dragging the window's edge seldom rebuilds the screen."""
    if width < 1180 or height < 640:
        return 0.84
    return max(1.0, int(min(width / 1280, height / 660) * 4) / 4)


def apply(name: str, zoom: float = 1.0) -> bool:
    """Dress the application, and say whether that changed anything."""
    global _name, _zoom
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    name = name if name in THEMES else "dark"
    if (name, zoom) == (_name, _zoom) and app.styleSheet():
        return False
    _name, _zoom = name, zoom
    if not app.styleSheet():
        app.setFont(font(15))
    app.setPalette(_palette(colours()))
    template = Template((RESOURCES / "theme.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(asdict(colours()), marks=(RESOURCES / "art/marks").as_posix())
    app.setStyleSheet(re.sub(r"(?<=[ -])(\d+)px", lambda size: f"{px(int(size[1]))}px", sheet))
    return True


def _palette(shades: Colours) -> QPalette:
    palette = QPalette(QColor(shades.raised), QColor(shades.panel))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.Text, role.WindowText, role.ButtonText), shades.text),
        ((role.Base,), shades.background),
        ((role.PlaceholderText,), shades.faint),
        ((role.Highlight,), shades.accent),
        ((role.HighlightedText,), shades.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
