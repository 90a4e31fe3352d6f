"""Making a card, and a game with the four farm friends."""

from engine.fox.setup import FoxSetup
from gm_app.fox.workshop import EXAMPLE
from gm_app.hidden.own.sets import read_set
from gm_app.text.words import interface_language, tr

from ..fox.moderator import Moderator
from ..fox.tables import NAMES
from .fox import CHINESE

CARDS = (
    "fox",
    "goose",
    "chicken",
    "sheepdog",
    "barn_cat",
    "goat",
    "chicken",
    "mother_hen",
    "chicken",
)


def scenes(desk):
    chinese, me = interface_language() == "zh-TW", Moderator(desk)
    names = (CHINESE if chinese else NAMES)[: len(CARDS)]
    desk.click("new-fox")
    desk.paste("\n".join(names))
    me.next()
    desk.click("make-card")
    yield "own-blank"
    desk.paste("守夜雞" if chinese else "Night Watch")
    for control in ("from-little_chick", "own-once", "picture-cards/rooster"):
        desk.click(control)
    yield "own-editor"
    desk.click("save-card")
    desk.choose(tr("own-add-example"), "sets")
    desk.shell.notices.remove(desk.shell.notices.texts[0])
    for card in ("goose", "goat", "barn_cat"):
        desk.click(f"card-{card}")
    yield "own-deck"
    desk.click("edit-goat")
    yield "own-editing"
    desk.click("delete-card")
    yield "own-deleted"
    desk.shell.start("fox", FoxSetup(tuple(names), CARDS, own_cards=read_set(EXAMPLE)))
    desk.settle()
    yield "own-deal"
    me.roll_call(dict(enumerate(CARDS, 1)))
    choices = {"barn_cat": 2, "goose": 3, "goat": 1, "pack": 3}
    me.night("H2", **choices)
    me.seat(1)
    yield "own-night"
    me.night(**choices)
    yield "own-dawn"
