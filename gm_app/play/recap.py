"""What every recap shares: the best player (MVP), and its chapters on a phone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from ..storage.library import Library
from ..storage.saved import SavedGame
from ..text.words import tr
from .digest import Digest
from .kind import Chapter
from .page import Item, texts
from .registry import game_kind


def setup_of(saved: SavedGame) -> Any:
    return msgspec.convert(msgspec.to_builtins(saved.setup), game_kind(saved.game).setup_type)


def digest_of(saved: SavedGame) -> Digest:
    return game_kind(saved.game).digest(setup_of(saved), saved.events())


def retold(saved: SavedGame) -> list[Chapter]:
    """The chapters of a finished game. The last names its best player."""
    chapters = game_kind(saved.game).retell(setup_of(saved), saved.events())
    if saved.best is not None:
        best = tr("recap-best-is", player=digest_of(saved).portraits[saved.best].label)
        chapters[-1] = replace(chapters[-1], told=(*chapters[-1].told, best))
    return chapters


def name_the_best(library: Library, saved: SavedGame, best: int | None) -> None:
    """It may raise `LibraryError`, and then waits to be saved like any move."""
    saved.best = best
    # Later than the save in any backup, which a restore goes by, but still in its own evening.
    saved.updated += 0.001
    library.save(saved, len(saved.steps))


def as_items(chapters: Iterable[Chapter]) -> Sequence[Item]:
    items = []
    for chapter in chapters:
        items += texts("heading", chapter.title)
        for part in chapter.told:
            items += texts("news", part) if isinstance(part, str) else [part.as_item()]
    return items
