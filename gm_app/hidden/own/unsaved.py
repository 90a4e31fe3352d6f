"""What was typed in the card editor and not saved. It is there again when the editor next opens."""

from contextlib import suppress

import msgspec

from engine.hidden.setup import OwnCard

from ...storage.library import Library, LibraryError
from .workshop import Workshop


class _Edit(msgspec.Struct):
    original: OwnCard
    edited: OwnCard


def as_left(library: Library, workshop: Workshop, original: OwnCard) -> OwnCard:
    """The card with its unsaved changes. Those to another card that had its id do not count."""
    with suppress(LibraryError):
        edit = library.kept(_shelf(workshop), original.id, _Edit)
        if edit and edit.original == original:
            return edit.edited
    return original


def remember(library: Library, workshop: Workshop, original: OwnCard, edited: OwnCard) -> None:
    with suppress(LibraryError):
        library.keep(
            _shelf(workshop), original.id, None if edited == original else _Edit(original, edited)
        )


def forget(library: Library, workshop: Workshop, original: OwnCard) -> None:
    with suppress(LibraryError):
        library.forget(_shelf(workshop), original.id)


def _shelf(workshop: Workshop) -> str:
    return f"unsaved-{workshop.shelf}"
