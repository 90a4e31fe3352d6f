"""Werewolf's night script."""

from engine.werewolf.game import WerewolfGame
from engine.werewolf.setup import WerewolfSetup

from ..hidden.script import Section, rehearse
from .narration import script_lines


class _AnyDeck(WerewolfSetup):
    """A script can be had for cards that would make no game: for two lone wolves, say."""

    def check(self) -> None:
        pass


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
