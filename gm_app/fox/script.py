"""Fox & Chicken's night script."""

from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup
from engine.game import Event

from ..hidden.script import Section, rehearse
from .narration import script_lines
from .wording import letter

# The Zombie Chicken is called only in the night in which it is bitten.
ZOMBIES_STEP = "J'"


class _AnyDeck(FoxSetup):
    """A script can be had for cards that would make no game: for one alone, say."""

    def check(self) -> None:
        pass


def sections(setup: FoxSetup) -> list[Section]:
    cards = setup.catalogue
    deck = (cards.plain(fox=True), cards.plain(fox=False), *setup.deck)
    names = ("",) * len(deck)
    rehearsed = _AnyDeck(names, deck, setup.rules, setup.app_deals, own_cards=setup.own_cards)
    made = rehearse(FoxGame(rehearsed), lambda calls, night: script_lines(calls, rehearsed, night))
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
