"""Games of Fox & Chicken in which the test decides the deal."""

from unittest.mock import patch

from engine.fox.table import FoxSetup, HouseRules
from engine.match import Entry

from ..fox.tables import NAMES


def names_for(players):
    return (*NAMES, *(f"P{seat}" for seat in range(len(NAMES) + 1, players + 1)))[:players]


def deal(starter, cards, *, moderated=True, own=(), **rules):
    """Start a game in which the app deals these cards, by seat."""
    rules = HouseRules(**{"roll_call": "brisk", "abstain": not moderated, **rules})
    setup = FoxSetup(names_for(len(cards)), tuple(sorted(cards)), rules, True, 1, moderated, own)
    dealt = [Entry("answer", "opening/deal", tuple(cards)), None]
    with patch("gm_app.fox.kind.automatic", side_effect=dealt):
        starter.start("fox", setup)


def seated(table, *cards, players=8, **how):
    """The phones by seat, once everybody has seen their card. The rest are plain chickens."""
    cards += ("chicken",) * (players - len(cards))
    phones = table.seat(names_for(len(cards)))
    deal(table, cards, **how)
    for phone in phones.values():
        phone.tap("seen")
    return phones


def until_step(table, step):
    table.wait_until(lambda: table.host.room.view.step == step and table.host.pause.running)


def until_phase(table, phase):
    table.wait_until(lambda: table.host.room.view.phase == phase and not table.voice.busy)
