"""The own cards in the library. One from elsewhere replaces none unless the host says so."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count

from engine.hidden.own_cards import RESERVED
from engine.hidden.roles import PACK
from engine.hidden.setup import LONGEST_ID, LONGEST_NAME, OwnCard
from engine.questions import Refused

from ...storage.library import Library, LibraryError
from ...text.names import name_key
from ...text.words import LANGUAGES
from ..card_book import CardBook
from .workshop import Workshop

MOST_KEPT = 100


def kept_cards(library: Library, workshop: Workshop) -> tuple[OwnCard, ...]:
    """One that cannot be read hides no other."""
    cards = []
    with suppress(LibraryError):
        for name in library.names(workshop.shelf):
            with suppress(LibraryError, Refused):
                if (card := library.kept(workshop.shelf, name, OwnCard)) and card.id == name:
                    workshop.rules.check_all([card], workshop.printed)
                    cards.append(card)
    return tuple(cards)


def taken_name(card: OwnCard, others: Sequence[OwnCard], workshop: Workshop) -> str:
    """A name of its that would wake another card too, if there is one."""
    book, printed = CardBook(workshop.faces), workshop.printed
    called = (PACK, *printed.other_groups, *printed)
    names = [book.name(role, each) for role in called for each in LANGUAGES]
    names += [name for other in others for name in other.name.values()]
    taken = set(map(name_key, names))
    return next((name for name in card.name.values() if name_key(name) in taken), "")


def free_id(wanted: str, others: Sequence[OwnCard], workshop: Workshop) -> str:
    """As near to a name or an id as can be."""
    printed = workshop.printed
    taken = {*printed, *printed.other_groups, *RESERVED, *(other.id for other in others)}
    stem = "_".join(re.findall("[a-z][a-z0-9]*|(?<=_)[0-9]+", wanted.lower()))[: LONGEST_ID - 4]
    ids = (f"{stem or 'card'}_{number}" if number > 1 else stem for number in count(1))
    return next(each for each in ids if each and each not in taken)


def placed(card: OwnCard, among: Sequence[OwnCard], workshop: Workshop) -> OwnCard:
    """The one of these that it is already, or else itself, with a number if its name is taken."""
    for number in count(1):
        end = f" {number}" if number > 1 else ""
        names = {each: name[: LONGEST_NAME - len(end)] + end for each, name in card.name.items()}
        named = replace(card, name=names)
        if same := next((each for each in among if replace(each, id=card.id) == named), None):
            return same
        if not taken_name(named, among, workshop):
            break
    return replace(named, id=free_id(card.id, among, workshop))


@dataclass
class Intake:
    """`renamed` are among the `added`."""

    added: list[OwnCard] = field(default_factory=list)
    renamed: list[OwnCard] = field(default_factory=list)


def intake(cards: Sequence[OwnCard], among: Sequence[OwnCard], workshop: Workshop) -> Intake:
    """What a set would add to these cards. Raises `Refused` if there is no room for all of it."""
    taken = Intake()
    for card in cards:
        known = (*among, *taken.added)
        if (new := placed(card, known, workshop)) not in known:
            taken.added.append(new)
            if new.name != card.name:
                taken.renamed.append(new)
    check_room(len(among) + len(taken.added))
    return taken


def corrected(
    cards: Sequence[OwnCard], among: Sequence[OwnCard], workshop: Workshop
) -> dict[OwnCard, OwnCard]:
    """Those among ours of which a set seems to have a new version, each with that version."""
    found: dict[OwnCard, OwnCard] = {}
    unchanged = [placed(card, among, workshop) for card in cards]
    for card, here in zip(cards, unchanged, strict=True):
        free = [each for each in among if each not in found and each not in unchanged]
        old = None if here in among else next((e for e in free if _is_version(card, e)), None)
        others = [found.get(each, each) for each in among if each != old]
        if old and not taken_name(card, others, workshop):
            found[old] = card
    return found


def _is_version(card: OwnCard, old: OwnCard) -> bool:
    """It has the name, or else it is the same card but for its words."""
    if set(map(name_key, card.name.values())) & set(map(name_key, old.name.values())):
        return True
    return replace(card, name=old.name, text=old.text) == old


def check_room(cards: int) -> None:
    if cards > MOST_KEPT:
        raise Refused("hidden-own-library-full", most=MOST_KEPT)
