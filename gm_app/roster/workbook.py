"""Workbooks, read in a worker: a few cells far apart can ask for more memory than there is."""

import io
import re
import sys
import zipfile
from contextlib import closing
from pathlib import Path
from typing import Any

from ..workers import Worker, WorkerFailed, serve
from .cells import quoted
from .limits import MOST_CELLS, MOST_LINES, MOST_UNPACKED
from .reading import RosterError

_ZIP = b"PK\x03\x04"
SIGNATURES = (_ZIP, b"\xd0\xcf\x11\xe0")
_PATIENCE = 10
_MOST_MEMORY = 2**30


def sheets_of(path: Path) -> dict[str, str]:
    """Those that are neither hidden nor empty, by name, as text with tabs."""
    try:
        with closing(Worker("--workbook-worker")) as worker:
            answer: dict[str, str] | str = worker.ask(str(path.absolute()), _PATIENCE)
    except WorkerFailed:
        raise RosterError("workbook") from None
    if isinstance(answer, str):
        raise RosterError(answer, lines=MOST_LINES, megabytes=MOST_UNPACKED // 2**20)
    return answer


def main() -> int:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    return serve(_read)


def _read(path: str) -> dict[str, str] | str:
    """Or the cause of the refusal."""
    import python_calamine as calamine

    found = {}
    try:
        data = Path(path).read_bytes()
        if data.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
                    return "unpacked"
                data = _repacked(archive)
        # Given a file, it goes by the contents and not by the name's ending.
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            shown = about.visible == calamine.SheetVisibleEnum.Visible
            if shown and about.typ == calamine.SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name)
                if sheet.height > MOST_LINES or sheet.height * sheet.width > MOST_CELLS:
                    return "too-long"
                lines = ["\t".join(map(_text, row)) for row in sheet.to_python()]
                if sheet.start and "".join(lines).strip():
                    found[about.name] = "\n" * sheet.start[0] + "\n".join(lines)
    except calamine.PasswordError:
        return "password"
    except (calamine.CalamineError, zipfile.BadZipFile):
        return "workbook"
    return found


def _repacked(archive: zipfile.ZipFile) -> bytes:
    """calamine refuses an archive in which an entry's two timestamps differ, though it is valid."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as copy:
        for member in archive.infolist():
            with archive.open(member) as file:
                copy.writestr(member.filename, file.read(member.file_size))
    return packed.getvalue()


def _text(value: Any) -> str:
    whole = isinstance(value, float) and value.is_integer()
    text = re.sub(r"[\x00-\x1f\x85\u2028\u2029]+", " ", str(int(value) if whole else value))
    return quoted(text) if re.search('[,;"]', text) else text
