"""Werewolf's night script."""

from collections.abc import Collection

from engine.hidden.setup import OwnCard
from engine.werewolf.game import WerewolfGame
from engine.werewolf.own_cards import catalogue_with
from engine.werewolf.setup import HouseRules, WerewolfSetup

from ..hidden.script import Section, rehearse
from .narration import script_lines


class _AnyDeck(WerewolfSetup):
    """A script can be had for cards that would make no game: for two lone wolves, say."""

    def check(self) -> None:
        pass


def for_cards(named: Collection[str] | None, own: tuple[OwnCard, ...], style: str) -> list[Section]:
    """With none named, for every card."""
    cards = catalogue_with(own)
    deck = cards.in_box_order(cards.specials if named is None else named)
    return sections(WerewolfSetup((), deck, HouseRules(calls=style), own_cards=own))


def sections(setup: WerewolfSetup) -> list[Section]:
    """The steps in which somebody is called are numbered, anew in each night."""
    deck = ("werewolf", "villager", *setup.deck)
    names = ("",) * len(deck)
    rehearsed = _AnyDeck(names, deck, setup.rules, setup.app_deals, own_cards=setup.own_cards)
    made = rehearse(
        WerewolfGame(rehearsed), lambda calls, night: script_lines(calls, rehearsed, night)
    )
    for section in made:
        called = (step for step in section.steps if step in setup.catalogue.called_in)
        section.margins = {step: str(number) for number, step in enumerate(called, 1)}
    return made
