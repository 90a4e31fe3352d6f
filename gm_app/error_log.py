"""The log of errors that nobody expected."""

import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from . import __version__
from .folders import data_folder

_LARGEST_LOG = 1024 * 1024


def log(error: BaseException) -> Path | None:
    """Add an error to the log, and return the log's path if it could be written."""
    stamp = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Nightcall {__version__} on {sys.platform}"
    entry = f"{stamp}\n{''.join(traceback.format_exception(error))}\n"
    if sys.stderr:
        with suppress(OSError):
            sys.stderr.write(entry)
    path = data_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_name("errors.old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(entry)
    except OSError:
        return None
    return path
