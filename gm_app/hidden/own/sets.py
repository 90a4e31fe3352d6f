"""A set of own cards as one file, to send to a friend."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from engine.hidden.setup import OwnCard
from engine.questions import Refused

from ...play.labelled import CARDS, FileRefused, Label, decoded, read
from ...text.words import refusal, tr
from ..looks import is_picture, tidied
from .shelf import MOST_KEPT
from .workshop import workshop_for

VERSION = 1


class _File(Label, kw_only=True):
    cards: list[OwnCard]


def as_set(cards: Sequence[OwnCard]) -> bytes:
    file = _File(format=CARDS, version=VERSION, cards=list(cards))
    return msgspec.json.format(msgspec.json.encode(file)) + b"\n"


def read_set(path: Path) -> tuple[OwnCard, ...]:
    """All of its cards are for the game of the first. Raises `FileRefused`, with the cause."""
    cards = decoded(read(path), CARDS, VERSION, _File).cards
    if not 0 < len(cards) <= MOST_KEPT:
        raise FileRefused("set-count", count=len(cards), most=MOST_KEPT)
    workshop = workshop_for(cards[0])
    try:
        workshop.rules.check_all(cards, workshop.printed)
    except Refused as error:
        raise FileRefused("set-card", why=refusal(error)) from None
    cards = [replace(card, name=tidied(card.name), text=tidied(card.text)) for card in cards]
    for card in cards:
        if not card.name:
            raise FileRefused("set-card", why=tr("own-has-no-name", card=card.id))
        if card.picture and not is_picture(card.picture):
            raise bad_picture(card)
    return tuple(cards)


def bad_picture(card: OwnCard) -> FileRefused:
    return FileRefused("set-card", why=tr("own-bad-picture", card=card.id))
