"""Gets the model's files from the hub, and takes only those that are exactly what was pinned.

The hub's own library starts a cancelled download again, so a range is asked for here.
"""

import errno
import hashlib
import shutil
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from . import model

_PATIENCE = 30
_DISK = (errno.ENOSPC, errno.EACCES, errno.EROFS, errno.EEXIST, errno.ENOTDIR)


def fetch(hub: str, folder: Path) -> str:
    """Gives "done", or the cause of the failure: "network", "disk", "missing", "damaged"."""
    try:
        for name, pinned in model.FILES.items():
            file, part = folder / name, model.unfinished(folder / name)
            if _is(file, pinned):
                continue
            file.parent.mkdir(parents=True, exist_ok=True)
            file.unlink(missing_ok=True)
            _go_on(f"{hub}/{model.REPOSITORY}/resolve/{model.REVISION}/{name}", part, pinned.size)
            if not _is(part, pinned):
                part.unlink()
                return "damaged"
            part.replace(file)
    except HTTPError:
        return "missing"
    except HTTPException:
        return "network"
    except OSError as error:
        return "disk" if error.errno in _DISK else "network"
    return "done"


def _go_on(address: str, part: Path, size: int) -> None:
    """From where `part` ends. What has come stays there if the connection breaks."""
    had = model.size_of(part)
    if had >= size:
        return
    request = Request(address, headers={"Range": f"bytes={had}-"})
    with urlopen(request, timeout=_PATIENCE) as answer:
        # A server may ignore the range, and send the whole file.
        with part.open("ab" if answer.status == HTTPStatus.PARTIAL_CONTENT else "wb") as file:
            shutil.copyfileobj(answer, file)
        # What it promised, and has not sent.
        if answer.length:
            raise ConnectionError


def _is(file: Path, pinned: model.Pinned) -> bool:
    if model.size_of(file) != pinned.size:
        return False
    with file.open("rb") as contents:
        return hashlib.file_digest(contents, "sha256").hexdigest() == pinned.sha256
