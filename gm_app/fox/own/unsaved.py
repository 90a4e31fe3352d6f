"""What was typed in the card editor and not saved. It is there again when the editor next opens."""

from contextlib import suppress

import msgspec

from engine.hidden.setup import OwnCard

from ...storage.library import Library, LibraryError

_SHELF = "unsaved-cards"


class _Edit(msgspec.Struct):
    original: OwnCard
    edited: OwnCard


def as_left(library: Library, original: OwnCard) -> OwnCard:
    """The card with its unsaved changes. Those to another card that had its id do not count."""
    with suppress(LibraryError):
        edit = library.kept(_SHELF, original.id, _Edit)
        if edit and edit.original == original:
            return edit.edited
    return original


def remember(library: Library, original: OwnCard, edited: OwnCard) -> None:
    with suppress(LibraryError):
        library.keep(_SHELF, original.id, None if edited == original else _Edit(original, edited))


def forget(library: Library, original: OwnCard) -> None:
    with suppress(LibraryError):
        library.forget(_SHELF, original.id)
