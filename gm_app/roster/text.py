"""From the bytes of a roster to its text, in the encodings that people's programs save."""

import codecs
import re
from contextlib import suppress

from ..text.words import tr

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")
_PAIR = re.compile(rb"[\x81-\xfe].", re.DOTALL)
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
    if not _is_broken_utf8(data) and (text := _western(data) or _big5(data)):
        return text
    raise RosterError("binary" if re.search(rb"[\x01-\x08\x0e-\x1f]", data) else "encoding")


def _unmarked_utf16(data: bytes) -> str:
    """Only the right byte order yields the line ends and commas that part the names."""
    readings = []
    for encoding in ("utf-16-le", "utf-16-be"):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            breaks = len(re.findall("[\r\n,;，、]", text))
            # A stray NUL in one-byte text leaves most of its line ends unexplained.
            if not is_binary(text) and 2 * breaks > data.count(b"\n"):
                readings.append((breaks, text))
    if not readings:
        raise RosterError("binary")
    return max(readings)[1]


def _is_broken_utf8(data: bytes) -> bool:
    whole = len(re.findall(rb"[\xe4-\xe9][\x80-\xbf]{2}", data))
    return 3 * whole > 0.6 * len(re.findall(rb"[\x80-\xff]", data))


def _western(data: bytes) -> str:
    """Excel's plain CSV on a Western Windows. Big5 would take the "ée" of Renée for a character."""
    text = data.decode("cp1252", "replace")
    accented = [word for word in re.findall(r"\w+", text) if not word.isascii()]
    latin = all(2 * sum(map(str.isascii, word)) > len(word) for word in accented)
    return text if latin and _WESTERN.fullmatch(text) and not _is_everyday_big5(data) else ""


def _big5(data: bytes) -> str:
    """Simplified Chinese decodes as Big5 too, but into nonsense."""
    pairs = set(_PAIR.findall(data))
    # Two in five Big5 characters end in a low byte. None in GB2312 does.
    if all(pair[1] >= 0xA1 for pair in pairs) and (len(pairs) > 11 or not _is_everyday_big5(data)):
        return ""
    # The second is for the Hong Kong supplement, and would accept much else besides.
    for encoding in ("cp950", "big5hkscs") if _is_everyday_big5(data) else ("cp950",):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    return ""


def _is_everyday_big5(data: bytes) -> bool:
    pairs = _PAIR.findall(data)
    return sum(b"\xa1\x40" <= pair <= b"\xc6\x7e" for pair in pairs) > 0.7 * len(pairs)
