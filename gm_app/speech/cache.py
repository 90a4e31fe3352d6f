"""Rendered speech on the disk, up to a size."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

LIMIT = 50_000_000


class Cache:
    def __init__(self, folder: Path, limit: int = LIMIT) -> None:
        self._folder = folder
        self._limit = limit

    def find(self, key: str) -> Path | None:
        path = self._folder / f"{key}.wav"
        with suppress(OSError):
            # The date says when it was last wanted.
            os.utime(path)
        return path if os.access(path, os.R_OK) else None

    def draft(self) -> Path:
        """A new file to write into. Half a rendering is never found."""
        self._folder.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(".wav", "draft-", self._folder)
        os.close(handle)
        return Path(name).resolve()

    def keep(self, key: str, draft: Path) -> Path:
        """File a finished draft, and make room by dropping what was wanted longest ago."""
        path = draft.replace(self._folder / f"{key}.wav")
        with suppress(OSError):
            others = [(file.stat(), file) for file in self._folder.glob("*.wav") if file != path]
            size = path.stat().st_size
            for facts, file in sorted(others, key=lambda other: -other[0].st_mtime_ns):
                size += facts.st_size
                if size > self._limit:
                    file.unlink()
        return path
