"""`--set FILE`, and the cards that a command line names."""

import argparse
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from engine.hidden.setup import OwnCard

from ...play.labelled import FileRefused
from ...text.words import tr
from .sets import read_set
from .workshop import Workshop, workshop_for


def add_set_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--set", type=_set, default=(), metavar="FILE", help=tr("cli-set"))
    # `--cards` can be read only once the set is known, whichever comes first.
    parser.set_defaults(
        refuse_cards=lambda why: parser.error(f"argument --cards: {why}"),
        refuse_set=lambda why: parser.error(f"argument --set: {why}"),
    )


def set_for(options: argparse.Namespace, workshop: Workshop) -> tuple[OwnCard, ...]:
    """The cards of `--set`, which must be for this game."""
    cards: tuple[OwnCard, ...] = options.set
    if cards and (game := workshop_for(cards[0]).game) != workshop.game:
        options.refuse_set(tr("own-set-is-for", game=tr(f"home-{game}")))
    return cards


def card_called(given: str, own: Sequence[OwnCard], workshop: Workshop) -> str:
    """An own card also goes by its name, since its id may never have been seen."""
    cards = workshop.catalogue_with(tuple(own))
    named = {_key(name): card.id for card in own for name in card.name.values()}
    if (card := _key(given)) not in cards and card not in named:
        raise argparse.ArgumentTypeError(tr("cli-unknown-card", card=given, known=", ".join(cards)))
    return card if card in cards else named[card]


def _key(text: str) -> str:
    return re.sub("[ -]", "_", unicodedata.normalize("NFKC", text).lower())


def _set(text: str) -> tuple[OwnCard, ...]:
    try:
        return read_set(Path(text))
    except FileRefused as error:
        raise argparse.ArgumentTypeError(str(error)) from None
