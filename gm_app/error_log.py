"""The log of errors that nobody expected."""

import sys
import time
import traceback
from contextlib import closing, suppress
from logging import LogRecord, makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path

from . import __version__
from .folders import data_folder

_LARGEST_LOG = 1024 * 1024


class _Log(RotatingFileHandler):
    def handleError(self, record: LogRecord) -> None:
        """Raise what the write raised, so that nobody is sent to a log that lacks the error."""
        raise


def log(error: BaseException) -> Path | None:
    """Add an error to the log, and return the log's path if it could be written."""
    stamp = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Nightcall {__version__} on {sys.platform}"
    entry = f"{stamp}\n{''.join(traceback.format_exception(error))}"
    if sys.stderr:
        with suppress(OSError):
            print(entry, file=sys.stderr)
    path = data_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = _Log(path, maxBytes=_LARGEST_LOG, backupCount=1, encoding="utf-8", errors="replace")
        with closing(file):
            file.emit(makeLogRecord({"msg": entry}))
    except OSError:
        return None
    return path
