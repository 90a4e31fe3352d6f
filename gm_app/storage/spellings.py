"""Which names the host has said are one person. No game is changed, so they can be parted again."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

import msgspec

from ..text.names import name_key
from .library import Library, LibraryError

_SHELF = "spellings"


class Merge(msgspec.Struct, frozen=True):
    name: str
    into: str


class Spellings:
    """The merges as they were when it was made."""

    def __init__(self, merges: Iterable[Merge] = ()) -> None:
        self._merges = {name_key(merge.name): merge for merge in merges}
        self._resolved = cache(self._resolve)

    def person(self, name: str) -> str:
        """What all of one person's names have in common. It is empty for a seat with no name."""
        return self._resolved(name)[0]

    def merged_into(self, name: str) -> str:
        """The name that stands for this one, which may be itself."""
        return self._resolved(name)[1]

    def others(self, name: str) -> list[str]:
        """The spellings that were merged into this person."""
        merged = (merge.name for merge in self._merges.values())
        return sorted(each for each in merged if self.person(each) == self.person(name))

    def _resolve(self, name: str) -> tuple[str, str]:
        passed: list[str] = []
        while (key := name_key(name)) in self._merges:
            # Only a mended library can hold a circle. Any one of its names will do for all.
            if key in passed:
                key = min(passed[passed.index(key) :])
                return key, self._merges[key].name
            passed.append(key)
            name = self._merges[key].into
        return key, name


def kept_spellings(library: Library) -> Spellings:
    """A merge that cannot be read hides no other."""
    merges = []
    for key in library.names(_SHELF):
        with suppress(LibraryError):
            merges.append(library.kept(_SHELF, key, Merge))
    return Spellings(filter(None, merges))


def merge(library: Library, name: str, into: str) -> None:
    library.keep(_SHELF, name_key(name), Merge(name, into))


def part(library: Library, name: str) -> None:
    library.forget(_SHELF, name_key(name))
