"""Fox & Chicken's night script."""

from collections.abc import Collection

from engine.fox.cards import PRINTED
from engine.fox.game import FoxGame
from engine.fox.own_cards import catalogue_with
from engine.fox.setup import FoxSetup, HouseRules
from engine.game import Event
from engine.hidden.setup import OwnCard

from ..hidden.script import Section, rehearse
from ..text.lines import Line
from .narration import script_lines
from .wording import letter

# The Zombie Chicken is called only in the night in which it is bitten.
ZOMBIES_STEP = "J'"


class _AnyDeck(FoxSetup):
    """A script can be had for cards that would make no game: for one alone, say."""

    def check(self) -> None:
        pass


def for_cards(named: Collection[str] | None, own: tuple[OwnCard, ...], style: str) -> list[Section]:
    """With none named, for every card that is called."""
    cards = catalogue_with(own, PRINTED)
    if named is None:
        deck = tuple(card.id for card in cards.values() if card.ability.step or card.own)
    else:
        deck = cards.in_box_order({each for card in named for each in cards.dealt_with(card)})
    return sections(FoxSetup((), deck, HouseRules(roll_call=style), own_cards=own))


def sections(setup: FoxSetup) -> list[Section]:
    cards = setup.catalogue
    deck = (cards.plain(fox=True), cards.plain(fox=False), *setup.deck)
    names = ("",) * len(deck)
    rehearsed = _AnyDeck(names, deck, setup.rules, setup.app_deals, own_cards=setup.own_cards)

    def after_the_draw(calls: list[Event], night: int) -> list[Line]:
        return script_lines((each for each in calls if each.kind != "draw"), rehearsed, night)

    made = rehearse(FoxGame(rehearsed), after_the_draw)
    for night, section in enumerate(made):
        if night and (zombies := cards.among(deck, "drag")):
            wake = Event.public("wake", step=ZOMBIES_STEP, role=zombies[0])
            calls = [wake, Event.public("sleep", role=zombies[0])]
            steps = list(section.steps.items())
            after_the_pack = list(section.steps).index(cards.pack_ability.step) + 1
            steps.insert(after_the_pack, (ZOMBIES_STEP, script_lines(calls, rehearsed, night)))
            section.steps, section.notes = dict(steps), {ZOMBIES_STEP: "cli-script-zombie"}
        section.margins = {step: letter(step) for step in section.steps}
    return made
