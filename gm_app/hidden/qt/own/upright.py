"""Turning a PNG or WebP picture as its EXIF says. Qt does that only for a JPEG."""

import struct
from collections.abc import Iterator

from PySide6.QtGui import QImage, QTransform

_ORIENTATION_TAG = 0x112
# By orientation: where x goes, and where y goes.
_TURNS = {
    2: (-1, 0, 0, 1),
    3: (-1, 0, 0, -1),
    4: (1, 0, 0, -1),
    5: (0, 1, 1, 0),
    6: (0, 1, -1, 0),
    7: (0, -1, -1, 0),
    8: (0, -1, 1, 0),
}


def upright(image: QImage, file: bytes) -> QImage:
    """It stays as it is if the file's EXIF is missing or damaged."""
    try:
        exif = next((body for name, body in _chunks(file) if name.lower() == b"exif"), b"")
        turn = _TURNS.get(_orientation(exif.removeprefix(b"Exif\0\0")))
    except struct.error:
        return image
    return image.transformed(QTransform(*turn, 0, 0)) if turn else image


def _chunks(file: bytes) -> Iterator[tuple[bytes, bytes]]:
    png = file.startswith(b"\x89PNG")
    if not (png or file.startswith(b"RIFF")):
        return
    at = 8 if png else 12
    while at < len(file):
        if png:
            size, name = struct.unpack_from(">I4s", file, at)
        else:
            name, size = struct.unpack_from("<4sI", file, at)
        yield name, file[at + 8 : at + 8 + size]
        # A checksum follows a PNG's chunk, and a WebP's is padded to an even length.
        at += 8 + size + (4 if png else size % 2)


def _orientation(exif: bytes) -> int:
    order = "<" if exif.startswith(b"II") else ">"
    (directory,) = struct.unpack_from(f"{order}I", exif, 4)
    (entries,) = struct.unpack_from(f"{order}H", exif, directory)
    for at in range(entries):
        tag, _, _, value = struct.unpack_from(f"{order}HHIH", exif, directory + 2 + 12 * at)
        if tag == _ORIENTATION_TAG:
            return int(value)
    return 1
