"""One group of settings: a frozen struct with defaults, kept in the library."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

import msgspec

from .library import Library, LibraryError

S = TypeVar("S", bound=msgspec.Struct)


class Settings(Generic[S]):
    """A setting that cannot be read or stored never stops a game."""

    def __init__(self, library: Library, name: str, kind: type[S]) -> None:
        self._library = library
        self._name = name
        self._watchers: list[Callable[[], object]] = []
        self.now: S = kind()
        self.reload()

    def change(self, **fields: object) -> None:
        self.now = msgspec.structs.replace(self.now, **fields)
        with suppress(LibraryError):
            self._library.keep("settings", self._name, self.now)
        for watcher in self._watchers:
            watcher()

    def reload(self) -> None:
        """Take what the library holds, as after a restore."""
        with suppress(LibraryError):
            self.now = self._library.kept("settings", self._name, type(self.now)) or self.now
        for watcher in self._watchers:
            watcher()

    def watch(self, watcher: Callable[[], object]) -> None:
        self._watchers.append(watcher)
