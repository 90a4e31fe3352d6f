"""Cards of the table's own, and pictures for them."""

from base64 import b64encode
from dataclasses import replace

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage

from engine.fox.own_cards import DEEDS, SIDES, OwnCard
from gm_app.fox.own.sets import EXAMPLE, read_set
from gm_app.homemade import HOMEMADE

FRIENDS = read_set(EXAMPLE)
GOOSE, SHEEPDOG, BARN_CAT, GOAT = FRIENDS
# Markup of HTML, Fluent, Qt's buttons and our own lines.
AWKWARD = "<b>A&B</b> {$x} {role}"


def forget_own_cards():
    HOMEMADE.words, HOMEMADE.pictures = {}, {}
    HOMEMADE.edition += 1


def named(name, **parts):
    return OwnCard(**{"id": "owl", "side": "chickens", "name": {"en": name}, **parts})


def with_own_cards(setup, rng):
    """Cards of any kind, in place of some plain ones."""
    deck, own = list(setup.deck), []
    for at, card in enumerate(deck):
        if card in ("fox", "chicken") and len(own) < 6 and rng.random() < 0.7:
            deed = rng.choice(("", *DEEDS))
            step, once, itself = rng.choice(DEEDS.get(deed, [""])), *rng.choices((True, False), k=2)
            side, deck[at] = SIDES[card == "chicken"], f"own{at}"
            own.append(OwnCard(deck[at], side, deed, step, once, itself, {"en": f"Beast {at}"}))
    return replace(setup, deck=tuple(deck), own_cards=tuple(own))


def filled(colour, width=40, height=40):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    return image


def saved(image, kind="png"):
    file = QBuffer()
    assert image.save(file, kind)
    return file.data().data()


def url_of(image, kind="png"):
    return f"data:image/{kind};base64,{b64encode(saved(image, kind)).decode()}"
