"""Writing a file whole or not at all."""

import errno
import os
from pathlib import Path

from PySide6.QtCore import QSaveFile


def write_whole(path: Path, data: bytes) -> None:
    """A file that was there keeps its permissions. Raises OSError, and leaves it as it was."""
    file = QSaveFile(str(path))
    # Unbuffered, so that a full disk fails the write itself.
    if file.open(QSaveFile.OpenModeFlag.WriteOnly | QSaveFile.OpenModeFlag.Unbuffered):
        # A write that is cut short is no error to Qt. Writing the rest is, and stops the commit.
        while data and (written := file.write(data)) >= 0:
            data = data[written:]
        if file.commit():
            return
    raise OSError(_error_number(file, path), file.errorString(), str(path))


def _error_number(file: QSaveFile, path: Path) -> int:
    """Qt gives none, and our messages go by it."""
    if file.error() == QSaveFile.FileError.ResourceError:
        return errno.ENOSPC
    if any(os.access(at, os.F_OK) and not os.access(at, os.W_OK) for at in (path, path.parent)):
        return errno.EACCES
    return errno.EIO
