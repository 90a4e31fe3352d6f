"""Games of Werewolf on phones, in which the test decides the deal."""

from unittest.mock import patch

from engine.match import Entry
from engine.werewolf.setup import HouseRules, WerewolfSetup

from .games import names_for, people_called

# 預女獵守, by seat.
TWELVE = (*["werewolf"] * 4, "seer", "witch", "hunter", "guard", *["villager"] * 4)


def deal(starter, cards, *, moderated=False, at_once=False, **rules):
    names = names_for(len(cards))
    people = people_called(starter.host, names)
    setup = WerewolfSetup(
        names, tuple(sorted(cards)), HouseRules(**rules), True, 1, moderated, (), people, at_once
    )
    dealt = [Entry("answer", "opening/deal", tuple(cards)), None]
    with patch("gm_app.hidden.kind.automatic", side_effect=dealt):
        starter.start("werewolf", setup)


def seated(table, cards=TWELVE, **how):
    """The phones by seat, once everybody has seen their card."""
    phones = table.seat(names_for(len(cards)))
    deal(table, cards, **how)
    for phone in phones.values():
        phone.tap("seen")
    return phones


def line_on(phone):
    """The one line of a phone at night that depends on who is awake."""
    return next(item["text"] for item in phone.items() if item.get("look") == "line")


def under_the_card(phone):
    (held,) = (item for item in phone.items() if item["kind"] == "held")
    return "\n".join(item.get("text", "") for item in held["items"])
