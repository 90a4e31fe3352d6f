"""The files that a phone loads. They are the same for everybody."""

import gzip
import re
from html import escape

from ..folders import RESOURCES
from ..text.words import LANGUAGES, tr, tr_in

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "Nightcall",
}
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
_FOLDERS = ("cards", "farm", "werewolf", "squid", "icons", "gestures", "box")
_ART = ("app.svg", "cover.svg", *(f"{folder}/*.svg" for folder in _FOLDERS))
_OWN_WORDS = (
    *("wifi-lost", "wifi-astray", "wifi-moved", "wifi-here-instead", "wifi-old-link"),
    *("wifi-off", "wifi-changed", "wifi-sending", "wifi-no-reply", "wifi-press-and-hold"),
    *("phone-covered", "phone-lift", "phone-too-soon"),
)


class File:
    def __init__(self, body: bytes, content_type: str) -> None:
        self.body, self.type = body, content_type
        self.gzipped = gzip.compress(body, compresslevel=6)


def site() -> dict[str, File]:
    """By path."""
    files = {
        f"/{path.name}": File(path.read_bytes(), _TYPES[path.suffix])
        for path in (RESOURCES / "phone").iterdir()
        if path.suffix in _TYPES
    }
    index = files.pop("/index.html").body.decode().replace("<!-- art -->", _art())
    index = re.sub(r"<!-- (wifi-[\w-]+) -->", lambda found: _in_both(found[1]), index)
    icon = File((RESOURCES / "art/app.svg").read_bytes(), "image/svg+xml")
    return {"/": File(index.encode(), "text/html"), "/icon.svg": icon, **files}


def own_words() -> dict[str, str]:
    """Whatever the page says by itself."""
    return {key.partition("-")[2]: tr(key) for key in _OWN_WORDS}


def _in_both(key: str) -> str:
    return "".join(f'<p lang="{each}">{escape(tr_in(each, key))}</p>' for each in LANGUAGES)


def _art() -> str:
    """All of it goes in the page, so that no request tells which card a phone shows."""
    symbols = []
    for path in sorted(each for pattern in _ART for each in (RESOURCES / "art").glob(pattern)):
        name = path.relative_to(RESOURCES / "art").with_suffix("").as_posix().replace("/", "-")
        drawing = re.sub(r">\s+<", "><", path.read_text(encoding="utf-8").strip())
        drawing = re.sub(r'^<svg xmlns="[^"]*"', f'<symbol id="art-{name}"', drawing)
        symbols.append(drawing.removesuffix("</svg>") + "</symbol>")
    return "".join(symbols)
