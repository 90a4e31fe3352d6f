"""From the bytes of a roster to its text, in the encodings that people's programs save."""

import codecs
import re
from contextlib import suppress

from .words import tr

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")
_WESTERN = re.compile(r"[\x00-\x7f\xa0À-ÿŠšŽžŒœ‘’“”–—•·…€£]*")


class RosterError(Exception):
    """Its `str()` says, in the interface language, what is wrong and how to put it right."""

    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__(tr(f"roster-{cause}", **facts))
        self.cause = cause


def is_binary(text: str) -> bool:
    return _CONTROLS.search(text) is not None


def decoded(data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise RosterError("document")
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError:
                raise RosterError("encoding") from None
    if b"\0" in data:
        return _unmarked_utf16(data)
    # Old Windows programs end a file with Ctrl+Z.
    data = data.removesuffix(b"\x1a")
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    if text := _big5(data) or _western(data):
        return text
    raise RosterError("binary" if re.search(rb"[\x01-\x08\x0e-\x1f]", data) else "encoding")


def _unmarked_utf16(data: bytes) -> str:
    """Only the right byte order yields the line ends and commas that part the names."""
    readings = []
    for encoding in ("utf-16-le", "utf-16-be"):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if not is_binary(text) and (breaks := len(re.findall("[\r\n,;，、]", text))):
                readings.append((breaks, text))
    if not readings:
        raise RosterError("binary")
    return max(readings)[1]


def _big5(data: bytes) -> str:
    """Big5 also decodes Renée and most Simplified Chinese, but into characters nobody uses."""
    for encoding in ("cp950", "big5hkscs"):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            pairs = re.findall(rb"[\x81-\xfe].", data, re.DOTALL)
            everyday = sum(b"\xa1\x40" <= pair <= b"\xc6\x7e" for pair in pairs)
            # Two in five Big5 characters end in a low byte. None in GB2312 does.
            simplified = len(set(pairs)) >= 16 and all(pair[1] >= 0xA1 for pair in pairs)
            if everyday >= 0.7 * len(pairs) and not simplified:
                return text
    return ""


def _western(data: bytes) -> str:
    """Excel's plain CSV on a Western Windows: a few accents among Latin letters."""
    text = data.decode("cp1252", "replace")
    sparse = not re.search(rb"[\x80-\xff]{3}", data)
    return text if sparse and _WESTERN.fullmatch(text) else ""
